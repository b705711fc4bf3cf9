//! The blocks in which totals have fallen, so that a pass over a wide map can skip the rest.
//!
//! Only a total that has fallen can lower its neighbours'. On a wide map some wave goes deep in
//! every round, but ten diagonals back it is in few of the blocks.

use std::hint::select_unpredictable;
use std::mem;
use std::ops::Range;

/// The way that a pass goes: to later diagonals, or to earlier ones.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// The blocks in a word, at a bit each.
const WORD: usize = u64::BITS as usize;

pub(super) struct Waves {
    /// For each direction, the blocks with a fall that is yet to be passed on. Each diagonal has so
    /// many `words`, as a ring.
    falls: Vec<[u64; 2]>,
    words: usize,
    /// A power of two.
    depth: usize,
}

impl Waves {
    /// For a ring of `depth` diagonals, of so many `blocks` each.
    pub fn new(depth: usize, blocks: usize) -> Self {
        let words = blocks.div_ceil(WORD);
        Self { falls: vec![[0; 2]; depth * words], words, depth }
    }

    /// Diagonal `d` is new, and so is every total in its `blocks`.
    pub fn open(&mut self, d: usize, blocks: &Range<usize>) {
        let start = self.start(d);
        for (falls, left) in self.falls[start..][..self.words].iter_mut().zip((0..).step_by(WORD)) {
            let from = |block: usize| u64::MAX.unbounded_shl(block.saturating_sub(left) as u32);
            *falls = [from(blocks.start) & !from(blocks.end); 2];
        }
    }

    /// Relaxes the blocks of diagonal `d` that a wave in this `direction` has reached. It says
    /// whether a total fell, as `relax` does for one block.
    #[inline(always)]
    pub fn pass(&mut self, d: usize, direction: Direction, relax: impl Fn(usize) -> bool) -> bool {
        let (source, row) = match direction {
            Direction::Forward => (self.start(d - 1), self.start(d)),
            Direction::Backward => (self.start(d + 1), self.start(d)),
        };
        let (mut last_falls, mut has_fallen) = (0, false);
        for count in 0..self.words {
            let word = match direction {
                Direction::Forward => count,
                Direction::Backward => self.words - 1 - count,
            };
            let falls = mem::take(&mut self.falls[source + word][direction as usize]);
            // The column at a block's end has a neighbour in the next block.
            let mut reached = match direction {
                Direction::Forward => falls | falls << 1 | last_falls >> (WORD - 1),
                Direction::Backward => falls | falls >> 1 | last_falls << (WORD - 1),
            };
            let mut fallen = 0;
            while reached != 0 {
                let rest = reached & (reached - 1);
                let fell = relax(word * WORD + reached.trailing_zeros() as usize);
                fallen |= select_unpredictable(fell, reached ^ rest, 0);
                reached = rest;
            }
            self.falls[row + word].iter_mut().for_each(|falls| *falls |= fallen);
            (last_falls, has_fallen) = (falls, has_fallen || fallen != 0);
        }
        has_fallen
    }

    #[inline(always)]
    fn start(&self, d: usize) -> usize {
        (d & (self.depth - 1)) * self.words
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// The blocks that a pass relaxes, where totals fall only in block `falls_in`.
    fn relaxed(waves: &mut Waves, d: usize, direction: Direction, falls_in: usize) -> Vec<usize> {
        let blocks = RefCell::new(Vec::new());
        waves.pass(d, direction, |block| {
            blocks.borrow_mut().push(block);
            block == falls_in
        });
        let mut blocks = blocks.into_inner();
        blocks.sort_unstable();
        blocks
    }

    #[test]
    fn a_fall_reaches_its_block_and_the_next_once_each_way_wherever_words_meet() {
        for block in 1..199 {
            let mut waves = Waves::new(8, 200);
            waves.open(5, &(1..200));
            assert_eq!(relaxed(&mut waves, 4, Direction::Backward, block), Vec::from_iter(0..200));
            assert_eq!(relaxed(&mut waves, 3, Direction::Backward, 999), [block - 1, block]);
            assert_eq!(relaxed(&mut waves, 5, Direction::Forward, 999), [block, block + 1]);
            assert_eq!(relaxed(&mut waves, 5, Direction::Forward, 999), []);
        }
    }
}
