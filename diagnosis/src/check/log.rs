//! The runs of a program so far, and what each one shows by itself.

use std::rc::Rc;
use std::time::Duration;

use common::{Day, Part, Size};
use itertools::Itertools;
use mistakes::fair::FairInputs;

use super::answers::{Number, Printed, Reading};
use super::style::FileStyle;
use super::{Delivery, Ending, Options, Run};
use crate::diagnose::case::Case;
use crate::printed::Answer;

/// Which of the program's numbers are its answers is worked out anew after each of this many first
/// runs, after each failure, and while it is unclear, once in this many runs.
const RUNS_TO_READ_BY: usize = 14;
/// A run that times out seems stuck, and not just slow, if it took at least this many times as long
/// as the program needed to finish an input at least as large.
pub const PATIENCE: u32 = 10;

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file that the user gave on the command line: its name, and its exact contents.
    Own(String, Vec<u8>),
    Example,
    Generated,
    /// The full map that part 2 searches, for an input whose part 2 the program got wrong, written
    /// out as a new input for part 1. The text names the step that the program can then skip, such
    /// as "the tiling".
    WholeMap(&'static str),
}

/// The program's run on one input.
pub struct Attempt {
    pub case: Rc<Case>,
    pub origin: Origin,
    pub run: Run,
    /// Every number in the program's output that could be an answer, in the order printed.
    pub numbers: Vec<Number>,
    /// The previous attempt on the same input, if this attempt is a repeat.
    pub earlier: Option<Rc<Attempt>>,
    /// How many runs were logged before this one.
    pub serial: usize,
}

/// A list of logged runs of the user's program, each with its input.
pub type Attempts = Vec<Rc<Attempt>>;

/// The way in which the user's program fails on an input. The ways are ordered from the easiest to
/// trace, a wrong answer, to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum How {
    WrongAnswer,
    NoAnswer,
    Crash,
    OutOfMemory,
    Timeout,
}

/// A run in which the user's program was not right, with the part that it failed and how.
#[derive(Clone)]
pub struct Failure {
    pub attempt: Rc<Attempt>,
    pub part: Part,
    /// What the program printed for the failing part: `None` if nothing, and `Some(None)` if it
    /// said that there is no route.
    pub got: Option<Answer>,
    pub how: How,
}

/// Facts about a check that belong to no single run, such as how inputs reach the program.
#[derive(Clone, Default)]
pub struct Notes {
    /// The ways in which an input might reach the program.
    pub deliveries: Vec<Delivery>,
    /// The way of giving an input that the program was seen to respond to. It is `None` if there
    /// was only one way to try, or if no way had a clear effect.
    pub heeded: Option<Delivery>,
    /// The encoding and line ends with which generated inputs are written.
    pub style: FileStyle,
    /// The size of an input that the program was still working on when the time ran out.
    pub unfinished: Option<Size>,
    /// Whether the time ran out while there were still smaller inputs to try.
    pub was_shrinking_cut_short: bool,
}

/// The record of a check: the runs of the user's program, and which of the numbers in its output
/// are taken for its answers. Runs are added at the end, and a repeat on the same input removes the
/// run that it repeats.
#[derive(Clone)]
pub struct Log {
    pub day: &'static dyn Day,
    pub fair_inputs: &'static dyn FairInputs,
    pub options: Options,
    pub notes: Notes,
    attempts: Attempts,
    /// For a program that has an input size built in, that size: attempts at any other size are
    /// then ignored. With `None`, all attempts count.
    only_size: Option<Size>,
    reading: Reading,
    is_reading_settled: bool,
}

