//! The blizzards as a bucket meets them, which moves along the valley by a column every minute.
//!
//! They are laid out so that a bucket reads each table at a steady pace. A set bit is a blizzard.

use std::slice::{ChunksExact, Windows};

use common::simd::stripes::{Stripes, by_stripe};
use fearless_simd::prelude::*;

use super::planes::{Planes, Vector, Word};

/// A bucket's columns, from back to front, in the first [`MovingFrame::BLOCKS`] of these.
pub(super) type Blocks<S, W> = [Stripes<Vector<S, W>>; 2];

/// A bucket has to stop where the crosswind's rows run out, so in a low valley they are repeated.
const FEWEST_ROWS: usize = 16;

/// A valley of one band, with its columns counted from one end.
pub(super) struct MovingFrame<S: Simd, W: Word> {
    pub simd: S,
    pub width: usize,
    /// The blizzards that go the bucket's way, at minute 0, over and over.
    tailwind: Vec<W>,
    /// The same for those that come the other way.
    headwind: Stripes<Vec<W>>,
    /// For each minute until they repeat, a row of `v` and `^` in two stripes, between walls as
    /// thick as a bucket. Each row begins a column before the last, so a bucket keeps its place in
    /// them.
    crosswind: Vec<W>,
    rows: usize,
    /// The length of each.
    row: usize,
}

/// Where a bucket is in the tables.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// The column of the bucket's front.
    front: usize,
    /// The column of the headwind at its back.
    across: usize,
    /// The row of the crosswind.
    down: usize,
}

impl<S: Simd, W: Word> MovingFrame<S, W> {
    const LANES: usize = Vector::<S, W>::LEN;
    /// The blocks in a bucket. Fewer leave the processor waiting, and more are often half empty.
    pub const BLOCKS: usize = if Self::LANES < 8 { 2 } else { 1 };
    /// The words in each stripe of a bucket.
    pub const STRIPE: usize = Self::BLOCKS * Self::LANES;
    /// The columns in a bucket.
    pub const COLUMNS: usize = 2 * Self::STRIPE;

    /// From the left end, or else from the right.
    #[inline(always)]
    pub fn new(planes: &Planes<S, W>, from_left: bool) -> Self {
        let (&Planes { simd, width, height, .. }, [right, left, down, up]) =
            (planes, planes.clear());
        let (with, against) = if from_left { (right, left) } else { (left, right) };
        let tailwind = Self::blizzards(with, width, from_left, 1);
        // A bucket enters anywhere in it, and passes it at two columns a minute.
        let against = Self::blizzards(against, width, from_left, 3);

        let mut headwind = by_stripe(|_| vec![W::default(); against.len() / 2]);
        let [even, odd] = headwind.each_mut().map(|stripe| stripe.chunks_exact_mut(Self::LANES));
        for ((even, odd), words) in even.zip(odd).zip(against.chunks_exact(2 * Self::LANES)) {
            let block = Self::dealt(simd, words);
            block[0].store_slice(even);
            block[1].store_slice(odd);
        }
        let rows = FEWEST_ROWS.next_multiple_of(height);
        let row = (width + 2 * Self::COLUMNS + rows).next_multiple_of(2);
        let crosswind = vec![!W::default(); rows * row];
        let mut frame = Self { simd, width, tailwind, headwind, crosswind, rows, row };
        let down = Self::blizzards(down, width, from_left, 1);
        frame.lay_crosswind(height, down, &Self::blizzards(up, width, from_left, 1));
        frame
    }

    /// A plane's blizzards in the frame's order, repeated for so many `crossings` of a bucket.
    fn blizzards(
        clear: &[Vector<S, W>],
        width: usize,
        from_left: bool,
        crossings: usize,
    ) -> Vec<W> {
        let length = crossings * (width + Self::COLUMNS) + Self::COLUMNS;
        let mut words = Vec::with_capacity(length + width);
        clear.iter().for_each(|vector| words.extend_from_slice(vector.as_slice()));
        words.truncate(width);
        words.iter_mut().for_each(|word| *word = !*word);
        if !from_left {
            words.reverse();
        }
        while words.len() < length {
            words.extend_from_within(..width);
        }
        words
    }

