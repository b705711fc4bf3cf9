//! The newest diagonals of a sweep.

use std::cell::Cell;
use std::ops::Range;

const PAGE_BYTES: usize = 4096;

/// The newest diagonals, each a row of blocks. Diagonal `d` takes over the row of `d - depth`.
pub(super) struct Ring<Block> {
    blocks: Vec<Cell<Block>>,
    /// The blocks in a row.
    length: usize,
    /// A power of two.
    pub depth: usize,
    /// The blocks of each row that are in use. Sharing them leaves a pass little to work out.
    pub span: Range<usize>,
}

impl<Block: Copy> Ring<Block> {
    /// With `length` copies of `block` in each row.
    #[inline(always)]
    pub fn new(depth: usize, mut length: usize, block: Block) -> Self {
        // A load waits for any store that is a multiple of a page away, so long rows are padded to
        // lie half a page out of step.
        let page = PAGE_BYTES / size_of::<Block>();
        if length > page / 2 {
            length = (length - page / 2).next_multiple_of(page) + page / 2;
        }
        Self { blocks: vec![Cell::new(block); depth * length], length, depth, span: 0..1 }
    }

    /// The blocks of diagonal `d` that are in use.
    #[inline(always)]
    pub fn row(&self, d: usize) -> &[Cell<Block>] {
        let start = (d & (self.depth - 1)) * self.length + self.span.start;
        &self.blocks[start..][..self.span.end - self.span.start]
    }

    #[inline(always)]
    pub fn all(&self) -> &[Cell<Block>] {
        &self.blocks
    }
}
