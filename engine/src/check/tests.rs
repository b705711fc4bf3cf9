//! Whole checks, of programs made of closures, against a made-up clock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use common::{Budget, Settings};
use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::diagnose::suspect::Suspect;
use crate::printed::in_words;
use crate::prose::Passage;
use crate::{Days, Input};

const QUICK: Duration = Duration::from_millis(100);
const FOR_EVER: Duration = Duration::MAX;

/// A program that sees each input solved. Its runs move the clock.
struct Fake<'a> {
    day: &'static dyn Day,
    behave: &'a mut dyn FnMut(&Case) -> Run,
    clock: &'a AtomicU64,
    /// The one way by which it takes an input, and what it reads there if nothing is delivered.
    reads: Delivery,
    instead: Option<String>,
    own: String,
}

impl Subject for Fake<'_> {
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, Stopped> {
        let input = self.instead.as_ref().map_or(input, |it| it.as_bytes());
        let mut run = (self.behave)(&solved(self.day, input));
        if run.time > limits.time {
            (run.time, run.ending) = (limits.time, Ending::TimedOut);
        }
        self.clock.fetch_add(run.time.as_micros() as u64, Relaxed);
        Ok(run)
    }

    fn deliveries(&self) -> Vec<Delivery> {
        let others = [Delivery::File("mine".into()), Delivery::Source("a.py".into())];
        [Delivery::Stdin].into_iter().chain(others).collect()
    }

    fn deliver_by(&mut self, delivery: &Delivery, decoy: Option<&str>) {
        let is_heard = self.reads == Delivery::Stdin || self.reads == *delivery;
        self.instead = (!is_heard).then(|| decoy.unwrap_or(&self.own).to_owned());
    }
}

fn solved(day: &'static dyn Day, input: &[u8]) -> Case {
    Case::new(Input::parse(day, input).unwrap(), &Part::BOTH, Settings::default())
}

fn day(number: u8) -> &'static dyn Day {
    Days::ALL.named(&number.to_string()).unwrap()
}

fn real_input(day: &'static dyn Day) -> String {
    let exercises = day.exercises().unwrap();
    exercises.fair(exercises.sizes().real[0], 0, &mut common::Dice::new(77))
}

struct Setup {
    day: &'static dyn Day,
    has_own: bool,
    reads: Delivery,
    part: Option<Part>,
    is_hint: bool,
    /// How far the clock moves each time that it is read. With none, a search for a cause that is
    /// not there goes through every input that it may.
    tick: Duration,
}

struct Checked {
    json: Value,
    text: String,
    elapsed: Duration,
}

fn on(number: u8) -> Setup {
    let (day, reads, tick) = (day(number), Delivery::Stdin, Duration::from_millis(40));
    Setup { day, has_own: false, reads, part: None, is_hint: false, tick }
}

/// On a clock that only the program's runs move.
fn unhurried(number: u8) -> Setup {
    Setup { tick: Duration::ZERO, ..on(number) }
}

fn with_own(number: u8) -> Setup {
    Setup { has_own: true, ..on(number) }
}

impl Setup {
    fn check(self, mut behave: impl FnMut(&Case) -> Run) -> Checked {
        let (Self { day, has_own, reads, part, is_hint, tick }, clock) = (self, AtomicU64::new(0));
        let host = || Duration::from_micros(clock.fetch_add(tick.as_micros() as u64, Relaxed));
        let text = if has_own { real_input(day) } else { String::new() };
        let own = has_own.then(|| OwnInput {
            name: "mine".into(),
            bytes: text.clone().into(),
            case: solved(day, text.as_bytes()),
        });
        let seconds = Duration::from_secs(20);
        let options = Options {
            part,
            pattern: None,
            timeout: None,
            memory_mib: 64,
            seconds,
            seed: 1,
            is_hint,
        };
        let mut fake =
            Fake { day, behave: &mut behave, clock: &clock, reads, instead: None, own: text };
        let report = check(&mut fake, day, own.into_iter().collect(), &options, &host).unwrap();
        let words = |passage| match passage {
            Passage::Paragraph(it) | Passage::Detail(it) | Passage::Verbatim(it) => it,
        };
        let text = report.text(None, 80).into_iter().map(words).join("\n");
        Checked { json: report.json(), text, elapsed: host() }
    }
}

impl Checked {
    #[track_caller]
    fn assert(&self, verdict: &str, phrase: &str) -> &Self {
        assert!(self.json["verdict"] == verdict && self.text.contains(phrase), "{}", self.text);
        self
    }
}

fn prints(stdout: String) -> Run {
    Run { stdout, time: QUICK, ..Run::default() }
}

fn right(case: &Case) -> Run {
    prints(Part::BOTH.map(|part| in_words(case.right(part))).join("\n"))
}

fn crash(line: &str) -> Run {
    let ending = Ending::Crashed("exit status: 1".into());
    Run { ending, blamed_lines: vec![line.into()], ..prints(String::new()) }
}

