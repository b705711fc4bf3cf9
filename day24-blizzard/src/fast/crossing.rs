//! When a leg is over: on arrival, on a proof that there is no route, or at the budget.

use common::{Budget, Outcome, OverBudget, Point};

use super::expedition::{Camp, Expedition};
use super::planes::{Cell, Word};
use crate::Valley;
use crate::journey::Leg;

/// The bytes of cells that a leg may work through for each state of the budget: several seconds'
/// worth in all. The memory does not grow with the minutes.
pub(super) const BYTES_PER_STATE: u64 = 4096;

/// The minutes between looks at the budget.
const MINUTES_BETWEEN_LOOKS: u64 = 256;

/// One leg, from the cell beside one gap to the cell beside the other.
pub(super) struct Crossing<'a, W> {
    pub camp: &'a dyn Camp<W>,
    pub is_mirrored: bool,
    pub first: Cell,
    pub last: Cell,
    pub valley: &'a Valley,
    pub leg: Leg,
}

impl<W: Word> Crossing<'_, W> {
    /// The minute at which the expedition steps into the far gap.
    pub fn arrival(&self, budget: Budget) -> Outcome {
        let mut expedition = self.set_out();
        let mut allowance = budget.states().saturating_mul(BYTES_PER_STATE);
        let period = u64::from(self.valley.period);
        let (mut period_ends, mut count) = (self.leg.departure + period, 0);
        while allowance > 0 {
            let from = expedition.minute();
            if expedition.arrives_by(period_ends.min(from + MINUTES_BETWEEN_LOOKS)) {
                return Outcome::Solved(expedition.minute() + 1);
            }
            allowance = allowance.saturating_sub((expedition.minute() - from) * expedition.bytes());
            // Waiting a period in the gap repeats any route, so the cells can only grow from one
            // period to the next. If they did not, they never will.
            if expedition.minute() == period_ends {
                if std::mem::replace(&mut count, expedition.count()) == count {
                    return Outcome::NoRoute;
                }
                period_ends += period;
            }
        }
        Outcome::OverBudget(OverBudget::at_minute(expedition.minute()))
    }

    /// The cells that the expedition can be in at `minute`.
    pub fn reachable(&self, mut minute: u64, budget: Budget) -> Result<Vec<Point>, OverBudget> {
        let (mut expedition, period) = (self.set_out(), u64::from(self.valley.period));
        // A quarter, since a minute that is run on its own is slower.
        let mut allowance = budget.states().saturating_mul(BYTES_PER_STATE / 4);
        let (mut has_arrived, mut count) = (false, 0);
        while expedition.minute() < minute {
            has_arrived |=
                expedition.arrives_by(expedition.minute() + 1) && expedition.minute() < minute;
            let stop = OverBudget::at_minute(expedition.minute());
            allowance = allowance.checked_sub(expedition.bytes().max(256)).ok_or(stop)?;
            // Once a period adds no cell, every later one is the same.
            if expedition.minute().is_multiple_of(period)
                && std::mem::replace(&mut count, expedition.count()) == count
            {
                let left = minute - expedition.minute();
                minute = expedition.minute() + left.min(period + left % period);
            }
        }
        let snapshot = expedition.snapshot();
        let inside = Point::up_to(self.valley.corner()).filter(|&cell| self.holds(&snapshot, cell));
        Ok(inside.chain([self.leg.from]).chain(has_arrived.then_some(self.leg.to)).collect())
    }

    /// The expedition at its departure.
    pub fn set_out(&self) -> Box<dyn Expedition<W> + '_> {
        self.camp.set_out(self.first, self.last, self.leg.departure)
    }
}
