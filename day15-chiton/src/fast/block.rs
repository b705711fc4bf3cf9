//! Consecutive cells of a diagonal, and one step into them.

use std::cell::Cell;

use common::simd::stripes::{Stripes, by_stripe, to_the_left, to_the_right};
use fearless_simd::prelude::*;

/// Consecutive cells of a diagonal, with all numbers doubled.
#[derive(Clone, Copy)]
pub(super) struct Block<V> {
    /// Less the diagonal's rise, so that it is all that a step forward adds.
    pub risk: Stripes<V>,
    /// The cheapest way to each cell so far.
    pub total: Stripes<V>,
}

impl<V: Copy> Block<V> {
    /// This block, which has been entered once, as if it had had this higher `risk`.
    #[inline(always)]
    pub fn dearer<S: Simd>(self, risk: Stripes<V>) -> Self
    where
        V: SimdInt<S>,
    {
        let total = by_stripe(
            #[inline(always)]
            |at| self.total[at].saturating_add(risk[at] - self.risk[at]),
        );
        Self { risk, total }
    }
}

/// Relaxes a block from the totals `above` it and those `before` them. A lane of the result is not 0
/// where a total fell.
#[inline(always)]
pub(super) fn forward<S: Simd, V: SimdInt<S>>(
    block: &Cell<Block<V>>,
    before: Stripes<V>,
    above: Stripes<V>,
) -> V {
    lower(block, entered(above, to_the_left(before, above), block.get().risk))
}

/// The same from the totals `below` it and `after` them, against the `rises` of both diagonals.
#[inline(always)]
pub(super) fn backward<S: Simd, V: SimdInt<S>>(
    block: &Cell<Block<V>>,
    below: Stripes<V>,
    after: Stripes<V>,
    rises: V,
) -> V {
    let [even, odd] = block.get().risk;
    lower(block, entered(below, to_the_right(below, after), [even + rises, odd + rises]))
}

/// The totals on entering cells of this `risk` from the better of two neighbours.
#[inline(always)]
pub(super) fn entered<S: Simd, V: SimdInt<S>>(
    one: Stripes<V>,
    other: Stripes<V>,
    risk: Stripes<V>,
) -> Stripes<V> {
    let [even, odd] = lesser(one, other);
    [even.saturating_add(risk[0]), odd.saturating_add(risk[1])]
}

/// The totals of any block of a `row`, which are `beyond` past either end.
#[inline(always)]
pub(super) fn totals<V: Copy>(
    row: &[Cell<Block<V>>],
    beyond: Stripes<V>,
) -> impl Fn(usize) -> Stripes<V> {
    move |at| if at < row.len() { row[at].get().total } else { beyond }
}

/// In each lane, the least of `so_far` and the totals in `blocks`.
#[inline(always)]
pub(super) fn least<S: Simd, V: SimdInt<S>>(mut so_far: V, blocks: &[Cell<Block<V>>]) -> V {
    for block in blocks {
        let [even, odd] = block.get().total;
        so_far = so_far.min(even.min(odd));
    }
    so_far
}

#[inline(always)]
fn lower<S: Simd, V: SimdInt<S>>(block: &Cell<Block<V>>, offered: Stripes<V>) -> V {
    let Block { risk, total: old } = block.get();
    let total = lesser(old, offered);
    block.set(Block { risk, total });
    old[0] ^ total[0] | old[1] ^ total[1]
}

#[inline(always)]
fn lesser<S: Simd, V: SimdInt<S>>(one: Stripes<V>, other: Stripes<V>) -> Stripes<V> {
    [one[0].min(other[0]), one[1].min(other[1])]
}
