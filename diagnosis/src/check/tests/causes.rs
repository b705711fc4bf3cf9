//! Tests of what a check says about why a program fails.

use super::*;

fn confirms_every_mistake(number: u8) {
    let example = solved(day(number), day(number).example().unwrap().text.as_bytes());
    let singles = Part::BOTH.into_iter().rev().flat_map(|part| {
        Candidate::all(&example.input, part)
            .into_iter()
            .filter(|it| !it.is_pair())
            .map(move |it| (part, it))
    });
    for (part, candidate) in singles.unique_by(|(_, it)| it.names()) {
        let checked = Setup { part: Some(part), ..unhurried(number) }.check(|case| {
            let [_, at_its_worst] = candidate.predict(case, part, Budget::default()).unwrap();
            prints(format!("{part}: {}", in_words(at_its_worst)))
        });
        assert_eq!(checked.json["confirmed"], json!(candidate.names()), "{}", checked.text);
    }
}

#[test]
fn every_mistake_of_chiton_is_confirmed() {
    confirms_every_mistake(15);
}

#[test]
fn every_mistake_of_mode_maze_is_confirmed() {
    confirms_every_mistake(22);
}

#[test]
fn every_mistake_of_blizzard_basin_is_confirmed() {
    confirms_every_mistake(24);
}

#[test]
fn a_bug_is_confirmed_in_an_order_that_is_never_tried_and_its_place_is_shown() {
    let checked = Setup { part: Some(Part::Two), ..unhurried(22) }.check(|case| {
        let known = mistakes::known(&*case.input.puzzle).unwrap();
        let bug = known.search_bugs(Part::Two)[0];
        let number = mistakes::search_bugs::search(&mut *known.model(bug, Part::Two), bug, 1000);
        prints(in_words(number.map_or(case.right(Part::Two), |it| it.map(i128::from))))
    });
    checked.assert("fails", "is first queued at cost");
    assert_eq!(checked.json["confirmed"], json!(["visited-when-queued"]));
}

#[test]
fn the_tiling_is_blamed_only_if_the_tiled_map_comes_out_right() {
    let side = |case: &Case, part| case.size().width * if part == Part::One { 1 } else { 5 };
    on(15)
        .check(|case| too_high(case, |part| part == Part::Two))
        .assert("fails", "points to the tiling");
    on(15)
        .check(|case| too_high(case, |part| side(case, part) > 22))
        .assert("fails", "not in the tiling");
}

#[test]
fn a_program_that_is_wrong_only_on_large_inputs_is_told_so() {
    Setup { tick: Duration::from_millis(2), ..with_own(24) }
        .check(|case| too_high(case, |_| case.size().width > 50))
        .assert("fails", "It was right on every input smaller");
}

#[test]
fn a_mistake_that_predicts_nearly_all_is_named_but_not_confirmed() {
    let mut runs = 0;
    let checked = Setup { part: Some(Part::One), ..on(22) }.check(|case| {
        let candidate = Candidate::all(&case.input, Part::One).swap_remove(0);
        let [number, _] = candidate.predict(case, Part::One, Budget::default()).unwrap();
        runs += 1;
        prints(in_words(number.map(|it| it + if runs == 9 { 50 } else { 0 })))
    });
    checked.assert("fails", "Not confirmed, but `axes-swapped` predicts");
    assert_eq!(
        [&checked.json["confirmed"], &checked.json["nearly"]],
        [&json!([]), &json!(["axes-swapped"])]
    );
}

#[test]
fn a_hint_keeps_the_users_own_answer_from_them() {
    let own = solved(day(15), real_input(day(15)).as_bytes());
    let hinted = || Setup { is_hint: true, ..with_own(15) };
    let only_own = hinted().check(|case| too_high(case, |_| case.text() == own.text()));
    let answer = in_words(own.right(Part::One));
    assert!(
        !only_own.assert("fails", "is not right").text.contains(&answer)
            && only_own.json["failure"].get("expected").is_none()
    );
    let one_more = hinted().check(|case| prints(in_words(case.right(Part::One).map(|it| it + 1))));
    assert_eq!(
        one_more.assert("fails", "would give your answer away").json["confirmed"],
        json!([])
    );
}

#[test]
fn a_timeout_says_nothing_about_the_map() {
    let checked = on(15).check(|case| match case.size().width {
        3 => Run { time: FOR_EVER, ..prints(in_words(case.right(Part::One))) },
        _ => right(case),
    });
    checked.assert("fails", "part 2: on this input the program does not finish").lacks("tiling");
}

#[test]
fn nothing_is_said_of_smaller_inputs_where_shrinking_was_cut_short() {
    with_own(24)
        .check(|case| match case.size().width {
            ..50 => right(case),
            _ => Run { time: Duration::from_secs(4), ..too_high(case, |_| true) },
        })
        .assert("fails", "Shrinking was cut short")
        .lacks("It was right on every input smaller");
}

#[test]
fn what_both_parts_share_is_said_once() {
    let checked = on(24).check(|case| too_high(case, |_| true));
    checked.assert("fails", "fits part 1 and part 2");
    assert_eq!(checked.text.matches("were too high").count(), 1);
}
