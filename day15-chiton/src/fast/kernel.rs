//! Relaxing one diagonal from its neighbour, a block of lanes at a time.
//!
//! Lane x of diagonal d is the cell (x, d - x). Its neighbours are lanes x - 1 and x of the
//! diagonal before, and lanes x and x + 1 of the one after.

use std::ops::Range;

use common::lanes::{LANES, Lanes, from_left, span};
use common::sweep::{Defeat, Diagonals, Log, Pace, Ring, settle};
use fearless_simd::prelude::*;

use super::risks::SkewedScan;

/// As a total: not reached. As a risk: outside the map. Two of them add up within 16 bits.
pub(super) const NEVER: u16 = 0x7FFF;

/// How many diagonals pass before the totals are lowered again, to keep them under [`NEVER`].
const REBASE_INTERVAL: usize = 1024;

/// Consecutive cells of a diagonal.
#[derive(Clone, Copy)]
pub(super) struct Block<S: Simd> {
    pub risk: Lanes<S>,
    /// The cheapest way to each cell so far, less [`Sweep::base`].
    total: Lanes<S>,
}

/// The lowest total risk across `tiles` × `tiles` scans.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    scan: &SkewedScan,
    tiles: usize,
    pace: Pace,
    log: Log<'_>,
) -> Result<u64, Defeat> {
    let (width, height) = (scan.width * tiles, scan.height * tiles);
    let never = Lanes::splat(simd, NEVER);
    let mut ring =
        Ring::new(pace.depth, width.div_ceil(LANES), Block { risk: never, total: never });
    ring.row(0).blocks[0].total[0] = 0;
    ring.row(0).span = 0..1;

    let mut sweep = Sweep { simd, scan, width, height, ring, base: 0, overflowed: false };
    settle(&mut sweep, pace, log)?;
    if sweep.overflowed {
        return Err(Defeat::Overflowed);
    }
    let x = width - 1;
    let total = sweep.ring.row(x + height - 1).blocks[x / LANES].total[x % LANES];
    Ok(sweep.base + u64::from(total))
}

struct Sweep<'a, S: Simd> {
    simd: S,
    scan: &'a SkewedScan,
    width: usize,
    height: usize,
    ring: Ring<Block<S>>,
    /// What has been taken off every total in the ring.
    base: u64,
    overflowed: bool,
}

impl<S: Simd> Diagonals for Sweep<'_, S> {
    #[inline(always)]
    fn open(&mut self, d: usize, _frontier: usize) -> bool {
        if d.is_multiple_of(REBASE_INTERVAL) {
            self.rebase();
        }
        let columns = self.columns(d);
        if columns.is_empty() || self.overflowed {
            return false;
        }
        let never = Lanes::splat(self.simd, NEVER);
        let (source, row) = self.ring.pair(d - 1, d);
        row.span = span(&columns, LANES);
        row.blocks[row.span.start].risk = never;
        self.scan.write_risks(self.simd, d, columns, &mut row.blocks);

        let mut before = never;
        for (&Block { total: above, .. }, block) in row.beside(source) {
            let left = from_left(before, above);
            block.total = never.min(above.min(left) + block.risk);
            before = above;
        }
        true
    }

    #[inline(always)]
    fn columns(&self, d: usize) -> Range<usize> {
        (d + 1).saturating_sub(self.height)..self.width.min(d + 1)
    }

    #[inline(always)]
    fn forward(&mut self, d: usize) {
        let (source, row) = self.ring.pair(d - 1, d);
        let mut before = Lanes::splat(self.simd, NEVER);
        for (&Block { total: above, .. }, block) in row.beside(source) {
            let left = from_left(before, above);
            block.total = block.total.min(above.min(left) + block.risk);
            before = above;
        }
    }

    #[inline(always)]
    fn backward(&mut self, d: usize) -> bool {
        let (source, row) = self.ring.pair(d + 1, d);
        let mut after = source[row.span.end].total;
        let mut changes = Lanes::splat(self.simd, 0);
        for (&Block { total: below, .. }, block) in row.beside(source).rev() {
            let (old, right) = (block.total, below.slide::<1>(after));
            block.total = old.min(below.min(right) + block.risk);
            changes |= old ^ block.total;
            after = below;
        }
        changes.simd_ne(0).any_true()
    }
}

impl<S: Simd> Sweep<'_, S> {
    /// Moves what all kept totals have in common into `base`.
    #[inline(always)]
    fn rebase(&mut self) {
        let zero = Lanes::splat(self.simd, 0);
        let (mut least, mut most) = (zero + NEVER, zero);
        for &mut Block { total, .. } in self.ring.blocks() {
            least = least.min(total);
            most = most.max(total.simd_eq(NEVER).select(zero, total));
        }
        let (least, most) = (least.reduce_min(), most.reduce_max());
        for Block { total, .. } in self.ring.blocks() {
            *total = total.simd_eq(NEVER).select(*total, *total - least);
        }
        self.base += u64::from(least);
        // A cell costs at most 9 more than the one before it. If that leaves room until the next
        // rebase, no cell of the map can reach `NEVER` and pass for unreached.
        self.overflowed = usize::from(most - least) + 9 * REBASE_INTERVAL >= usize::from(NEVER);
    }
}
