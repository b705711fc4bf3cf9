//! A block of regions along a diagonal, and the rules for entering them, for all three tools.
//!
//! Lane x of diagonal d is the region (x, d - x). Its neighbours are lanes x - 1 and x of the
//! diagonal before, and lanes x and x + 1 of the one after. Lanes hold delays, as `reach.rs`
//! defines them, so a forward move is free.

use std::ops::Range;

use common::simd::lanes::{from_left, lane_numbers};
use fearless_simd::prelude::*;

use super::erosion::Diagonal;
use crate::cave::CHANGE;

/// What a backward move adds to a delay. Every lane is held at least this high, so that one vector
/// of tolls serves both as that cost and as a mask.
pub(super) const BACK: u8 = 2;

/// What a lane holds. Bytes take twice the regions at a time, and 16 bits hold a far target's.
pub(super) trait Delay: SimdIntElement + From<u8> + Into<u32> {
    /// The delay where no route is known. Adding saturates, so it stays so.
    const NEVER: Self;

    /// The kinds of a diagonal's next block.
    fn next_kinds<S: Simd>(diagonal: &mut Diagonal<'_, S>) -> Vector<S, Self>;
}

pub(super) type Vector<S, D> = <D as SimdIntElement>::Native<S>;

impl Delay for u8 {
    const NEVER: u8 = u8::MAX;

    #[inline(always)]
    fn next_kinds<S: Simd>(diagonal: &mut Diagonal<'_, S>) -> S::u8s {
        diagonal.next_kinds().relaxed_narrow(diagonal.next_kinds())
    }
}

impl Delay for u16 {
    const NEVER: u16 = u16::MAX;

    #[inline(always)]
    fn next_kinds<S: Simd>(diagonal: &mut Diagonal<'_, S>) -> S::u16s {
        diagonal.next_kinds()
    }
}

/// A vector for each tool.
pub(super) type ByTool<S, D> = [Vector<S, D>; 3];

#[inline(always)]
pub(super) fn by_tool<V>(lanes: impl Fn(usize) -> V) -> [V; 3] {
    [lanes(0), lanes(1), lanes(2)]
}

/// The least delay with any tool.
#[inline(always)]
pub(super) fn least<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}

/// Consecutive regions of a diagonal.
#[derive(Clone, Copy)]
pub(super) struct Block<S: Simd, D: Delay> {
    /// The least delay so far.
    pub delay: ByTool<S, D>,
    /// `NEVER` where the tool is barred, and [`BACK`] elsewhere.
    pub toll: ByTool<S, D>,
}

impl<S: Simd, D: Delay> Block<S, D> {
    pub const LANES: usize = Vector::<S, D>::LEN;

    /// Regions that are out of reach.
    #[inline(always)]
    pub fn solid(simd: S) -> Self {
        let never = [Vector::<S, D>::splat(simd, D::NEVER); 3];
        Self { delay: never, toll: never }
    }

    /// Regions with no route yet. Each bars the tool with its kind's value.
    #[inline(always)]
    pub fn new(kinds: Vector<S, D>) -> Self {
        let splat = |delay: D| Vector::<S, D>::splat(kinds.token(), delay);
        let (never, back) = (splat(D::NEVER), splat(BACK.into()));
        let toll = by_tool(|tool| kinds.simd_eq(D::from(tool as u8)).select(never, back));
        Self { delay: [never; 3], toll }
    }

    /// Makes every region solid but those in `lanes`.
    #[inline(always)]
    pub fn wall_in(&mut self, lanes: Range<usize>) {
        let simd = self.toll[0].token();
        let (lane, solid) = (lane_numbers::<S, Vector<S, D>>(simd), Self::solid(simd));
        let at = |lane: usize| D::from(lane.min(Self::LANES) as u8);
        let is_inside = lane.simd_ge(at(lanes.start)) & lane.simd_lt(at(lanes.end));
        self.delay = by_tool(|tool| is_inside.select(self.delay[tool], solid.delay[tool]));
        self.toll = by_tool(|tool| is_inside.select(self.toll[tool], solid.toll[tool]));
    }

    /// After a move from above or from the left, and then a change of tool, where they gain.
    /// `before` is the block to the left of `above`.
    #[inline(always)]
    pub fn stepped_forward(self, before: Self, above: Self) -> Self {
        let left = by_tool(|tool| from_left(before.delay[tool], above.delay[tool]));
        let best = by_tool(|tool| self.delay[tool].min(above.delay[tool]).min(left[tool]));
        let allowed = by_tool(|tool| best[tool].max(self.toll[tool]));
        let changed = least(allowed).saturating_add(D::from(CHANGE as u8));
        Self { delay: by_tool(|tool| best[tool].min(changed).max(self.toll[tool])), ..self }
    }

    /// After a move from below or from the right, where it gains. `after` is the block to the
    /// right of `below`. A change of tool seldom pays here, so it is left to the next step forward.
    #[inline(always)]
    pub fn stepped_back(self, below: Self, after: Self) -> Self {
        let right = by_tool(|tool| below.delay[tool].slide::<1>(after.delay[tool]));
        let moved =
            by_tool(|tool| below.delay[tool].min(right[tool]).saturating_add(self.toll[tool]));
        Self { delay: by_tool(|tool| self.delay[tool].min(moved[tool])), ..self }
    }

    /// A vector that is 0 in the lanes whose delays are as in `old`.
    #[inline(always)]
    pub fn gains_on(self, old: Self) -> Vector<S, D> {
        let [a, b, c] = by_tool(|tool| self.delay[tool] ^ old.delay[tool]);
        a | b | c
    }
}
