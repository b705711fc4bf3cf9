//! Tests of which numbers in a program's output are taken for its answers.

use super::*;

#[test]
fn a_part_that_is_not_printed_is_named_first() {
    let first_only =
        |case: &Case| Run { time: QUICK * 5, ..prints(in_words(case.right(Part::One))) };
    assert!(
        on(15).check(first_only).text.starts_with("Chiton, part 1 only (part 2 is not printed)")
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
    with(|it| format!("[9999999, {}, {}]", it + 1, it + 8)).assert("fails", "");
}

#[test]
fn a_number_that_stands_alone_is_preferred_to_one_in_a_dump() {
    let checked = Setup { part: Some(Part::One), ..on(15) }.check(|case| {
        let right = case.right(Part::One).unwrap();
        let heap = |cost: i128| format!("{:?}\n", vec![(cost, 1, 2); 1 + (cost % 3) as usize]);
        prints(format!("{}{}", (0..=right).map(heap).join(""), right * 50 + 3))
    });
    let failure = &checked.assert("fails", "").json["failure"];
    assert_eq!(failure["got"], failure["expected"].as_u64().unwrap() * 50 + 3);
    assert!(checked.text.starts_with("It is unclear which"), "{}", checked.text);
    on(15).check(|case| too_high(case, |_| true)).lacks("unclear");
}

#[test]
fn the_numbers_taken_are_those_of_the_run_that_is_shown() {
    let checked = on(15).check(|case| match case.size().width {
        4 => Run { stdout: in_words(case.right(Part::One)), ..crash("") },
        _ => right(case),
    });
    let input = solved(day(15), checked.json["failure"]["input"].as_str().unwrap().as_bytes());
    let first = in_words(input.right(Part::One));
    checked.assert("fails", &format!("Took {first} for part 1, from the line \"{first}\". If"));
}
