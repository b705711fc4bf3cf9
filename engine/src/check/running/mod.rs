//! Running the program, and appending each run to the log.
//!
//! This file has the course of a check, and how long one run may take. The others choose the inputs.

pub mod audition;
mod causes;
mod delivery;
mod hunt;
mod schedule;
mod shrink;
mod timeouts;

use std::rc::Rc;
use std::time::Duration;

use common::authoring::generate::Dice;
use common::{Day, Size};
use schedule::{Schedule, Stage};

use super::findings::{Tallies, unusable};
use super::log::{Attempt, Log, Origin, PATIENCE};
use super::{InputFile, Limits, Options, OwnInput, Stopped, Subject, answers};
use crate::Host;
use crate::diagnose::case::{Case, Pool};

/// Without `--timeout`, what a run may take on one of the user's own inputs. The first run of all
/// gets as long, since the program may have a cache to fill.
const OWN_TIMEOUT: Duration = Duration::from_secs(30);
/// What a run may take on a small input, until more is known.
const SMALL_TIMEOUT: Duration = Duration::from_secs(10);
/// What a run may take that only tests how an input must be given.
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
/// No limit that we choose is shorter.
const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// Only the end of a run's output is ever shown.
const KEPT_CHARS: usize = 4000;

/// The one thing that runs the program, and that writes to the log.
pub struct Examiner<'a> {
    subject: &'a mut dyn Subject,
    schedule: Schedule<'a>,
    log: Log,
    /// How the possible causes have fared, once the program has failed.
    tallies: Option<Tallies>,
    dice: Dice,
    /// The rounds of small sizes that are done.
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
        let mut log = Log::new(day, day.extras().fair_inputs.ok_or_else(lacking)?, options.clone());
        log.notes.deliveries = subject.deliveries();
        let (schedule, dice) = (Schedule::new(options.seconds, host), Dice::new(options.seed));
        Ok(Self { subject, schedule, log, tallies: None, dice, round: 0, has_run: false })
    }

    /// Runs the program for as long as that tells something.
    pub fn examine(&mut self, own: &[OwnInput]) -> Result<(), Stopped> {
        if let [only] = own {
            // This is the run that the user makes, so it needs no delivery to be known.
            self.try_own(only, OWN_TIMEOUT)?;
            self.find_how_to_give_inputs(own)?;
        } else {
            self.find_how_to_give_inputs(own)?;
            own.iter().try_for_each(|own| self.try_own(own, OWN_TIMEOUT))?;
        }
        self.schedule.renew();
        self.open()?;
        self.look_for_built_in_size()?;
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

    /// The log, the tallies, and the host's time by which the findings are due.
    pub fn finish(self) -> (Log, Option<Tallies>, Duration) {
        (self.log, self.tallies, self.schedule.findings_due())
    }

    /// The user's own inputs are always run. All but the first add to the time of the check.
    fn try_own(&mut self, own: &OwnInput, usual_limit: Duration) -> Result<(), Stopped> {
        let attempt = self.run(Rc::clone(&own.case), own.origin(), self.limit(usual_limit))?;
        if self.log.all().iter().any(|it| it.is_own()) || self.log.options.timeout.is_some() {
            self.schedule.excuse(attempt.time());
        }
        self.log.append(attempt);
        Ok(())
    }

    /// Tries a new input, as sharp as the `round` makes it, and says whether the program failed.
    fn try_size(&mut self, size: Size, round: usize, stage: Stage) -> Result<bool, Stopped> {
        let text = self.log.fair_inputs.fair(size, round, &mut self.dice);
        self.try_text(&text, stage)
    }

    /// Tries a generated input if that can tell something new, and says whether the program failed.
    fn try_text(&mut self, text: &str, stage: Stage) -> Result<bool, Stopped> {
        match Case::fair(self.log.day, text).filter(|case| self.is_worth_trying(case)) {
            Some(case) => self.try_case(Rc::new(case), Origin::Generated, stage),
            None => Ok(false),
        }
    }

    /// Runs the program on an input, and says whether it failed. A run that the check has no more
    /// time for is stopped, and is no failure.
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

    /// The limit for a generated input, by what inputs at least as large have taken.
    fn limit_for(&self, case: &Case) -> Duration {
        self.limit(self.log.quickest_as_large(case).map_or(SMALL_TIMEOUT, |time| {
            (time * PATIENCE).clamp(LEAST_TIMEOUT, SMALL_TIMEOUT.max(time * 2))
        }))
    }

    /// The limit for the next run: `--timeout`, or else the `usual` one.
    fn limit(&self, usual: Duration) -> Duration {
        let least = if self.has_run { Duration::ZERO } else { OWN_TIMEOUT };
        self.log.options.timeout.unwrap_or(usual.max(least))
    }

    /// As much of a `limit` as the check has time for. `--timeout` is always given in full.
    fn within_the_check(&self, limit: Duration) -> Duration {
        self.log.options.timeout.unwrap_or_else(|| limit.min(self.schedule.left(Stage::Overrun)))
    }

    /// The user's own file goes in as it is, and any other input in the same style.
    fn file(&self, case: &Case, origin: &Origin) -> InputFile {
        match origin {
            Origin::Own(_, bytes) => InputFile { bytes: bytes.clone(), text: case.text() },
            _ => self.log.notes.style.write(&case.text()),
        }
    }

    /// Runs the program once, and logs nothing.
    fn run(&mut self, case: Rc<Case>, origin: Origin, time: Duration) -> Result<Attempt, Stopped> {
        self.schedule.host.progress(self.log.all().len(), 0);
        let is_first = !std::mem::replace(&mut self.has_run, true);
        // Only the first build is off the clock.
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
        let example = Case::fair(self.log.day, self.log.fair_inputs.example()).map(Rc::new);
        example.ok_or_else(|| Stopped::Broken("the day's example is not a fair input".to_owned()))
    }

    /// A new input of this `size`, which is picked for nothing.
    fn plain_case(&mut self, size: Size) -> Option<Rc<Case>> {
        Case::fair(self.log.day, &self.log.fair_inputs.fair(size, 0, &mut self.dice)).map(Rc::new)
    }
}

impl OwnInput {
    fn origin(&self) -> Origin {
        Origin::Own(self.name.clone(), self.bytes.clone())
    }
}
