//! A leg's route, traced back through the sets of cells that the expedition could be in.
//!
//! Keeping every minute's set could take gigabytes. So only one in about √minutes is kept, and the
//! stretches between those are run again, the last first.

use common::Point;

use super::crossing::Crossing;
use super::expedition::{Expedition, Snapshot};
use super::planes::{Cell, Word};

impl<W: Word> Crossing<'_, W> {
    /// The cell at each minute after the departure, on a route that ends at minute `arrival`.
    pub fn route(&self, arrival: u64) -> Vec<Point> {
        let (deadline, stretch) = (arrival - 1, (arrival - self.leg.departure).isqrt());
        let mut expedition = self.set_out();
        let kept = self.snapshots(&mut *expedition, stretch, deadline, deadline);

        let (mut cells, mut end) = (vec![self.leg.to], deadline);
        for start in kept.iter().rev() {
            expedition.restore(start);
            for snapshot in self.snapshots(&mut *expedition, 1, end, deadline).iter().rev() {
                let next = cells[cells.len() - 1];
                // A cell that no other leads to was entered from the gap.
                let mut choices = [next].into_iter().chain(Point::MOVES.map(|step| next - step));
                let from =
                    choices.find(|&cell| next != self.leg.from && self.holds(snapshot, cell));
                cells.push(from.unwrap_or(self.leg.from));
            }
            end = start.minute.saturating_sub(1);
        }
        cells.pop();
        cells.reverse();
        cells
    }

    /// The set now, and then every `apart` minutes up to `end`, less what cannot make `deadline`.
    pub fn snapshots(
        &self,
        expedition: &mut dyn Expedition<W>,
        apart: u64,
        end: u64,
        deadline: u64,
    ) -> Vec<Snapshot<W>> {
        let mut snapshots = vec![expedition.snapshot()];
        while expedition.minute() + apart <= end {
            // The last cell is first reached at the deadline, so this never stops short.
            expedition.arrives_by(expedition.minute() + apart);
            // Columns that are further than this from the goal are on no route that makes it.
            let (goal, left) =
                (self.last.column, (deadline - expedition.minute()).min(1 << 30) as usize);
            expedition.confine(goal.saturating_sub(left)..goal + left + 1);
            snapshots.push(expedition.snapshot());
        }
        snapshots
    }

    pub fn holds(&self, snapshot: &Snapshot<W>, cell: Point) -> bool {
        self.valley.is_inside(cell) && snapshot.holds(Cell::new(cell, self.is_mirrored))
    }
}
