//! What two or more vector kernels share. It changes with tuning, and is no part of the stable
//! interface.
//!
//! Whatever a kernel calls must be `#[inline(always)]`, or it is compiled without the level's
//! instructions. If a profile shows a closure or a `fearless_simd` function by name, that has
//! happened. Code that is generic over the vector is compiled for each level and each size of lane,
//! which is much of the first build, so keep all that can be outside it.

pub mod lanes;
pub mod stripes;
pub mod sweep;

use fearless_simd::Level;

use crate::VectorLevel;

/// What a kernel dispatches on.
pub fn token(level: VectorLevel) -> Level {
    level.0
}
