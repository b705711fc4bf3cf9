//! The tuned solver: [`common::sweep`] on 16-bit lanes, with a lane for each column.
//!
//! The tiled map is never built. `risks.rs` makes each diagonal's risks as the sweep reaches it,
//! and `kernel.rs` relaxes them. A map that defeats sweeping goes to the bucket queue instead, so
//! the worst case stays linear.

mod kernel;
mod risks;
#[cfg(test)]
mod tests;

use common::sweep::{Defeat, Pace};
use common::{Outcome, Part, VectorLevel};
use fearless_simd::dispatch;
use risks::SkewedScan;

use crate::map::Map;
use crate::scan::tiles;
use crate::{Scan, buckets};

/// Random scans take about 9 passes. By 32, the narrowest vectors have spent what the bucket queue
/// would.
const PACE: Pace = Pace { stride: 2, depth: 32, passes: 32 };
const SHORT_DIAGONAL: usize = 1024;
const DEEPEST_RING: usize = 128;

pub(crate) struct Solver<'a> {
    scan: &'a Scan,
    skewed: SkewedScan,
    level: VectorLevel,
}

impl<'a> Solver<'a> {
    pub fn new(scan: &'a Scan, level: VectorLevel) -> Self {
        let skewed = dispatch!(level.token(), simd => SkewedScan::new(simd, &scan.risks));
        Self { scan, skewed, level }
    }

    pub fn lowest_risk(&self, part: Part) -> Outcome {
        match self.sweep(part, PACE) {
            Ok(total) => Outcome::Solved(total),
            Err(_) => buckets::solve(Map::new(self.scan, part)).outcome(),
        }
    }

    /// The lowest total risk, unless the map defeats sweeping.
    fn sweep(&self, part: Part, mut pace: Pace) -> Result<u64, Defeat> {
        // Longer diagonals have more chances of a deep wave.
        if self.skewed.width * tiles(part) > SHORT_DIAGONAL {
            pace.depth *= 2;
        }
        loop {
            let (scan, level) = (&self.skewed, self.level.token());
            match dispatch!(level, simd => kernel::sweep(simd, scan, tiles(part), pace)) {
                Err(Defeat::OutranRing) if pace.depth < DEEPEST_RING => pace.depth *= 4,
                swept => return swept,
            }
        }
    }
}
