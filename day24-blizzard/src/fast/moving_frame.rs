//! The blizzards as a bucket meets them, which moves along the valley by a column every minute.
//!
//! They are laid out so that a bucket reads each table at a steady pace. A set bit is a blizzard.

use std::slice::{ChunksExact, Windows};

use common::simd::stripes::{Stripes, by_stripe};
use fearless_simd::prelude::*;

use super::planes::{Planes, Vector, Word, load};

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
    /// The same for those that come the other way: one stripe, and then the other.
    headwind: Vec<W>,
    /// For each minute until they repeat, a row of `v` and `^` behind a wall as thick as a bucket.
    /// The rows are end to end: one stripe of them all, and then the other.
    crosswind: Vec<W>,
    rows: usize,
    /// The columns from one row to the next. It is odd, so that a bucket keeps its stripes as it
    /// moves on by a row and a column.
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

    /// From the right end, and from the left.
    #[inline(always)]
    pub fn both(planes: &Planes<S, W>) -> [Self; 2] {
        // A bucket enters the headwind anywhere, and passes it at two columns a minute.
        let length = 3 * planes.width + 4 * Self::COLUMNS;
        let mut draft = vec![W::default(); length.next_multiple_of(2 * Self::LANES)];
        let mut frames =
            [Self::walled(planes, false, &mut draft), Self::walled(planes, true, &mut draft)];
        Self::lay_crosswinds(&mut frames, planes, &mut draft);
        frames
    }

    /// A frame whose crosswind is all wall as yet.
    #[inline(always)]
    fn walled(planes: &Planes<S, W>, from_left: bool, draft: &mut [W]) -> Self {
        let (&Planes { simd, width, height, .. }, [right, left, ..]) = (planes, planes.clear());
        let (with, against) = if from_left { (right, left) } else { (left, right) };
        repeat(&with[..width], from_left, &mut draft[..width + Self::COLUMNS]);
        let tailwind = draft[..width + Self::COLUMNS].to_vec();

        repeat(&against[..width], from_left, draft);
        let mut headwind = draft.to_vec();
        let (even, odd) = headwind.split_at_mut(draft.len() / 2);
        let stripes = even.chunks_exact_mut(Self::LANES).zip(odd.chunks_exact_mut(Self::LANES));
        for ((even, odd), words) in stripes.zip(draft.chunks_exact(2 * Self::LANES)) {
            let block = Self::dealt(simd, words);
            block[0].store_slice(even);
            block[1].store_slice(odd);
        }
        let rows = FEWEST_ROWS.next_multiple_of(height);
        let row = (width + Self::COLUMNS) | 1;
        // After the last row come its far wall, and room for a whole step of `crosswinds`.
        let crosswind = vec![!W::default(); ((rows + 2) * row).next_multiple_of(2)];
        Self { simd, width, tailwind, headwind, crosswind, rows, row }
    }

    /// Rotates the vertical blizzards through every minute, once for both frames.
    #[inline(always)]
    fn lay_crosswinds([mirrored, plain]: &mut [Self; 2], planes: &Planes<S, W>, draft: &mut [W]) {
        let (&Planes { simd, width, height, .. }, [.., no_down, no_up]) = (planes, planes.clear());
        let (inside, last_row) = (!W::default() >> (W::BITS - height), height as u32 - 1);
        let (down, up) = draft.split_at_mut(draft.len() / 2);
        // Columns that are full of blizzards serve as the wall.
        down[width..].fill(inside);
        repeat(&no_down[..width], true, &mut down[..width]);
        repeat(&no_up[..width], true, &mut up[..width]);

        let block = 2 * Self::LANES;
        for column in (0..width).step_by(block) {
            let (mut down, mut up) =
                (Self::dealt(simd, &down[column..]), Self::dealt(simd, &up[column..]));
            let mut starts = [Self::COLUMNS + width - column - block, Self::COLUMNS + column]
                .map(|column| by_stripe(|stripe| place(&plain.crosswind, column + stripe)));
            let (rows, half) = (plain.rows, plain.row / 2);
            let (mirrored, plain) = (&mut mirrored.crosswind[..], &mut plain.crosswind[..]);
            for _ in 0..rows {
                for stripe in 0..2 {
                    let (now_down, now_up) = (down[stripe] & inside, up[stripe] & inside);
                    let both = now_down | now_up;
                    store(both.reverse(), mirrored, starts[0][1 - stripe]);
                    store(both, plain, starts[1][stripe]);
                    down[stripe] = now_down << 1 | now_down >> last_row;
                    up[stripe] = now_up >> 1 | now_up << last_row;
                }
                // In the next row, each column is in the other stripe.
                starts = starts.map(|[even, odd]| [odd + half, even + half + 1]);
            }
        }
    }

    /// The first block of `words`.
    #[inline(always)]
    fn dealt(simd: S, words: &[W]) -> Stripes<Vector<S, W>> {
        load(simd, words, 0).deinterleave(load(simd, words, 1)).into()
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
            self.headwind[place(&self.headwind, across + stripe)..].windows(Self::STRIPE)
        })
    }

    /// The crosswind in each stripe, minute by minute, and the minutes until its rows run out.
    #[inline(always)]
    pub fn crosswinds(
        &self,
        Cursor { front, down, .. }: Cursor,
    ) -> (Stripes<ChunksExact<'_, W>>, usize) {
        let (back, step) = (down * self.row + front + 1, self.row.div_ceil(2));
        // Said once here, this spares a check in every minute.
        assert!(step >= Self::STRIPE);
        let stripes = by_stripe(|stripe| {
            self.crosswind[place(&self.crosswind, back + stripe)..].chunks_exact(step)
        });
        (stripes, self.rows - down)
    }
}

/// Where a column is in a `table` that holds one stripe, and then the other.
#[inline(always)]
fn place<W>(table: &[W], column: usize) -> usize {
    column % 2 * (table.len() / 2) + column / 2
}

/// Fills `words` with the blizzards of a plane, from one end, over and over.
#[inline(always)]
fn repeat<W: Word>(clear: &[W], from_left: bool, words: &mut [W]) {
    if from_left {
        words.iter_mut().zip(clear).for_each(|(word, &clear)| *word = !clear);
    } else {
        words.iter_mut().zip(clear.iter().rev()).for_each(|(word, &clear)| *word = !clear);
    }
    let mut filled = clear.len();
    while filled < words.len() {
        let more = filled.min(words.len() - filled);
        words.copy_within(..more, filled);
        filled += more;
    }
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, words: &mut [V::Element], start: usize) {
    vector.store_slice(&mut words[start..start + V::LEN]);
}