/// Whether a program's answer says that it found no route: in words, or as -1.
pub fn is_no_route(given: Answer) -> bool {
    given.is_none_or(|number| number == -1)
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

    pub fn has_crashed(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
    }

    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(..))
    }

    /// How long the program ran, not counting any time spent compiling it.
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

    /// Adds a run to the log, and returns whether the program failed in that run.
    pub fn append(&mut self, attempt: Attempt) -> bool {
        let serial = self.attempts.last().map_or(0, |last| last.serial + 1);
        let attempt = Rc::new(Attempt { serial, ..attempt });
        self.attempts
            .retain(|it| attempt.earlier.as_ref().is_none_or(|old| old.serial != it.serial));
        self.attempts.push(Rc::clone(&attempt));
        // What looks like a failure may only mean that we took the wrong number for the answer.
        let runs = self.attempts().count();
        let is_due = runs <= RUNS_TO_READ_BY
            || (!self.reading.unclear.is_empty() && runs.is_multiple_of(RUNS_TO_READ_BY));
        if !self.is_reading_settled && (is_due || self.failure(&attempt).is_some()) {
            self.reading = self.likeliest_reading();
        }
        self.failure(&attempt).is_some()
    }

    /// Fixes which of the program's numbers are taken for its answers, so that later runs cannot
    /// change the choice. Possible causes are tested against those answers, so the answers must
    /// stay the same once that testing begins.
    pub fn settle_reading(&mut self) {
        self.is_reading_settled = true;
    }

    /// A copy of this log in which only the attempts on inputs of this `size` count. Which numbers
    /// are the answers is worked out afresh from those attempts.
    pub fn at_size(&self, size: Size) -> Self {
        let narrowed = Self { only_size: Some(size), ..self.clone() };
        Self { reading: narrowed.likeliest_reading(), ..narrowed }
    }

    pub fn only_size(&self) -> Option<Size> {
        self.only_size
    }

    /// The latest attempt on every input, even at sizes that are ignored because the program has
    /// another size built in.
    pub fn all(&self) -> &[Rc<Attempt>] {
        &self.attempts
    }

    /// The logged attempts, oldest first. If the program has an input size built in, only the
    /// attempts at that size are included.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = &Rc<Attempt>> + Clone {
        self.attempts.iter().filter(|it| self.only_size.is_none_or(|size| it.case.size() == size))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.attempts().filter(|it| it.has_finished())
    }

    /// The attempts that timed out but are not known to be hangs. The program may only be slow, so
    /// such a timeout does not count as a failure.
    pub fn overdue(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.attempts().filter(|it| it.has_timed_out() && !self.is_hang(it))
    }

    /// Whether the program hangs on this attempt's input: it seems stuck, and has timed out on that
    /// input twice. A single timeout may only mean that the machine stalled.
    pub fn is_hang(&self, attempt: &Attempt) -> bool {
        attempt.earlier.as_ref().is_some_and(|it| it.has_timed_out()) && self.seems_stuck(attempt)
    }

    /// Whether an attempt timed out, and slowness cannot account for that: an input at least as
    /// large took far less time, or one twice as large took half the time, or the input is small
    /// and the program has finished none at all.
    pub fn seems_stuck(&self, attempt: &Attempt) -> bool {
        let outdoes = |other: &Rc<Attempt>, larger: u32, quicker: u32| {
            other.case.extent() >= attempt.case.extent() * larger
                && other.time() * quicker <= attempt.time()
        };
        attempt.has_timed_out()
            && (self.finished().any(|it| outdoes(it, 1, PATIENCE) || outdoes(it, 2, 2))
                || (attempt.case.is_small() && self.finished().next().is_none()))
    }

    /// The shortest time in which the program has finished an input at least as large as `case`.
    pub fn quickest_as_large(&self, case: &Case) -> Option<Duration> {
        self.finished().filter(|it| it.case.extent() >= case.extent()).map(|it| it.time()).min()
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The parts to check: those whose answers were found in the program's output. If none was
    /// found, it is the part that the user asked for, or else part 1.
    pub fn parts(&self) -> Vec<Part> {
        let read = self.reading.parts().collect_vec();
        if read.is_empty() { vec![self.options.part.unwrap_or(Part::One)] } else { read }
    }

    /// The number in an attempt's output that is taken for the answer to `part`, with its line and
    /// labels, or `None` if the program printed no such number.
    pub fn answer<'a>(&self, attempt: &'a Attempt, part: Part) -> Option<&'a Number> {
        self.reading.answer(part, &attempt.numbers, attempt.has_finished())
    }

    /// The answer that the program printed for `part` in an attempt: `None` if it printed none, and
    /// `Some(None)` if it said that there is no route.
    pub fn got(&self, attempt: &Attempt, part: Part) -> Option<Answer> {
        self.answer(attempt, part).map(|number| number.value)
    }

    pub fn is_right(&self, attempt: &Rc<Attempt>) -> bool {
        attempt.has_finished() && self.failure(attempt).is_none()
    }

    pub fn failure(&self, attempt: &Rc<Attempt>) -> Option<Failure> {
        let is_wrong = |&part: &Part| self.got(attempt, part) != Some(attempt.expected(part));
        let wrong = self.parts().into_iter().find(is_wrong);
        // If every answer was right and yet the run did not finish, blame the last part.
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

    /// The failure that is easiest to trace by hand, or `None` if the program has not failed. Small
    /// inputs are preferred first, then a wrong number to a crash or a hang, and then the smallest
    /// input. A tie goes to the latest failure, whose input shrinking has simplified the most.
    pub fn simplest_failure(&self) -> Option<Failure> {
        let rank = |it: &Failure| (!it.attempt.case.is_small(), it.how, it.attempt.case.extent());
        self.failures().rev().min_by_key(rank)
    }

    fn likeliest_reading(&self) -> Reading {
        let mut speaking = self.attempts().filter(|it| !it.numbers.is_empty()).collect_vec();
        if speaking.iter().any(|it| it.has_finished()) {
            speaking.retain(|it| it.has_finished());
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
        Reading::of(&runs.collect_vec(), self.options.part, self.options.pattern.is_some())
    }
}
