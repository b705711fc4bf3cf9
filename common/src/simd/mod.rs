//! What two or more vector kernels share. It changes with tuning, and is no part of the stable
//! interface.

pub mod lanes;
pub mod stripes;
pub mod sweep;

use fearless_simd::Level;

use crate::VectorLevel;

/// What a kernel dispatches on.
pub fn token(level: VectorLevel) -> Level {
    level.0
}
