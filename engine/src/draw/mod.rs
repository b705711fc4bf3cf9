//! A part's route, and the scenes that show it: as pixels, as a GIF and as characters.

mod animation;
mod canvas;
mod layout;
mod palette;
mod picture;
pub mod text;

pub use animation::{Animation, Batch};
use common::film::{Film, Tempo};
use common::scene::{Motion, Scene};
use common::{Outcome, OverBudget, Part, Point, Route, Settings};
pub use picture::png;

use crate::Input;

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
        self.covering(Point::ORIGIN)
    }

    /// The map in motion, or if it stands still, the day's search at work on it.
    pub fn animation(&self) -> Result<Box<dyn Scene + 'a>, OverBudget> {
        let (scene, algorithm) = (self.scene(), self.input.day.search());
        if scene.motion() == Motion::Minutes {
            return Ok(scene);
        }
        let Some(trace) = self.input.puzzle.trace(algorithm, self.part, self.settings)? else {
            return Ok(scene);
        };
        let tempo = Tempo::new(trace.steps(), Tempo::BRIEF);
        Ok(Box::new(Film::new(self.covering(trace.corner()), algorithm, trace, tempo)))
    }

    fn covering(&self, corner: Point) -> Box<dyn Scene + 'a> {
        self.input.puzzle.route_scene(self.part, self.route.as_ref(), corner)
    }
}
