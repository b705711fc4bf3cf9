//! Drawing a part's map, its route and algorithms at work: as a PNG, as a GIF or as characters.

mod about;
mod animation;
mod canvas;
mod layout;
pub mod palette;
mod picture;
pub mod text;

pub use about::{about, describe_entry};
pub use animation::{Animation, Batch};
use common::film::{Film, Tempo};
use common::scene::{Key, Motion, Scene};
use common::search::Weight;
use common::trace::Trace;
use common::{Algorithm, Budget, Outcome, OverBudget, Part, Point, Route, Settings};
use itertools::Itertools;
pub use picture::png;

use crate::Input;

/// The scenes of one picture. A scene is a map with what is drawn on it. Several scenes are shown
/// side by side, and must have the same size and number of frames.
pub type Scenes<'a> = [Box<dyn Scene + 'a>];

/// An algorithm, and the record of what it did.
pub type Course = (Algorithm, Box<dyn Trace>);

/// The legend for all the `scenes` together: every entry of their own legends, each label once.
pub fn legend(scenes: &Scenes<'_>) -> Vec<Key> {
    scenes.iter().flat_map(|scene| scene.legend()).unique_by(|key| key.label).collect()
}

/// The steps by which the `traces` are played together. If any of them is a search, a step is one
/// expanded state, and the others are paced to fit.
pub fn steps_of<'a>(traces: impl Iterator<Item = &'a dyn Trace>) -> Option<u64> {
    traces.map(|trace| (trace.counts_states(), trace.steps())).max().map(|(_, steps)| steps)
}

/// One part of an input with its best route, from which pictures are made.
pub struct Drawing<'a> {
    /// The input that is drawn.
    pub input: &'a Input,
    /// The part of it that is drawn.
    pub part: Part,
    settings: Settings,
    /// The best route, or `None` if there is no route or the part is not a search.
    pub route: Option<Route>,
}

impl<'a> Drawing<'a> {
    /// Finds the best route for `part` of `input`, ready to draw. Fails if that runs over budget.
    pub fn new(input: &'a Input, part: Part, settings: Settings) -> Result<Self, OverBudget> {
        Ok(Self { input, part, settings, route: input.puzzle.route(part, settings.budget)? })
    }

    /// This drawing, with another `budget` (a limit on the states expanded) for the algorithms that
    /// it shows at work.
    pub fn within(self, budget: Budget) -> Self {
        Self { settings: self.settings.with_budget(budget), ..self }
    }

    /// This drawing, with A*'s estimate of the remaining cost multiplied by `weight`.
    pub fn weighted(mut self, weight: Weight) -> Self {
        self.settings.weight = weight;
        self
    }

    /// The title for a picture: the puzzle and the part, such as "Chiton, part 2".
    pub fn title(&self) -> String {
        format!("{}, {}", self.input.day.name(), self.part)
    }

    /// The part's result: the cost of the best route, or if there is none to draw, what solving the
    /// part gives. Day 22's part 1, for example, is a sum.
    pub fn outcome(&self) -> Outcome {
        let solve = || self.input.outcome(self.part, self.settings);
        self.route.as_ref().map_or_else(solve, |route| Outcome::Solved(route.cost()))
    }

    /// The scene that shows the map with the best route on it.
    pub fn scene(&self) -> Box<dyn Scene + 'a> {
        self.input.puzzle.route_scene(self.part, self.route.as_ref(), Point::ORIGIN)
    }

    /// The scenes to animate when no algorithm was chosen. If the map moves, as day 24's does, that
    /// is the route on the moving map. Otherwise it is the day's usual search at work.
    pub fn animation(&self) -> Result<Vec<Box<dyn Scene + 'a>>, OverBudget> {
        let is_moving = self.scene().motion() == Motion::Minutes;
        self.films(&[self.input.day.search()][..usize::from(!is_moving)], Tempo::BRIEF)
    }

    /// An animated scene of each of the `algorithms` at work, about `frames` frames long. If none
    /// of them has a search to show, the one scene returned is the map with its route.
    ///
    /// Searches expand the same number of states in each frame, so the search that needs fewer ends
    /// first. An algorithm whose steps are not states, such as `fast`, cannot be compared in that
    /// way, and is paced to end in the last frame.
    pub fn films(
        &self,
        algorithms: &[Algorithm],
        frames: usize,
    ) -> Result<Vec<Box<dyn Scene + 'a>>, OverBudget> {
        Ok(self.films_of(self.traces(algorithms)?, frames))
    }

    /// Runs each of the `algorithms`, and returns those that did something that can be drawn.
    pub fn traces(&self, algorithms: &[Algorithm]) -> Result<Vec<Course>, OverBudget> {
        let mut traces = Vec::new();
        for &algorithm in algorithms {
            let trace = self.input.puzzle.trace(algorithm, self.part, self.settings)?;
            traces.extend(trace.map(|trace| (algorithm, trace)));
        }
        Ok(traces)
    }

    /// The [`films`](Self::films) of algorithms that have been run.
    pub fn films_of(&self, traces: Vec<Course>, frames: usize) -> Vec<Box<dyn Scene + 'a>> {
        let Some(steps) = steps_of(traces.iter().map(|(_, trace)| &**trace)) else {
            return vec![self.scene()];
        };
        let corner =
            traces.iter().fold(Point::ORIGIN, |corner, (_, trace)| corner.max(trace.corner()));

        let film = |(algorithm, trace): Course| {
            let own_steps = if trace.counts_states() { steps } else { trace.steps() };
            let tempo = Tempo::new(steps, frames).with_steps(own_steps);
            let dearer = self.dearer_route(&*trace).zip(self.route.as_ref());
            let totals = dearer.map(|(own, best)| (own.cost(), best.cost()));
            let map = self.input.puzzle.route_scene(self.part, self.route_of(&*trace), corner);
            let mut film = Film::new(map, algorithm, trace, tempo);
            if algorithm == Algorithm::AStar && self.settings.weight != Weight::ONE {
                film = film.weighted(self.settings.weight);
            }
            if let Some((total, best)) = totals {
                film = film.falling_short(total, best);
            }
            Box::new(film) as Box<dyn Scene + 'a>
        };
        traces.into_iter().map(film).collect()
    }

    /// The route that is drawn for the algorithm that `trace` records. That is its own, since
    /// another that is as cheap may lead through cells that it never reached. An algorithm that
    /// works out only the cost is drawn with the best route.
    pub fn route_of<'t>(&'t self, trace: &'t dyn Trace) -> Option<&'t Route> {
        trace.route().or(self.route.as_ref())
    }

    /// The route found by the algorithm that `trace` records, if it costs more than the best route.
    /// `None` if the algorithm found a best route, or recorded no route.
    pub fn dearer_route<'t>(&self, trace: &'t dyn Trace) -> Option<&'t Route> {
        trace.route().filter(|own| self.route.as_ref().is_some_and(|best| own.cost() > best.cost()))
    }
}
