//! The rounds of a sweep: open a few diagonals, and relax those that are not settled, forward and
//! then backward. When no move can gain, every delay is exact, as in Bellman–Ford.

use std::ops::Range;

use common::simd::sweep::{Log, Pace, SweepError};
use common::trace::Pass;
use fearless_simd::prelude::*;

use super::base::Base;
use super::block::{BACK, Block, ByTool, Delay, Vector, least};
use super::erosion::{Erosion, TallCave};
use super::reach::Reach;
use super::tape::Tape;
use crate::cave::Tool;

/// How many diagonals pass between narrowings of the reach.
const NARROW_INTERVAL: usize = 16;
/// The diagonals that the tape can hold, beyond those that it must keep.
const SPARE: usize = 5 * NARROW_INTERVAL;

/// The least delay at the target, or `None` if the forecast was too low to prove it.
#[inline(always)]
pub(super) fn sweep<S: Simd, D: Delay>(
    simd: S,
    cave: &TallCave,
    reach: Reach,
    pace: Pace,
    mut log: Log<'_>,
) -> Result<Option<u32>, SweepError> {
    let (lanes, depth) = (Block::<S, D>::LANES, pace.depth);
    let length = reach.width() / lanes + 1;
    let erosion = Erosion::new(simd, cave, length * lanes);
    let tape = Tape::new(simd, (depth + SPARE) * length + 1);
    let mut sweep = Sweep::<S, D> {
        simd,
        cave,
        reach,
        erosion,
        tape,
        depth,
        opened: 0,
        base: Base::default(),
        best: u32::MAX,
    };

    let (mut has_ended, mut relaxed) = (false, 0);
    while !has_ended || sweep.unsettled() > 0 {
        // While a deep wave is under way, opening more would push its tail off the tape.
        let known = sweep.opened;
        let stride = pace.stride.min((depth / 2).saturating_sub(sweep.unsettled()));
        while !has_ended && sweep.opened < known + stride {
            has_ended = !sweep.open();
        }
        relaxed += 2 * sweep.unsettled();
        if relaxed > pace.passes * (sweep.opened + pace.depth) {
            return Err(SweepError::TooMuchWork);
        }

        sweep.tape.forward();
        if let Some(log) = &mut log {
            log.extend(sweep.passes(sweep.tape.frontier..sweep.tape.blocks.len()));
        }
        if let Some(new) = sweep.position(known) {
            sweep.base.check(simd, &sweep.tape.blocks[new..], sweep.reach.limit)?;
        }
        let covered = sweep.tape.backward()?;
        if let Some(log) = &mut log {
            log.extend(sweep.passes(covered).into_iter().rev());
        }
        sweep.look_at_target();
    }
    Ok((sweep.best <= sweep.reach.limit).then_some(sweep.best))
}

struct Sweep<'a, S: Simd, D: Delay> {
    simd: S,
    cave: &'a TallCave,
    reach: Reach,
    erosion: Erosion<S>,
    tape: Tape<S, D>,
    /// The fewest diagonals that the tape keeps.
    depth: usize,
    /// The number of diagonals so far.
    opened: usize,
    base: Base,
    /// The least delay at the target so far.
    best: u32,
}

