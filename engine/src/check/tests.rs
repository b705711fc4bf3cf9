//! Whole checks, of programs made of closures, against a made-up clock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use common::{Budget, Settings};
use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::diagnose::suspect::{Suspect, in_words};
use crate::prose::Passage;
use crate::{Days, Input};

const QUICK: Duration = Duration::from_millis(100);
const FOR_EVER: Duration = Duration::MAX;

/// A program that sees each input solved. Only its runs move the clock.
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
}

struct Checked {
    json: Value,
    text: String,
    elapsed: Duration,
}

fn on(number: u8) -> Setup {
    Setup { day: day(number), has_own: false, reads: Delivery::Stdin, part: None }
}

fn with_own(number: u8) -> Setup {
    Setup { has_own: true, ..on(number) }
}

impl Setup {
    fn check(self, mut behave: impl FnMut(&Case) -> Run) -> Checked {
        let (Self { day, has_own, reads, part }, clock) = (self, AtomicU64::new(0));
        let host = || Duration::from_micros(clock.load(Relaxed));
        let text = if has_own { real_input(day) } else { String::new() };
        let own = has_own.then(|| OwnInput {
            name: "mine".into(),
            bytes: text.clone().into(),
            case: solved(day, text.as_bytes()),
        });
        let seconds = Duration::from_secs(20);
        let options =
            Options { part, pattern: None, timeout: None, memory_mib: 64, seconds, seed: 1 };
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
        let checked = Setup { part: Some(part), ..on(number) }.check(|case| {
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
    let passed = on(15).check(|case| takes(Duration::from_secs(3), case));
    assert_eq!(passed.assert("passes", "").json["tried"], 20);
    let unsure = on(15).check(|case| takes(Duration::from_secs(7), case));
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
