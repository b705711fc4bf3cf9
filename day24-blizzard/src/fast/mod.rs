//! The tuned solver: every cell that the expedition could be in, as one bit each.
//!
//! A lane is a column and a bit is a row. A minute is then a few shifts, to move the set to its
//! neighbours, and a mask, to clear the blizzards, which `planes.rs` turns into bits.
//!
//! `best_first.rs` finds most arrivals, with the least delayed routes first, on the tables of
//! `moving_frame.rs`. The rest needs whole sets, minute by minute: the proof that there is no
//! route, the route itself, and valleys too high for a lane. `kernel.rs` runs those minutes, on the
//! tables of `weather.rs`, and `crossing.rs` knows when to stop.
//!
//! In a profile at AVX2 on a Zen 4, 74% of the time is the minutes, 18% laying out the blizzards,
//! and 8% parsing and allocating. A column of 35 rows fills only 55% of its lane, so a minute takes
//! 46 vector instructions. In a lower valley it takes half as many, but waits for a lane shift in
//! the minute before. Following more delays at once hides that wait, and loses as much on columns
//! that are outside the valley.

mod best_first;
mod crossing;
mod expedition;
mod kernel;
mod moving_frame;
mod planes;
mod route;
#[cfg(test)]
mod tests;
mod trace;
mod weather;

use std::cell::OnceCell;

use best_first::BestFirst;
use common::trace::Traced;
use common::{Budget, Outcome, OverBudget, Part, Point, Route, Settings, Solver, Step, simd};
use crossing::{BYTES_PER_STATE, Crossing};
use fearless_simd::{Simd, dispatch};
use kernel::Kernel;
use moving_frame::MovingFrame;
use planes::{Cell, Planes, Word};
use trace::Sets;
use weather::Weather;

use crate::Valley;
use crate::search::Leg;
use crate::solvers::journey;

pub(crate) fn solver(valley: &Valley, settings: Settings) -> impl Solver {
    let kernels = kernels(valley, settings);
    journey::solver(valley, move |leg| kernels.arrival(leg).into())
}

pub(crate) fn route(
    valley: &Valley,
    part: Part,
    settings: Settings,
) -> Result<Option<Route>, OverBudget> {
    let (kernels, mut cells) = (kernels(valley, settings), vec![valley.entrance]);
    for (leg, arrival) in journey::legs(valley, part, |leg| kernels.arrival(leg))? {
        let Some(arrival) = arrival else { return Ok(None) };
        cells.extend(kernels.route(leg, arrival));
    }
    Ok(Some(cells.into_iter().zip(0..).map(|(cell, minute)| Step::new(cell, minute)).collect()))
}

/// The minute at which one leg ends.
pub fn arrival(valley: &Valley, leg: Leg, settings: Settings) -> Outcome {
    kernels(valley, settings).arrival(leg)
}

/// The cells that the expedition can be in at `minute` on a leg, which ends in its gap.
pub fn reachable(
    valley: &Valley,
    leg: Leg,
    minute: u64,
    settings: Settings,
) -> Result<Vec<Point>, OverBudget> {
    kernels(valley, settings).reachable(leg, minute)
}

pub(crate) fn trace(valley: &Valley, part: Part, settings: Settings) -> Traced {
    let (kernels, mut sets) =
        (kernels(valley, settings), Sets::new(valley.corner(), valley.entrance, settings.budget));
    for (leg, _) in journey::legs(valley, part, |leg| kernels.arrival(leg))? {
        kernels.trace(leg, &mut sets)?;
    }
    Ok(Some(Box::new(sets)))
}

/// The kernels for one valley, whatever their vectors and words.
trait Kernels {
    fn arrival(&self, leg: Leg) -> Outcome {
        self.best_first(leg).map_or_else(|| self.by_minutes(leg), Outcome::Solved)
    }

