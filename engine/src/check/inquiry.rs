//! The runs of a program so far, and what each one shows.

use std::time::Duration;

use common::authoring::exercise::Exercises;
use common::{Day, Part, Size};
use itertools::Itertools;

use super::answers::{self, Number, Printed, Reading};
use super::schedule::{LEAST_TIMEOUT, PATIENCE, SMALL_TIMEOUT, Schedule, Stage};
use super::{Delivery, Ending, Limits, Options, OwnInput, Run, Stopped, Subject};
use crate::diagnose::case::Case;
use crate::printed::{Answer, in_words};
use crate::{Host, words};

/// The way of printing is learnt from this many of the first runs, and as many of the latest.
const RUNS_TO_READ_BY: usize = 14;
/// Only the ends of a run's output are ever shown.
const KEPT_CHARS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A PATH: its name and its bytes.
    Own(String, Vec<u8>),
    Example,
    Generated,
}

/// The program's run on one input.
pub struct Attempt {
    pub case: Case,
    pub origin: Origin,
    pub run: Run,
    pub numbers: Vec<Number>,
    /// The numbers of a second run on the same input.
    pub numbers_again: Option<Vec<Number>>,
    /// It timed out, and may only be slow: that is no failure.
    pub is_overdue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum How {
    WrongAnswer,
    NoAnswer,
    Crash,
    OutOfMemory,
    Timeout,
}

/// An input on which the program is not right.
#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub attempt: &'a Attempt,
    pub part: Part,
    pub expected: Answer,
    /// `None` if it printed nothing for the part.
    pub got: Option<Answer>,
    pub how: How,
}

pub struct Inquiry<'a> {
    pub subject: &'a mut dyn Subject,
    pub day: &'static dyn Day,
    pub exercises: &'static dyn Exercises,
    pub options: &'a Options,
    pub schedule: Schedule<'a>,
    pub delivery: Delivery,
    pub attempts: Vec<Attempt>,
    pub reading: Reading,
    /// Suspects are held against the answers as they were read, so from then on that must not
    /// change.
    pub is_reading_settled: bool,
    /// The one size at which the program works, if it has that built in.
    pub built_in: Option<Size>,
    /// The size of an input that it was still working on when the time ran out.
    pub unfinished: Option<Size>,
    /// The runs of inputs that turned out not to count.
    pub set_aside: usize,
}

impl Attempt {
    pub fn expected(&self, part: Part) -> Answer {
        self.case.right(part)
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(..))
    }
}

