//! The newest diagonals of a sweep.

use std::ops::Range;

/// The newest diagonals, each a row of blocks. Diagonal `d` takes over the row of `d - depth`.
#[derive(Debug)]
pub(super) struct Ring<Block> {
    rows: Vec<Diagonal<Block>>,
}

/// One row of the ring.
#[derive(Clone, Debug)]
pub(super) struct Diagonal<Block> {
    /// All the blocks. Each row has its own allocation: glibc does not reuse one large aligned
    /// block, so a folder of inputs would fault in a fresh ring for each.
    pub blocks: Box<[Block]>,
    /// Those that are in use.
    pub span: Range<usize>,
    /// What its costs are counted from, if that differs from row to row.
    pub base: i32,
}

impl<Block> Diagonal<Block> {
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
            rows: vec![
                Diagonal { blocks: vec![block; length + 1].into(), span: 0..0, base: 0 };
                depth
            ],
        }
    }

    /// Diagonal `d`.
    #[inline(always)]
    pub fn row(&mut self, d: usize) -> &mut Diagonal<Block> {
        let mask = self.rows.len() - 1;
        &mut self.rows[d & mask]
    }

    /// Diagonal `source`, to read, and its neighbour `target`, to write.
    #[inline(always)]
    pub fn pair(
        &mut self,
        source: usize,
        target: usize,
    ) -> (&Diagonal<Block>, &mut Diagonal<Block>) {
        let mask = self.rows.len() - 1;
        let rows = self.rows.get_disjoint_mut([source & mask, target & mask]);
        let [source, target] = rows.expect("neighbouring diagonals have rows of their own");
        (source, target)
    }
}
