//! The ways to solve a puzzle.

use std::fmt;

/// A way to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The day's tuned solver, on vector instructions.
    Fast,
    /// `pathfinding`'s Dijkstra.
    Dijkstra,
    /// `pathfinding`'s A*.
    AStar,
    /// Dijkstra on a bucket queue and plain arrays.
    Buckets,
    /// Relaxing cells from a plain queue until nothing improves.
    Bfs,
    /// The right-and-down table, which gives only an upper bound.
    Dp,
}

impl Algorithm {
    /// Every algorithm of any day.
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
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
