//! Running the program, and appending each run to the log.
//!
//! This file sets the order of a check's steps, and the time limit of each run. The modules under
//! it choose the inputs.

mod causes;
mod delivery;
mod hunt;
mod needs;
mod schedule;
mod shrink;
mod step_kinds;
mod timeouts;
pub mod trials;

use std::rc::Rc;
use std::time::Duration;

use common::generate::Dice;
use common::{Day, Size};
use engine::Host;
use schedule::{Schedule, Stage};

use super::findings::{Tallies, unusable};
use super::log::{Attempt, Log, Origin, PATIENCE};
use super::{InputFile, Limits, Options, OwnInput, Stopped, Subject, answers};
use crate::diagnose::case::{Case, Pool};

/// The time limit for a run on one of the user's own inputs, unless `--timeout` is given. The very
/// first run gets as long on any input, since the program may have a cache to fill.
const OWN_TIMEOUT: Duration = Duration::from_secs(30);
/// The time limit for a run on a generated input, until the program has finished one as large.
const SMALL_TIMEOUT: Duration = Duration::from_secs(10);
/// The time limit for a trial run, which only finds out how the program takes its input or which
/// day it solves.
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
/// The shortest time limit that the check chooses for a run, however quick the program has been.
const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// About how many characters are kept from the end of a run's standard output, and from the end of
/// its standard error. A report never shows more than the end.
const KEPT_CHARS: usize = 4000;

