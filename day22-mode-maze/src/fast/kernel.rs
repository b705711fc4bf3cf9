//! Relaxing one diagonal from its neighbour, a block at a time.
//!
//! Lane x of diagonal d is the region (x, d - x). Its neighbours are lanes x - 1 and x of the
//! diagonal before, and lanes x and x + 1 of the one after.

use std::ops::Range;

use common::lanes::{LANES, Lanes, from_left, lanes_in, span};
use common::sweep::{Defeat, Diagonals, Log, Pace, Ring, settle};
use fearless_simd::prelude::*;

use super::block::{Block, ByTool, Delays, SOLID, by_tool, least};
use super::erosion::{Erosion, TallCave, kinds};
use super::reach::Reach;
use crate::cave::{CHANGE, Tool};

/// How many diagonals pass between narrowings of the reach.
const NARROW_INTERVAL: usize = 16;

/// The least delay at the target, or `None` if the forecast was too low to prove it.
#[inline(always)]
pub(super) fn sweep<S: Simd, V: Delays<S>>(
    simd: S,
    cave: &TallCave,
    reach: Reach,
    pace: Pace,
    log: Log<'_>,
) -> Result<Option<u32>, Defeat> {
    let never = [V::splat(simd, V::NEVER); 3];
    let blocks = reach.width().div_ceil(V::LEN);
    let mut sweep = Sweep {
        simd,
        cave,
        reach,
        erosion: Erosion::new(simd, cave, blocks * V::LEN),
        ring: Ring::new(pace.depth, blocks, Block { delay: never, barred: never }),
        depth: pace.depth,
        newest: 0,
        base: 0,
        best: u32::MAX,
        overflowed: false,
    };
    sweep.start();
    settle(&mut sweep, pace, log)?;
    sweep.look_at_target();
    if sweep.overflowed {
        return Err(Defeat::Overflowed);
    }
    Ok((sweep.best <= sweep.reach.limit).then_some(sweep.best))
}

struct Sweep<'a, S: Simd, V> {
    simd: S,
    cave: &'a TallCave,
    reach: Reach,
    erosion: Erosion<S>,
    /// Every block outside a row's span holds `NEVER`.
    ring: Ring<Block<V>>,
    depth: usize,
    newest: usize,
    /// What has been taken off every delay in the ring, to keep it within its lane.
    base: u32,
    /// The least delay at the target so far.
    best: u32,
    overflowed: bool,
}

/// The better of the neighbours above and to the left, where `before` precedes `above`.
#[inline(always)]
fn from_behind<S: Simd, V: Delays<S>>(before: ByTool<V>, above: ByTool<V>) -> ByTool<V> {
    by_tool(|tool| above[tool].min(from_left(before[tool], above[tool])))
}

/// The better of the neighbours below and to the right, where `after` follows `below`.
#[inline(always)]
fn from_ahead<S: Simd, V: Delays<S>>(below: ByTool<V>, after: ByTool<V>) -> ByTool<V> {
    by_tool(|tool| {
        below[tool].min(below[tool].slide::<1>(after[tool])).saturating_add(V::Element::from(2))
    })
}

impl<S: Simd, V: Delays<S>> Diagonals for Sweep<'_, S, V> {
    #[inline(always)]
    fn open(&mut self, d: usize, frontier: usize) -> bool {
        self.look_at_target();
        if d.is_multiple_of(NARROW_INTERVAL) {
            self.narrow(frontier);
        }
        if self.reach.columns(d).is_empty() || self.overflowed {
            return false;
        }
        self.erode(d);

        let (mut before, mut highest) = (self.never(), V::splat(self.simd, 0.into()));
        let (source, target) = self.ring.pair(d - 1, d);
        for index in target.span.clone() {
            let (above, block) = (source[index].delay, &mut target.blocks[index]);
            block.delay = block.enter(from_behind(before, above));
            // A solid lane is `NEVER` in both, and so counts as 0.
            highest = highest.max(least(block.delay) ^ least(block.barred));
            before = above;
        }
        self.make_room(highest);
        true
    }

    #[inline(always)]
    fn columns(&self, d: usize) -> Range<usize> {
        self.reach.columns(d)
    }

    #[inline(always)]
    fn forward(&mut self, d: usize) {
        let mut before = self.never();
        let (source, target) = self.ring.pair(d - 1, d);
        for index in target.span.clone() {
            let above = source[index].delay;
            target.blocks[index].relax(from_behind(before, above));
            before = above;
        }
    }

    #[inline(always)]
    fn backward(&mut self, d: usize) -> bool {
        let (source, target) = self.ring.pair(d + 1, d);
        let mut after = source[target.span.end].delay;
        let mut changes = V::splat(self.simd, 0.into());
        for index in target.span.clone().rev() {
            let (below, block) = (source[index].delay, &mut target.blocks[index]);
            let old = block.delay;
            block.relax(from_ahead(below, after));
            let [a, b, c] = by_tool(|tool| old[tool] ^ block.delay[tool]);
            changes |= a | b | c;
            after = below;
        }
        changes.simd_ne(V::Element::from(0)).any_true()
    }
}

