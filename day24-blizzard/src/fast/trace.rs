//! The kernel's sets, minute by minute, for drawing.

use common::trace::{Trace, Visit};
use common::words::counted;
use common::{Budget, OverBudget, Point};

use super::crossing::Crossing;
use super::planes::{Cell, Word};

/// Whether the expedition can be in a cell at one minute.
type Set = Box<dyn Fn(Point) -> bool + Send + Sync>;

/// A set for each minute from 0, with the states in all the sets so far.
pub(super) struct Sets {
    pub corner: Point,
    pub minutes: Vec<(Set, u64)>,
    /// The bytes that more sets may take.
    pub room: u64,
}

impl Sets {
    pub fn new(corner: Point, entrance: Point, budget: Budget) -> Self {
        Self {
            corner,
            minutes: vec![(Box::new(move |cell| cell == entrance), 1)],
            room: budget.array_states(),
        }
    }

    fn push(&mut self, set: Set, count: u64) {
        let so_far = self.minutes.last().map_or(0, |&(_, so_far)| so_far);
        self.minutes.push((set, so_far + count));
    }
}

impl<W: Word> Crossing<'_, W> {
    /// Adds this leg's sets, up to its arrival or to the proof that it has no route.
    pub fn trace(&self, sets: &mut Sets) -> Result<(), OverBudget> {
        let (mut expedition, leg, mut watch) = (self.set_out(), self.leg, self.period_watch());
        let (inside, is_mirrored) = (self.valley.inside.corner(), self.is_mirrored);
        loop {
            let has_arrived = expedition.arrives_by(expedition.minute() + 1);
            sets.room = sets
                .room
                .checked_sub(expedition.bytes() + 100)
                .ok_or(OverBudget::at_minute(expedition.minute()))?;
            let snapshot = expedition.snapshot();
            let holds = move |cell: Point| {
                let is_inside = (cell - Point::new(1, 1)).is_within(inside);
                cell == leg.from || (is_inside && snapshot.holds(Cell::new(cell, is_mirrored)))
            };
            sets.push(Box::new(holds), expedition.count() + 1);
            if has_arrived {
                sets.push(Box::new(move |cell| cell == leg.to), 1);
                return Ok(());
            }
            if watch.has_stalled(&*expedition) {
                return Ok(());
            }
        }
    }
}

impl Trace for Sets {
    fn steps(&self) -> u64 {
        self.minutes.len() as u64 - 1
    }

    fn counts_states(&self) -> bool {
        false
    }

    fn corner(&self) -> Point {
        self.corner
    }

    fn visit(&self, step: u64, cell: Point) -> Visit {
        if self.minutes[step as usize].0(cell) { Visit::Open } else { Visit::Unseen }
    }

    fn work(&self, step: u64) -> String {
        format!(
            "{} in {}",
            counted(self.minutes[step as usize].1, "state"),
            counted(step, "minute")
        )
    }

    fn labels(&self) -> [&'static str; 2] {
        ["where the expedition can be", ""]
    }

    fn minute(&self, step: u64) -> Option<u64> {
        Some(step)
    }
}
