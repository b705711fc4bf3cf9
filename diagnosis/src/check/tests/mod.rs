//! Tests of whole checks. Each checks a made-up program, written as a closure, on a made-up clock.

mod causes;
mod giving;
mod happened;
mod reading;
mod shared;
mod step_kinds;
mod time;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use common::{Budget, Settings, Size};
use engine::{Days, Input};
use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::diagnose::candidate::Candidate;
use crate::printed::in_words;
use crate::prose::Passage;

const QUICK: Duration = Duration::from_millis(100);
const FOR_EVER: Duration = Duration::MAX;

/// A made-up program for tests. Its closure is handed each input with the right answers, and says
/// what the program prints. Each run moves the made-up clock on.
struct Fake<'a> {
    setup: &'a Setup,
    behave: &'a mut dyn FnMut(&Case) -> Run,
    /// The input that the program reads instead, while inputs are given by a way that it ignores.
    instead: Option<InputFile>,
    own: InputFile,
}

impl Subject for Fake<'_> {
    fn run(&mut self, input: &InputFile, limits: Limits) -> Result<Run, Stopped> {
        if self.setup.is_interrupted() {
            return Err(Stopped::Interrupted);
        }
        let InputFile { bytes, text } = self.instead.as_ref().unwrap_or(input);
        let mut run = match self.setup.style {
            Some(style) if style(text) != *bytes => crash("int(row[0])"),
            _ => (self.behave)(&solved(self.setup.day, text.as_bytes())),
        };
        run.build_time = run.build_time.min(limits.build_time);
        if run.time - run.build_time > limits.time {
            (run.time, run.ending) = (run.build_time + limits.time, Ending::TimedOut);
        }
        self.setup.clock.fetch_add(run.time.as_micros() as u64, Relaxed);
        Ok(run)
    }

    fn deliveries(&self) -> Vec<Delivery> {
        let all = [Delivery::Stdin, mine(), Delivery::Source("a.py".into())];
        all[..if self.setup.has_own { 3 } else { 1 }].to_vec()
    }

    fn deliver_by(&mut self, delivery: Option<&Delivery>, decoy: Option<&InputFile>) {
        let reads = &self.setup.reads;
        let is_heard = *reads == Delivery::Stdin
            || delivery.map_or(self.deliveries().contains(reads), |it| it == reads);
        self.instead = (!is_heard).then(|| decoy.unwrap_or(&self.own).clone());
    }
}

impl Host for Setup {
    fn now(&self) -> Duration {
        Duration::from_micros(self.clock.fetch_add(self.tick.as_micros() as u64, Relaxed))
    }

    fn is_interrupted(&self) -> bool {
        Duration::from_micros(self.clock.load(Relaxed)) >= self.interrupted_at
    }
}

fn mine() -> Delivery {
    Delivery::File("mine".into())
}

fn solved(day: &'static dyn Day, input: &[u8]) -> Case {
    Case::new(Input::parse(day, input).unwrap(), &Part::BOTH, Settings::default())
}

fn day(number: u8) -> &'static dyn Day {
    Days::ALL.named(&number.to_string()).unwrap()
}

fn real_input(day: &'static dyn Day) -> String {
    let fair_inputs = mistakes::fair_inputs(day).unwrap();
    fair_inputs.fair(fair_inputs.sizes().real[0], 0, &mut common::generate::Dice::new(77))
}

struct Setup {
    day: &'static dyn Day,
    has_own: bool,
    /// The one way by which the program takes an input.
    reads: Delivery,
    /// How the user's file is written. The program crashes on a file that is written otherwise.
    style: Option<fn(&str) -> Vec<u8>>,
    part: Option<Part>,
    timeout: Option<Duration>,
    is_hint: bool,
    /// How far the made-up clock moves each time that it is read. At zero, only the program's runs
    /// take time, so a search for a cause that is not there goes on to its limit of inputs.
    tick: Duration,
    interrupted_at: Duration,
    clock: AtomicU64,
}

struct Checked {
    json: Value,
    text: String,
    saved: Option<Vec<u8>>,
    elapsed: Duration,
}

fn on(number: u8) -> Setup {
    Setup {
        day: day(number),
        has_own: false,
        reads: Delivery::Stdin,
        style: None,
        part: None,
        timeout: None,
        is_hint: false,
        tick: Duration::from_millis(40),
        interrupted_at: FOR_EVER,
        clock: AtomicU64::new(0),
    }
}

/// A test setup for the day with this `number`, on a clock that only the program's runs move.
fn unhurried(number: u8) -> Setup {
    Setup { tick: Duration::ZERO, ..on(number) }
}

fn with_own(number: u8) -> Setup {
    Setup { has_own: true, ..on(number) }
}

impl Setup {
    fn check(self, mut behave: impl FnMut(&Case) -> Run) -> Checked {
        let Self { day, has_own, part, timeout, is_hint, .. } = self;
        let text = real_input(day);
        let bytes = self.style.map_or(text.clone().into(), |style| style(&text));
        let case = solved(day, &bytes).into();
        let own = Vec::from_iter(has_own.then(|| OwnInput {
            name: "mine".into(),
            bytes: bytes.clone(),
            case,
        }));
        let seconds = Duration::from_secs(20);
        let options =
            Options { part, pattern: None, timeout, memory_mib: 64, seconds, seed: 1, is_hint };
        let mut fake = Fake {
            setup: &self,
            behave: &mut behave,
            instead: None,
            own: InputFile { bytes, text },
        };
        fake.deliver_by(None, None);
        let report = check(&mut fake, day, &own, &options, &self).unwrap();
        let words = |passage| match passage {
            Passage::Paragraph(it) | Passage::Detail(it) | Passage::Verbatim(it) => it,
        };
        let text = report.text(None, 80).into_iter().map(words).join("\n");
        Checked { json: report.json(), text, saved: report.failing_input(), elapsed: self.now() }
    }
}

impl Checked {
    #[track_caller]
    fn assert(&self, verdict: &str, phrase: &str) -> &Self {
        assert!(self.json["verdict"] == verdict && self.text.contains(phrase), "{}", self.text);
        self
    }

    #[track_caller]
    fn lacks(&self, phrase: &str) -> &Self {
        assert!(!self.text.contains(phrase), "{}", self.text);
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

/// A run that prints both parts' answers, adding 2 to 4 to each part for which `is_wrong` is true.
fn too_high(case: &Case, is_wrong: impl Fn(Part) -> bool) -> Run {
    let number = |part| case.right(part).map(|it| it + if is_wrong(part) { 2 + it % 3 } else { 0 });
    prints(Part::BOTH.map(|part| in_words(number(part))).join("\n"))
}

/// The run on this `case` of a program that has the known mistake with this `name`.
fn with_mistake(name: &str, case: &Case) -> Run {
    let number = |part| {
        let candidate =
            Candidate::all(&case.input, part).into_iter().find(|it| it.names() == [name]);
        candidate
            .map_or(case.right(part), |it| it.predict(case, part, Budget::default()).unwrap()[0])
    };
    prints(Part::BOTH.map(|part| in_words(number(part))).join("\n"))
}