impl<S: Simd, D: Delay> Sweep<'_, S, D> {
    const LANES: usize = Block::<S, D>::LANES;

    /// How many of the newest diagonals could still gain by a step forward.
    #[inline(always)]
    fn unsettled(&self) -> usize {
        ((self.tape.blocks.len() - self.tape.frontier) as u32).div_ceil(self.tape.span.len() as u32)
            as usize
    }

    /// Where diagonal `d` begins, if it is on the tape.
    #[inline(always)]
    fn position(&self, d: usize) -> Option<usize> {
        let age = self.opened.checked_sub(d + 1)?;
        self.tape.blocks.len().checked_sub((age + 1) * self.tape.span.len())
    }

    /// Adds the next diagonal, with no routes yet, or returns `false` if none of it is in reach.
    #[inline(always)]
    fn open(&mut self) -> bool {
        let d = self.opened;
        if d.is_multiple_of(NARROW_INTERVAL) {
            self.narrow();
        }
        let columns = self.reach.columns(d);
        if columns.is_empty() {
            return false;
        }
        if d.is_multiple_of(NARROW_INTERVAL) {
            self.fit_tape();
        }

        let (span, parts) = (self.tape.span.clone(), Self::LANES / S::u16s::LEN);
        let mut diagonal = self.erosion.diagonal(d, span.start * parts..span.end * parts);
        let start = self.tape.blocks.len();
        for _ in span.clone() {
            self.tape.blocks.push(Block::new(D::next_kinds(&mut diagonal)));
        }
        let (first, last) = (columns.start.div_ceil(Self::LANES), columns.end / Self::LANES);
        for at in (span.start..first).chain(last..span.end) {
            let lane = |column: usize| column.saturating_sub(at * Self::LANES);
            self.tape.blocks[start + at - span.start]
                .wall_in(lane(columns.start)..lane(columns.end));
        }
        if d == 0 {
            self.tape.blocks[start].delay[Tool::Torch as usize][0] = BACK.into();
        }
        self.opened += 1;
        true
    }

    /// Fits the tape to the columns in reach until the next narrowing, and drops old diagonals.
    #[inline(always)]
    fn fit_tape(&mut self) {
        let oldest = self.reach.columns(self.opened.saturating_sub(self.depth));
        let newest = self.reach.columns(self.opened + NARROW_INTERVAL - 1);
        let span = oldest.start / Self::LANES..newest.end / Self::LANES + 1;
        let is_full = self.tape.blocks.len() > (self.depth + SPARE - NARROW_INTERVAL) * span.len();
        if is_full || self.base.must_rise || span != self.tape.span {
            self.tape.cut(self.depth, span);
        }
        if self.base.must_rise {
            self.base.raise(self.simd, &mut self.tape.blocks);
        }
    }

    /// The delay in the target's column of diagonal `d`, if a route gets there.
    #[inline(always)]
    fn in_target_column(&self, d: usize, of: impl Fn(ByTool<S, D>) -> Vector<S, D>) -> Option<u32> {
        let (x, span) = (self.cave.x, &self.tape.span);
        let start = self.position(d).filter(|_| span.contains(&(x / Self::LANES)))?;
        let lane =
            of(self.tape.blocks[start + x / Self::LANES - span.start].delay)[x % Self::LANES];
        (lane != D::NEVER).then(|| self.base.delay(lane))
    }

    /// Notes the delay at the target, while the tape holds it.
    #[inline(always)]
    fn look_at_target(&mut self) {
        if let Some(delay) =
            self.in_target_column(self.cave.diagonal(), |delays| delays[Tool::Torch as usize])
        {
            self.best = self.best.min(delay);
            self.reach.limit = self.reach.limit.min(delay);
        }
    }

    /// Narrows the reach by what the newest settled diagonal shows.
    #[inline(always)]
    fn narrow(&mut self) {
        let Some(d) = self.opened.checked_sub(self.unsettled() + 1) else { return };
        if let Some(delay) = self.in_target_column(d, least) {
            self.reach.forecast(d - self.cave.x, delay);
        }
        // A route that goes beyond this diagonal first gets there with no less than this delay.
        let mut floor = u32::MAX;
        let Some(start) = self.position(d) else { return };
        for (at, &block) in self.tape.span.clone().zip(&self.tape.blocks[start..]) {
            for (x, &lane) in ((at * Self::LANES) as u32..).zip(least(block.delay).as_slice()) {
                let delay = self.base.delay(lane);
                floor = floor.min(if self.reach.can_win(x, delay) { delay } else { u32::MAX });
            }
        }
        self.reach.narrow(floor);
    }

    /// These blocks of the tape as passes over diagonals, for the log.
    #[cold]
    fn passes(&self, blocks: Range<usize>) -> Vec<Pass> {
        let span = &self.tape.span;
        let pass = |diagonal: usize| {
            let (start, columns) = (self.position(diagonal)?, self.reach.columns(diagonal));
            let column = |block: usize| (span.start + block.saturating_sub(start)) * Self::LANES;
            let lanes =
                columns.start.max(column(blocks.start))..columns.end.min(column(blocks.end));
            (!lanes.is_empty()).then_some(Pass { diagonal, lanes })
        };
        let held = self.tape.blocks.len() / span.len();
        (self.opened.saturating_sub(held)..self.opened).filter_map(pass).collect()
    }
}
