//! The rounds of a sweep: open a few diagonals, go backward while totals fall, and forward again.

use common::simd::sweep::{Log, Pace, SweepError};
use common::trace::Pass;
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
    is_wide: bool,
    log: Log<'_>,
) -> Result<u64, SweepError> {
    let mut sweep = Sweep::<S, T>::new(simd, scan, height, pace.depth, is_wide);
    // The wider the map, the deeper some wave goes: about a diagonal more for twice the width.
    let unwatched = (scan.width.ilog2() as usize).saturating_sub(6).min(pace.depth / 4);
    settle(&mut sweep, pace, unwatched, log)?;
    sweep.total_at_exit()
}

/// Opens every diagonal and relaxes until no cost can fall.
#[inline(always)]
fn settle<S: Simd, T: Total>(
    diagonals: &mut Sweep<'_, S, T>,
    pace: Pace,
    unwatched: usize,
    mut log: Log<'_>,
) -> Result<(), SweepError> {
    // Between rounds, only forward moves from `frontier` and after can improve anything.
    let (mut frontier, mut newest) = (0, 0);
    let mut has_ended = false;
    let mut relaxed = 0;

    while !has_ended || frontier < newest {
        diagonals.forward(frontier..newest);
        note_again(&mut log, frontier + 1..newest + 1);

        // While a deep wave is under way, opening more would push its tail out of the ring.
        let limit = (newest + pace.stride).min(frontier + pace.depth / 2);
        while !has_ended && newest < limit {
            has_ended = !diagonals.open(newest + 1);
            if let Some(log) = log.as_mut().filter(|_| !has_ended) {
                log.push(Pass { diagonal: newest + 1, lanes: diagonals.columns(newest + 1) });
            }
            newest += usize::from(!has_ended);
        }

        // Back over all that was relaxed, and onward for as long as the wave keeps improving. The
        // newest nearly always improve, and taking that for granted can only cost a pass.
        let (swept_from, oldest) = (frontier, newest.saturating_sub(pace.depth - 1));
        let mut d = newest;
        while !has_ended && d > oldest && newest - d < unwatched {
            d -= 1;
            diagonals.backward(d);
        }
        frontier = d;
        while d > oldest && (d > swept_from || d == frontier) {
            d -= 1;
            frontier = if diagonals.backward(d) { d } else { frontier };
        }
        note_again(&mut log, (d..newest).rev());
        if frontier == oldest && oldest > 0 {
            return Err(SweepError::WaveTooDeep);
        }

        relaxed += 2 * (newest - d);
        if relaxed > pace.passes * (newest + pace.depth) {
            return Err(SweepError::TooMuchWork);
        }
    }
    Ok(())
}

/// Notes another pass over each of the `diagonals`.
#[inline(always)]
fn note_again(log: &mut Log<'_>, diagonals: impl Iterator<Item = usize>) {
    #[cold]
    fn repeat(log: &mut Vec<Pass>, diagonals: impl Iterator<Item = usize>) {
        for diagonal in diagonals {
            let last = log.iter().rfind(|pass| pass.diagonal == diagonal);
            log.push(last.cloned().unwrap_or(Pass { diagonal, lanes: 0..1 }));
        }
    }
    if let Some(log) = log {
        repeat(log, diagonals);
    }
}
