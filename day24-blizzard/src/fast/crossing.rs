//! When a leg is over: on arrival, on a proof that there is no route, or at the budget.

use common::{Budget, Outcome, OverBudget, Point};

use super::expedition::Expedition;
use super::planes::{Cell, Word};
use crate::Valley;
use crate::search::Leg;

/// The bytes of cells that a leg may work through for each state of the budget: several seconds'
/// worth in all. The memory does not grow with the minutes.
pub(super) const BYTES_PER_STATE: u64 = 4096;

/// The minutes between looks at the budget.
const MINUTES_BETWEEN_LOOKS: u64 = 256;

/// One leg, from the cell beside one gap to the cell beside the other.
pub(super) struct Crossing<'a, W> {
    /// Gives the expedition at its departure.
    pub departure: Box<dyn Fn() -> Box<dyn Expedition<W> + 'a> + 'a>,
    pub is_mirrored: bool,

    pub last: Cell,
    pub valley: &'a Valley,
    pub leg: Leg,
}

/// The proof that a leg's cells have stopped growing. Waiting a period in the gap repeats any
/// route, so they can only grow from one period to the next. If they did not, they never will.
pub(super) struct PeriodWatch {
    period: u64,
    /// The minute at which this period ends, and the number of cells when it began.
    ends: u64,
    count: u64,
}

impl PeriodWatch {
    /// Whether a period has just ended, and added no cell. It must be asked as each one ends.
    pub fn has_stalled<W>(&mut self, expedition: &dyn Expedition<W>) -> bool {
        expedition.minute() == self.ends && {
            self.ends += self.period;
            std::mem::replace(&mut self.count, expedition.count()) == self.count
        }
    }
}

impl<W: Word> Crossing<'_, W> {
    /// The minute at which the expedition steps into the far gap.
    pub fn arrival(&self, budget: Budget) -> Outcome {
        let mut expedition = self.set_out();
        let mut allowance = budget.states().saturating_mul(BYTES_PER_STATE);
        let mut watch = self.period_watch();
        while allowance > 0 {
            let from = expedition.minute();
            if expedition.arrives_by(watch.ends.min(from + MINUTES_BETWEEN_LOOKS)) {
                return Outcome::Solved(expedition.minute() + 1);
            }
            allowance = allowance.saturating_sub((expedition.minute() - from) * expedition.bytes());
            if watch.has_stalled(&*expedition) {
                return Outcome::NoRoute;
            }
        }
        Outcome::OverBudget(OverBudget::at_minute(expedition.minute()))
    }

    /// The cells that the expedition can be in at `minute`.
    pub fn reachable(&self, mut minute: u64, budget: Budget) -> Result<Vec<Point>, OverBudget> {
        let (mut expedition, period) = (self.set_out(), u64::from(self.valley.period));
        // A quarter, since a minute that is run on its own is slower.
        let mut allowance = budget.states().saturating_mul(BYTES_PER_STATE / 4);
        let (mut has_arrived, mut watch) = (false, self.period_watch());
        while expedition.minute() < minute {
            has_arrived |=
                expedition.arrives_by(expedition.minute() + 1) && expedition.minute() < minute;
            let stop = OverBudget::at_minute(expedition.minute());
            allowance = allowance.checked_sub(expedition.bytes().max(256)).ok_or(stop)?;
            // Once a period adds no cell, every later one is the same.
            if watch.has_stalled(&*expedition) {
                let left = minute - expedition.minute();
                minute = expedition.minute() + left.min(period + left % period);
            }
        }
        let snapshot = expedition.snapshot();
        let inside = Point::up_to(self.valley.corner()).filter(|&cell| self.holds(&snapshot, cell));
        Ok(inside.chain([self.leg.from]).chain(has_arrived.then_some(self.leg.to)).collect())
    }

    pub fn period_watch(&self) -> PeriodWatch {
        let period = self.valley.period.into();
        PeriodWatch { period, ends: self.leg.departure + period, count: 0 }
    }

    pub fn set_out(&self) -> Box<dyn Expedition<W> + '_> {
        (self.departure)()
    }
}
