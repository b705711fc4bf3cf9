//! The tuned solver: every cell that the expedition could be in, as one bit each.
//!
//! A lane is a column and a bit is a row. A minute is then a few shifts, to move the set to its
//! neighbours, and a mask, to clear the blizzards. `weather.rs` lays the blizzards out so that a
//! mask is three loads, `kernel.rs` runs the minutes, and `crossing.rs` knows when to stop.

mod crossing;
mod kernel;
mod route;
#[cfg(test)]
mod tests;
mod trace;
mod weather;

use common::trace::Traced;
use common::{Budget, Outcome, OverBudget, Part, Point, Route, Settings, Solver, Step};
use crossing::Crossing;
use fearless_simd::{Simd, dispatch};
use trace::Sets;
use weather::{Weather, Word};

use crate::Valley;
use crate::journey::{self, Leg};

pub(crate) fn solver(valley: &Valley, settings: Settings) -> impl Solver {
    let guide = guide(valley, settings);
    journey::solver(valley, move |leg| guide.arrival(leg).into())
}

pub(crate) fn route(
    valley: &Valley,
    part: Part,
    settings: Settings,
) -> Result<Option<Route>, OverBudget> {
    let (guide, mut cells) = (guide(valley, settings), vec![valley.entrance]);
    for (leg, arrival) in journey::legs(valley, part, |leg| guide.arrival(leg))? {
        let Some(arrival) = arrival else { return Ok(None) };
        cells.extend(guide.route(leg, arrival));
    }
    Ok(Some(cells.into_iter().zip(0..).map(|(cell, minute)| Step::new(cell, minute)).collect()))
}

/// The cells that the expedition can be in at `minute` on the first leg, which ends in the exit.
pub(crate) fn reachable(
    valley: &Valley,
    minute: u64,
    settings: Settings,
) -> Result<Vec<Point>, OverBudget> {
    let leg = Leg { from: valley.entrance, to: valley.exit, departure: 0 };
    guide(valley, settings).reachable(leg, minute)
}

pub(crate) fn trace(valley: &Valley, part: Part, settings: Settings) -> Traced {
    let (guide, mut sets) =
        (guide(valley, settings), Sets::new(valley.corner(), valley.entrance, settings.budget));
    for (leg, _) in journey::legs(valley, part, |leg| guide.arrival(leg))? {
        guide.trace(leg, &mut sets)?;
    }
    Ok(Some(Box::new(sets)))
}

/// The kernel for one valley, whatever its vectors and words.
trait Guide {
    fn arrival(&self, leg: Leg) -> Outcome;
    fn route(&self, leg: Leg, arrival: u64) -> Vec<Point>;
    fn trace(&self, leg: Leg, sets: &mut Sets) -> Result<(), OverBudget>;
    fn reachable(&self, leg: Leg, minute: u64) -> Result<Vec<Point>, OverBudget>;
}

fn guide(valley: &Valley, settings: Settings) -> Box<dyn Guide + '_> {
    let (level, budget) = (settings.level.token(), settings.budget);
    // The narrower the word, the more columns a vector takes.
    match valley.inside.width().min(valley.inside.height()) {
        ..=8 => dispatch!(level, simd => Prepared::<_, u8>::boxed(simd, valley, budget)),
        9..=16 => dispatch!(level, simd => Prepared::<_, u16>::boxed(simd, valley, budget)),
        17..=32 => dispatch!(level, simd => Prepared::<_, u32>::boxed(simd, valley, budget)),
        _ => dispatch!(level, simd => Prepared::<_, u64>::boxed(simd, valley, budget)),
    }
}

struct Prepared<'a, S: Simd, W: Word> {
    valley: &'a Valley,
    weather: Weather<S, W>,
    budget: Budget,
}

impl<'a, S: Simd, W: Word> Prepared<'a, S, W> {
    #[inline(always)]
    fn boxed(simd: S, valley: &'a Valley, budget: Budget) -> Box<dyn Guide + 'a> {
        Box::new(Self { valley, weather: Weather::new(simd, valley), budget })
    }

    fn crossing(&self, leg: Leg) -> Crossing<'_, S, W> {
        let [first, last] =
            [leg.from, leg.to].map(|gap| self.weather.locate(self.valley.beside(gap)));
        Crossing { valley: self.valley, weather: &self.weather, leg, first, last }
    }
}

impl<S: Simd, W: Word> Guide for Prepared<'_, S, W> {
    fn arrival(&self, leg: Leg) -> Outcome {
        self.crossing(leg).arrival(self.budget)
    }

    fn route(&self, leg: Leg, arrival: u64) -> Vec<Point> {
        self.crossing(leg).route(arrival)
    }

    fn trace(&self, leg: Leg, sets: &mut Sets) -> Result<(), OverBudget> {
        self.crossing(leg).trace(sets)
    }

    fn reachable(&self, leg: Leg, minute: u64) -> Result<Vec<Point>, OverBudget> {
        self.crossing(leg).reachable(minute, self.budget)
    }
}
