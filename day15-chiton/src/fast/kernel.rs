//! Relaxing one diagonal from its neighbour, a block of columns at a time.
//!
//! Column x of diagonal d is the cell (x, d - x). Its neighbours are columns x - 1 and x of the
//! diagonal before, and columns x and x + 1 of the one after.
//!
//! A total fits a byte, because it is counted from its diagonal's *base*, and one that is still too
//! high is *cut* to the lane's maximum, as if a route could start there at that price. To tell such
//! false routes from true ones, risks are doubled: true totals are even, and the maximum is odd, as
//! is all that follows from it. Cutting never raises a total, so an even one at the exit is a true
//! route's, and no route is cheaper.

use std::ops::Range;

use common::simd::lanes::{any, span};
use common::simd::stripes::{Stripes, by_stripe, joined, to_the_left, to_the_right};
use common::simd::sweep::SweepError;
use fearless_simd::prelude::*;

use super::ring::Ring;
use super::risks::{TileRow, raised};

/// What a lane holds.
pub(super) trait Total:
    SimdIntElement<Unsigned: From<u8>, Signed = Self> + From<i8> + Into<i32>
{
    /// The lane's minimum, which stands for the base.
    const BASE: Self;
    /// The lane's maximum.
    const CUT: Self;
    /// How far a base is put below the least total so far, which a backward wave may yet lower.
    const LEEWAY: i32;
    /// How many diagonals share a base.
    const REBASE_INTERVAL: usize;
    /// The most that a base rises at once: enough to keep up with nines.
    const MOST_RISE: i32 = 9 * Self::REBASE_INTERVAL as i32;

    /// Twice `risk`, which fits.
    fn doubled(risk: i32) -> Self;
}

impl Total for i8 {
    const BASE: Self = Self::MIN;
    const CUT: Self = Self::MAX;
    const LEEWAY: i32 = 2;
    const REBASE_INTERVAL: usize = 4;

    #[inline(always)]
    fn doubled(risk: i32) -> Self {
        2 * risk as Self
    }
}

impl Total for i16 {
    const BASE: Self = Self::MIN;
    const CUT: Self = Self::MAX;
    const LEEWAY: i32 = 1000;
    const REBASE_INTERVAL: usize = 128;

    #[inline(always)]
    fn doubled(risk: i32) -> Self {
        2 * risk as Self
    }
}

type Vector<S, T> = <T as SimdIntElement>::Native<S>;

/// Consecutive cells of a diagonal, with all numbers doubled.
#[derive(Clone, Copy)]
struct Block<V> {
    risk: Stripes<V>,
    /// The cheapest way to each cell so far.
    total: Stripes<V>,
}

pub(super) struct Sweep<'a, S: Simd, T: Total> {
    simd: S,
    scan: &'a TileRow,
    height: usize,
    ring: Ring<Block<Vector<S, T>>>,
    cut: Stripes<Vector<S, T>>,
    /// The least of all the totals that have left the ring.
    lowest: Vector<S, T>,
}

impl<'a, S: Simd, T: Total> Sweep<'a, S, T> {
    const COLUMNS: usize = 2 * Vector::<S, T>::LEN;

    /// With diagonal 0 open, for a map that is `height` cells high.
    #[inline(always)]
    pub fn new(simd: S, scan: &'a TileRow, height: usize, depth: usize) -> Self {
        let cut = [Vector::<S, T>::splat(simd, T::CUT); 2];
        let ring =
            Ring::new(depth, scan.width.div_ceil(Self::COLUMNS), Block { risk: cut, total: cut });
        let mut sweep = Self { simd, scan, height, ring, cut, lowest: cut[0] };
        sweep.lay(0, -1);
        sweep.ring.row(0).blocks[0].total[0][0] = T::BASE + T::doubled(1);
        sweep
    }

    /// The answer, once no total can fall.
    #[inline(always)]
    pub fn total_at_exit(mut self, depth: usize) -> Result<u64, SweepError> {
        let x = self.scan.width - 1;
        let row = self.ring.row(x + self.height - 1);
        let (base, total) =
            (row.base, row.blocks[x / Self::COLUMNS].total[x % 2][x % Self::COLUMNS / 2]);
        for d in 0..depth {
            self.lowest = least(self.lowest, &self.ring.row(d).blocks);
        }
        // A total that fell to its base may have been held there, too high.
        if total.into() % 2 != 0 || self.lowest.reduce_min() == T::BASE {
            return Err(SweepError::Overflowed);
        }
        Ok((base + above_base(total)) as u64)
    }

