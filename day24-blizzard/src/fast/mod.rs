//! The tuned solver: every cell that the expedition could be in, as one bit each.
//!
//! A lane is a column and a bit is a row. A minute is then a few shifts, to spread the set to its
//! neighbours, and a mask, to clear the blizzards. `weather.rs` lays the blizzards out so that a
//! mask is three loads, `kernel.rs` runs the minutes, and `crossing.rs` knows when to stop.

mod crossing;
mod kernel;
#[cfg(test)]
mod tests;
mod weather;

use common::{Budget, Outcome, Settings, Solver};
use crossing::Crossing;
use fearless_simd::{Simd, dispatch};
use weather::{Weather, Word};

use crate::Valley;
use crate::journey::{self, Leg};

/// Takes a leg and the minute at which it begins to the minute at which it ends.
type Crosser<'a> = Box<dyn Fn(Leg, u64) -> Outcome + 'a>;

pub(crate) fn solver(valley: &Valley, settings: Settings) -> impl Solver {
    let (level, budget) = (settings.level.token(), settings.budget);
    // The narrower the word, the more columns a vector takes.
    let cross = match valley.inside.width().min(valley.inside.height()) {
        ..=8 => dispatch!(level, simd => crosser::<_, u8>(simd, valley, budget)),
        9..=16 => dispatch!(level, simd => crosser::<_, u16>(simd, valley, budget)),
        17..=32 => dispatch!(level, simd => crosser::<_, u32>(simd, valley, budget)),
        _ => dispatch!(level, simd => crosser::<_, u64>(simd, valley, budget)),
    };
    journey::solver(valley, move |leg, departure| cross(leg, departure).into())
}

#[inline(always)]
fn crosser<S: Simd, W: Word>(simd: S, valley: &Valley, budget: Budget) -> Crosser<'_> {
    let (weather, period) = (Weather::<S, W>::new(simd, valley), valley.period().into());
    Box::new(move |leg, departure| {
        let [first, last] = [leg.from, leg.to].map(|gap| weather.locate(valley.beside(gap)));
        Crossing { weather: &weather, first, last, departure, period, budget }.arrival()
    })
}
