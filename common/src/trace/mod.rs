//! What an algorithm did, step by step, for drawing.

mod ledger;
mod queue;
mod sweep;
mod watch;

pub use ledger::{Entry, Ledger};
pub use queue::{Recorder, Search};
pub use sweep::{Pass, Sweep};
pub use watch::of_search;

use crate::{OverBudget, Point, Route};

/// The result of recording an algorithm's steps: its trace, or `None` if it does no search that
/// could be drawn, or an error if it went over the budget.
pub type Traced = Result<Option<Box<dyn Trace>>, OverBudget>;

/// How far an algorithm has got with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The algorithm has not reached the cell.
    Unseen,
    /// The algorithm is working on the cell. For a search, the cell has a state in the queue.
    Open,
    /// The algorithm has reached the cell, and has no work waiting there.
    Done,
}

/// A record of what one algorithm did on one part of a puzzle, which can be replayed step by step.
/// Step 0 is before it has done anything.
pub trait Trace: Send + Sync {
    /// The number of steps that the algorithm took, which is also the number of its last step.
    fn steps(&self) -> u64;

    /// Whether each step of this trace expands one state. Two such traces can be compared by their
    /// numbers of steps.
    fn counts_states(&self) -> bool;

    /// The bottom right corner of a rectangle from (0,0) that holds every cell that was reached.
    fn corner(&self) -> Point;

    /// How far the algorithm has got with `cell` after `step` steps.
    fn visit(&self, step: u64, cell: Point) -> Visit;

    /// A caption for the work done in the first `step` steps, such as "120 states expanded".
    fn work(&self, step: u64) -> String;

    /// What a picture's legend calls the cells that are [`Visit::Open`] and [`Visit::Done`], such
    /// as "frontier" and "expanded". If the second is empty, the legend leaves it out.
    fn labels(&self) -> [&'static str; 2];

    /// The record of all that the search queued. It is `None` unless the search is Dijkstra or A*.
    fn ledger(&self) -> Option<&Ledger> {
        None
    }

    /// The route that the algorithm found, or `None` if it found none or does not record routes.
    fn route(&self) -> Option<&Route> {
        None
    }

    /// The puzzle's minute after `step` steps, for an algorithm that works a minute at a time. It
    /// is `None` if the states being worked on do not all belong to one minute.
    fn minute(&self, _step: u64) -> Option<u64> {
        None
    }
}
