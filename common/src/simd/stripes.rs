//! A block of columns, dealt out to two vectors like cards.
//!
//! Each column then has one neighbour in the same lane of the other vector. That halves the shifts
//! of lanes, which are slow on many processors.

use fearless_simd::prelude::*;

use crate::simd::lanes::{from_left, lane_numbers};

/// The even columns, and the odd ones.
pub type Stripes<V> = [V; 2];

/// What `lanes` gives for the even columns, 0, and for the odd ones, 1.
#[inline(always)]
pub fn by_stripe<V>(lanes: impl Fn(usize) -> V) -> Stripes<V> {
    [lanes(0), lanes(1)]
}

/// Each column's left neighbour, where `before` is the block to the left.
#[inline(always)]
pub fn to_the_left<S: Simd, V: SimdBase<S>>(
    [_, before]: Stripes<V>,
    [even, odd]: Stripes<V>,
) -> Stripes<V> {
    [from_left(before, odd), even]
}

/// Each column's right neighbour, where `after` is the block to the right.
#[inline(always)]
pub fn to_the_right<S: Simd, V: SimdBase<S>>(
    [even, odd]: Stripes<V>,
    [after, _]: Stripes<V>,
) -> Stripes<V> {
    [odd, even.slide::<1>(after)]
}

/// The first `columns` of `left`, and the rest of `right`.
#[inline(always)]
pub fn joined<S: Simd, V: SimdInt<S, Element: From<i8>>>(
    left: Stripes<V>,
    columns: usize,
    right: Stripes<V>,
) -> Stripes<V> {
    let lane = lane_numbers::<S, V>(left[0].token());
    by_stripe(
        #[inline(always)]
        |at| {
            let lanes = V::Element::from(((columns + 1 - at) / 2) as i8);
            lane.simd_lt(lanes).select(left[at], right[at])
        },
    )
}