impl Failure<'_> {
    /// What the program does, such as "prints 41".
    pub fn describe(self, options: &Options) -> String {
        match (self.how, &self.attempt.run.ending) {
            (How::WrongAnswer, _) => format!("prints {}", in_words(self.got.flatten())),
            (How::Crash, Ending::Crashed(status)) => format!("crashes ({status})"),
            (How::Timeout, _) => {
                format!("does not finish in {}", words::time(self.attempt.run.time))
            }
            (How::OutOfMemory, _) => {
                format!("takes more than {} MiB of memory (--memory)", options.memory_mib)
            }
            _ => "prints no answer".to_owned(),
        }
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(
        subject: &'a mut dyn Subject,
        day: &'static dyn Day,
        exercises: &'static dyn Exercises,
        options: &'a Options,
        host: &'a dyn Host,
    ) -> Self {
        Self {
            delivery: subject.deliveries().swap_remove(0),
            subject,
            day,
            exercises,
            options,
            schedule: Schedule::new(options.seconds, host),
            attempts: Vec::new(),
            reading: Reading::default(),
            is_reading_settled: false,
            built_in: None,
            unfinished: None,
            set_aside: 0,
        }
    }

    pub fn try_own(&mut self, own: OwnInput, limit: Duration) -> Result<(), Stopped> {
        self.attempt(own.case, Origin::Own(own.name, own.bytes), limit).map(drop)
    }

    /// The example is run twice, since what differs between the two is no answer.
    pub fn try_example(&mut self) -> Result<(), Stopped> {
        let Some(case) = Case::fair(self.day, self.exercises.example()) else { return Ok(()) };
        let (text, limit) = (case.text(), self.options.timeout.unwrap_or(SMALL_TIMEOUT));
        self.attempt(case, Origin::Example, limit)?;
        if let Some(at) = self.attempts.len().checked_sub(1)
            && self.attempts[at].has_finished()
        {
            let (run, numbers) = self.run(text.as_bytes(), limit)?;
            self.attempts[at].numbers_again = (run.ending == Ending::Finished).then_some(numbers);
        }
        Ok(())
    }

    /// Runs the program on a generated input, and says whether it failed. On a large one, it is
    /// stopped when the `stage` ends, which is no failure.
    pub fn try_generated(&mut self, text: &str, stage: Stage) -> Result<bool, Stopped> {
        let Some(case) = Case::fair(self.day, text).filter(|it| self.is_worth_trying(it)) else {
            return Ok(false);
        };
        let (limit, left) = (self.limit_for(&case), self.schedule.left(stage));
        let is_open_ended = self.options.timeout.is_none() && self.is_real_size(&case);
        let would_overrun = stage == Stage::Overrun && left < limit;
        if !is_open_ended && !would_overrun {
            return self.attempt(case, Origin::Generated, limit);
        }
        let (run, numbers) = self.run(text.as_bytes(), left)?;
        if run.ending == Ending::TimedOut {
            self.unfinished = Some(case.size());
            return Ok(false);
        }
        let origin = Origin::Generated;
        Ok(self.note(Attempt {
            case,
            origin,
            run,
            numbers,
            numbers_again: None,
            is_overdue: false,
        }))
    }

    /// Runs the program on an input, and says whether it failed. If it seems stuck it is run again,
    /// since the machine may only have stalled.
    fn attempt(&mut self, case: Case, origin: Origin, limit: Duration) -> Result<bool, Stopped> {
        let (run, numbers) = self.run(&self.bytes_of(&case, &origin), limit)?;
        let is_overdue = run.ending == Ending::TimedOut;
        let attempt = Attempt { case, origin, run, numbers, numbers_again: None, is_overdue };
        match is_overdue && self.seems_stuck(&attempt) {
            true => self.repeat(attempt),
            false => Ok(self.note(attempt)),
        }
    }

    /// Gives an attempt that timed out a second run, and says whether it failed.
    pub fn repeat(&mut self, mut attempt: Attempt) -> Result<bool, Stopped> {
        // Until it has been stuck once, a short limit of ours may simply be too short.
        let was_stuck = self.failures().any(|it| it.how == How::Timeout);
        let waited = attempt.run.time;
        let longer = if was_stuck { waited } else { (waited * 3).min(SMALL_TIMEOUT).max(waited) };
        let bytes = self.bytes_of(&attempt.case, &attempt.origin);
        (attempt.run, attempt.numbers) =
            self.run(&bytes, self.options.timeout.unwrap_or(longer))?;
        attempt.is_overdue = attempt.run.ending == Ending::TimedOut && !self.seems_stuck(&attempt);
        Ok(self.note(attempt))
    }

    /// Whether slowness cannot account for a timeout: an input at least as large took far less
    /// time, or even the smallest never ends.
    pub fn seems_stuck(&self, attempt: &Attempt) -> bool {
        match self.quickest_as_large(&attempt.case) {
            Some(quickest) => quickest * PATIENCE <= attempt.run.time,
            None => self.is_small(&attempt.case) && self.finished().next().is_none(),
        }
    }

    /// The user's own file goes in as it is, except into source code.
    pub fn bytes_of(&self, case: &Case, origin: &Origin) -> Vec<u8> {
        match (origin, &self.delivery) {
            (Origin::Own(_, bytes), Delivery::Argument | Delivery::Stdin | Delivery::File(_)) => {
                bytes.clone()
            }
            _ => case.text().into_bytes(),
        }
    }

    /// One run, with all that could be an answer in it.
    pub fn run(&mut self, input: &[u8], time: Duration) -> Result<(Run, Vec<Number>), Stopped> {
        self.schedule.host.progress(self.tried(), 0);
        let mut run =
            self.subject.run(input, Limits { time, memory_mib: self.options.memory_mib })?;
        if run.was_building {
            self.schedule.excuse(run.time);
        }
        let numbers = answers::numbers(&run.stdout, self.options.pattern.as_ref());
        for output in [&mut run.stdout, &mut run.stderr] {
            let start = output.char_indices().nth_back(KEPT_CHARS).map_or(0, |(at, _)| at);
            *output = output[start..].to_owned();
        }
        Ok((run, numbers))
    }

    fn limit_for(&self, case: &Case) -> Duration {
        let by_size = self.quickest_as_large(case).map_or(SMALL_TIMEOUT, |time| {
            (time * PATIENCE).clamp(LEAST_TIMEOUT, SMALL_TIMEOUT.max(time * 2))
        });
        self.options.timeout.unwrap_or(by_size)
    }

    /// Only a run on an input as large says what this one may need.
    fn quickest_as_large(&self, case: &Case) -> Option<Duration> {
        let as_large = self.finished().filter(|it| it.case.extent() >= case.extent());
        as_large.map(|it| it.run.time).min()
    }

    fn note(&mut self, attempt: Attempt) -> bool {
        self.attempts.push(attempt);
        let fails = |this: &Self| this.attempts.last().and_then(|it| this.failure(it)).is_some();
        // A failure may only show that the wrong number was taken for the answer.
        if !self.is_reading_settled && (self.attempts.len() <= RUNS_TO_READ_BY || fails(self)) {
            self.read();
        }
        fails(self)
    }

    /// Learns anew how the program prints its answers.
    pub fn read(&mut self) {
        let mut speaking = self.attempts.iter().filter(|it| !it.numbers.is_empty()).collect_vec();
        if speaking.iter().any(|it| it.has_finished()) {
            speaking.retain(|it| it.has_finished());
        }
        if speaking.len() > 2 * RUNS_TO_READ_BY {
            speaking.drain(RUNS_TO_READ_BY..speaking.len() - RUNS_TO_READ_BY);
        }
        let runs = speaking.into_iter().map(|it| Printed {
            numbers: &it.numbers,
            numbers_again: it.numbers_again.as_deref(),
            right: Part::BOTH.map(|part| it.expected(part)),
            facts: it.case.facts(),
        });
        self.reading = Reading::of(&runs.collect_vec(), self.options.part);
    }

    /// The number that the program printed for a part.
    pub fn answer<'b>(&self, attempt: &'b Attempt, part: Part) -> Option<&'b Number> {
        self.reading.answer(part, &attempt.numbers, attempt.has_finished())
    }

    pub fn got(&self, attempt: &Attempt, part: Part) -> Option<Answer> {
        self.answer(attempt, part).map(|number| number.value)
    }

    /// The parts that are checked.
    pub fn parts(&self) -> Vec<Part> {
        let read = self.reading.parts().collect_vec();
        if read.is_empty() { vec![self.options.part.unwrap_or(Part::One)] } else { read }
    }

    pub fn failure<'b>(&self, attempt: &'b Attempt) -> Option<Failure<'b>> {
        let is_wrong = |&part: &Part| self.got(attempt, part) != Some(attempt.expected(part));
        let wrong = self.parts().into_iter().find(is_wrong);
        // One that stops after all the answers that it ever prints was at work on the last part.
        let part = wrong.or(self.options.part).unwrap_or(Part::Two);
        let got = self.got(attempt, part);
        let how = match attempt.run.ending {
            _ if wrong.is_some() && got.is_some() => How::WrongAnswer,
            _ if attempt.is_overdue => return None,
            Ending::Crashed(_) => How::Crash,
            Ending::OutOfMemory => How::OutOfMemory,
            Ending::TimedOut => How::Timeout,
            Ending::Finished => wrong.map(|_| How::NoAnswer)?,
        };
        Some(Failure { attempt, part, expected: attempt.expected(part), got, how })
    }

    pub fn failures(&self) -> impl Iterator<Item = Failure<'_>> {
        self.attempts.iter().filter_map(|attempt| self.failure(attempt))
    }

    /// The failure that is easiest to trace: a wrong number before a crash, and then the smallest.
    /// Of equals it is the latest, which shrinking has made the plainest.
    pub fn simplest_failure(&self) -> Option<Failure<'_>> {
        let failures = self.failures().collect_vec().into_iter().rev();
        failures
            .min_by_key(|it| (!self.is_small(&it.attempt.case), it.how, it.attempt.case.extent()))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|it| it.has_finished())
    }

    pub fn overdue(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|it| it.is_overdue)
    }

    pub fn tried(&self) -> usize {
        self.attempts.len() + self.set_aside
    }

    /// Whether it is new, and the program has not twice been too slow for an input no larger.
    pub fn is_worth_trying(&self, case: &Case) -> bool {
        let text = case.text();
        let is_same = |it: &Attempt| it.case.size() == case.size() && it.case.text() == text;
        !self.attempts.iter().any(is_same)
            && self.overdue().filter(|it| it.case.extent() <= case.extent()).count() < 2
    }

    /// Whether it can be traced by hand.
    pub fn is_small(&self, case: &Case) -> bool {
        let largest = self.exercises.sizes().small.last();
        largest.is_some_and(|size| case.extent() <= size.width + size.height)
    }

    pub fn is_real_size(&self, case: &Case) -> bool {
        let medium = self.exercises.sizes().medium.last();
        medium.is_some_and(|size| case.extent() > size.width + size.height)
    }
}
