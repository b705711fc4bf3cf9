//! Tests that a report says what the program did, and does not guess why.

use super::*;

fn is_mine(number: u8) -> impl Fn(&Case) -> bool {
    let own = solved(day(number), real_input(day(number)).as_bytes()).text();
    move |case| case.text() == own
}

#[test]
fn a_program_that_accepts_only_its_own_answer_has_no_size_built_in() {
    let is_mine = is_mine(15);
    for is_silent in [true, false] {
        let checked = with_own(15).check(|case| match is_mine(case) {
            true => right(case),
            false if is_silent => crash("exit(1)"),
            false => Run { stdout: right(case).stdout, ..crash("exit(1)") },
        });
        checked
            .assert("unusable", "none of the others, large or small: it crashes (exit status: 1)");
        assert!(checked.json["built_in_size"].is_null());
    }
}

#[test]
fn a_program_that_never_finds_a_route_is_not_said_to_ignore_its_input() {
    on(24)
        .check(|case| prints(format!("{}\nPart 1: None", case.text())))
        .assert("fails", "no route")
        .lacks("the same answers");
}

#[test]
fn a_program_that_takes_a_minute_did_not_finish() {
    on(15)
        .check(|_| Run { time: Duration::from_secs(60), ..Run::default() })
        .assert("fails", "does not finish in 10")
        .lacks("ignor");
}

#[test]
fn a_small_cave_that_outlasts_the_real_one_is_shown() {
    let stuck_at = mistakes::fair_inputs(day(22)).unwrap().sizes().small[1];
    for seconds in [3, 11] {
        let checked = with_own(22).check(|case| match case.size() {
            size if size == stuck_at => takes(FOR_EVER, case),
            _ => takes(Duration::from_secs(if case.is_real_size() { seconds } else { 2 }), case),
        });
        checked.assert("fails", "on this input the program does not finish").lacks("would take");
        assert_eq!(solved(day(22), &checked.saved.unwrap()).size(), stuck_at);
    }
}

#[test]
fn right_answers_before_a_hang_are_said_to_be_right() {
    with_own(15)
        .check(|case| {
            let [first, second] = Part::BOTH.map(|part| in_words(case.right(part)));
            Run { time: FOR_EVER, ..prints(format!("Part 1: {first}\nPart 2: {second}")) }
        })
        .assert("fails", "does not finish")
        .assert("fails", "Before that, it was right on part 1 and part 2.")
        .lacks("The right answer is")
        .lacks("--compare");
}

#[test]
fn a_crash_on_the_users_input_is_shown_beside_a_smaller_failure() {
    let is_mine = is_mine(15);
    with_own(15)
        .check(|case| match is_mine(case) {
            true => Run { stderr: "Traceback\nRecursionError".into(), ..crash("") },
            false => with_mistake("start-counted", case),
        })
        .assert("fails", "on mine:\nTraceback\nRecursionError")
        .assert("fails", "mine, made it crash");
}

#[test]
fn minus_one_is_no_route_and_not_too_low() {
    on(15)
        .check(|case| match case.right(Part::One).unwrap() {
            risk if risk % 3 == 0 => prints("Part 1: -1".into()),
            risk => prints(format!("Part 1: {risk}")),
        })
        .assert("fails", "that it finds no route")
        .lacks("too low");
}

#[test]
fn a_report_gives_one_count_of_inputs() {
    let checked = on(15).check(|case| with_mistake("start-counted", case));
    let counts = Regex::new(r"\d+ inputs").unwrap();
    let counts = counts.find_iter(&checked.assert("fails", "Confirmed").text);
    let tried = format!("{} inputs", checked.json["tried"]);
    assert_eq!(counts.map(|it| it.as_str()).collect_vec(), [tried]);
}
