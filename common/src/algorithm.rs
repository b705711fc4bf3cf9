//! The ways to solve a puzzle.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;

use crate::{Budget, Solver};

/// A way to solve a puzzle. Two are equal if they have the same name.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Algorithm {
    /// The day's tuned solver, on vector instructions.
    Fast,
    /// `pathfinding`'s Dijkstra.
    Dijkstra,
    /// `pathfinding`'s A*.
    AStar,
    /// The day's Dijkstra or A*, on a bucket queue.
    Buckets,
    /// Relaxing cells from a plain queue until nothing improves.
    Bfs,
    /// The right-and-down table, which gives only an upper bound.
    Dp,
    /// One that a day's crate declares: a [`Method`](crate::search::Method), or what
    /// [`Algorithm::of`] makes of a search for any graph.
    Own(&'static dyn OwnAlgorithm),
}

impl Algorithm {
    /// Every algorithm that is built in. A day may have its [`Own`](Self::Own) too.
    pub const ALL: &[Self] =
        &[Self::Fast, Self::Dijkstra, Self::AStar, Self::Buckets, Self::Bfs, Self::Dp];

    /// The name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::Buckets => "buckets",
            Self::Bfs => "bfs",
            Self::Dp => "dp",
            Self::Own(own) => own.name(),
        }
    }
}

/// What an [`Algorithm::Own`] knows of itself.
pub trait OwnAlgorithm: Sync + RefUnwindSafe {
    /// The name on the command line and in reports.
    fn name(&self) -> &'static str;

    /// How it works, in a sentence.
    fn about(&self) -> &'static str;

    /// A solver for `input`, or `None` if that is another day's.
    fn solver<'a>(&'a self, input: &'a dyn Any, budget: Budget) -> Option<Box<dyn Solver + 'a>>;
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Algorithm {}

impl Hash for Algorithm {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
