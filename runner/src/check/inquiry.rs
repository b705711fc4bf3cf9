//! The runs of a program so far, and what each one shows.

use std::time::{Duration, Instant};

use common::{Day, Part, Size};
use engine::case::Case;
use engine::suspect::Given;
use itertools::Itertools;

use crate::cli::CheckOptions;
use crate::error::Error;
use crate::output::Progress;
use crate::program::{Ending, Number, Printed, Program, Ran, Reading, check_interrupt};

/// Without `--timeout`: for the user's own input, and for the first small ones.
const OWN_TIMEOUT: Duration = Duration::from_secs(30);
const SMALL_TIMEOUT: Duration = Duration::from_secs(10);
/// Once a program has finished small inputs, one that takes this many times as long is stuck.
const PATIENCE: u32 = 10;
const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// The runs from which the program's way of printing is learnt.
const RUNS_TO_READ_BY: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A PATH, by its name.
    Own(String),
    Example,
    Generated,
}

pub struct Attempt {
    pub case: Case,
    pub origin: Origin,
    pub ran: Ran,
    pub numbers: Vec<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum How {
    WrongAnswer,
    NoAnswer,
    Crash,
    Timeout,
}

/// An input on which the program is not right.
#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub attempt: &'a Attempt,
    pub part: Part,
    pub expected: Given,
    /// `None` if it printed nothing for the part.
    pub got: Option<Given>,
    pub how: How,
}

pub struct Inquiry<'a> {
    pub day: &'static dyn Day,
    pub options: &'a CheckOptions,
    pub program: &'a Program,
    pub progress: &'a Progress,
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
    pub started: Instant,
}

impl Attempt {
    pub fn expected(&self, part: Part) -> Given {
        self.case.answer(part).ok().flatten().map(i128::from)
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(
        day: &'static dyn Day,
        options: &'a CheckOptions,
        program: &'a Program,
        progress: &'a Progress,
    ) -> Self {
        let (attempts, reading, started) = (Vec::new(), Reading::default(), Instant::now());
        Self {
            day,
            options,
            program,
            progress,
            attempts,
            reading,
            is_reading_settled: false,
            built_in: None,
            unfinished: None,
            set_aside: 0,
            started,
        }
    }

    /// Whether less than this share of the time is gone. Ctrl-C ends all waiting.
    pub fn is_before(&self, share: f64) -> bool {
        self.started.elapsed() < self.options.seconds.mul_f64(share) && check_interrupt().is_ok()
    }

    pub fn has_tried(&self, case: &Case) -> bool {
        let text = case.text();
        self.attempts
            .iter()
            .any(|attempt| attempt.case.size() == case.size() && attempt.case.text() == text)
    }

    pub fn is_real_size(&self, case: &Case) -> bool {
        let medium = self.day.exercises().and_then(|it| it.sizes().medium.last().copied());
        medium.is_some_and(|size| case.extent() > size.width + size.height)
    }

    /// Runs the program on a generated input, and says whether it failed. On a large one, it is
    /// stopped when this `share` of the time is gone, which is no failure.
    pub fn try_generated(&mut self, text: &str, share: f64) -> Result<bool, Error> {
        let Some(case) = Case::fair(self.day, text).filter(|case| !self.has_tried(case)) else {
            return Ok(false);
        };
        let is_open_ended = self.options.running.timeout.is_none() && self.is_real_size(&case);
        let time_left = self.options.seconds.mul_f64(share).saturating_sub(self.started.elapsed());
        let ran =
            self.run(text.as_bytes(), if is_open_ended { time_left } else { self.timeout(&case) })?;
        if is_open_ended && ran.ending == Ending::TimedOut {
            self.unfinished = Some(case.size());
            return Ok(false);
        }
        Ok(self.note(case, Origin::Generated, ran))
    }

    /// Runs the program on an input that must be tried, however long that takes.
    pub fn try_given(&mut self, case: Case, bytes: &[u8], origin: Origin) -> Result<bool, Error> {
        let default = if origin == Origin::Example { SMALL_TIMEOUT } else { OWN_TIMEOUT };
        let ran = self.run(bytes, self.options.running.timeout.unwrap_or(default))?;
        Ok(self.note(case, origin, ran))
    }

    fn run(&self, bytes: &[u8], timeout: Duration) -> Result<Ran, Error> {
        self.progress.say(format!("{} inputs tried", self.attempts.len() + self.set_aside));
        self.program.run(bytes, timeout)
    }

    fn timeout(&self, case: &Case) -> Duration {
        // Only a run on an input as large says what this one may need.
        let finished = self
            .attempts
            .iter()
            .filter(|it| it.ran.ending == Ending::Finished && it.case.extent() >= case.extent());
        let quickest = finished.map(|attempt| attempt.ran.time).min();
        let usual = quickest.map_or(SMALL_TIMEOUT, |time| (time * PATIENCE).max(LEAST_TIMEOUT));
        self.options
            .running
            .timeout
            .unwrap_or(usual.min(SMALL_TIMEOUT.max(quickest.unwrap_or_default() * 2)))
    }

    fn note(&mut self, case: Case, origin: Origin, mut ran: Ran) -> bool {
        let numbers = self.program.numbers(&ran);
        // Only the ends are ever shown.
        for output in [&mut ran.stdout, &mut ran.stderr] {
            let start = output.char_indices().nth_back(4000).map_or(0, |(at, _)| at);
            *output = output[start..].to_owned();
        }
        self.attempts.push(Attempt { case, origin, ran, numbers });
        if self.attempts.len() <= RUNS_TO_READ_BY && !self.is_reading_settled {
            self.read();
        }
        self.attempts.last().is_some_and(|attempt| self.failure(attempt).is_some())
    }

    /// Learns anew how the program prints its answers.
    pub fn read(&mut self) {
        let runs = self.attempts.iter().map(|it| Printed {
            numbers: &it.numbers,
            right: Part::BOTH.map(|part| it.expected(part)),
        });
        self.reading = Reading::of(
            &runs.filter(|run| !run.numbers.is_empty()).collect_vec(),
            self.options.part,
        );
    }

    /// What the program printed for a part.
    pub fn got(&self, attempt: &Attempt, part: Part) -> Option<Given> {
        self.reading.answer(part, &attempt.numbers).map(|number| number.value)
    }

    /// The parts that are checked.
    pub fn parts(&self) -> Vec<Part> {
        let read = self.reading.parts().collect_vec();
        if read.is_empty() { vec![self.options.part.unwrap_or(Part::One)] } else { read }
    }

    pub fn failure<'b>(&self, attempt: &'b Attempt) -> Option<Failure<'b>> {
        let parts = self.parts();
        let wrong = parts
            .iter()
            .copied()
            .find(|&part| self.got(attempt, part) != Some(attempt.expected(part)));
        let part = wrong.unwrap_or(parts[parts.len() - 1]);
        let got = self.got(attempt, part);
        let how = match attempt.ran.ending {
            _ if wrong.is_some() && got.is_some() => How::WrongAnswer,
            Ending::Crashed(_) | Ending::OutOfMemory => How::Crash,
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

    /// Whether it can be traced by hand.
    pub fn is_small(&self, case: &Case) -> bool {
        let largest = self.day.exercises().and_then(|it| it.sizes().small.last().copied());
        largest.is_some_and(|size| case.extent() <= size.width + size.height)
    }
}
