//! The orders in which programs try neighbours and break ties.

use common::generate::Dice;

use super::ModelState;

/// One way in which a program might order its neighbours and break ties in its queue, picked by a
/// number. Any number will do, and consecutive numbers break ties by different rules.
#[derive(Clone, Copy)]
pub(super) struct Order(pub u32);

impl Order {
    /// A sort key for the move from `from` to `to`: of a state's moves, the lowest is tried first.
    pub fn of_move(self, from: ModelState, to: ModelState) -> u32 {
        let step = to.cell - from.cell;
        let kind = (step.x + 1) + 3 * (step.y + 1) + 9 * i32::from(to.extra != from.extra);
        self.shuffled(kind as u64)
    }

    /// A key that breaks ties in the queue: of two entries with equal priority, the one with the
    /// lower key is taken first. `number` is how many entries were queued before this one.
    pub fn of_entry(self, state: ModelState, cost: u32, number: u32) -> [i32; 3] {
        let (x, y, extra, cost, number) =
            (state.cell.x, state.cell.y, state.extra as i32, cost as i32, number as i32);
        match self.0 % 9 {
            0 => [number, 0, 0],
            1 => [-number, 0, 0],
            2 => [x, y, extra],
            3 => [y, x, -extra],
            4 => [-x, -y, extra],
            5 => [cost, x, y],
            6 => [-cost, number, 0],
            7 => [extra, -y, -x],
            // Ties fall as if by chance, as in a heap that compares nothing but costs.
            _ => [self.shuffled(number as u64) as i32, 0, 0],
        }
    }

    fn shuffled(self, number: u64) -> u32 {
        Dice::new(u64::from(self.0) << 32 | number).roll(1 << 30)
    }
}
