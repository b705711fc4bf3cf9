//! The runs that tell a slow program from a stuck one, and both from a machine that stalled.

use std::rc::Rc;

use common::Size;
use itertools::Itertools;

use super::schedule::Stage;
use super::{Examiner, LEAST_TIMEOUT, SMALL_TIMEOUT};
use crate::check::Stopped;
use crate::check::findings::slow;
use crate::check::log::{Attempt, How};

/// The sizes that show the growth, as shares of the sides of an input that was not finished.
const LADDER: [f64; 7] = [0.09, 0.125, 0.18, 0.25, 0.35, 0.5, 0.7];

impl Examiner<'_> {
    /// If the program has done nothing worse than time out, times it on ever larger inputs.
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

    /// Gives a second run to each timeout that seems stuck, from the smallest, until one fails.
    pub(super) fn repeat_if_stuck(&mut self) -> Result<(), Stopped> {
        self.repeat_timeouts(|_| false)
    }

    /// The same, and also to a lone timeout that the program's growth does not foretell twice over:
    /// a program is not called slow for one stall of the machine.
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
        // Until the program has been stuck once, a short limit of ours may simply be too short.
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