/// Carries out a check: it chooses inputs, runs the user's program on them, and logs the runs.
/// Nothing else runs the program or writes to the log.
pub struct Examiner<'a> {
    subject: &'a mut dyn Subject,
    schedule: Schedule<'a>,
    log: Log,
    /// Which known mistakes and search bugs still fit the program's answers. It is `None` until the
    /// program has failed and causes have been tested.
    tallies: Option<Tallies>,
    dice: Dice,
    /// How many rounds of small inputs have been started. A round tries each small size once.
    round: usize,
    has_run: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(
        subject: &'a mut dyn Subject,
        day: &'static dyn Day,
        options: &Options,
        host: &'a dyn Host,
    ) -> Result<Self, Stopped> {
        let lacking = || Stopped::Broken(format!("{} has no inputs to check with", day.name()));
        let mut log =
            Log::new(day, mistakes::fair_inputs(day).ok_or_else(lacking)?, options.clone());
        log.notes.deliveries = subject.deliveries();
        let (schedule, dice) = (Schedule::new(options.seconds, host), Dice::new(options.seed));
        Ok(Self { subject, schedule, log, tallies: None, dice, round: 0, has_run: false })
    }

    /// Makes all the runs of a check: on the user's `own` inputs, then on generated inputs in
    /// search of a failure, and then, if the program failed, on inputs that help to find the cause.
    pub fn examine(&mut self, own: &[OwnInput]) -> Result<(), Stopped> {
        if let [only] = own {
            // The user runs the program on this very input, so it works before the delivery is
            // known.
            self.try_own(only, OWN_TIMEOUT)?;
            self.find_how_to_give_inputs(own)?;
        } else {
            self.find_how_to_give_inputs(own)?;
            own.iter().try_for_each(|own| self.try_own(own, OWN_TIMEOUT))?;
        }
        self.schedule.renew();
        self.open()?;
        self.try_until_read()?;
        // Answers that could not be located say nothing about sizes.
        if !unusable::is_unclear(&self.log) {
            self.look_for_built_in_size()?;
        }
        if unusable::find(&self.log).is_some_and(|it| it.is_final()) {
            return Ok(());
        }
        self.repeat_if_stuck()?;

        let mut pool = Pool::new(self.log.day, self.log.only_size(), !self.log.options.seed);
        self.find_failure(&mut pool)?;
        self.measure_growth()?;
        self.repeat_if_in_doubt()?;
        self.try_enough_for_a_pass()?;
        self.repeat_if_in_doubt()?;
        // A program that has never printed a number gives nothing to test a cause against.
        if self.log.has_failed() && self.log.reading().parts().next().is_some() {
            self.find_causes(&mut pool)?;
        }
        Ok(())
    }

    /// Ends the running. It returns the log of runs, the record of which causes fit (if any were
    /// tested), and the time on the host's clock by which the findings must be ready.
    pub fn finish(self) -> (Log, Option<Tallies>, Duration) {
        (self.log, self.tallies, self.schedule.findings_due())
    }

    /// Runs the program on one of the user's `own` inputs, however little time is left, and logs
    /// the run. Only the first such run is charged to the check's time, and with `--timeout` none
    /// is.
    fn try_own(&mut self, own: &OwnInput, usual_limit: Duration) -> Result<(), Stopped> {
        let attempt = self.run(Rc::clone(&own.case), own.origin(), self.limit(usual_limit))?;
        if self.log.all().iter().any(|it| it.is_own()) || self.log.options.timeout.is_some() {
            self.schedule.excuse(attempt.time());
        }
        self.log.append(attempt);
        Ok(())
    }

    /// Runs the program on a new generated input of this `size`, and returns whether it failed. In
    /// `round` 0 the input is plain. In any other it is *sharp*: picked from many to bring out one
    /// kind of route, which changes with the round.
    fn try_size(&mut self, size: Size, round: usize, stage: Stage) -> Result<bool, Stopped> {
        let text = self.log.fair_inputs.fair(size, round, &mut self.dice);
        self.try_text(&text, stage)
    }

    /// Runs the program on the generated input `text`, and returns whether it failed. An input that
    /// is unlike real ones, already tried, or too large for so slow a program just gives `false`.
    fn try_text(&mut self, text: &str, stage: Stage) -> Result<bool, Stopped> {
        match Case::fair(self.log.day, text).filter(|case| self.is_worth_trying(case)) {
            Some(case) => self.try_case(Rc::new(case), Origin::Generated, stage),
            None => Ok(false),
        }
    }

    /// Runs the program on an input, logs the run, and returns whether the program failed. If the
    /// check's time runs out first, the run is stopped, and is neither logged nor a failure.
    fn try_case(&mut self, case: Rc<Case>, origin: Origin, stage: Stage) -> Result<bool, Stopped> {
        // How long an input of real size may rightly take is unknown, so it gets all of its stage.
        let is_open_ended =
            self.log.options.timeout.is_none() && case.is_real_size() && stage != Stage::Opening;
        let limit = if is_open_ended { Duration::MAX } else { self.limit_for(&case) };
        let allowed = match stage {
            _ if is_open_ended => self.schedule.left(stage),
            Stage::Overrun => limit.min(self.schedule.left(stage)),
            _ => self.within_the_check(limit),
        };
        if allowed.is_zero() && !limit.is_zero() {
            return Ok(false);
        }
        let attempt = self.run(case, origin, allowed)?;
        if attempt.has_timed_out() && allowed < limit {
            self.log.notes.unfinished = Some(attempt.case.size());
            return Ok(false);
        }
        let has_failed = self.log.append(attempt);
        // In the opening, repeats wait until it is known whether the program has a size built in.
        let stuck = self.log.all().last().filter(|it| self.log.seems_stuck(it)).cloned();
        stuck.filter(|_| stage != Stage::Opening).map_or(Ok(has_failed), |it| self.repeat(it))
    }

    /// Whether an input is new, and the program has not twice been too slow for one no larger.
    fn is_worth_trying(&self, case: &Case) -> bool {
        let text = case.text();
        let is_same = |it: &Rc<Attempt>| it.case.size() == case.size() && it.case.text() == text;
        let too_slow = self.log.overdue().filter(|it| !self.log.seems_stuck(it));
        !self.log.all().iter().any(is_same)
            && too_slow.filter(|it| it.case.extent() <= case.extent()).count() < 2
    }

    /// The time limit for a run on a generated input, based on the program's quickest run on an
    /// input at least as large.
    fn limit_for(&self, case: &Case) -> Duration {
        self.limit(self.log.quickest_as_large(case).map_or(SMALL_TIMEOUT, |time| {
            (time * PATIENCE).clamp(LEAST_TIMEOUT, SMALL_TIMEOUT.max(time * 2))
        }))
    }

    /// The time limit for the next run: `--timeout` if it was given, or else the `usual` limit,
    /// which is raised to `OWN_TIMEOUT` for the very first run.
    fn limit(&self, usual: Duration) -> Duration {
        let least = if self.has_run { Duration::ZERO } else { OWN_TIMEOUT };
        self.log.options.timeout.unwrap_or(usual.max(least))
    }

    /// A run's time `limit`, cut down to the time that the whole check has left. If the user gave
    /// `--timeout`, that is returned in full instead.
    fn within_the_check(&self, limit: Duration) -> Duration {
        self.log.options.timeout.unwrap_or_else(|| limit.min(self.schedule.left(Stage::Overrun)))
    }

    /// The file to give the program for an input. The user's own file is given unchanged, and any
    /// other input is written in the style that was chosen for generated inputs.
    fn file(&self, case: &Case, origin: &Origin) -> InputFile {
        match origin {
            Origin::Own(_, bytes) => InputFile { bytes: bytes.clone(), text: case.text() },
            _ => self.log.notes.style.write(&case.text()),
        }
    }

    /// Runs the program once on an input, with `time` as its limit, and returns the attempt
    /// unlogged.
    fn run(&mut self, case: Rc<Case>, origin: Origin, time: Duration) -> Result<Attempt, Stopped> {
        self.schedule.host.progress(self.log.all().len(), 0);
        let is_first = !std::mem::replace(&mut self.has_run, true);
        // Only the first build is not charged to the check's time.
        let spare = self.schedule.left(Stage::Overrun).saturating_sub(time);
        let build_time = if is_first { Limits::FIRST_BUILD } else { spare };
        let limits = Limits { time, build_time, memory_mib: self.log.options.memory_mib };
        let mut run = self.subject.run(&self.file(&case, &origin), limits)?;
        if is_first {
            self.schedule.excuse(run.build_time);
        }
        let numbers = answers::numbers(&run.stdout, self.log.options.pattern.as_ref());
        for output in [&mut run.stdout, &mut run.stderr] {
            let start = output.char_indices().nth_back(KEPT_CHARS).map_or(0, |(at, _)| at);
            *output = output[start..].to_owned();
        }
        Ok(Attempt { case, origin, run, numbers, earlier: None, serial: 0 })
    }

    fn example(&self) -> Result<Rc<Case>, Stopped> {
        let example = Case::example(self.log.day).map(Rc::new);
        example.ok_or_else(|| Stopped::Broken("the day's example is not a fair input".to_owned()))
    }

    /// A new random input of this `size`, not picked to bring out any kind of route. It is `None`
    /// if the input turns out to lack something that all real inputs have.
    fn plain_case(&mut self, size: Size) -> Option<Rc<Case>> {
        Case::fair(self.log.day, &self.log.fair_inputs.fair(size, 0, &mut self.dice)).map(Rc::new)
    }
}

impl OwnInput {
    fn origin(&self) -> Origin {
        Origin::Own(self.name.clone(), self.bytes.clone())
    }
}
