//! The seam between a front end and a day.

use crate::authoring::exercise::{Exercise, Exercises};
use crate::authoring::hypothesis;
use crate::authoring::predict::Predictor;
use crate::authoring::referee::Referee;
use crate::authoring::sketch::Sketch;
use crate::authoring::trace::Traced;
use crate::authoring::values::{NoValues, Request, Table, Values};
use crate::mistake::{Claim, Mistake, Trial};
use crate::scene::Scene;
use crate::text::Survey;
use crate::{
    Algorithm, Budget, OverBudget, ParseError, Part, Point, Route, Settings, Size, SizeError,
    Solution, Text,
};

/// One of Advent of Code's puzzles, before any input is read.
pub trait Day: Sync {
    /// The year of the event.
    fn year(&self) -> u16;

    /// The day of December.
    fn day(&self) -> u8;

    /// The puzzle's title.
    fn name(&self) -> &'static str;

    /// Reads and validates an input.
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError>;

    /// The algorithms that solve this day, the quickest exact one first.
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Dijkstra]
    }

    /// The `pathfinding` search that suits this day, which `fast` is compared with.
    fn search(&self) -> Algorithm {
        self.algorithms().first().copied().unwrap_or(Algorithm::Dijkstra)
    }

    /// Whether `text` is meant as this day's input, even if damaged. By default, whether it parses.
    fn recognise(&self, text: &Text<'_>) -> bool {
        self.parse(text).is_ok()
    }

    /// A valid input, of real shape unless `size` is given. The same arguments give the same
    /// bytes on every machine and in every release.
    fn generate(&self, _size: Option<Size>, _seed: u64) -> Result<String, SizeError> {
        Err(SizeError::NoGenerator)
    }

    /// An input of real shape on which a common shortcut gives a wrong answer; as stable as
    /// [`generate`](Self::generate). It is empty if the day has no such generator.
    fn generate_tricky(&self, _seed: u64) -> String {
        String::new()
    }

    /// Where the day finds its input in `text`, if it can say.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn survey(&self, _text: &Text<'_>) -> Survey {
        Survey::default()
    }

    /// The tables that [`Puzzle::values`] gives.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn tables(&self) -> &'static [Table] {
        &[]
    }

    /// Inputs for testing somebody's own program, if the day has any.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn exercises(&self) -> Option<&dyn Exercises> {
        None
    }
}

/// A valid input.
pub trait Puzzle: Send + Sync {
    /// A solver for one run, or `None` if the day lacks this algorithm.
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>>;

    /// A best route, or `None` if the part has none, or the day gives none.
    fn route(&self, _part: Part, _budget: Budget) -> Result<Option<Route>, OverBudget> {
        Ok(None)
    }

    /// The puzzle and its route, ready to draw.
    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Ok(self.route_scene(part, self.route(part, budget)?.as_ref(), Point::ORIGIN))
    }

    /// The known mistakes that can change this part's answer.
    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        let forms = self.predictor().map(Predictor::forms).unwrap_or_default().into_iter();
        let mut mistakes: Vec<Mistake> =
            forms.filter(|form| form.parts.contains(&part)).map(|form| form.mistake).collect();
        mistakes.dedup();
        mistakes
    }

    /// Solves again under `mistake`, to see whether it gives the claimed answer.
    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        let trial = |predictor| hypothesis::trial(predictor, mistake, claim, budget);
        self.predictor().map_or(Ok(None), trial)
    }

    /// The map with this `route` on it, and no search. An endless map is shown up to `covering`.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn route_scene(
        &self,
        _part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_> {
        Box::new(Sketch::new(route, covering))
    }

    /// Runs `algorithm`, and keeps what it did.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn trace(&self, _algorithm: Algorithm, _part: Part, _settings: Settings) -> Traced {
        Ok(None)
    }

    /// The size that was read, as [`Day::generate`] takes it.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn size_read(&self) -> Option<Size> {
        None
    }

    /// One of the day's tables of working values.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn values(&self, _request: Request<'_>, _budget: Budget) -> Result<Values, NoValues> {
        Err(NoValues::Unknown)
    }

    /// A sentence on how one `cell` of that table gets its value.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn derivation(&self, _request: Request<'_>, _cell: Point, _budget: Budget) -> Option<String> {
        None
    }

    /// The judge of somebody's route, if the day has one.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn referee(&self) -> Option<&dyn Referee> {
        None
    }

    /// This input as a test of a program, if the day has exercises.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn exercise(&self) -> Option<&dyn Exercise> {
        None
    }

    /// The puzzle under wrong rules, if the day knows any mistakes.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn predictor(&self) -> Option<&dyn Predictor> {
        None
    }
}

/// Solves parts in any order. It may carry one part's work into the other.
pub trait Solver {
    /// Solves one part.
    fn solve(&mut self, part: Part) -> Solution;
}

impl<F: FnMut(Part) -> Solution> Solver for F {
    fn solve(&mut self, part: Part) -> Solution {
        self(part)
    }
}