    /// Rotates the blizzards that go `down` and `up` through every minute.
    #[inline(always)]
    fn lay_crosswind(&mut self, height: usize, mut down: Vec<W>, up: &[W]) {
        let (inside, last_row) = (!W::default() >> (W::BITS - height), height as u32 - 1);
        // Columns that are full of blizzards serve as the wall.
        down[self.width..].fill(inside);
        for column in (0..self.width).step_by(2 * Self::LANES) {
            let (mut down, mut up) =
                (Self::dealt(self.simd, &down[column..]), Self::dealt(self.simd, &up[column..]));
            let mut starts = by_stripe(|stripe| self.in_row(0, Self::COLUMNS + column + stripe));
            for row in self.crosswind.chunks_exact_mut(self.row) {
                for stripe in 0..2 {
                    let (now_down, now_up) = (down[stripe] & inside, up[stripe] & inside);
                    (now_down | now_up)
                        .store_slice(&mut row[starts[stripe]..starts[stripe] + Self::LANES]);
                    down[stripe] = now_down << 1 | now_down >> last_row;
                    up[stripe] = now_up >> 1 | now_up << last_row;
                }
                // In the next row, each column is where the one before it is in this.
                starts = [starts[1] - 1, starts[0]];
            }
        }
    }

    /// The first block of `words`.
    #[inline(always)]
    fn dealt(simd: S, words: &[W]) -> Stripes<Vector<S, W>> {
        load(simd, words, 0).deinterleave(load(simd, words, 1)).into()
    }

    /// Where a column is in row `down` of the crosswind. Columns count from the start of the wall.
    #[inline(always)]
    fn in_row(&self, down: usize, column: usize) -> usize {
        let skewed = column + self.rows - down;
        skewed % 2 * (self.row / 2) + skewed / 2
    }

    /// The tailwind and the cursor of the bucket whose front is in column `front` at `minute`. The
    /// tailwind keeps pace with the bucket, and so never changes. It also covers the rows that are
    /// not in the valley.
    #[inline(always)]
    pub fn enter(&self, front: usize, minute: u64) -> (Blocks<S, W>, Cursor) {
        let back = front as i64 + 1 - Self::COLUMNS as i64;
        let blown = |columns: i64| (back + columns).rem_euclid(self.width as i64) as usize;
        let words = &self.tailwind[blown(-(minute as i64))..][..Self::COLUMNS];
        let tailwind = [
            Self::dealt(self.simd, words),
            Self::dealt(self.simd, &words[Self::COLUMNS - 2 * Self::LANES..]),
        ];
        (
            tailwind,
            Cursor {
                front,
                across: blown(minute as i64),
                down: (minute % self.rows as u64) as usize,
            },
        )
    }

    /// The cursor so many `minutes` later, if the crosswind's rows have not run out before that.
    #[inline(always)]
    pub fn after(&self, Cursor { front, across, down }: Cursor, minutes: usize) -> Cursor {
        let down = if down + minutes == self.rows { 0 } else { down + minutes };
        Cursor { front: front + minutes, across: across + 2 * minutes, down }
    }

    /// The headwind in each stripe, minute by minute.
    #[inline(always)]
    pub fn headwinds(&self, Cursor { across, .. }: Cursor) -> Stripes<Windows<'_, W>> {
        by_stripe(|stripe| {
            self.headwind[(across + stripe) % 2][(across + stripe) / 2..].windows(Self::STRIPE)
        })
    }

    /// The crosswind's rows until they run out, and where each stripe is in all of them.
    #[inline(always)]
    pub fn crosswinds(
        &self,
        Cursor { front, down, .. }: Cursor,
    ) -> (ChunksExact<'_, W>, Stripes<usize>) {
        let starts = by_stripe(|stripe| self.in_row(down, front + 1 + stripe));
        // Said once here, this spares a check in every minute.
        assert!(self.row >= Self::STRIPE && starts[0].max(starts[1]) <= self.row - Self::STRIPE);
        (self.crosswind[down * self.row..].chunks_exact(self.row), starts)
    }
}

/// Vector number `at` of `words`.
#[inline(always)]
pub(super) fn load<S: Simd, W: Word>(simd: S, words: &[W], at: usize) -> Vector<S, W> {
    let lanes = Vector::<S, W>::LEN;
    Vector::<S, W>::from_slice(simd, &words[at * lanes..][..lanes])
}
