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
use common::simd::stripes::{Stripes, by_stripe, joined, to_the_left};
use common::simd::sweep::SweepError;
use fearless_simd::prelude::*;

use super::block::{Block, backward, entered, forward, least, totals};
use super::ring::Ring;
use super::risks::{TileRow, raised};
use super::waves::{Direction, Waves};

/// The most diagonals that a sweep can keep.
const DEEPEST: usize = 128;

/// A new base is set by the totals this many diagonals before, which still share the old one. The
/// newest are only just being stored, and waiting for them would hold up the round.
const LAG: usize = 2;

/// What a lane holds.
pub(super) trait Total:
    SimdIntElement<Unsigned: From<u8>, Signed = Self> + From<i8> + Into<i32>
{
    /// The lane's minimum, which stands for the base.
    const BASE: Self;
    /// The lane's maximum.
    const CUT: Self;
    /// How far a base is put below the least total in sight, which a backward wave may yet lower.
    const LEEWAY: i32;
    /// How many diagonals share a base.
    const REBASE_INTERVAL: usize;
    /// The most that a base rises at once: enough to keep up with nines.
    const MOST_RISE: i32 = 9 * Self::REBASE_INTERVAL as i32;
    /// Whether a wide map is ever swept in these. Where none is, no pass has to ask.
    const CAN_BE_WIDE: bool;

    /// Twice `risk`, which fits.
    fn doubled(risk: i32) -> Self;
}

impl Total for i8 {
    const BASE: Self = Self::MIN;
    const CUT: Self = Self::MAX;
    const LEEWAY: i32 = 2;
    const REBASE_INTERVAL: usize = 4;
    const CAN_BE_WIDE: bool = false;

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
    const CAN_BE_WIDE: bool = true;

    #[inline(always)]
    fn doubled(risk: i32) -> Self {
        2 * risk as Self
    }
}

type Vector<S, T> = <T as SimdIntElement>::Native<S>;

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
    /// Without these, a pass relaxes every block.
    waves: Option<Waves>,
}

impl<'a, S: Simd, T: Total> Sweep<'a, S, T> {
    const COLUMNS: usize = 2 * Vector::<S, T>::LEN;

    /// With diagonal 0 open, for a map that is `height` cells high.
    #[inline(always)]
    pub fn new(simd: S, scan: &'a TileRow, height: usize, depth: usize, is_wide: bool) -> Self {
        assert!(depth <= DEEPEST);
        let (cut, rises) = ([Vector::<S, T>::splat(simd, T::CUT); 2], [T::default(); DEEPEST]);
        let outside = Block { risk: Self::outside(simd, 0), total: cut };
        let blocks = scan.width.div_ceil(Self::COLUMNS);
        let ring = Ring::new(depth, blocks, outside);
        let waves = is_wide.then(|| Waves::new(depth, blocks));
        let mut sweep =
            Self { simd, scan, height, ring, rises, cut, lowest: cut[0], base: -1, tile: 0, waves };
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
            // Each step from there has a risk of 1 at least.
            let least = least(self.cut[0], self.ring.row(d - LAG)).reduce_min();
            rise = (above_base(least) + LAG as i32 - T::LEEWAY).clamp(0, T::MOST_RISE);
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
    pub fn forward(&mut self, sources: Range<usize>) {
        let (cut, first) = (self.cut, self.ring.span.start);
        let mut source = self.ring.row(sources.start);
        for d in sources {
            let row = self.ring.row(d + 1);
            let above = totals(source, cut);
            if let Some(waves) = &mut self.waves
                && T::CAN_BE_WIDE
            {
                waves.pass(
                    d + 1,
                    Direction::Forward,
                    #[inline(always)]
                    |block| {
                        let at = block.wrapping_sub(first);
                        at < row.len()
                            && any(forward(&row[at], above(at.wrapping_sub(1)), above(at)))
                    },
                );
            } else {
                let mut before = cut;
                for (block, above) in row.iter().zip(source) {
                    let above = above.get().total;
                    forward(block, before, above);
                    before = above;
                }
            }
            source = row;
        }
    }

    /// Relaxes diagonal `d` from `d + 1`, and says whether a total fell.
    #[inline(always)]
    pub fn backward(&mut self, d: usize) -> bool {
        let rises = self.rises[d % DEEPEST] + self.rises[(d + 1) % DEEPEST];
        let rises = Vector::<S, T>::splat(self.simd, rises);
        let (cut, first) = (self.cut, self.ring.span.start);
        let (source, row) = (self.ring.row(d + 1), self.ring.row(d));
        let below = totals(source, cut);
        if let Some(waves) = &mut self.waves
            && T::CAN_BE_WIDE
        {
            return waves.pass(
                d,
                Direction::Backward,
                #[inline(always)]
                |block| {
                    let at = block.wrapping_sub(first);
                    at < row.len() && any(backward(&row[at], below(at), below(at + 1), rises))
                },
            );
        }
        let (mut after, mut falls) = (cut, Vector::<S, T>::splat(self.simd, T::default()));
        for at in (0..row.len()).rev() {
            let below = below(at);
            falls |= backward(&row[at], below, after, rises);
            after = below;
        }
        any(falls)
    }

    /// Gives diagonal `d` a row of the ring, its risks and its first totals, all in one pass.
    #[inline(always)]
    fn lay(&mut self, d: usize, rise: i32) {
        let (simd, columns, tile) = (self.simd, self.columns(d), self.tile as u8);
        let oldest = self.columns(d.saturating_sub(self.ring.depth));
        self.ring.span = span(&(oldest.start..columns.end), Self::COLUMNS);
        self.rises[d % DEEPEST] = T::doubled(rise);
        if let Some(waves) = &mut self.waves
            && T::CAN_BE_WIDE
        {
            waves.open(d, &self.ring.span);
        }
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

#[inline(always)]
fn above_base<T: Total>(total: T) -> i32 {
    (total.into() - T::BASE.into()) / 2
}
