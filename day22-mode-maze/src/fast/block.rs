//! A block of regions along a diagonal, and the rules for entering them, for all three tools.
//!
//! Lanes hold delays, as `reach.rs` defines them, so a forward move is free.

use common::lanes::Lanes;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::cave::CHANGE;

/// The kind of a lane that is out of reach: it bars every tool.
pub(super) const SOLID: u16 = 3;

/// A vector of delays. Bytes take twice the regions at a time, and 16 bits hold a far target's.
pub(super) trait Delays<S: Simd>: SimdInt<S, Element: From<u8> + Into<u16>> {
    /// The delay where no route is known. Adding saturates, so it stays so.
    const NEVER: Self::Element;

    /// Packs as many vectors of kinds as make one of these.
    fn pack(kinds: impl FnMut(usize) -> Lanes<S>) -> Self;
}

impl<S: Simd> Delays<S> for u8x64<S> {
    const NEVER: u8 = u8::MAX;

    #[inline(always)]
    fn pack(mut kinds: impl FnMut(usize) -> Lanes<S>) -> Self {
        kinds(0).relaxed_narrow(kinds(1))
    }
}

impl<S: Simd> Delays<S> for Lanes<S> {
    const NEVER: u16 = u16::MAX;

    #[inline(always)]
    fn pack(mut kinds: impl FnMut(usize) -> Lanes<S>) -> Self {
        kinds(0)
    }
}

/// A vector for each tool.
pub(super) type ByTool<V> = [V; 3];

#[inline(always)]
pub(super) fn by_tool<V>(lanes: impl Fn(usize) -> V) -> ByTool<V> {
    [lanes(0), lanes(1), lanes(2)]
}

/// The least delay with any tool.
#[inline(always)]
pub(super) fn least<S: Simd, V: Delays<S>>([a, b, c]: ByTool<V>) -> V {
    a.min(b).min(c)
}

#[derive(Clone, Copy)]
pub(super) struct Block<V> {
    /// The least delay so far.
    pub delay: ByTool<V>,
    /// `NEVER` where the tool is barred, and 0 elsewhere.
    pub barred: ByTool<V>,
}

impl<V> Block<V> {
    /// Bars each region's tool: the one with its kind's value.
    #[inline(always)]
    pub fn bar<S: Simd>(&mut self, kinds: V)
    where
        V: Delays<S>,
    {
        let (never, zero) = (V::splat(kinds.token(), V::NEVER), V::splat(kinds.token(), 0.into()));
        let is_solid = kinds.simd_eq(V::Element::from(SOLID as u8));
        for (tool, barred) in (0..).zip(&mut self.barred) {
            *barred = (kinds.simd_eq(V::Element::from(tool)) | is_solid).select(never, zero);
        }
    }

    /// The delays on arriving with these, and then changing tool where that is quicker.
    #[inline(always)]
    pub fn enter<S: Simd>(&self, arriving: ByTool<V>) -> ByTool<V>
    where
        V: Delays<S>,
    {
        let entered = by_tool(|tool| arriving[tool] | self.barred[tool]);
        let changed = least(entered).saturating_add(V::Element::from(CHANGE as u8));
        by_tool(|tool| arriving[tool].min(changed) | self.barred[tool])
    }

    /// Keeps the better of the delays so far and those from arriving with these.
    #[inline(always)]
    pub fn relax<S: Simd>(&mut self, arriving: ByTool<V>)
    where
        V: Delays<S>,
    {
        let entered = self.enter(arriving);
        self.delay = by_tool(|tool| self.delay[tool].min(entered[tool]));
    }
}