fn takes(time: Duration, case: &Case) -> Run {
    if time == FOR_EVER { Run { time, ..Run::default() } } else { Run { time, ..right(case) } }
}

fn confirms_every_mistake(number: u8) {
    let example = solved(day(number), day(number).exercises().unwrap().example().as_bytes());
    let singles = Part::BOTH.into_iter().rev().flat_map(|part| {
        Suspect::all(&example.input, part)
            .into_iter()
            .filter(|it| !it.is_pair())
            .map(move |it| (part, it))
    });
    for (part, suspect) in singles.unique_by(|(_, it)| it.names()) {
        let checked = Setup { part: Some(part), ..unhurried(number) }.check(|case| {
            let [_, at_its_worst] = suspect.predict(case, part, Budget::default()).unwrap();
            prints(format!("{part}: {}", in_words(at_its_worst)))
        });
        assert_eq!(checked.json["confirmed"], json!(suspect.names()), "{}", checked.text);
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
        .assert("unusable", "seems not to read");
}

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
fn a_pass_overruns_for_twenty_inputs_and_no_more_than_a_minute() {
    let passed = unhurried(15).check(|case| takes(Duration::from_secs(3), case));
    assert_eq!(passed.assert("passes", "").json["tried"], 20);
    let unsure = unhurried(15).check(|case| takes(Duration::from_secs(7), case));
    assert_eq!(unsure.assert("unsure", "more --seconds").elapsed, Duration::from_secs(80));
}

#[test]
fn one_stall_is_no_failure_wherever_it_falls() {
    for stall in [0, 2, 3, 5, 12] {
        let mut runs = 0..;
        with_own(15)
            .check(|case| {
                takes(if runs.next() == Some(stall) { FOR_EVER } else { QUICK * 3 }, case)
            })
            .assert("passes", "came out right");
    }
}

#[test]
fn a_hang_that_repeats_is_a_failure() {
    let on_small =
        on(15).check(|case| takes(if case.size().width == 4 { FOR_EVER } else { QUICK }, case));
    assert_eq!(on_small.assert("fails", "does not finish").json["failure"]["how"], "timeout");
    let own = real_input(day(15));
    with_own(15)
        .check(|case| takes(if case.text() == own { FOR_EVER } else { QUICK / 4 }, case))
        .assert("fails", "on mine the program does not finish");
    on(22)
        .check(|case| Run { time: FOR_EVER, ..prints(in_words(case.right(Part::One))) })
        .assert("fails", "part 2: on");
}

#[test]
fn a_slow_program_is_told_how_its_time_grows() {
    let checked = with_own(15).check(|case| {
        takes(QUICK + Duration::from_micros(6 * u64::from(case.size().width).pow(4)), case)
    });
    checked.assert("slow", "(cells^2.0). If that holds, mine would take roughly 10 minutes");
    assert!(checked.json["failure"].is_null() && !checked.text.contains("The right route"));
}

#[test]
fn too_much_memory_is_a_failure() {
    let checked = on(22).check(|_| Run { ending: Ending::OutOfMemory, ..prints(String::new()) });
    assert_eq!(checked.assert("fails", "more than 64 MiB").json["failure"]["how"], "out-of-memory");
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
        .assert("passes", "that size built in");
    with_own(15)
        .check(
            |case| if case.size().width == 4 { crash("assert cost < 100000") } else { right(case) },
        )
        .assert("fails", "crashes");
}

#[test]
fn a_flaw_is_confirmed_in_an_order_that_is_never_tried_and_its_place_is_shown() {
    let checked = Setup { part: Some(Part::Two), ..unhurried(22) }.check(|case| {
        let predictor = case.input.puzzle.predictor().unwrap();
        let flaw = predictor.flaws(Part::Two)[0];
        let number =
            common::authoring::flawed::search(&mut *predictor.graph(flaw, Part::Two), flaw, 1000);
        prints(in_words(number.map_or(case.right(Part::Two), |it| it.map(i128::from))))
    });
    checked.assert("fails", "is first queued at cost");
    assert_eq!(checked.json["confirmed"], json!(["visited-when-queued"]));
}

/// Both parts, with one more where the program `is_wrong`.
fn too_high(case: &Case, is_wrong: impl Fn(Part) -> bool) -> Run {
    let number = |part| case.right(part).map(|it| it + if is_wrong(part) { 2 + it % 3 } else { 0 });
    prints(Part::BOTH.map(|part| in_words(number(part))).join("\n"))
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
fn a_program_that_is_wrong_only_on_large_inputs_may_have_a_cap() {
    with_own(24)
        .check(|case| too_high(case, |_| case.size().width > 50))
        .assert("fails", "a cap that small inputs never reach");
}

#[test]
fn a_mistake_that_predicts_nearly_all_is_named_but_not_confirmed() {
    let mut runs = 0;
    let checked = Setup { part: Some(Part::One), ..on(22) }.check(|case| {
        let suspect = Suspect::all(&case.input, Part::One).swap_remove(0);
        let [number, _] = suspect.predict(case, Part::One, Budget::default()).unwrap();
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
