//! The tuned solver: [`common::simd::sweep`] with a lane for each column, in bytes where they are
//! enough.
//!
//! The tiled map is never built. `risks.rs` makes each diagonal's risks as the sweep reaches it,
//! `kernel.rs` relaxes them, a `block.rs` at a time, and `rounds.rs` says in what order. On a wide
//! map, `waves.rs` says which blocks a pass can skip. A map that is no good for sweeping goes to the
//! bucket queue instead, so the worst case stays linear.
//!
//! In a profile at AVX2 on a Zen 5, 60% of the time is sweeping, 25% opening diagonals, and 7%
//! skewing and tiling the scan. Exactness takes about 6 passes over each diagonal. A diagonal is
//! only a few blocks, so each pass waits for the stores and the lane shift of the one before.
//!
//! Skipping the cells whose total plus distance to the exit is too high would save almost nothing,
//! as A*'s count of states shows. Working out a lower bound that is tight enough takes about as
//! many passes as it saves.
//!
//! Bytes would do for about three in four random scans with a side of 150, and for hardly any of
//! 200. They are not tried above a side of 120, since a failed try adds half to the time. A
//! sweep in 16 bits takes twice as long as one in bytes.

mod block;
mod kernel;
mod ring;
mod risks;
mod rounds;
#[cfg(test)]
mod tests;
mod waves;

use common::simd::sweep::{Log, Pace, SweepError};
use common::trace::Pass;
use common::{Outcome, Part, VectorLevel, simd};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use kernel::Total;
use risks::SkewedScan;

use crate::Scan;
use crate::scan::tiles;
use crate::solvers::buckets;
use crate::solvers::map::Map;

/// The paces leave random maps room to spare, yet give up on a maze before they have spent what
/// the bucket queue will. A large map has more chances of a deep wave, so it needs more of both.
const SMALL_PACE: Pace = Pace { stride: 2, depth: 32, passes: 18 };
const LARGE_PACE: Pace = Pace { stride: 2, depth: 64, passes: 32 };
const SMALL_CELLS: usize = 1 << 18;

/// On its way to a cheaper tile, a best route falls behind others by up to about a tile's side.
/// Beyond what a byte spans, trying bytes first would mostly be wasted.
const LONGEST_IN_BYTES: usize = 120;

/// From this many columns on, skipping blocks saves more than it costs to know which. That is
/// sooner with SSE, whose narrow blocks are more in number and quick to test.
fn wide<S: Simd>(_: S) -> usize {
    if cfg!(target_arch = "x86_64") && S::u8s::LEN == 16 { 1024 } else { 2048 }
}

pub(crate) struct Solver<'a> {
    scan: &'a Scan,
    skewed: SkewedScan,
    level: VectorLevel,
    /// The fewest columns at which waves are followed.
    wide: usize,
}

impl<'a> Solver<'a> {
    pub fn new(scan: &'a Scan, level: VectorLevel) -> Self {
        let skewed = dispatch!(simd::token(level), simd => SkewedScan::new(simd, &scan.risks));
        Self { scan, skewed, level, wide: dispatch!(simd::token(level), simd => wide(simd)) }
    }

    pub fn lowest_risk(&self, part: Part) -> Outcome {
        match self.sweep(part, self.pace(part), None) {
            Ok(total) => Outcome::Solved(total),
            // It needs no budget: at a byte a cell, the largest map is well within the default.
            Err(_) => buckets::solve(Map::new(self.scan, part), |_| {}).outcome(),
        }
    }

    /// The sweep's passes, and whether it gave the answer.
    pub fn passes(&self, part: Part) -> (Vec<Pass>, bool) {
        let mut passes = Vec::new();
        let is_solved = self.sweep(part, self.pace(part), Some(&mut passes)).is_ok();
        (passes, is_solved)
    }

    fn pace(&self, part: Part) -> Pace {
        let pace = if self.scan.cells(part) <= SMALL_CELLS { SMALL_PACE } else { LARGE_PACE };
        // A pass over however short a diagonal costs about what the queue spends on one cell.
        Pace { passes: pace.passes.min(self.skewed.width * tiles(part)), ..pace }
    }

    /// The lowest total risk, unless the map defeats sweeping.
    fn sweep(&self, part: Part, pace: Pace, mut log: Log<'_>) -> Result<u64, SweepError> {
        if self.skewed.height <= LONGEST_IN_BYTES {
            match self.sweep_in::<i8>(part, pace, log.as_deref_mut()) {
                Err(SweepError::Overflowed) => {}
                swept => return swept,
            }
        }
        self.sweep_in::<i16>(part, pace, log)
    }

    fn sweep_in<T: Total>(&self, part: Part, pace: Pace, log: Log<'_>) -> Result<u64, SweepError> {
        let (level, tiles) = (simd::token(self.level), tiles(part));
        let scan = dispatch!(level, simd => self.skewed.across(simd, tiles));
        let (height, is_wide) = (scan.height * tiles, scan.width >= self.wide);
        dispatch!(level, simd => rounds::sweep::<_, T>(simd, &scan, height, pace, is_wide, log))
    }
}
