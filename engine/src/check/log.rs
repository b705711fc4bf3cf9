//! The runs of a program so far, and what each one shows by itself.

use std::rc::Rc;
use std::time::Duration;

use common::authoring::exercise::FairInputs;
use common::{Day, Part, Size};
use itertools::Itertools;

use super::answers::{Number, Printed, Reading};
use super::style::FileStyle;
use super::{Delivery, Ending, Options, Run};
use crate::diagnose::case::Case;
use crate::printed::Answer;

/// Where the answers stand is learnt from this many of the first runs, and as many of the latest.
const RUNS_TO_READ_BY: usize = 14;
/// A run seems stuck once it has taken this many times as long as one on an input at least as large.
pub const PATIENCE: u32 = 10;

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A PATH: its name and its bytes.
    Own(String, Vec<u8>),
    Example,
    Generated,
    /// The whole map of a part 2 that failed, given as an input of its own. The words say what the
    /// program is spared by that, such as "the tiling".
    WholeMap(&'static str),
}

/// The program's run on one input.
pub struct Attempt {
    pub case: Rc<Case>,
    pub origin: Origin,
    pub run: Run,
    /// All in its output that could be an answer.
    pub numbers: Vec<Number>,
    /// The run before on the same input, if this one is a repeat.
    pub earlier: Option<Rc<Attempt>>,
    /// How many runs were logged before this one.
    pub serial: usize,
}

/// Some of a log's attempts.
pub type Attempts = Vec<Rc<Attempt>>;

/// How a program fails, with the ways that are easiest to trace first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum How {
    WrongAnswer,
    NoAnswer,
    Crash,
    OutOfMemory,
    Timeout,
}

/// An input on which the program is not right.
#[derive(Clone)]
pub struct Failure {
    pub attempt: Rc<Attempt>,
    pub part: Part,
    /// `None` if the program printed nothing for the part.
    pub got: Option<Answer>,
    pub how: How,
}

/// What is known of the runs as a whole.
#[derive(Clone, Default)]
pub struct Notes {
    /// The ways in which an input might reach the program.
    pub deliveries: Vec<Delivery>,
    /// The one of several ways that the program was seen to respond to.
    pub heeded: Option<Delivery>,
    /// How generated inputs are written.
    pub style: FileStyle,
    /// The size of an input that the program was still working on when the time ran out.
    pub unfinished: Option<Size>,
    /// Whether the time ran out while there were still smaller inputs to try.
    pub was_shrinking_cut_short: bool,
}

/// Runs are only ever appended. A repeat takes the place of the run that it repeats.
#[derive(Clone)]
pub struct Log {
    pub day: &'static dyn Day,
    pub fair_inputs: &'static dyn FairInputs,
    pub options: Options,
    pub notes: Notes,
    attempts: Attempts,
    /// The only size at which attempts count, for a program that has a size built in.
    only_size: Option<Size>,
    reading: Reading,
    is_reading_settled: bool,
}

impl Attempt {
    pub fn expected(&self, part: Part) -> Answer {
        self.case.right(part)
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub fn has_timed_out(&self) -> bool {
        self.run.ending == Ending::TimedOut
    }

    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(..))
    }

    /// What the run took, once the program was built.
    pub fn time(&self) -> Duration {
        self.run.time.saturating_sub(self.run.build_time)
    }

    /// How the run ended, and the numbers that it printed other than timings. Two runs with the
    /// same outcome give no sign that the program read their inputs.
    pub fn outcome(&self) -> (&Ending, Vec<Answer>) {
        let numbers = self.numbers.iter().filter(|it| !it.is_measure);
        (&self.run.ending, numbers.map(|it| it.value).collect())
    }
}

impl Log {
    pub fn new(
        day: &'static dyn Day,
        fair_inputs: &'static dyn FairInputs,
        options: Options,
    ) -> Self {
        Self {
            day,
            fair_inputs,
            options,
            notes: Notes::default(),
            attempts: Vec::new(),
            only_size: None,
            reading: Reading::default(),
            is_reading_settled: false,
        }
    }

    /// Logs a run, and says whether the program failed in it.
    pub fn append(&mut self, attempt: Attempt) -> bool {
        let serial = self.attempts.last().map_or(0, |last| last.serial + 1);
        let attempt = Rc::new(Attempt { serial, ..attempt });
        self.attempts
            .retain(|it| attempt.earlier.as_ref().is_none_or(|old| old.serial != it.serial));
        self.attempts.push(Rc::clone(&attempt));
        // A failure may only show that the wrong number was taken for the answer.
        let is_early = self.attempts().count() <= RUNS_TO_READ_BY;
        if !self.is_reading_settled && (is_early || self.failure(&attempt).is_some()) {
            self.reading = self.likeliest_reading();
        }
        self.failure(&attempt).is_some()
    }

    /// Stops learning where the answers stand. Causes are tested against the answers as they were
    /// read, so from then on the reading must not change.
    pub fn settle_reading(&mut self) {
        self.is_reading_settled = true;
    }