    /// The arrival, with the least delayed routes first. It cannot prove that there is no route.
    fn best_first(&self, leg: Leg) -> Option<u64>;
    fn by_minutes(&self, leg: Leg) -> Outcome;
    fn route(&self, leg: Leg, arrival: u64) -> Vec<Point>;
    fn trace(&self, leg: Leg, sets: &mut Sets) -> Result<(), OverBudget>;
    fn reachable(&self, leg: Leg, minute: u64) -> Result<Vec<Point>, OverBudget>;
}

fn kernels(valley: &Valley, settings: Settings) -> Box<dyn Kernels + '_> {
    let height = valley.inside.width().min(valley.inside.height());
    // Words of 16 bits are not worth their build time, so these valleys take twice their bytes.
    let share = if (9..=16).contains(&height) { 2 } else { 1 };
    let (level, budget) =
        (simd::token(settings.level), Budget::new(settings.budget.states().saturating_mul(share)));
    // The narrower the word, the more columns a vector takes.
    match height {
        ..=8 => dispatch!(level, simd => Prepared::<_, u8>::boxed(simd, valley, budget)),
        9..=32 => dispatch!(level, simd => Prepared::<_, u32>::boxed(simd, valley, budget)),
        _ => dispatch!(level, simd => Prepared::<_, u64>::boxed(simd, valley, budget)),
    }
}

/// Each layout is made when it is first needed.
struct Prepared<'a, S: Simd, W: Word> {
    valley: &'a Valley,
    planes: Planes<S, W>,
    weather: OnceCell<Weather<S, W>>,
    /// From the right, and from the left.
    frames: OnceCell<[MovingFrame<S, W>; 2]>,
    budget: Budget,
}

impl<'a, S: Simd, W: Word> Prepared<'a, S, W> {
    #[inline(always)]
    fn boxed(simd: S, valley: &'a Valley, budget: Budget) -> Box<dyn Kernels + 'a> {
        let (weather, frames) = Default::default();
        Box::new(Self { valley, planes: Planes::new(simd, valley), weather, frames, budget })
    }

    /// What is in `cell`, made with this level's instructions if it is not there yet.
    fn made<'b, T>(&self, cell: &'b OnceCell<T>, make: impl FnOnce() -> T) -> &'b T {
        cell.get_or_init(|| self.planes.simd.vectorize(make))
    }

    /// The cells beside a leg's gaps.
    fn ends(&self, leg: Leg) -> [Cell; 2] {
        [leg.from, leg.to].map(|gap| Cell::new(self.valley.beside(gap), self.planes.is_mirrored))
    }

    fn crossing(&self, leg: Leg) -> Crossing<'_, W> {
        let weather = self.made(
            &self.weather,
            #[inline(always)]
            || Weather::new(&self.planes),
        );
        let ([first, last], is_mirrored) = (self.ends(leg), self.planes.is_mirrored);
        let departure = move || Box::new(Kernel::new(weather, first, last, leg.departure)) as _;
        Crossing { valley: self.valley, departure: Box::new(departure), is_mirrored, leg, last }
    }
}

impl<S: Simd, W: Word> Kernels for Prepared<'_, S, W> {
    fn best_first(&self, leg: Leg) -> Option<u64> {
        if self.planes.bands > 1 {
            return None;
        }
        let (ends, width) = (self.ends(leg), self.planes.width);
        let from_left = ends[0].column <= ends[1].column;
        let frames = self.made(
            &self.frames,
            #[inline(always)]
            || MovingFrame::both(&self.planes),
        );
        let frame = &frames[usize::from(from_left)];
        let [first, last] = ends.map(|cell| {
            if from_left { cell } else { Cell { column: width - 1 - cell.column, ..cell } }
        });
        // Beyond this, it would spend more than the proof, which takes two periods at least.
        let most_delay = self.valley.period as usize + width;
        let allowance = self.budget.states().saturating_mul(BYTES_PER_STATE);
        let best_first = BestFirst { frame, first, last, start: leg.departure + 1 };
        let in_last = frame.simd.vectorize(
            #[inline(always)]
            || best_first.arrival(most_delay, allowance),
        )?;
        Some(in_last + 1)
    }

    fn by_minutes(&self, leg: Leg) -> Outcome {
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
