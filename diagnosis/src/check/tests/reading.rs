//! Tests of which numbers in a program's output are taken for its answers.

use super::*;

#[test]
fn a_part_that_is_not_printed_is_named_first() {
    let first_only =
        |case: &Case| Run { time: QUICK * 5, ..prints(in_words(case.right(Part::One))) };
    assert!(
        on(15).check(first_only).text.contains("\nChiton, part 1 only (part 2 is not printed)")
    );
}

#[test]
fn a_timing_with_no_unit_is_not_a_far_off_part() {
    let mut ticks = 5000;
    let checked = on(15).check(|case| {
        ticks += 37;
        Run { time: QUICK * 5, ..prints(format!("{}\n{ticks}", in_words(case.right(Part::One)))) }
    });
    assert_eq!(checked.assert("passes", "").json["parts"], json!([1]));
}

#[test]
fn the_right_answer_among_others_in_its_line_is_no_failure() {
    let with = |line: fn(i128) -> String| {
        on(22).check(|case| {
            let [first, second] = Part::BOTH.map(|part| case.right(part).unwrap());
            prints(format!("Part 1: {first}\nPart 2: {}", line(second)))
        })
    };
    let by_tool = |it: i128| {
        format!(
            "{:?}",
            if it % 2 == 0 { [9_999_999, 9_999_999, it] } else { [it, it + 7, 9_999_999] }
        )
    };
    assert!(with(by_tool).assert("unusable", "--pattern").json["failure"].is_null());
    with(|it| format!("[9999999, {}, {}]", it + 1, it + 8))
        .assert("unusable", "--pattern")
        .lacks("prints 9999999");
}

#[test]
fn the_right_number_in_a_dump_is_no_pass() {
    let checked = Setup { part: Some(Part::One), ..on(15) }.check(|case| {
        let right = case.right(Part::One).unwrap();
        let heap = |cost: i128| format!("{:?}\n", vec![(cost, 1, 2); 1 + (cost % 3) as usize]);
        prints(format!("{}{}", (0..=right).map(heap).join(""), right * 50 + 3))
    });
    checked.assert("unusable", "If part 1 is the 2003 in the line");
}

#[test]
fn the_numbers_taken_are_those_of_the_run_that_is_shown() {
    let checked = on(15).check(|case| match case.size().width {
        4 => Run { stdout: in_words(case.right(Part::One)), ..crash("") },
        _ => right(case),
    });
    let input = solved(day(15), checked.json["failure"]["input"].as_str().unwrap().as_bytes());
    let first = in_words(input.right(Part::One));
    checked.assert("fails", &format!("Took {first} for part 1, from the line \"{first}\"."));
    assert!(checked.text.starts_with("Took"), "{}", checked.text);
}

fn answers(case: &Case) -> [i128; 2] {
    Part::BOTH.map(|part| case.right(part).unwrap())
}

fn route(case: &Case) -> String {
    format!("{:?}", (0..case.size().width * 9).map(|at| (at / 2, at % 5)).collect_vec())
}

#[test]
fn an_answer_may_open_or_close_a_long_line() {
    let outputs: [fn(i128, String) -> String; 3] = [
        |it, route| format!("** 0 2\nsolution ({it}, {route})"),
        |it, route| format!("{}{it} {route}", (0..it).map(|at| format!("{at} 1 2\n")).join("")),
        |it, route| format!("{route} {it}"),
    ];
    for output in outputs {
        on(15).check(|case| prints(output(answers(case)[0], route(case)))).assert("passes", "");
    }
}

#[test]
fn a_bare_word_for_no_route_is_an_answer() {
    for word in ["None", "inf", "undefined"] {
        let checked = on(15).check(|case| prints(format!("{}\n{word}", answers(case)[0])));
        checked.assert("fails", "part 2: on this input the program prints no route");
    }
}

#[test]
fn the_right_number_on_the_way_to_a_wrong_answer_is_no_pass() {
    for (words, verdict) in [("Part 1:", "fails"), ("answer", "unusable")] {
        let output = |it: i128| format!("reached the goal at {it}\n{words} {}", it + 1);
        on(15).check(|case| prints(output(answers(case)[0]))).assert(verdict, "");
    }
}

#[test]
fn a_far_off_part_among_debug_lines_gets_patterns_that_pick_their_lines() {
    let output = |case: &Case| {
        let [first, second] = answers(case);
        let noise = (0..first).map(|at| format!("at {at}\n")).join("");
        format!("{noise}it's (x) {}\n{}\n{}\n{second}", first * 70, first * 50, first * 90)
    };
    let checked = on(15).check(|case| prints(output(case)));
    checked.assert("unusable", "--part 1 --pattern");
    let example = output(&Case::example(day(15)).unwrap());
    let picked = checked.json["choices"].as_array().unwrap().iter().map(|choice| {
        let pattern = Regex::new(choice["pattern"].as_str().unwrap()).unwrap();
        let last = super::super::answers::numbers(&example, Some(&pattern)).pop().unwrap();
        assert_eq!(choice["line"], last.line);
        last.value.unwrap()
    });
    assert_eq!(picked.sorted().collect_vec(), [2000, 2800, 3600]);
}