    /// The same log, in which only the attempts of this `size` count.
    pub fn at_size(&self, size: Size) -> Self {
        let narrowed = Self { only_size: Some(size), ..self.clone() };
        Self { reading: narrowed.likeliest_reading(), ..narrowed }
    }

    pub fn only_size(&self) -> Option<Size> {
        self.only_size
    }

    /// The latest run on every input, whether it counts or not.
    pub fn all(&self) -> &[Rc<Attempt>] {
        &self.attempts
    }

    /// The attempts that count, from the oldest.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = &Rc<Attempt>> + Clone {
        self.attempts.iter().filter(|it| self.only_size.is_none_or(|size| it.case.size() == size))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.attempts().filter(|it| it.has_finished())
    }

    /// The attempts that timed out, where the program may only be slow. They are no failures.
    pub fn overdue(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.attempts().filter(|it| it.has_timed_out() && !self.is_hang(it))
    }

    /// Whether an attempt seems stuck, and timed out twice. Once, the machine may have stalled.
    pub fn is_hang(&self, attempt: &Attempt) -> bool {
        attempt.earlier.as_ref().is_some_and(|it| it.has_timed_out()) && self.seems_stuck(attempt)
    }

    /// Whether an attempt timed out, and slowness cannot account for that: an input at least as
    /// large took far less time, or the input is small and the program has finished none at all.
    pub fn seems_stuck(&self, attempt: &Attempt) -> bool {
        attempt.has_timed_out()
            && match self.quickest_as_large(&attempt.case) {
                Some(quickest) => quickest * PATIENCE <= attempt.time(),
                None => attempt.case.is_small() && self.finished().next().is_none(),
            }
    }

    /// The shortest time in which the program has finished an input at least as large as `case`.
    pub fn quickest_as_large(&self, case: &Case) -> Option<Duration> {
        self.finished().filter(|it| it.case.extent() >= case.extent()).map(|it| it.time()).min()
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The parts that are checked.
    pub fn parts(&self) -> Vec<Part> {
        let read = self.reading.parts().collect_vec();
        if read.is_empty() { vec![self.options.part.unwrap_or(Part::One)] } else { read }
    }

    /// The number that the program printed for a part.
    pub fn answer<'a>(&self, attempt: &'a Attempt, part: Part) -> Option<&'a Number> {
        self.reading.answer(part, &attempt.numbers, attempt.has_finished())
    }

    /// That number's value.
    pub fn got(&self, attempt: &Attempt, part: Part) -> Option<Answer> {
        self.answer(attempt, part).map(|number| number.value)
    }

    pub fn is_right(&self, attempt: &Rc<Attempt>) -> bool {
        attempt.has_finished() && self.failure(attempt).is_none()
    }

    pub fn failure(&self, attempt: &Rc<Attempt>) -> Option<Failure> {
        let is_wrong = |&part: &Part| self.got(attempt, part) != Some(attempt.expected(part));
        let wrong = self.parts().into_iter().find(is_wrong);
        // One that stops after all the answers that it ever prints was at work on the last part.
        let part = wrong.or(self.options.part).unwrap_or(Part::Two);
        let got = self.got(attempt, part);
        let how = match attempt.run.ending {
            _ if wrong.is_some() && got.is_some() => How::WrongAnswer,
            Ending::Crashed(_) => How::Crash,
            Ending::OutOfMemory => How::OutOfMemory,
            Ending::TimedOut => self.is_hang(attempt).then_some(How::Timeout)?,
            Ending::Finished => wrong.map(|_| How::NoAnswer)?,
        };
        Some(Failure { attempt: Rc::clone(attempt), part, got, how })
    }

    pub fn failures(&self) -> impl DoubleEndedIterator<Item = Failure> {
        self.attempts().filter_map(|attempt| self.failure(attempt))
    }

    pub fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    /// The failure that is easiest to trace: a wrong number before a crash, and then the smallest.
    /// Of equals it is the latest, which shrinking has made the plainest.
    pub fn simplest_failure(&self) -> Option<Failure> {
        let rank = |it: &Failure| (!it.attempt.case.is_small(), it.how, it.attempt.case.extent());
        self.failures().rev().min_by_key(rank)
    }

    fn likeliest_reading(&self) -> Reading {
        let mut speaking = self.attempts().filter(|it| !it.numbers.is_empty()).collect_vec();
        if speaking.iter().any(|it| it.has_finished()) {
            speaking.retain(|it| it.has_finished());
        }
        if speaking.len() > 2 * RUNS_TO_READ_BY {
            speaking.drain(RUNS_TO_READ_BY..speaking.len() - RUNS_TO_READ_BY);
        }
        let runs = speaking.into_iter().map(|it| Printed {
            numbers: &it.numbers,
            numbers_again: it
                .earlier
                .as_ref()
                .filter(|it| it.has_finished())
                .map(|it| &*it.numbers),
            has_finished: it.has_finished(),
            right: Part::BOTH.map(|part| it.expected(part)),
            facts: it.case.facts(),
        });
        Reading::of(&runs.collect_vec(), self.options.part)
    }
}
