//! The earliest arrival, found as A* would: by taking the routes with the least delay first.
//!
//! A route's *delay* is its minutes so far, less the columns that it has gained. It never falls: a
//! step towards the goal keeps it, a step away adds 2, and all else adds 1. A *bucket* is the
//! routes with a few neighbouring delays. It moves on by a column every minute, and is fed only by
//! the gap and by the bucket ahead. So each is followed to its end, in registers, before the next
//! sets out. The first to reach the last cell has the answer, and routes with more delay are never
//! looked at.

use common::simd::lanes::{any, lane_numbers};
use common::simd::stripes::{Stripes, by_stripe};
use fearless_simd::prelude::*;

use super::moving_frame::{Blocks, Cursor, MovingFrame};
use super::planes::{Cell, Vector, Word, load};

/// For each time, the two columns at the back of the bucket ahead, as they were a minute earlier.
/// The next bucket leaves its own in their place.
type Trail<W> = Stripes<Vec<W>>;

// The stages of a bucket's life. Each gets a loop of its own, which does only what that stage
// needs.
/// It is passing the gap.
const FED: u8 = 0;
/// The bucket ahead may still feed it.
const FOLLOWING: u8 = 1;
/// Nothing feeds it, so it ends once it is empty.
const FADING: u8 = 2;
/// It has reached the last cell's column, and may still be passing the gap.
const ARRIVING: u8 = 3;

/// One leg, in a frame whose columns count towards the goal.
pub(super) struct BestFirst<'a, S: Simd, W: Word> {
    pub frame: &'a MovingFrame<S, W>,
    pub first: Cell,
    pub last: Cell,
    /// The first minute at which the expedition could be in the first cell. Times count from it.
    pub start: u64,
}

struct Bucket<S: Simd, W: Word> {
    /// The delay at its front, which is the least. It is also the time at which that passes the
    /// gap.
    delay: usize,
    /// The time that is to be worked out next.
    time: usize,
    cells: Blocks<S, W>,
    tailwind: Blocks<S, W>,
    cursor: Cursor,
}

