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

use std::cell::Cell;
use std::ops::Range;

use common::simd::lanes::{any, span};
use common::simd::stripes::{Stripes, by_stripe, joined, to_the_left, to_the_right};
use common::simd::sweep::SweepError;
use fearless_simd::prelude::*;

use super::ring::Ring;
use super::risks::{TileRow, raised};

/// The most diagonals that a sweep can keep.
const DEEPEST: usize = 128;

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
    /// Less the diagonal's rise, so that it is all that a step forward adds.
    risk: Stripes<V>,
    /// The cheapest way to each cell so far.
    total: Stripes<V>,
}

pub(super) struct Sweep<'a, S: Simd, T: Total> {
    simd: S,
    scan: &'a TileRow,
    height: usize,
    ring: Ring<Block<Vector<S, T>>>,
    /// Twice how far each diagonal's base is above the one before, as a ring.
    rises: [T; DEEPEST],
    cut: Stripes<Vector<S, T>>,
    /// The least of all the totals that have left the ring.
    lowest: Vector<S, T>,
    /// The newest diagonal's base, and the row of tiles in which it begins.
    base: i32,
    tile: usize,
}

impl<'a, S: Simd, T: Total> Sweep<'a, S, T> {
    const COLUMNS: usize = 2 * Vector::<S, T>::LEN;

    /// With diagonal 0 open, for a map that is `height` cells high.
    #[inline(always)]
    pub fn new(simd: S, scan: &'a TileRow, height: usize, depth: usize) -> Self {
        assert!(depth <= DEEPEST);
        let (cut, rises) = ([Vector::<S, T>::splat(simd, T::CUT); 2], [T::default(); DEEPEST]);
        let outside = Block { risk: Self::outside(simd, 0), total: cut };
        let ring = Ring::new(depth, scan.width.div_ceil(Self::COLUMNS), outside);
        let mut sweep =
            Self { simd, scan, height, ring, rises, cut, lowest: cut[0], base: -1, tile: 0 };
        sweep.lay(0, 0);
        let mut corner = sweep.ring.row(0)[0].get();
        corner.total[0][0] = T::BASE + T::doubled(1);
        sweep.ring.row(0)[0].set(corner);
        sweep
    }

    /// The answer, once no total can fall.
    #[inline(always)]
    pub fn total_at_exit(self) -> Result<u64, SweepError> {
        let x = self.scan.width - 1;
        let block =
            self.ring.row(x + self.height - 1)[x / Self::COLUMNS - self.ring.span.start].get();
        let total = block.total[x % 2][x % Self::COLUMNS / 2];
        // A total that fell to its base may have been held there, too high.
        if total.into() % 2 != 0 || least(self.lowest, self.ring.all()).reduce_min() == T::BASE {
            return Err(SweepError::Overflowed);
        }
        Ok((self.base + above_base(total)) as u64)
    }

    /// Gives diagonal `d` its first totals, from `d - 1`, or returns `false` if the map has ended.
    #[inline(always)]
    pub fn open(&mut self, d: usize) -> bool {
        if self.columns(d).is_empty() {
            return false;
        }
        let mut rise = 0;
        if d.is_multiple_of(T::REBASE_INTERVAL) {
            let least = least(self.cut[0], self.ring.row(d - 1)).reduce_min();
            rise = (above_base(least) - T::LEEWAY).clamp(0, T::MOST_RISE);
        }
        self.base += rise;
        self.tile += usize::from(d == (self.tile + 1) * self.scan.height);
        self.lay(d, rise);
        true
    }

    /// The columns of diagonal `d` that are on the map.
    #[inline(always)]
    pub fn columns(&self, d: usize) -> Range<usize> {
        (d + 1).saturating_sub(self.height)..self.scan.width.min(d + 1)
    }

    /// From each of the `sources` in turn, relaxes the diagonal after.
    #[inline(always)]
    pub fn forward(&self, sources: Range<usize>) {
        let mut source = self.ring.row(sources.start);
        for d in sources {
            let (row, mut before) = (self.ring.row(d + 1), self.cut);
            for (above, cell) in source.iter().zip(row) {
                let (above, Block { risk, total }) = (above.get().total, cell.get());
                let entered = entered(above, to_the_left(before, above), risk);
                cell.set(Block { risk, total: lesser(total, entered) });
                before = above;
            }
            source = row;
        }
    }

