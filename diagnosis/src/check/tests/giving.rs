//! Tests of how inputs reach a program, and of programs that accept only some inputs.

use super::*;

#[test]
fn a_right_program_passes_however_it_takes_its_input() {
    for reads in [Delivery::Stdin, Delivery::File("mine".into()), Delivery::Source("a.py".into())] {
        let checked = Setup { reads: reads.clone(), ..with_own(15) }
            .check(|case| takes(Duration::from_millis(500), case));
        assert_eq!(checked.assert("passes", &reads.describe()).json["delivery"], reads.name());
    }
}

#[test]
fn a_program_that_heeds_no_delivery_is_unusable() {
    Setup { reads: Delivery::Argument, ..with_own(15) }
        .check(right)
        .assert("unusable", "the same answers");
}

#[test]
fn an_assertion_about_the_answer_is_quoted() {
    let answer = solved(day(15), real_input(day(15)).as_bytes()).right(Part::One).unwrap();
    let holds: [(String, &dyn Fn(i128) -> bool); 3] = [
        (format!("assert risk == {answer}"), &|risk| risk == answer),
        ("assert risk > 218".to_owned(), &|risk| risk > 218),
        ("assert risk == MINE".to_owned(), &|risk| risk == answer),
    ];
    for (line, holds) in holds {
        let checked =
            Setup { reads: Delivery::File("mine".into()), ..with_own(15) }.check(|case| {
                if holds(case.right(Part::One).unwrap()) { right(case) } else { crash(&line) }
            });
        assert_eq!(checked.assert("unusable", &line).json["delivery"], "file");
    }
}

#[test]
fn an_assertion_does_not_hide_a_wrong_answer_on_the_users_input() {
    let answer = solved(day(15), real_input(day(15)).as_bytes()).right(Part::One).unwrap();
    let line = format!("assert risk == {}", answer + 3);
    let checked = Setup { reads: Delivery::File("mine".into()), ..with_own(15) }.check(|case| {
        if case.right(Part::One) == Some(answer) {
            prints(format!("{}", answer + 3))
        } else {
            crash(&line)
        }
    });
    assert_eq!(checked.assert("fails", &line).json["failure"]["how"], "wrong-answer");
}

#[test]
fn other_assertions_are_not_blamed() {
    with_own(15)
        .check(|case| {
            if case.size().width == 100 { right(case) } else { crash("assert len(rows) == 100") }
        })
        .assert("passes", "at that size only");
    with_own(15)
        .check(
            |case| if case.size().width == 4 { crash("assert cost < 100000") } else { right(case) },
        )
        .assert("fails", "crashes");
}

#[test]
fn every_input_is_written_as_the_users_own_is() {
    let styles: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.trim_end().into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for style in styles {
        let picky = || Setup { style: Some(style), reads: mine(), ..with_own(15) };
        let passed = picky().check(|case| takes(QUICK * 5, case));
        assert!(passed.assert("passes", "").json["built_in_size"].is_null());

        let failed = picky().check(|case| with_mistake("right-and-down-only", case));
        assert_eq!(failed.json["confirmed"], json!(["right-and-down-only"]));
        let saved = failed.saved.unwrap();
        assert_eq!(saved, style(failed.json["failure"]["input"].as_str().unwrap()));
        assert!(is_a_small_input(&saved, Days::ALL.0));
    }
}

#[test]
fn with_no_path_the_final_newline_is_left_off_only_if_that_helps() {
    let note = "without a final newline";
    Setup { style: Some(|text| text.trim_end().into()), ..on(24) }
        .check(|case| takes(QUICK * 5, case))
        .assert("passes", note);
    on(24).check(|case| too_high(case, |_| true)).assert("fails", "").lacks(note);
}

#[test]
fn a_size_is_built_in_only_if_the_next_one_fails_too() {
    let at = |works: fn(Size) -> bool| {
        with_own(24).check(|case| if works(case.size()) { right(case) } else { crash("sky[t]") })
    };
    at(|size| size == Size::new(120, 25)).assert("passes", "than at 119x24");
    let too_few_minutes = at(|size| size.width * size.height > 1000);
    assert!(too_few_minutes.assert("fails", "crashes").json["built_in_size"].is_null());
}

#[test]
fn a_crash_on_every_input_leads_with_its_error() {
    let dies_of = |error: &str| {
        let stderr =
            format!("Traceback (most recent call last):\n  File \"a.py\"\n{error}\n\nNode.js v20");
        with_own(15).check(|_| Run { stderr: stderr.clone(), stdout: "Day 15".into(), ..crash("") })
    };
    for error in
        ["TypeError: 'int' is not iterable", "ModuleNotFoundError: No module named 'numpy'"]
    {
        let checked = dies_of(error);
        checked.assert("unusable", &format!("checked. It crashes with `{error}`")).lacks("path");
        assert!(checked.json["delivery"].is_null());
    }
    dies_of("FileNotFoundError: [Errno 2] No such file or directory: 'in'")
        .assert("unusable", "'in'`")
        .assert("unusable", "--input-file NAME");
}
