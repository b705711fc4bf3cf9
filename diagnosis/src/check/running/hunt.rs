//! Looking for an input on which the program fails.

use common::Size;

use super::Examiner;
use super::schedule::Stage;
use crate::check::findings::built_in;
use crate::check::log::Origin;
use crate::check::{INPUTS_FOR_A_PASS, Stopped};
use crate::diagnose::case::Pool;

/// How many times every small and medium size of input is tried, in the search for a failure. A
/// quick program gets through all the rounds before the time is up, so its check depends only on
/// the seed, and not on the machine's speed.
const ROUNDS: usize = 22;
/// The most generated inputs of real size that are tried in the search for a failure.
const REAL_ROUNDS: usize = 8;
/// The most generated inputs that are tried in the search for a failure, if the program has an
/// input size built in and so can be tested only at that size.
const BUILT_IN_ROUNDS: usize = 30;

impl Examiner<'_> {
    /// Tries the example and a few small inputs: enough to learn how the program prints and behaves.
    pub(super) fn open(&mut self) -> Result<(), Stopped> {
        self.try_example()?;
        let sizes = self.log.fair_inputs.sizes();
        for (tried, &size) in sizes.small.iter().chain(&sizes.medium[..1]).enumerate() {
            let ours = || self.log.attempts().filter(|it| !it.is_own());
            let timeouts = ours().filter(|it| it.has_timed_out()).count();
            let is_late = !self.schedule.allows(Stage::Opening) && (timeouts > 0 || tried >= 3);
            // The smallest is always tried, so that a program that never ends is shown on that.
            if tried > 0 && (is_late || timeouts == ours().count()) {
                break;
            }
            self.try_size(size, 0, Stage::Opening)?;
        }
        self.schedule.renew();
        Ok(())
    }

    /// Runs the program on the puzzle's example, and again if it was quick. A number that differs
    /// between the two runs, such as a timing, is then known not to be an answer.
    pub(super) fn try_example(&mut self) -> Result<(), Stopped> {
        self.try_case(self.example()?, Origin::Example, Stage::Opening)?;
        let first = self.log.all().last().filter(|it| it.origin == Origin::Example).cloned();
        let is_quick = first.filter(|it| it.has_finished() && it.time() < super::PROBE_TIMEOUT);
        is_quick.map_or(Ok(()), |first| self.repeat(first).map(drop))
    }

    /// Finds out whether the program fails small inputs only because it has a size built in. If so,
    /// only that size counts from now on.
    pub(super) fn look_for_built_in_size(&mut self) -> Result<(), Stopped> {
        for size in built_in::sizes_to_test(&self.log) {
            // If the user's input has this size, its time shows how long to wait.
            let is_timed = self.log.finished().any(|it| it.case.size() == size);
            let stage = if is_timed { Stage::Opening } else { Stage::BuiltInSize };
            self.try_whatever_came_before(size, stage)?;
            if built_in::works_at(&self.log, size) {
                self.try_whatever_came_before(built_in::next_to(size), Stage::Opening)?;
                if built_in::works_only_at(&self.log, size) {
                    self.log = self.log.at_size(size);
                    self.schedule.renew();
                }
                break;
            }
        }
        Ok(())
    }

    /// Runs the program on a new input of this `size`, even if it has been too slow for smaller
    /// ones.
    fn try_whatever_came_before(&mut self, size: Size, stage: Stage) -> Result<(), Stopped> {
        let Some(case) = self.plain_case(size) else { return Ok(()) };
        self.try_case(case, Origin::Generated, stage).map(drop)
    }

    /// Looks for an input on which the program fails, unless it has failed already. It tries small
    /// and medium inputs, inputs that bring out known mistakes, and then inputs of real size, until
    /// the program fails, or all are tried, or the time is up.
    pub(super) fn find_failure(&mut self, pool: &mut Pool) -> Result<(), Stopped> {
        if self.log.has_failed() {
            return Ok(());
        }
        if let Some(size) = self.log.only_size() {
            self.try_sizes((0..BUILT_IN_ROUNDS).map(|round| (size, round)), Stage::RealSize)?;
            return Ok(());
        }
        let real = self.log.fair_inputs.sizes().real.iter().copied().cycle().zip(1..=REAL_ROUNDS);
        let _has_failed = self.try_each_need(pool)?
            || self.small_rounds(3, true, Stage::FirstRounds)?
            || self.expose_known_mistakes(pool)?
            || self.small_rounds(ROUNDS, true, Stage::LaterRounds)?
            || self.try_sizes(real, Stage::RealSize)?;
        Ok(())
    }

    /// If the program has not failed but has finished too few inputs for a pass, runs it on more of
    /// the quickest inputs, even though that may take the check past `--seconds`.
    pub(super) fn try_enough_for_a_pass(&mut self) -> Result<(), Stopped> {
        let small = self.log.fair_inputs.sizes().small;
        let sizes = self.log.only_size().map_or(small.to_vec(), |size| vec![size]);
        // Some turns run nothing, since a tiny input may come up twice.
        for size in sizes.into_iter().cycle().take(10 * INPUTS_FOR_A_PASS) {
            let is_open = self.log.finished().count() < INPUTS_FOR_A_PASS && !self.log.has_failed();
            if !is_open || !self.schedule.allows(Stage::Overrun) {
                break;
            }
            self.try_size(size, 0, Stage::Overrun)?;
        }
        Ok(())
    }

    /// If the program has failed only on inputs too large to trace by hand, tries more rounds of
    /// small inputs, in the hope of a failure that is easier to follow.
    pub(super) fn find_small_failure(&mut self) -> Result<(), Stopped> {
        let is_large = self.log.simplest_failure().is_some_and(|it| !it.attempt.case.is_small());
        if is_large && self.log.only_size().is_none() {
            self.small_rounds(self.round + ROUNDS, false, Stage::SmallFailure)?;
        }
        Ok(())
    }

    /// Runs the program on a new input of every small size, and of every medium size if
    /// `with_medium`, round after round up to round number `last`. It stops at the first failure,
    /// and returns whether there was one.
    fn small_rounds(
        &mut self,
        last: usize,
        with_medium: bool,
        stage: Stage,
    ) -> Result<bool, Stopped> {
        let sizes = self.log.fair_inputs.sizes();
        let medium = if with_medium { sizes.medium } else { &[] };
        while self.round < last && self.schedule.allows(stage) {
            self.round += 1;
            // Every fourth round has plain inputs, for the bugs that sharp inputs are not picked
            // for.
            let round = if self.round.is_multiple_of(4) { 0 } else { self.round };
            if self.try_sizes(sizes.small.iter().chain(medium).map(|&it| (it, round)), stage)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs the program on a new input for each entry of the `plan`: a size, and the round that
    /// decides which kind of input is generated. It stops at the first failure, and returns whether
    /// there was one.
    fn try_sizes(
        &mut self,
        plan: impl Iterator<Item = (Size, usize)>,
        stage: Stage,
    ) -> Result<bool, Stopped> {
        for (size, round) in plan {
            if self.schedule.allows(stage) && self.try_size(size, round, stage)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
