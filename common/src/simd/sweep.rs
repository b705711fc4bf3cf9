//! Shortest paths on a grid with no queue, by sweeping its diagonals.
//!
//! Cells on one diagonal (x + y = d) are never neighbours: every move goes *forward* to diagonal
//! d + 1 or *backward* to d - 1. So a whole diagonal can be relaxed at once from the one on either
//! side, which suits vector instructions. When no diagonal can improve a neighbour, every cost is
//! exact, as in Bellman–Ford.
//!
//! Routes seldom go backward for long. So a sweep opens a few diagonals at a time, and goes to and
//! fro over only the newest, which still change. Only those are kept, and they stay in cache.
//!
//! Each time that a best route turns from going backward to going forward, it takes one more round
//! to follow it. So opening more diagonals at once saves no rounds, and only makes each one longer.

use crate::trace::Pass;

/// Where a sweep notes each diagonal that it relaxes, if it is to be drawn.
pub type Log<'a> = Option<&'a mut Vec<Pass>>;

/// The shape of a sweep. It decides the speed and when to give up, never the answer.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// How many diagonals to open in a round.
    pub stride: usize,
    /// How many of the newest diagonals are kept; a power of two, from 8 up.
    pub depth: usize,
    /// The most times that a diagonal may be relaxed, on average.
    pub passes: usize,
}

/// Why sweeping stopped before the costs were exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SweepError {
    /// A backward wave reached a diagonal that is no longer kept.
    WaveTooDeep,
    /// The map winds so much that a queue would be faster.
    TooMuchWork,
    /// The costs along one diagonal differ by more than a lane holds.
    Overflowed,
}
