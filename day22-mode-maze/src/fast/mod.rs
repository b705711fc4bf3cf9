//! The tuned solver: sweeping diagonals, with a lane for each column and a vector for each tool.
//!
//! - A route's *delay* at region (x, y) is its minutes so far, less x + y. The lanes hold delays.
//! - The *forecast* is a guess at how large the best route's delay can be. It limits how far the
//!   sweep looks. If it proves too low, the sweep runs again with a higher one.
//! - The *tape* is the newest diagonals, laid end to end in memory. Older ones are dropped.
//!
//! The cave has no end, so `reach.rs` works out how much of it a best route could touch, and has
//! the proof. `erosion.rs` makes each diagonal's regions as the sweep gets there, and `block.rs`
//! has the rules for entering them. `tape.rs` holds and relaxes the newest diagonals, `base.rs`
//! keeps their numbers small, and `kernel.rs` puts it all together.
//!
//! In a profile at AVX2 on a Zen 3, 35% of the time is sweeping forward, 35% sweeping backward, 15%
//! erosion and 5% part 1. There are about 13 passes, since a best route turns some 300 times and
//! each turn takes a round. The proof needs about 150 columns for most of the way, because travel
//! on a slant adds almost no delay. A quarter of the vector instructions are lane shifts.

mod base;
mod block;
mod erosion;
mod kernel;
mod reach;
mod tape;
#[cfg(test)]
mod tests;

use common::simd::sweep::{Log, Pace, SweepError};
use common::trace::Pass;
use common::{Outcome, Part, Settings, VectorLevel, simd};
use erosion::TallCave;
use fearless_simd::dispatch;
use reach::Reach;

use crate::Cave;
use crate::solvers::route;

/// The most regions that a tape may have to keep, at up to 12 bytes each.
const MAX_KEPT: usize = 1 << 24;

pub(crate) fn solve(cave: &Cave, part: Part, settings: Settings) -> Outcome {
    let (tall, level) = (TallCave::new(cave), settings.level);
    match part {
        Part::One => {
            Outcome::Solved(dispatch!(simd::token(level), simd => erosion::risk(simd, &tall)))
        }
        Part::Two if !cave.has_route() => Outcome::NoRoute,
        Part::Two => match Attempt::FIRST.until_proved(&tall, level, None) {
            Some(minutes) => Outcome::Solved(minutes),
            // No cave is known to get here, but nothing proves that none does.
            None => route::best(cave, settings.budget).map(|best| Some(best?.cost())).into(),
        },
    }
}

/// The fewest minutes in a cave that ends `margin` regions past the target, unless it defeats
/// sweeping. The mouth must not be wet.
pub fn minutes_within(cave: &Cave, margin: usize, level: VectorLevel) -> Option<u64> {
    Attempt { margin, ..Attempt::FIRST }.until_proved(&TallCave::new(cave), level, None)
}

/// The sweep's passes for part 2, and whether it gave the answer. The mouth must not be wet.
pub(crate) fn passes(cave: &Cave, level: VectorLevel) -> (Vec<Pass>, bool) {
    let mut passes = Vec::new();
    let minutes = Attempt::FIRST.until_proved(&TallCave::new(cave), level, Some(&mut passes));
    (passes, minutes.is_some())
}

/// How to sweep. Each choice is the quick one at first, and gives way if it proves too little.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    margin: usize,
    caution: u32,
    in_bytes: bool,
    pace: Pace,
}

impl Attempt {
    const FIRST: Self = Self {
        margin: usize::MAX,
        caution: 1,
        in_bytes: true,
        pace: Pace { stride: 4, depth: 32, passes: 1024 },
    };

    fn until_proved(
        mut self,
        cave: &TallCave,
        level: VectorLevel,
        mut log: Log<'_>,
    ) -> Option<u64> {
        loop {
            match self.run(cave, level, log.as_deref_mut()) {
                Ok(Some(delay)) => return Some(cave.minutes(delay)),
                Ok(None) => self.caution *= 2,
                Err(SweepError::WaveTooDeep) => self.pace.depth *= 4,
                Err(SweepError::Overflowed) if self.in_bytes => self.in_bytes = false,
                Err(_) => return None,
            }
        }
    }

    /// The least delay, or `None` if the forecast was too low to prove it.
    fn run(
        self,
        cave: &TallCave,
        level: VectorLevel,
        log: Log<'_>,
    ) -> Result<Option<u32>, SweepError> {
        let (reach, pace) = (Reach::new(cave, self.caution).cut_off(self.margin), self.pace);
        if pace.depth * reach.width() > MAX_KEPT {
            Err(SweepError::TooMuchWork)
        } else if self.in_bytes {
            dispatch!(simd::token(level), simd => kernel::sweep::<_, u8>(simd, cave, reach, pace, log))
        } else {
            dispatch!(simd::token(level), simd => kernel::sweep::<_, u16>(simd, cave, reach, pace, log))
        }
    }
}
