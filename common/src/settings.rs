//! How much a solver may spend, and which instructions it may use.

use std::fmt;

use fearless_simd::Level;

use crate::search::Weight;

/// What a [`Solver`](crate::Solver) runs under. The default is the full budget and the best
/// vector level.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The limit on each search.
    pub budget: Budget,
    /// The instructions that `fast` uses.
    pub level: VectorLevel,
    /// The weight of A*'s estimate, where it is drawn.
    pub weight: Weight,
}

impl Settings {
    /// These settings with another budget.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// These settings with another vector level.
    pub fn with_level(self, level: VectorLevel) -> Self {
        Self { level, ..self }
    }
}

/// A limit on one search, in the states that a `pathfinding` search may expand. Methods that
/// spend less on a state scale it to their own unit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// A budget of `states` states.
    pub const fn new(states: u64) -> Self {
        Self(states)
    }

    /// The number of states.
    pub const fn states(self) -> u64 {
        self.0
    }
}

impl Default for Budget {
    /// 16 million states, which `pathfinding` holds in about 1 GB.
    fn default() -> Self {
        Self(16_000_000)
    }
}

/// A set of vector instructions that this processor has. The default is the best.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel(pub(crate) Level);

impl VectorLevel {
    /// Every level that this processor has, the best first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![Self(best)];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_avx2().map(|token| Self(Level::Avx2(token))));
            levels.extend(best.as_sse4_2().map(|token| Self(Level::Sse4_2(token))));
            levels.extend(best.as_sse2().map(|token| Self(Level::Sse2(token))));
        }
        levels.dedup_by_key(|level| level.name());
        levels
    }

    /// The level's name, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            _ => "portable",
        }
    }
}

impl Default for VectorLevel {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
