//! The runs that tell a slow program from a stuck one, and both from a machine that stalled.
//!
//! A timeout is a failure only if it repeats, and slowness cannot account for it, as
//! `Log::seems_stuck` decides. Any other timeout makes the verdict `slow`, if it repeats or was to
//! be expected from how the program's time grows with size.

use std::rc::Rc;

use common::Size;
use itertools::Itertools;

use super::schedule::Stage;
use super::{Examiner, LEAST_TIMEOUT, SMALL_TIMEOUT};
use crate::check::Stopped;
use crate::check::findings::slow;
use crate::check::log::{Attempt, How};

/// The sizes at which a slow program is timed, to see how its time grows. Each is a fraction of the
/// width and the height of an input that the program did not finish.
const LADDER: [f64; 7] = [0.09, 0.125, 0.18, 0.25, 0.35, 0.5, 0.7];

impl Examiner<'_> {
    /// If the program has timed out but never failed, runs it on ever larger inputs, so that the
    /// report can say how its time grows with their size.
    pub(super) fn measure_growth(&mut self) -> Result<(), Stopped> {
        let Some(size) = slow::worst(&self.log).map(|it| it.case.size()) else { return Ok(()) };
        let least = self.log.fair_inputs.sizes().small[0];
        for share in LADDER {
            let side = |side: u32, least: u32| ((f64::from(side) * share) as u32).max(least);
            let rung = Size::new(side(size.width, least.width), side(size.height, least.height));
            let left = self.schedule.left(Stage::Growth);
            let fits = slow::growth(&self.log).map_or(!left.is_zero(), |it| it.at(rung) < left);
            if fits && !self.log.has_failed() && self.log.only_size().is_none() {
                self.try_size(rung, 0, Stage::Growth)?;
            }
        }
        Ok(())
    }

    /// Runs the program again on each input where it timed out once and seems stuck, from the
    /// smallest input up, until a run counts as a failure.
    pub(super) fn repeat_if_stuck(&mut self) -> Result<(), Stopped> {
        self.repeat_timeouts(|_| false)
    }

    /// Runs the program again on each input where it timed out once and seems stuck. If there is
    /// only one timeout, that input is repeated too, unless the program's other timings predict
    /// that it needs over twice the time that it got. So one stall of the machine does not get a
    /// program called slow.
    pub(super) fn repeat_if_in_doubt(&mut self) -> Result<(), Stopped> {
        let (growth, is_alone) = (slow::growth(&self.log), self.log.overdue().count() == 1);
        self.repeat_timeouts(|attempt| {
            is_alone && growth.is_none_or(|it| it.at(attempt.case.size()) / 2 <= attempt.time())
        })
    }

    fn repeat_timeouts(&mut self, is_in_doubt: impl Fn(&Attempt) -> bool) -> Result<(), Stopped> {
        let once = self.log.overdue().filter(|it| !it.earlier.iter().any(|it| it.has_timed_out()));
        let due = once.filter(|it| self.log.seems_stuck(it) || is_in_doubt(it)).cloned();
        for attempt in due.sorted_by_key(|it| it.case.extent()) {
            if !self.log.has_failed() {
                self.repeat(attempt)?;
            }
        }
        Ok(())
    }

    /// Runs the program on an `earlier` attempt's input again, and says whether it failed.
    pub(super) fn repeat(&mut self, earlier: Rc<Attempt>) -> Result<bool, Stopped> {
        // Until the program has been seen to hang, allow longer: our limit may have been too short.
        let (waited, was_stuck) =
            (earlier.time(), self.log.failures().any(|it| it.how == How::Timeout));
        let limit = match earlier.has_timed_out() {
            true if was_stuck => waited,
            true => (waited * 3).min(SMALL_TIMEOUT).max(waited),
            false => self.limit_for(&earlier.case),
        };
        let allowed = self.within_the_check(limit);
        if allowed < limit.min(LEAST_TIMEOUT) && self.log.options.timeout.is_none() {
            return Ok(false);
        }
        let again = self.run(Rc::clone(&earlier.case), earlier.origin.clone(), allowed)?;
        // If the check's own end stopped the run, it may have been too short to say anything.
        let says_nothing =
            again.has_timed_out() && again.time() < waited && !self.log.seems_stuck(&again);
        Ok(!says_nothing && self.log.append(Attempt { earlier: Some(earlier), ..again }))
    }
}
