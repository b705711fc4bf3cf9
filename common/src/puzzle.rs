//! The seam between a front end and a day.

use std::fmt;

use crate::authoring::extras::{DayExtras, PuzzleExtras};
use crate::authoring::predict::{self, WrongRules};
use crate::mistake::{Claim, Mistake, Trial};
use crate::scene::Scene;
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

    /// What else our own front ends may ask of the day.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn extras(&self) -> DayExtras {
        DayExtras::default()
    }
}

impl fmt::Debug for dyn Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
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
        let route = self.route(part, budget)?;
        Ok(self.extras().pictures.route_scene(part, route.as_ref(), Point::ORIGIN))
    }

    /// The known mistakes that can change this part's answer.
    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        let forms =
            self.extras().wrong_rules.map(WrongRules::forms).unwrap_or_default().into_iter();
        let mut mistakes: Vec<Mistake> =
            forms.filter(|form| form.parts.contains(&part)).map(|form| form.mistake).collect();
        mistakes.dedup();
        mistakes
    }

    /// Solves again under `mistake`, to see whether it gives the claimed answer.
    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        let trial = |wrong_rules| predict::trial(wrong_rules, mistake, claim, budget);
        self.extras().wrong_rules.map_or(Ok(None), trial)
    }

    /// What else our own front ends may ask of the input.
    #[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
    fn extras(&self) -> PuzzleExtras<'_> {
        PuzzleExtras::default()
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
