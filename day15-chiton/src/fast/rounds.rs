//! The rounds of a sweep: open a few diagonals, go backward while totals fall, and forward again.

use common::authoring::trace::Pass;
use common::simd::sweep::{Log, Pace, SweepError};
use fearless_simd::Simd;

use super::kernel::{Sweep, Total};
use super::risks::TileRow;

/// The lowest total risk across a map that is `height` cells high.
#[inline(always)]
pub(super) fn sweep<S: Simd, T: Total>(
    simd: S,
    scan: &TileRow,
    height: usize,
    pace: Pace,
    log: Log<'_>,
) -> Result<u64, SweepError> {
    let mut sweep = Sweep::<S, T>::new(simd, scan, height, pace.depth);
    settle(&mut sweep, pace, log)?;
    sweep.total_at_exit(pace.depth)
}

/// Opens every diagonal and relaxes until no cost can fall.
#[inline(always)]
fn settle<S: Simd, T: Total>(
    diagonals: &mut Sweep<'_, S, T>,
    pace: Pace,
    mut log: Log<'_>,
) -> Result<(), SweepError> {
    // Between rounds, only forward moves from `frontier` and after can improve anything.
    let (mut frontier, mut newest) = (0, 0);
    let mut has_ended = false;
    let mut relaxed = 0;

    while !has_ended || frontier < newest {
        for d in frontier..newest {
            diagonals.forward(d + 1);
            note_again(&mut log, d + 1);
        }

        // While a deep wave is under way, opening more would push its tail out of the ring.
        let limit = (newest + pace.stride).min(frontier + pace.depth / 2);
        while !has_ended && newest < limit {
            has_ended = !diagonals.open(newest + 1);
            if let Some(log) = log.as_mut().filter(|_| !has_ended) {
                log.push(Pass { diagonal: newest + 1, lanes: diagonals.columns(newest + 1) });
            }
            newest += usize::from(!has_ended);
        }

        // Back over all that was relaxed, and onward for as long as the wave keeps improving.
        let swept_from = frontier;
        let mut d = newest;
        frontier = newest;
        while d > swept_from || (d == frontier && d > 0) {
            d -= 1;
            if newest - d >= pace.depth {
                return Err(SweepError::WaveTooDeep);
            }
            note_again(&mut log, d);
            if diagonals.backward(d) {
                frontier = d;
            }
        }

        relaxed += 2 * (newest - d);
        if relaxed > pace.passes * (newest + pace.depth) {
            return Err(SweepError::TooMuchWork);
        }
    }
    Ok(())
}

/// Notes another pass over diagonal `d`.
#[inline(always)]
fn note_again(log: &mut Log<'_>, d: usize) {
    #[cold]
    fn repeat(log: &mut Vec<Pass>, diagonal: usize) {
        let last = log.iter().rfind(|pass| pass.diagonal == diagonal);
        log.push(last.cloned().unwrap_or(Pass { diagonal, lanes: 0..1 }));
    }
    if let Some(log) = log {
        repeat(log, d);
    }
}
