//! What the vector kernels share.

use std::ops::Range;

use fearless_simd::prelude::*;

/// The blocks of `lanes` that hold `columns` and the one column before them. With that column in
/// the span, and walled off, no value has to be carried into the first block.
#[inline(always)]
pub fn span(columns: &Range<usize>, lanes: usize) -> Range<usize> {
    columns.start.saturating_sub(1) / lanes..columns.end.div_ceil(lanes)
}

/// Each lane's left neighbour, where `before` is the vector to the left of `lanes`.
#[inline(always)]
pub fn from_left<S: Simd, V: SimdBase<S>>(before: V, lanes: V) -> V {
    // The shift must be a constant, and stable Rust does not take `V::LEN - 1` as one.
    match V::LEN {
        2 => before.slide::<1>(lanes),
        4 => before.slide::<3>(lanes),
        8 => before.slide::<7>(lanes),
        16 => before.slide::<15>(lanes),
        32 => before.slide::<31>(lanes),
        _ => before.slide::<63>(lanes),
    }
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn lane_numbers<S: Simd, V: SimdInt<S>>(simd: S) -> V {
    V::from_fn(simd, |lane| V::Element::try_from(lane).unwrap_or_default())
}

/// Whether any bit is set. It tests the whole vector: loading one lane of a vector that was just
/// stored stalls the processor.
#[inline(always)]
pub fn any<S: Simd, V: SimdInt<S>>(bits: V) -> bool {
    bits.simd_ne(V::Element::default()).any_true()
}