impl<S: Simd, W: Word> BestFirst<'_, S, W> {
    const BLOCKS: usize = MovingFrame::<S, W>::BLOCKS;
    const COLUMNS: usize = MovingFrame::<S, W>::COLUMNS;

    /// The first minute in the last cell, unless that takes more than `most_delay`, or more than
    /// an `allowance` of bytes to find.
    #[inline(always)]
    pub fn arrival(&self, most_delay: usize, mut allowance: u64) -> Option<u64> {
        let (frame, first) = (self.frame, self.first.column);
        let (mut trail, mut ended) = (by_stripe(|_| Vec::with_capacity(4 * frame.width)), 0);
        for delay in (0..most_delay).step_by(Self::COLUMNS) {
            // Before this, no route can have so much delay and be within the walls.
            let time = delay.saturating_sub(first).max(delay / 2);
            let (tailwind, cursor) = frame.enter(first + time - delay, self.start + time as u64);
            let cells = [[self.splat(W::default()); 2]; 2];
            let mut bucket = Bucket { delay, time, cells, tailwind, cursor };

            // Long enough for the bucket's back to leave the valley.
            trail.iter_mut().for_each(|trail| {
                trail.resize(delay + Self::COLUMNS + frame.width - first, W::default())
            });
            if self.follow(&mut bucket, ended, &mut trail) {
                return Some(self.start + bucket.time as u64 - 1);
            }
            ended = bucket.time;
            allowance = allowance
                .checked_sub((ended - time) as u64 * (Self::COLUMNS * size_of::<W>()) as u64)?;
        }
        None
    }

    /// Follows a bucket until it arrives or has no routes left, and says which. The bucket ahead of
    /// it `ended` at some time.
    #[inline(always)]
    fn follow(&self, bucket: &mut Bucket<S, W>, ended: usize, trail: &mut Trail<W>) -> bool {
        let past_first = bucket.delay + Self::COLUMNS;
        let at_last = bucket.delay + self.last.column - self.first.column;
        let (may_end, end) = (past_first.max(ended + 1), trail[0].len());
        while bucket.time < end && (bucket.time < may_end || !Self::is_empty(bucket.cells)) {
            if bucket.time >= at_last {
                if self.run::<ARRIVING>(bucket, end, trail) {
                    return true;
                }
            } else if bucket.time < past_first {
                self.run::<FED>(bucket, at_last.min(past_first), trail);
            } else if bucket.time < may_end {
                self.run::<FOLLOWING>(bucket, at_last.min(may_end), trail);
            } else {
                self.run::<FADING>(bucket, at_last, trail);
            }
        }
        false
    }

    /// Moves a bucket on `until` some time at most, and says whether it has arrived.
    #[inline(always)]
    fn run<const STAGE: u8>(
        &self,
        bucket: &mut Bucket<S, W>,
        until: usize,
        trail: &mut Trail<W>,
    ) -> bool {
        let (frame, first, last, began) = (self.frame, self.first, self.last, bucket.time);
        let ([even, odd], ([even_row, odd_row], rows)) =
            (frame.headwinds(bucket.cursor), frame.crosswinds(bucket.cursor));
        let (until, mut has_arrived) = (until.min(began + rows), false);
        let [even_trail, odd_trail] = trail.each_mut().map(|trail| trail[began..until].iter_mut());
        for ((trail, headwind), row) in
            even_trail.zip(odd_trail).zip(even.zip(odd)).zip(even_row.zip(odd_row))
        {
            let ahead = if STAGE == FADING { [W::default(); 2] } else { [*trail.0, *trail.1] };
            let (old, ahead) = (bucket.cells, [self.splat(ahead[0]), self.splat(ahead[1])]);
            (*trail.0, *trail.1) = (old[0][0][0], old[0][1][0]);

            let mut arrived = self.splat(W::default());
            for block in 0..Self::BLOCKS {
                let moved =
                    moved(old[block], if block + 1 < Self::BLOCKS { old[1] } else { ahead });
                for stripe in 0..2 {
                    let mut cells = moved[stripe];
                    if STAGE == FED || STAGE == ARRIVING {
                        cells |= self.only(first, bucket, block, stripe);
                    }
                    let headwind = load(frame.simd, [headwind.0, headwind.1][stripe], block);
                    let crosswind = load(frame.simd, [row.0, row.1][stripe], block);
                    cells &= !(bucket.tailwind[block][stripe] | headwind | crosswind);
                    if STAGE == ARRIVING {
                        arrived |= cells & self.only(last, bucket, block, stripe);
                    }
                    bucket.cells[block][stripe] = cells;
                }
            }
            bucket.time += 1;
            has_arrived = STAGE == ARRIVING && any(arrived);
            if has_arrived || (STAGE == FADING && Self::is_empty(bucket.cells)) {
                break;
            }
        }
        bucket.cursor = frame.after(bucket.cursor, bucket.time - began);
        has_arrived
    }

    /// A stripe of one of the bucket's blocks with no cell but this one, if it is there just now.
    #[inline(always)]
    fn only(&self, cell: Cell, bucket: &Bucket<S, W>, block: usize, stripe: usize) -> Vector<S, W> {
        let front = self.first.column + bucket.time - bucket.delay;
        let column = (cell.column + Self::COLUMNS - 1).wrapping_sub(front).min(Self::COLUMNS);
        let lanes = lane_numbers::<S, Vector<S, W>>(self.frame.simd);
        let columns = lanes + lanes + W::from((2 * block * Vector::<S, W>::LEN + stripe) as u8);
        let is_cell = columns.simd_eq(W::from(column as u8));
        is_cell.select(self.splat(W::from(1) << cell.row), self.splat(W::default()))
    }

    #[inline(always)]
    fn is_empty(cells: Blocks<S, W>) -> bool {
        let ([a, b], [c, d]) = (cells[0], cells[Self::BLOCKS - 1]);
        !any(a | b | c | d)
    }

    #[inline(always)]
    fn splat(&self, word: W) -> Vector<S, W> {
        Vector::<S, W>::splat(self.frame.simd, word)
    }
}

/// Every move and the wait, for a block that itself moves on by a column, towards the one `ahead`.
/// So a column is reached from the one that had its place, and from the next two.
#[inline(always)]
fn moved<S: Simd, V: SimdInt<S>>([even, odd]: Stripes<V>, ahead: Stripes<V>) -> Stripes<V> {
    let (next_even, next_odd) = (even.slide::<1>(ahead[0]), odd.slide::<1>(ahead[1]));
    let both = odd | next_even;
    [both | even | odd << 1 | odd >> 1, both | next_odd | next_even << 1 | next_even >> 1]
}
