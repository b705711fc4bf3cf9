//! The trace of a search that takes states from a queue, one at a time.

use super::ledger::Ledger;
use super::{Trace, Visit};
use crate::{Grid, Point, Route};

/// Notes each state that enters or leaves a search's queue.
#[derive(Debug)]
pub struct Recorder {
    /// For each cell, how far the search has got with it, and how many of its states are queued.
    cells: Grid<(Visit, u32)>,
    /// Every change to a cell's `Visit`, in order of time. Each comes after its cell's index, which
    /// counts row by row.
    changes: Vec<(u32, VisitChange)>,
    steps: u32,
}

/// A change in how far a search has got with a cell, packed into one number. The low two bits are
/// the cell's new `Visit`, and the rest is the step at which it changed.
#[derive(Clone, Copy, Debug, Default)]
struct VisitChange(u32);

impl Recorder {
    /// An empty recorder, for a search that stays between (0,0) and `corner`.
    pub fn new(corner: Point) -> Self {
        Self { cells: Grid::filled(corner, (Visit::Unseen, 0)), changes: Vec::new(), steps: 0 }
    }

    /// Notes that a state in `cell` joins the queue.
    pub fn open(&mut self, cell: Point) {
        self.cells[cell].1 += 1;
        self.set(cell, Visit::Open);
    }

    /// Notes that a state in `cell` is expanded, which begins the next step.
    pub fn expand(&mut self, cell: Point) {
        self.steps += 1;
        self.cells[cell].1 = self.cells[cell].1.saturating_sub(1);
        if self.cells[cell].1 == 0 {
            self.set(cell, Visit::Done);
        }
    }

    /// Begins a new leg, with every cell unseen and only `start` in the queue. After an earlier leg
    /// this shows from the next step on, so that the earlier leg's last step can still be drawn.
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
            self.changes.push((index, VisitChange(self.steps << 2 | visit as u32)));
        }
    }

    /// Ends the recording, and returns a trace in which any cell can be looked up at any step.
    pub fn finish(self) -> Search {
        let mut starts = vec![0; self.cells.cells().len() + 1];
        self.changes.iter().for_each(|&(cell, _)| starts[cell as usize] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut changes = vec![VisitChange::default(); self.changes.len()];
        for &(cell, change) in self.changes.iter().rev() {
            starts[cell as usize] -= 1;
            changes[starts[cell as usize] as usize] = change;
        }
        Search {
            corner: self.cells.corner(),
            starts,
            changes,
            steps: self.steps.into(),
            ledger: None,
            route: None,
        }
    }
}

/// The trace of a search with a queue, as a [`Recorder`] noted it: the steps at which each cell was
/// queued and expanded.
#[derive(Debug)]
pub struct Search {
    corner: Point,
    /// For each cell, row by row, the index in `changes` at which that cell's changes begin.
    starts: Vec<u32>,
    changes: Vec<VisitChange>,
    steps: u64,
    ledger: Option<Ledger>,
    route: Option<Route>,
}

impl Search {
    /// The trace of the search that `ledger` recorded, on a map whose bottom right is `corner`.
    pub(super) fn of(ledger: Ledger, corner: Point) -> Self {
        let (mut recorder, mut legs) = (Recorder::new(corner), ledger.legs.iter().peekable());
        let mut packed = ledger.packed.iter().peekable();
        for (step, &expanded) in (1..).zip(&ledger.expanded) {
            if let Some(&[_, first]) = legs.next_if(|&&[before, _]| before < step as usize) {
                recorder.restart(ledger.packed[first].cell);
            }
            recorder.expand(ledger.packed[expanded as usize].cell);
            while let Some(entry) = packed.next_if(|entry| entry.opened <= step) {
                if entry.is_new {
                    recorder.open(entry.cell);
                }
            }
        }
        let route = (!ledger.route().is_empty()).then(|| ledger.route().iter().copied().collect());
        Self { ledger: Some(ledger), route, ..recorder.finish() }
    }

    /// This trace, with `route` as the route that its search found.
    pub fn ending_on(self, route: Route) -> Self {
        Self { route: Some(route), ..self }
    }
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
        format!("{} expanded", crate::words::counted(step, "state"))
    }

    fn labels(&self) -> [&'static str; 2] {
        ["frontier", "expanded"]
    }

    fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}
