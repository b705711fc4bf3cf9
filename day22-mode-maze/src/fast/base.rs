//! Keeping delays within their lanes, by counting them from a base that rises.

use common::simd::sweep::SweepError;
use fearless_simd::prelude::*;

use super::block::{BACK, Block, Delay, Vector, by_tool, least};
use crate::cave::CHANGE;

/// How near a delay may come to `NEVER` before the base is raised. Too little costs time, not
/// exactness.
const HEADROOM: u8 = 24;

#[derive(Default)]
pub(super) struct Base {
    /// What has been taken off every delay.
    offset: u32,
    /// Whether a delay has come near `NEVER` since the base last rose.
    pub must_rise: bool,
}

impl Base {
    /// The delay that a lane stands for.
    #[inline(always)]
    pub fn delay<D: Delay>(&self, lane: D) -> u32 {
        self.offset + lane.into() - u32::from(BACK)
    }

    /// Sees to it that no delay under `limit` has saturated and passes for unreached. The `new`
    /// blocks have just got their first delays, which are their highest.
    #[inline(always)]
    pub fn check<S: Simd, D: Delay>(
        &mut self,
        simd: S,
        new: &[Block<S, D>],
        limit: u32,
    ) -> Result<(), SweepError> {
        // Below this, one tool's delay leaves room for the other's.
        let ceiling = D::NEVER - D::from(CHANGE as u8 + BACK);
        // Once the limit itself fits a lane, whatever saturates could not have won.
        if self.offset + ceiling.into() >= limit {
            return Ok(());
        }
        let mut highest = Vector::<S, D>::splat(simd, 0.into());
        for &Block { delay: [a, b, _], toll: [toll_a, toll_b, _] } in new {
            // Of any two tools, one is allowed, unless the lane is solid. Then it counts as 0.
            highest = highest.max(a.min(b) - toll_a.min(toll_b));
        }
        let highest = highest.reduce_max();
        self.must_rise |= highest >= ceiling - D::from(HEADROOM);
        if highest < ceiling { Ok(()) } else { Err(SweepError::Overflowed) }
    }

    /// Moves what the delays of all `blocks` have in common into the base.
    #[inline(always)]
    pub fn raise<S: Simd, D: Delay>(&mut self, simd: S, blocks: &mut [Block<S, D>]) {
        let mut lowest = Vector::<S, D>::splat(simd, D::NEVER);
        for block in &*blocks {
            lowest = lowest.min(least(block.delay));
        }
        let common = lowest.reduce_min() - D::from(BACK);
        for Block { delay, .. } in blocks {
            *delay = by_tool(|tool| {
                delay[tool].simd_eq(D::NEVER).select(delay[tool], delay[tool] - common)
            });
        }
        *self = Self { offset: self.offset + common.into(), must_rise: false };
    }
}
