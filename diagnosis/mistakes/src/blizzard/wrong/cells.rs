//! Sets of cells with a bit for each cell, so that one shift moves every cell of a set by a step.

use std::ops::{BitAnd, BitOr, Sub};

use common::Point;
use day24_blizzard::Valley;

/// How a valley's cells are laid out as bits. The layout covers the valley, a ring of cells around
/// its wall, and a blank column that keeps a shift from carrying one row's end into the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    corner: Point,
    stride: isize,
    pub words: usize,
}

/// A set of a [`Board`]'s cells, with a bit for each cell, row after row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cells(Vec<u64>);

impl Board {
    pub fn new(valley: &Valley) -> Self {
        let corner = valley.corner();
        let (stride, rows) = (corner.x as usize + 4, corner.y as usize + 3);
        Self { corner, stride: stride as isize, words: (stride * rows).div_ceil(64) }
    }

    pub fn set_of(self, cells: impl IntoIterator<Item = Point>) -> Cells {
        let mut set = Cells(vec![0; self.words]);
        cells.into_iter().for_each(|cell| self.insert(&mut set, cell));
        set
    }

    pub fn insert(self, cells: &mut Cells, cell: Point) {
        if let Some(bit) = self.bit(cell) {
            cells.0[bit / 64] |= 1 << (bit % 64);
        }
    }

    pub fn set_where(self, belongs: impl Fn(Point) -> bool) -> Cells {
        let all = Point::up_to(self.corner + Point::new(2, 2)).map(|cell| cell - Point::new(1, 1));
        self.set_of(all.filter(|&cell| belongs(cell)))
    }

    pub fn holds(self, cells: &Cells, cell: Point) -> bool {
        self.bit(cell).is_some_and(|bit| cells.0[bit / 64] >> (bit % 64) & 1 == 1)
    }

    /// The set that results from moving every cell of the given set by `step`.
    pub fn moved(self, Cells(words): &Cells, step: Point) -> Cells {
        let bits = step.y as isize * self.stride + step.x as isize;
        let (whole, rest) = (bits.div_euclid(64), bits.rem_euclid(64));
        // Each word gives its low bits to one word of the result, and its high bits to the next.
        let mut moved = vec![0; words.len()];
        let mut pour = |by: isize, part: &dyn Fn(&mut [u64], &[u64])| {
            let (skipped, length) = (by.unsigned_abs().min(words.len()), words.len());
            match by {
                0.. => part(&mut moved[skipped..], &words[..length - skipped]),
                _ => part(&mut moved[..length - skipped], &words[skipped..]),
            }
        };
        pour(whole, &|to, from| to.iter_mut().zip(from).for_each(|(to, from)| *to = from << rest));
        pour(whole + 1, &|to, from| {
            to.iter_mut().zip(from).for_each(|(to, from)| *to |= from >> 1 >> (63 - rest))
        });
        Cells(moved)
    }

    fn bit(self, cell: Point) -> Option<usize> {
        let at = cell + Point::new(1, 1);
        let is_on_board = at.is_within(self.corner + Point::new(2, 2));
        is_on_board.then(|| at.y as usize * self.stride as usize + at.x as usize)
    }
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    fn merged(mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, &other)| *word = merge(*word, other));
        self
    }
}

impl BitOr<&Self> for Cells {
    type Output = Self;

    fn bitor(self, other: &Self) -> Self {
        self.merged(other, |a, b| a | b)
    }
}

impl BitAnd<&Self> for Cells {
    type Output = Self;

    fn bitand(self, other: &Self) -> Self {
        self.merged(other, |a, b| a & b)
    }
}

impl Sub<&Self> for Cells {
    type Output = Self;

    fn sub(self, other: &Self) -> Self {
        self.merged(other, |a, b| a & !b)
    }
}