    /// Relaxes diagonal `d` from `d + 1`, and says whether a total fell.
    #[inline(always)]
    pub fn backward(&self, d: usize) -> bool {
        let rises = self.rises[d % DEEPEST] + self.rises[(d + 1) % DEEPEST];
        let (mut after, mut changes) = (self.cut, Vector::<S, T>::splat(self.simd, T::default()));
        let (source, row) = (self.ring.row(d + 1), self.ring.row(d));
        for at in (0..row.len()).rev() {
            let (below, Block { risk, total: old }) = (source[at].get().total, row[at].get());
            let uphill = [risk[0] + rises, risk[1] + rises];
            let total = lesser(old, entered(below, to_the_right(below, after), uphill));
            row[at].set(Block { risk, total });
            changes |= old[0] ^ total[0] | old[1] ^ total[1];
            after = below;
        }
        any(changes)
    }

    /// Gives diagonal `d` a row of the ring, its risks and its first totals, all in one pass.
    #[inline(always)]
    fn lay(&mut self, d: usize, rise: i32) {
        let (simd, columns, tile) = (self.simd, self.columns(d), self.tile as u8);
        let oldest = self.columns(d.saturating_sub(self.ring.depth));
        self.ring.span = span(&(oldest.start..columns.end), Self::COLUMNS);
        self.rises[d % DEEPEST] = T::doubled(rise);
        let (left, row) = (self.ring.span.start * Self::COLUMNS, self.ring.row(d));
        let risks = self.scan.diagonal(
            d - self.tile * self.scan.height,
            left,
            row.len(),
            Self::COLUMNS / 2,
        );

        let (mut before, mut lowest) = (self.cut, self.lowest);
        for ((above, cell), (even, odd)) in
            self.ring.row(d.wrapping_sub(1)).iter().zip(row).zip(risks)
        {
            let risk = by_stripe(
                #[inline(always)]
                |at| {
                    raised::<S, Vector<S, T::Unsigned>>(simd, [even, odd][at], tile).cast_signed()
                        - T::doubled(rise)
                },
            );
            let above = above.get().total;
            let total = entered(above, to_the_left(before, above), risk);
            let [even, odd] = cell.replace(Block { risk, total }).total;
            (before, lowest) = (above, lowest.min(even.min(odd)));
        }
        self.lowest = lowest;

        let (outside, start, end) =
            (Self::outside(simd, rise), columns.start - left, columns.end - left);
        for (at, cell) in row[..start.div_ceil(Self::COLUMNS)].iter().enumerate() {
            let columns = (start - at * Self::COLUMNS).min(Self::COLUMNS);
            cell.set(cell.get().dearer(joined(outside, columns, cell.get().risk)));
        }
        if let Some(cell) = row.get(end / Self::COLUMNS) {
            cell.set(cell.get().dearer(joined(cell.get().risk, end % Self::COLUMNS, outside)));
        }
    }

    /// Outside the map, any risk of 9 or more is exact: a route that strays there can then keep to
    /// the edge instead, for no more. A high one ends waves there sooner, and this is the highest to
    /// which a rise can be added.
    #[inline(always)]
    fn outside(simd: S, rise: i32) -> Stripes<Vector<S, T>> {
        [Vector::<S, T>::splat(simd, T::doubled(T::CUT.into() / 2 - T::MOST_RISE - rise)); 2]
    }
}

impl<V> Block<V> {
    /// This block, which has been entered once, as if it had had this higher `risk`.
    #[inline(always)]
    fn dearer<S: Simd>(self, risk: Stripes<V>) -> Self
    where
        V: SimdInt<S>,
    {
        let total = by_stripe(
            #[inline(always)]
            |at| self.total[at].saturating_add(risk[at] - self.risk[at]),
        );
        Self { risk, total }
    }
}

/// The totals on entering cells of this `risk` from the better of two neighbours.
#[inline(always)]
fn entered<S: Simd, V: SimdInt<S>>(
    one: Stripes<V>,
    other: Stripes<V>,
    risk: Stripes<V>,
) -> Stripes<V> {
    let [even, odd] = lesser(one, other);
    [even.saturating_add(risk[0]), odd.saturating_add(risk[1])]
}

#[inline(always)]
fn lesser<S: Simd, V: SimdInt<S>>(one: Stripes<V>, other: Stripes<V>) -> Stripes<V> {
    [one[0].min(other[0]), one[1].min(other[1])]
}

/// In each lane, the least of `so_far` and the totals in `blocks`.
#[inline(always)]
fn least<S: Simd, V: SimdInt<S>>(mut so_far: V, blocks: &[Cell<Block<V>>]) -> V {
    for block in blocks {
        let [even, odd] = block.get().total;
        so_far = so_far.min(even.min(odd));
    }
    so_far
}

#[inline(always)]
fn above_base<T: Total>(total: T) -> i32 {
    (total.into() - T::BASE.into()) / 2
}
