//! The seam between a front end and a day.

use std::fmt;

use crate::exercise::{Exercise, Exercises};
use crate::mistake::{Claim, Mistake, Trial};
use crate::predict::{self, Predictor};
use crate::scene::Scene;
use crate::sketch::Sketch;
use crate::text::Survey;
use crate::trace::Traced;
use crate::values::{NoValues, Request, Table, Values};
use crate::{
    Budget, OverBudget, ParseError, Point, Route, Settings, Size, SizeError, Solution, Text,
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
    #[doc(hidden)]
    fn survey(&self, _text: &Text<'_>) -> Survey {
        Survey::default()
    }

    /// The tables that [`Puzzle::values`] gives.
    #[doc(hidden)]
    fn tables(&self) -> &'static [Table] {
        &[]
    }

    /// Inputs for testing somebody's own program, if the day has any.
    #[doc(hidden)]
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
        let trial = |predictor| predict::trial(predictor, mistake, claim, budget);
        self.predictor().map_or(Ok(None), trial)
    }

    /// The map with this `route` on it, and no search. An endless map is shown up to `covering`.
    #[doc(hidden)]
    fn route_scene(
        &self,
        _part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_> {
        Box::new(Sketch::new(route, covering))
    }

    /// Runs `algorithm`, and keeps what it did.
    #[doc(hidden)]
    fn trace(&self, _algorithm: Algorithm, _part: Part, _settings: Settings) -> Traced {
        Ok(None)
    }

    /// The size that was read, as [`Day::generate`] takes it.
    #[doc(hidden)]
    fn size_read(&self) -> Option<Size> {
        None
    }

    /// One of the day's tables of working values.
    #[doc(hidden)]
    fn values(&self, _request: Request<'_>, _budget: Budget) -> Result<Values, NoValues> {
        Err(NoValues::Unknown)
    }

    /// This input as a test of a program, if the day has exercises.
    #[doc(hidden)]
    fn exercise(&self) -> Option<&dyn Exercise> {
        None
    }

    /// The puzzle under wrong rules, if the day knows any mistakes.
    #[doc(hidden)]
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

/// One of a puzzle's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }

    /// The part that this is not.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", self.number())
    }
}

/// A way to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The day's tuned solver, on vector instructions.
    Fast,
    /// `pathfinding`'s Dijkstra.
    Dijkstra,
    /// `pathfinding`'s A*.
    AStar,
    /// Dijkstra on a bucket queue and plain arrays.
    Buckets,
    /// Relaxing cells from a plain queue until nothing improves.
    Bfs,
    /// The right-and-down table, which gives only an upper bound.
    Dp,
}

impl Algorithm {
    /// Every algorithm of any day.
    pub const ALL: &[Self] =
        &[Self::Fast, Self::Dijkstra, Self::AStar, Self::Buckets, Self::Bfs, Self::Dp];

    /// The name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::Buckets => "buckets",
            Self::Bfs => "bfs",
            Self::Dp => "dp",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