    /// Gives diagonal `d` its first totals, from `d - 1`, or returns `false` if the map has ended.
    #[inline(always)]
    pub fn open(&mut self, d: usize) -> bool {
        if self.columns(d).is_empty() {
            return false;
        }
        let (row, mut rise) = (self.ring.row(d - 1), 0);
        if d.is_multiple_of(T::REBASE_INTERVAL) {
            let least = least(self.cut[0], &row.blocks[row.span.clone()]).reduce_min();
            rise = (above_base(least) - T::LEEWAY).clamp(0, T::MOST_RISE);
        }
        let base = row.base + rise;
        self.lay(d, base);
        self.forward(d);
        true
    }

    /// The columns of diagonal `d` that are on the map.
    #[inline(always)]
    pub fn columns(&self, d: usize) -> Range<usize> {
        (d + 1).saturating_sub(self.height)..self.scan.width.min(d + 1)
    }

    /// Relaxes diagonal `d` from `d - 1`.
    #[inline(always)]
    pub fn forward(&mut self, d: usize) {
        let (source, row) = self.ring.pair(d - 1, d);
        let (mut before, rebase) = (self.cut, T::doubled(source.base - row.base));
        for (&Block { total: above, .. }, block) in row.beside(&source.blocks) {
            block.relax(above, to_the_left(before, above), rebase);
            before = above;
        }
    }

    /// Relaxes diagonal `d` from `d + 1`, and says whether a total fell.
    #[inline(always)]
    pub fn backward(&mut self, d: usize) -> bool {
        let (source, row) = self.ring.pair(d + 1, d);
        let (mut after, rebase) =
            (source.blocks[row.span.end].total, T::doubled(source.base - row.base));
        let mut changes = Vector::<S, T>::splat(self.simd, T::default());
        for (&Block { total: below, .. }, block) in row.beside(&source.blocks).rev() {
            let old = block.total;
            block.relax(below, to_the_right(below, after), rebase);
            changes |= old[0] ^ block.total[0] | old[1] ^ block.total[1];
            after = below;
        }
        any(changes)
    }

    /// Gives diagonal `d` a row of the ring, with its risks and no totals.
    #[inline(always)]
    fn lay(&mut self, d: usize, base: i32) {
        let (columns, row) = (self.columns(d), self.ring.row(d));
        (row.span, row.base) = (span(&columns, Self::COLUMNS), base);
        let (first, last) = (row.span.start, row.span.end - 1);
        // The diagonal before may read one block further left.
        for block in &mut row.blocks[first.saturating_sub(1)..=last] {
            let [even, odd] = std::mem::replace(&mut block.total, self.cut);
            self.lowest = self.lowest.min(even.min(odd));
        }

        let (risks, by) = self.scan.diagonal(d, first * Self::COLUMNS, Self::COLUMNS / 2);
        for (block, (even, odd)) in row.blocks[first..=last].iter_mut().zip(risks) {
            let risk = raised::<S, Vector<S, T::Unsigned>>;
            block.risk =
                [risk(self.simd, even, by).cast_signed(), risk(self.simd, odd, by).cast_signed()];
        }
        // Outside the map, any risk of 9 or more is exact: a route that strays there can then keep
        // to the edge instead, for no more. A high one ends waves there sooner, and this is the
        // highest to which a rise can be added.
        let outside =
            Vector::<S, T>::splat(self.simd, T::doubled(T::CUT.into() / 2 - T::MOST_RISE));
        let inside = |index: usize, column: usize| column.saturating_sub(index * Self::COLUMNS);
        let (start, end) = (inside(first, columns.start), inside(last, columns.end));
        let risk = &mut row.blocks[first].risk;
        *risk = joined([outside; 2], start, *risk);
        let risk = &mut row.blocks[last].risk;
        *risk = joined(*risk, end, [outside; 2]);
    }
}

impl<V> Block<V> {
    /// Enters each cell from the better of two neighbours, whose totals gain `rebase` on the way.
    #[inline(always)]
    fn relax<S: Simd>(&mut self, one: Stripes<V>, other: Stripes<V>, rebase: V::Element)
    where
        V: SimdInt<S>,
    {
        let mut risk = self.risk;
        // In bytes the base changes so often that adding 0 is quicker than asking.
        if size_of::<V::Element>() == 1 || rebase != V::Element::default() {
            risk = [risk[0] + rebase, risk[1] + rebase];
        }
        self.total = by_stripe(
            #[inline(always)]
            |at| self.total[at].min(one[at].min(other[at]).saturating_add(risk[at])),
        );
    }
}

/// In each lane, the least of `so_far` and the totals in `blocks`.
#[inline(always)]
fn least<S: Simd, V: SimdInt<S>>(mut so_far: V, blocks: &[Block<V>]) -> V {
    for &Block { total: [even, odd], .. } in blocks {
        so_far = so_far.min(even.min(odd));
    }
    so_far
}

#[inline(always)]
fn above_base<T: Total>(total: T) -> i32 {
    (total.into() - T::BASE.into()) / 2
}
