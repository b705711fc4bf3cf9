//! How much A* trusts its estimate.

use std::fmt;
use std::str::FromStr;

/// What A*'s estimate is multiplied by. At 0 the search is Dijkstra, and above 1 it may miss the
/// cheapest route.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(f64);

impl Weight {
    /// The weight of ordinary A*, which leaves the estimate as it is.
    pub const ONE: Self = Self(1.0);
    /// A weight so high that A* goes by its estimate, and the cost so far only breaks ties.
    pub const GREEDY: Self = Self(1000.0);

    /// The `estimate` multiplied by this weight, and rounded down.
    pub fn times(self, estimate: u32) -> u32 {
        (self.0 * f64::from(estimate)) as u32
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl FromStr for Weight {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let weight =
            if text == "greedy" { Some(Self::GREEDY) } else { text.parse().ok().map(Self) };
        weight
            .filter(|it| (Self(0.0)..=Self::GREEDY).contains(it))
            .ok_or("give a number from 0 to 1000, or `greedy`")
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::GREEDY { f.write_str("greedy") } else { write!(f, "weight {}", self.0) }
    }
}
