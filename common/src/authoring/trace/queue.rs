//! The trace of a search that takes states from a queue, one at a time.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::{Trace, Visit};
use crate::{Grid, Point};

/// Notes each state that enters or leaves a search's queue.
#[derive(Debug)]
pub struct Recorder {
    /// For each cell, its visit, and how many of its states are in the queue.
    cells: Grid<(Visit, u32)>,
    /// In order of time, each with its cell's index.
    changes: Vec<(u32, Change)>,
    steps: u32,
}

/// A step, and in the low two bits a cell's visit from then on.
#[derive(Clone, Copy, Debug, Default)]
struct Change(u32);

impl Recorder {
    /// For a search that stays between the origin and `corner`.
    pub fn new(corner: Point) -> Self {
        Self { cells: Grid::filled(corner, (Visit::Unseen, 0)), changes: Vec::new(), steps: 0 }
    }

    /// A state in `cell` joins the queue.
    pub fn open(&mut self, cell: Point) {
        self.cells[cell].1 += 1;
        self.set(cell, Visit::Open);
    }

    /// A state in `cell` is expanded, which begins the next step.
    pub fn expand(&mut self, cell: Point) {
        self.steps += 1;
        self.cells[cell].1 = self.cells[cell].1.saturating_sub(1);
        if self.cells[cell].1 == 0 {
            self.set(cell, Visit::Done);
        }
    }

    /// Records a `pathfinding` search from the states that it `expanded`, in place of any search
    /// before. The crate hides its queue, but that holds just the states seen and not expanded.
    pub fn replay<State: Copy + Eq + Hash, Moves: Iterator<Item = (State, u32)>>(
        &mut self,
        start: State,
        expanded: &[State],
        mut moves: impl FnMut(State) -> Moves,
        cell: impl Fn(State) -> Point,
    ) {
        let mut seen = FxHashSet::from_iter([start]);
        for (index, &state) in expanded.iter().enumerate() {
            if index == 0 {
                self.restart(cell(start));
            }
            self.expand(cell(state));
            for (next, _) in moves(state).filter(|&(next, _)| seen.insert(next)) {
                self.open(cell(next));
            }
        }
    }

    /// Empties the queue but for `start`. A search before it keeps its last step.
    fn restart(&mut self, start: Point) {
        let has_run = u32::from(self.steps > 0);
        self.steps += has_run;
        for cell in Point::up_to(self.cells.corner()) {
            self.set(cell, Visit::Unseen);
            self.cells[cell].1 = 0;
        }
        self.open(start);
        self.steps -= has_run;
    }

    fn set(&mut self, cell: Point, visit: Visit) {
        if std::mem::replace(&mut self.cells[cell].0, visit) != visit {
            let index = cell.y as u32 * self.cells.width() as u32 + cell.x as u32;
            self.changes.push((index, Change(self.steps << 2 | visit as u32)));
        }
    }

    /// Sorts the changes by cell, so that any cell can be looked up at any step.
    pub fn finish(self) -> Search {
        let mut starts = vec![0; self.cells.cells().len() + 1];
        self.changes.iter().for_each(|&(cell, _)| starts[cell as usize] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut changes = vec![Change::default(); self.changes.len()];
        for &(cell, change) in self.changes.iter().rev() {
            starts[cell as usize] -= 1;
            changes[starts[cell as usize] as usize] = change;
        }
        Search { corner: self.cells.corner(), starts, changes, steps: self.steps.into() }
    }
}

/// What a [`Recorder`] noted.
#[derive(Debug)]
pub struct Search {
    corner: Point,
    /// Where each cell's changes begin.
    starts: Vec<u32>,
    changes: Vec<Change>,
    steps: u64,
}

impl Trace for Search {
    fn steps(&self) -> u64 {
        self.steps
    }

    fn counts_states(&self) -> bool {
        true
    }

    fn corner(&self) -> Point {
        self.corner
    }

    fn visit(&self, step: u64, cell: Point) -> Visit {
        if !cell.is_within(self.corner) {
            return Visit::Unseen;
        }
        let index = cell.y as usize * (self.corner.x as usize + 1) + cell.x as usize;
        let changes = &self.changes[self.starts[index] as usize..self.starts[index + 1] as usize];
        let so_far = &changes[..changes.partition_point(|change| u64::from(change.0 >> 2) <= step)];
        let visits = [Visit::Unseen, Visit::Open, Visit::Done];
        so_far.last().map_or(Visit::Unseen, |change| visits[change.0 as usize & 3])
    }

    fn work(&self, step: u64) -> String {
        format!("{} expanded", crate::authoring::words::counted(step, "state"))
    }

    fn labels(&self) -> [&'static str; 2] {
        ["frontier", "expanded"]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frontier_is_what_was_seen_and_not_yet_expanded() {
        let mut recorder = Recorder::new(Point::new(3, 0));
        let moves = |x: i32| [x - 1, x + 1].into_iter().filter(|x| (0..4).contains(x)).zip(1..);
        recorder.replay(1, &[1, 2], moves, |x| Point::new(x, 0));
        recorder.replay(3, &[3], moves, |x| Point::new(x, 0));
        let search = recorder.finish();

        let glyph = |step, x| ['.', 'o', '#'][search.visit(step, Point::new(x, 0)) as usize];
        let row = |step| (0..5).map(|x| glyph(step, x)).collect::<String>();
        assert_eq!([0, 1, 2, 3].map(row), [".o...", "o#o..", "o##o.", "..o#."]);
    }
}
