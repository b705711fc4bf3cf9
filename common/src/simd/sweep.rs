//! Shortest paths on a grid with no queue, by sweeping its diagonals.
//!
//! Cells on one diagonal (x + y = d) are never neighbours: every move goes *forward* to diagonal
//! d + 1 or *backward* to d - 1. So a whole diagonal can be relaxed at once from the one on either
//! side, which suits vector instructions. When no diagonal can improve a neighbour, every cost is
//! exact, as in Bellman–Ford.
//!
//! Routes seldom go backward for long. So [`settle`] opens a few diagonals at a time, and sweeps
//! to and fro over only the newest, which still change. A [`Ring`] holds them, and stays in cache.

use std::ops::Range;

use crate::authoring::trace::Pass;

/// Where a sweep notes each diagonal that it relaxes, if it is to be drawn.
pub type Log<'a> = Option<&'a mut Vec<Pass>>;

/// The costs that [`settle`] works on. Diagonal 0 holds the start, and is open from the outset.
pub trait Diagonals {
    /// Gives diagonal `d` its first costs, from `d - 1`, or returns `false` if the map has ended.
    fn open(&mut self, d: usize) -> bool;

    /// Relaxes diagonal `d` from `d - 1`.
    fn forward(&mut self, d: usize);

    /// Relaxes diagonal `d` from `d + 1`, and says whether a cost fell.
    fn backward(&mut self, d: usize) -> bool;

    /// The columns of diagonal `d` that are on the map.
    fn columns(&self, d: usize) -> Range<usize>;
}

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
pub enum Defeat {
    /// A backward wave reached a diagonal that is no longer kept.
    OutranRing,
    /// The map winds so much that a queue would be faster.
    TooMuchWork,
    /// The costs along one diagonal differ by more than a lane holds.
    Overflowed,
}

/// Opens every diagonal and relaxes until no cost can fall.
#[inline(always)]
pub fn settle<D: Diagonals>(diagonals: &mut D, pace: Pace, mut log: Log<'_>) -> Result<(), Defeat> {
    // Between rounds, only forward moves from `frontier` and after can improve anything.
    let (mut frontier, mut newest) = (0, 0);
    let mut has_ended = false;
    let mut relaxed = 0;

    while !has_ended || frontier < newest {
        for d in frontier..newest {
            diagonals.forward(d + 1);
            note_again(&mut log, d + 1);
        }

        // While a deep wave is under way, opening more would push its tail out of the ring.
        let limit = (newest + pace.stride).min(frontier + pace.depth / 2);
        while !has_ended && newest < limit {
            has_ended = !diagonals.open(newest + 1);
            if let Some(log) = log.as_mut().filter(|_| !has_ended) {
                log.push(Pass { diagonal: newest + 1, lanes: diagonals.columns(newest + 1) });
            }
            newest += usize::from(!has_ended);
        }

        // Back over all that was relaxed, and onward for as long as the wave keeps improving.
        let swept_from = frontier;
        let mut d = newest;
        frontier = newest;
        while d > swept_from || (d == frontier && d > 0) {
            d -= 1;
            if newest - d >= pace.depth {
                return Err(Defeat::OutranRing);
            }
            note_again(&mut log, d);
            if diagonals.backward(d) {
                frontier = d;
            }
        }

        relaxed += 2 * (newest - d);
        if relaxed > pace.passes * (newest + pace.depth) {
            return Err(Defeat::TooMuchWork);
        }
    }
    Ok(())
}

/// Notes another pass over diagonal `d`.
#[inline(always)]
fn note_again(log: &mut Log<'_>, d: usize) {
    #[cold]
    fn repeat(log: &mut Vec<Pass>, diagonal: usize) {
        let last = log.iter().rfind(|pass| pass.diagonal == diagonal);
        log.push(last.cloned().unwrap_or(Pass { diagonal, lanes: 0..1 }));
    }
    if let Some(log) = log {
        repeat(log, d);
    }
}

/// The newest diagonals, each a row of blocks. Diagonal `d` takes over the row of `d - depth`.
#[derive(Debug)]
pub struct Ring<Block> {
    rows: Vec<Row<Block>>,
}

/// One diagonal.
#[derive(Clone, Debug)]
pub struct Row<Block> {
    /// All the blocks. Each row has its own allocation: glibc does not reuse one large aligned
    /// block, so a folder of inputs would fault in a fresh ring for each.
    pub blocks: Box<[Block]>,
    /// Those that are in use.
    pub span: Range<usize>,
    /// What its costs are counted from, if that differs from row to row.
    pub base: i32,
}

impl<Block> Row<Block> {
    /// Each block in use, after the one in the same columns of a neighbouring diagonal.
    #[inline(always)]
    pub fn beside<'a>(
        &'a mut self,
        neighbour: &'a [Block],
    ) -> impl DoubleEndedIterator<Item = (&'a Block, &'a mut Block)> {
        neighbour[self.span.clone()].iter().zip(&mut self.blocks[self.span.clone()])
    }
}

impl<Block: Copy> Ring<Block> {
    /// `depth` rows, a power of two, each with `length` copies of `block` and one more, so that the
    /// last has a neighbour to its right.
    #[inline(always)]
    pub fn new(depth: usize, length: usize, block: Block) -> Self {
        Self {
            rows: vec![Row { blocks: vec![block; length + 1].into(), span: 0..0, base: 0 }; depth],
        }
    }

    /// Diagonal `d`.
    #[inline(always)]
    pub fn row(&mut self, d: usize) -> &mut Row<Block> {
        let mask = self.rows.len() - 1;
        &mut self.rows[d & mask]
    }

    /// Diagonal `source`, to read, and its neighbour `target`, to write.
    #[inline(always)]
    pub fn pair(&mut self, source: usize, target: usize) -> (&Row<Block>, &mut Row<Block>) {
        let mask = self.rows.len() - 1;
        let rows = self.rows.get_disjoint_mut([source & mask, target & mask]);
        let [source, target] = rows.expect("neighbouring diagonals have rows of their own");
        (source, target)
    }
}
