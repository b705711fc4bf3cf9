//! What the vector kernels share.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x32, u16x32};

/// A block of columns: one register with AVX-512, and two or four with narrower vectors.
pub type Lanes<S> = u16x32<S>;

/// The number of columns in a block.
pub const LANES: usize = 32;

/// The blocks of `lanes` that hold `columns` and the one column before them. With that column in
/// the span, and walled off, no value has to be carried into the first block.
#[inline(always)]
pub fn span(columns: &Range<usize>, lanes: usize) -> Range<usize> {
    columns.start.saturating_sub(1) / lanes..columns.end.div_ceil(lanes)
}

/// The column of each lane of a block.
#[inline(always)]
pub fn columns_of<S: Simd>(simd: S, block: usize) -> Lanes<S> {
    Lanes::from_fn(simd, |lane| lane as u16) + (block * LANES) as u16
}

/// Which lanes of a block lie in `columns`.
#[inline(always)]
pub fn lanes_in<S: Simd>(simd: S, block: usize, columns: &Range<usize>) -> mask16x32<S> {
    // A column before the start wraps to a huge number.
    (columns_of(simd, block) - columns.start as u16).simd_lt(columns.len() as u16)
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
