//! What a crossing asks of the kernel, whatever its vectors. So only the kernel is compiled once
//! for each vector level, which shortens the build.

use std::ops::Range;

use super::planes::{Cell, Word};

/// The set of all cells that the expedition could be in.
pub(super) trait Expedition<W> {
    fn minute(&self) -> u64;

    /// Runs until the expedition can be in the last cell, but not past the minute `until`.
    fn arrives_by(&mut self, until: u64) -> bool;

    /// Forgets the vectors that hold none of `columns`.
    fn confine(&mut self, columns: Range<usize>);

    /// A copy of the columns that it has reached.
    fn snapshot(&self) -> Snapshot<W>;

    /// Goes back to a snapshot.
    fn restore(&mut self, snapshot: &Snapshot<W>);

    /// The number of cells.
    fn count(&self) -> u64;

    /// The bytes that one minute works through.
    fn bytes(&self) -> u64;
}

/// The cells that the expedition could be in at one minute.
pub(super) struct Snapshot<W> {
    pub minute: u64,
    pub columns: Range<usize>,
    /// Band by band.
    pub words: Vec<W>,
}

impl<W: Word> Snapshot<W> {
    pub fn holds(&self, Cell { column, row }: Cell) -> bool {
        self.columns.contains(&column) && {
            let word = self.words[row / W::BITS * self.columns.len() + column - self.columns.start];
            word.into() >> (row % W::BITS) & 1 == 1
        }
    }
}