impl<S: Simd, V: Delays<S>> Sweep<'_, S, V> {
    #[inline(always)]
    fn never(&self) -> ByTool<V> {
        [V::splat(self.simd, V::NEVER); 3]
    }

    /// Opens diagonal 0: the mouth, with the torch in hand.
    #[inline(always)]
    fn start(&mut self) {
        self.erode(0);
        let mut arriving = self.never();
        arriving[Tool::Torch as usize][0] = 0.into();
        self.ring.row(0).blocks[0].relax(arriving);
    }

    /// Gives diagonal `d` a row of the ring, and bars each region's tool.
    #[inline(always)]
    fn erode(&mut self, d: usize) {
        let (simd, never, columns) = (self.simd, self.never(), self.reach.columns(d));
        let (row, span) = (self.ring.row(d), span(&columns, V::LEN));
        if row.span != span {
            row.blocks[row.span.clone()].iter_mut().for_each(|block| block.delay = never);
            row.span = span.clone();
        }
        let levels = self.erosion.advance(d, &columns);
        for index in span {
            row.blocks[index].bar(V::pack(
                #[inline(always)]
                |part| {
                    let at = index * (V::LEN / LANES) + part;
                    lanes_in(simd, at, &columns)
                        .select(kinds(levels[at]), Lanes::splat(simd, SOLID))
                },
            ));
        }
        self.newest = d;
    }

    /// Sees to it that no delay that matters can saturate and pass for unreached, given the
    /// `highest` of each region's least delay on the newest diagonal.
    #[inline(always)]
    fn make_room(&mut self, highest: V) {
        // On the next diagonal, a delay is at most two changes of tool above these.
        let room = V::NEVER - V::Element::from(2 * CHANGE as u8);
        // Once the limit itself fits a lane, whatever saturates could not have won.
        let matters = |sweep: &Self| sweep.base + u32::from(room.into()) < sweep.reach.limit;
        if matters(self) && highest.simd_ge(room).any_true() {
            let lowered = self.rebase();
            self.overflowed = matters(self) && highest.reduce_max() - lowered >= room;
        }
    }

    /// Moves what all kept delays have in common into `base`, and returns it.
    #[inline(always)]
    fn rebase(&mut self) -> V::Element {
        let mut lowest = V::splat(self.simd, V::NEVER);
        for block in self.ring.blocks() {
            lowest = lowest.min(least(block.delay));
        }
        let lowest = lowest.reduce_min();
        for block in self.ring.blocks() {
            block.delay = by_tool(|tool| (block.delay[tool] - lowest) | block.barred[tool]);
        }
        self.base += u32::from(lowest.into());
        lowest
    }

    /// The delay in the target's column of diagonal `d`, if a route gets there.
    #[inline(always)]
    fn in_target_column(&mut self, d: usize, of: impl Fn(ByTool<V>) -> V) -> Option<u32> {
        let x = self.cave.x;
        let delay = of(self.ring.row(d).blocks[x / V::LEN].delay)[x % V::LEN];
        (delay != V::NEVER).then(|| self.base + u32::from(delay.into()))
    }

    /// Notes the delay at the target, while the ring still holds it.
    #[inline(always)]
    fn look_at_target(&mut self) {
        let d = self.cave.diagonal();
        if (d..d + self.depth).contains(&self.newest)
            && let Some(delay) = self.in_target_column(d, |delays| delays[Tool::Torch as usize])
        {
            self.best = self.best.min(delay);
            self.reach.limit = self.reach.limit.min(delay);
        }
    }

    /// Narrows the reach by what the settled diagonal `d` shows.
    #[inline(always)]
    fn narrow(&mut self, d: usize) {
        if let Some(delay) = self.in_target_column(d, least) {
            self.reach.forecast(d - self.cave.x, delay);
        }
        let floor = self.floor(d);
        self.reach.narrow(floor);
    }

    /// The least delay on the settled diagonal `d`, among lanes that could still win. A route
    /// that goes beyond `d` first gets there with no less.
    #[inline(always)]
    fn floor(&mut self, d: usize) -> u32 {
        let (row, mut floor) = (self.ring.row(d), u32::MAX);
        for index in row.span.clone() {
            let delays = least(row.blocks[index].delay);
            for (x, &delay) in (index as u32 * V::LEN as u32..).zip(delays.as_slice()) {
                let delay = self.base + u32::from(delay.into());
                floor = floor.min(if self.reach.can_win(x, delay) { delay } else { u32::MAX });
            }
        }
        floor
    }
}
