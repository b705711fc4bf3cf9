//! What an algorithm did, step by step, for drawing.

mod ledger;
mod queue;
mod sweep;

pub use ledger::{Entry, Ledger};
pub use queue::{Recorder, Search};
pub use sweep::{Pass, Sweep};

use crate::{OverBudget, Point, Route};

/// A trace, or `None` where the algorithm does no search.
pub type Traced = Result<Option<Box<dyn Trace>>, OverBudget>;

/// How far an algorithm has got with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Not reached.
    Unseen,
    /// Being worked on: for a search, the cell has a state in the open set.
    Open,
    /// Reached, and not open.
    Done,
}

/// The course of one algorithm on one part. Step 0 is before it has done anything.
pub trait Trace: Send + Sync {
    /// The last step.
    fn steps(&self) -> u64;

    /// Whether a step is one state expanded, so that steps compare between algorithms.
    fn counts_states(&self) -> bool;

    /// The bottom right of all the cells that it reached.
    fn corner(&self) -> Point;

    /// A cell after `step`.
    fn visit(&self, step: u64, cell: Point) -> Visit;

    /// The work done by `step`, such as "120 states expanded".
    fn work(&self, step: u64) -> String;

    /// What the legend calls [`Visit::Open`] and [`Visit::Done`].
    fn labels(&self) -> [&'static str; 2];

    /// Its queue's entries, if it is Dijkstra or A*.
    fn ledger(&self) -> Option<&Ledger> {
        None
    }

    /// The route that it ends on, if it keeps one.
    fn route(&self) -> Option<&Route> {
        None
    }

    /// The puzzle's minute at `step`, if the open cells all belong to one.
    fn minute(&self, _step: u64) -> Option<u64> {
        None
    }
}
