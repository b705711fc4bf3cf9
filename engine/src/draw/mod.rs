//! A part's route, and the scenes that show it: as pixels, as a GIF and as characters.

mod about;
mod animation;
mod canvas;
mod judged;
mod layout;
pub mod palette;
mod picture;
mod pointer;
pub mod text;

pub use about::about;
pub use animation::{Animation, Batch};
use common::authoring::film::{Film, Tempo};
use common::authoring::trace::Trace;
use common::authoring::weight::Weight;
use common::scene::{Key, Motion, Scene};
use common::{Algorithm, Budget, Outcome, OverBudget, Part, Point, Route, Settings};
use itertools::Itertools;
pub use judged::judged;
pub use picture::png;
pub use pointer::{Pointer, describe_entry};

use crate::Input;

/// One scene, or several of one size and length that are shown side by side.
pub type Scenes<'a> = [Box<dyn Scene + 'a>];

/// Every key of any of the scenes.
pub fn legend(scenes: &Scenes<'_>) -> Vec<Key> {
    scenes.iter().flat_map(|scene| scene.legend()).unique_by(|key| key.label).collect()
}

/// A part with its route. Every picture of it shows this same route.
pub struct Drawing<'a> {
    input: &'a Input,
    part: Part,
    settings: Settings,
    /// `None` for a part that has none.
    pub route: Option<Route>,
}

impl<'a> Drawing<'a> {
    /// Finds the route.
    pub fn new(input: &'a Input, part: Part, settings: Settings) -> Result<Self, OverBudget> {
        Ok(Self { input, part, settings, route: input.puzzle.route(part, settings.budget)? })
    }

    /// This drawing, with another budget for the algorithms that it shows at work.
    pub fn within(self, budget: Budget) -> Self {
        Self { settings: self.settings.with_budget(budget), ..self }
    }

    /// This drawing, with A*'s estimate at another `weight`.
    pub fn weighted(mut self, weight: Weight) -> Self {
        self.settings.weight = weight;
        self
    }

    /// Such as "Chiton, part 2".
    pub fn title(&self) -> String {
        format!("{}, {}", self.input.day.name(), self.part)
    }

    /// The part's result, which need not be a route's cost.
    pub fn outcome(&self) -> Outcome {
        let solve = || self.input.outcome(self.part, self.settings);
        self.route.as_ref().map_or_else(solve, |route| Outcome::Solved(route.cost()))
    }

    /// The map and the route.
    pub fn scene(&self) -> Box<dyn Scene + 'a> {
        self.input.puzzle.extras().pictures.route_scene(
            self.part,
            self.route.as_ref(),
            Point::ORIGIN,
        )
    }

    /// The map in motion, or if it stands still, the day's search at work on it.
    pub fn animation(&self) -> Result<Vec<Box<dyn Scene + 'a>>, OverBudget> {
        let is_moving = self.scene().motion() == Motion::Minutes;
        self.films(&[self.input.day.search()][..usize::from(!is_moving)], Tempo::BRIEF)
    }

    /// Each algorithm at work, in about this many `frames`; or with none that searches, the map.
    ///
    /// Searches run in step, state for state, so the one that needs fewer ends first. An algorithm
    /// whose steps are not states has no such common measure, and is paced to end with the last.
    pub fn films(
        &self,
        algorithms: &[Algorithm],
        frames: usize,
    ) -> Result<Vec<Box<dyn Scene + 'a>>, OverBudget> {
        let mut traces = Vec::new();
        for &algorithm in algorithms {
            let trace =
                self.input.puzzle.extras().pictures.trace(algorithm, self.part, self.settings)?;
            traces.extend(trace.map(|trace| (algorithm, trace)));
        }
        let Some(most) = traces.iter().map(|(_, trace)| trace.steps()).max() else {
            return Ok(vec![self.scene()]);
        };
        let searches = traces.iter().filter(|(_, trace)| trace.counts_states());
        let states = searches.map(|(_, trace)| trace.steps()).max().unwrap_or(0);
        let corner =
            traces.iter().fold(Point::ORIGIN, |corner, (_, trace)| corner.max(trace.corner()));

        let film = |(algorithm, trace): (Algorithm, Box<dyn Trace>)| {
            let tempo = Tempo::new(most, frames).with_steps(if trace.counts_states() {
                states
            } else {
                trace.steps()
            });
            // Every exact algorithm ends on the same route, and any other on its own.
            let own = self.dearer_route(&*trace);
            let totals = own.zip(self.route.as_ref()).map(|(own, best)| (own.cost(), best.cost()));
            let map = self.input.puzzle.extras().pictures.route_scene(
                self.part,
                own.or(self.route.as_ref()),
                corner,
            );
            let mut film = Film::new(map, algorithm, trace, tempo);
            if algorithm == Algorithm::AStar && self.settings.weight != Weight::ONE {
                film = film.weighted(self.settings.weight);
            }
            if let Some((total, best)) = totals {
                film = film.falling_short(total, best);
            }
            Box::new(film) as Box<dyn Scene + 'a>
        };
        Ok(traces.into_iter().map(film).collect())
    }

    /// The route that an algorithm ends on, if that is not a best one.
    pub fn dearer_route<'t>(&self, trace: &'t dyn Trace) -> Option<&'t Route> {
        trace.route().filter(|own| self.route.as_ref().is_some_and(|best| own.cost() > best.cost()))
    }
}
