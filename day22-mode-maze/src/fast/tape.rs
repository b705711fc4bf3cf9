//! The newest diagonals, laid end to end, so that a sweep over many of them is one plain loop.
//!
//! All take the same number of blocks, so a block's neighbours are a fixed distance away. The last
//! lane of each diagonal is solid, which keeps routes from wrapping round to the next.
//!
//! The loops take blocks in pairs, which halves their overhead. Relaxing one too many does no harm.

use std::cell::Cell;
use std::ops::Range;

use common::simd::lanes::any;
use common::simd::sweep::SweepError;
use fearless_simd::prelude::*;

use super::block::{Block, Delay};

/// The oldest diagonals are only read, so that every block that is relaxed has neighbours.
const READ_ONLY: usize = 3;

/// How many diagonals after the frontier are looked at for gains, and so the most that it advances.
const WATCHED: usize = 7;

pub(super) struct Tape<S: Simd, D: Delay> {
    pub blocks: Vec<Block<S, D>>,
    /// Which blocks of a diagonal are held.
    pub span: Range<usize>,
    /// The first block that a step forward could improve. All before it is settled.
    pub frontier: usize,
    solid: Block<S, D>,
}

impl<S: Simd, D: Delay> Tape<S, D> {
    /// A tape that is ready for diagonal 0, with room for `capacity` blocks.
    #[inline(always)]
    pub fn new(simd: S, capacity: usize) -> Self {
        let (mut blocks, solid) = (Vec::with_capacity(capacity), Block::solid(simd));
        blocks.resize(READ_ONLY, solid);
        Self { blocks, span: 0..1, frontier: READ_ONLY, solid }
    }

    /// Keeps only the newest `count` diagonals, and of each the blocks in `span`.
    #[inline(always)]
    pub fn cut(&mut self, count: usize, span: Range<usize>) {
        let (old, held) = (self.span.clone(), self.blocks.len() / self.span.len());
        let (count, common) = (count.min(held), span.end.min(old.end) - span.start);
        // In place: close up what stays, and then spread it out if the span has grown.
        for d in 0..count {
            let start = (held - count + d) * old.len() + span.start - old.start;
            self.blocks.copy_within(start..start + common, d * common);
        }
        self.blocks.resize(count * span.len(), self.solid);
        if span != old {
            for d in (0..count).rev() {
                self.blocks.copy_within(d * common..(d + 1) * common, d * span.len());
                let diagonal = &mut self.blocks[d * span.len()..][..span.len()];
                diagonal[common..].fill(self.solid);
                diagonal[span.len() - 1].wall_in(0..Block::<S, D>::LANES - 1);
            }
        }
        self.frontier = (self.frontier / old.len() + count - held) * span.len();
        self.span = span;
    }

    /// Relaxes every block from the frontier on, from the diagonal before.
    #[inline(always)]
    pub fn forward(&mut self) {
        let start = self.frontier - (self.blocks.len() - self.frontier) % 2;
        let blocks = Cell::from_mut(&mut self.blocks[..]).as_slice_of_cells();
        let behind = &blocks[start - self.span.len() - 1..];
        let mut before = behind[0].get();
        for ([left, right], above) in
            blocks[start..].as_chunks().0.iter().zip(behind[1..].as_chunks::<2>().0)
        {
            let above_left = above[0].get();
            left.set(left.get().stepped_forward(before, above_left));
            before = above[1].get();
            right.set(right.get().stepped_forward(above_left, before));
        }
    }

    /// Relaxes from the diagonal after: back over all that `forward` relaxed, and onward for as
    /// long as the wave keeps gaining. Returns the blocks that it covered.
    #[inline(always)]
    pub fn backward(&mut self) -> Result<Range<usize>, SweepError> {
        let (length, count) = (self.span.len(), self.blocks.len());
        let (mut start, mut end) = (self.frontier - length - 1, count - length);
        self.blocks.push(self.solid);

        // Looking for gains is a quarter of the work, and the newer diagonals nearly always gain.
        let unwatched = self.frontier + WATCHED * length;
        self.frontier = count;
        if unwatched < end {
            self.step_back(unwatched..end);
            // Its first pair may have begun a block earlier.
            (self.frontier, end) = (unwatched - 1, unwatched);
        }
        while start < end {
            self.frontier = self.step_back(start..end).unwrap_or(self.frontier);
            if self.frontier < READ_ONLY * length {
                return Err(SweepError::WaveTooDeep);
            }
            (start, end) = (self.frontier - length - 1, start);
        }
        self.blocks.pop();
        Ok(end..count - length)
    }

    /// Relaxes a `stretch` of blocks, the last first, and returns the first pair that gained.
    #[inline(always)]
    fn step_back(&mut self, stretch: Range<usize>) -> Option<usize> {
        let (start, end) = (stretch.start - stretch.len() % 2, stretch.end);
        let blocks = Cell::from_mut(&mut self.blocks[..]).as_slice_of_cells();
        let ahead = &blocks[self.span.len()..];
        let pairs =
            blocks[start..end].as_chunks().0.iter().zip(ahead[start..end].as_chunks::<2>().0);
        let (mut after, mut first_gain) = (ahead[end].get(), usize::MAX);
        for (pair, ([left, right], below)) in pairs.enumerate().rev() {
            let below_right = below[1].get();
            let old_right = right.replace(right.get().stepped_back(below_right, after));
            let gains = right.get().gains_on(old_right);
            after = below[0].get();
            let old_left = left.replace(left.get().stepped_back(after, below_right));
            if any(gains | left.get().gains_on(old_left)) {
                first_gain = pair;
            }
        }
        (first_gain != usize::MAX).then(|| start + 2 * first_gain)
    }
}
