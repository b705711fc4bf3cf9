//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::authoring::extras::{DayExtras, PuzzleExtras};
use common::authoring::film::Film;
use common::authoring::meter::Meter;
use common::scene::Scene;
use common::{
    Algorithm, Budget, Day, Outcome, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size,
    SizeError, Solver, Text,
};

use crate::diagnosis::values;
use crate::regions::Regions;
use crate::{Cave, fast, parse, search};

/// The [`Day`] for this puzzle. A generated input's size is its target: `12x750` gives `12,750`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModeMaze;

impl Day for ModeMaze {
    fn year(&self) -> u16 {
        2018
    }

    fn day(&self) -> u8 {
        22
    }

    fn name(&self) -> &'static str {
        "Mode Maze"
    }

    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Fast, Algorithm::Dijkstra, Algorithm::AStar]
    }

    fn search(&self) -> Algorithm {
        Algorithm::AStar
    }

    fn recognise(&self, text: &Text<'_>) -> bool {
        parse::recognise(text)
    }

    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        Ok(Box::new(parse::cave(text)?))
    }

    fn generate(&self, size: Option<Size>, seed: u64) -> Result<String, SizeError> {
        generate::input(size, seed)
    }

    fn generate_tricky(&self, seed: u64) -> String {
        generate::tricky(seed)
    }

    fn extras(&self) -> DayExtras {
        DayExtras {
            about: "Reach the target T from the mouth M of an endless cave. Each kind of region bars one of \
         three tools; a move takes 1 minute, and a change of tool 7. Part 1 only sums the kinds.",
            about_estimate: "Here the estimate is the distance, and 7 more without the torch. Most minutes go on walking, so it \
         is near the truth, and keeps A* out of the endless cave on either side.",
            survey: parse::survey,
            tables: values::TABLES,
            fair_inputs: Some(&ModeMaze),
        }
    }
}

impl Puzzle for Cave {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let search = match algorithm {
            Algorithm::Fast => {
                return Some(Box::new(move |part| fast::solve(self, part, settings).into()));
            }
            Algorithm::Dijkstra => Meter::dijkstra,
            Algorithm::AStar => Meter::astar,
            _ => return None,
        };
        Some(Box::new(move |part| match part {
            Part::One => Outcome::Solved(Regions::new(self).risk(self.target)).into(),
            Part::Two => {
                let meter = Meter::new(settings.budget);
                meter.solution(search(&meter, &search::graph(self)))
            }
        }))
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Film::of(self, ModeMaze.search(), part, budget)
    }

    fn extras(&self) -> PuzzleExtras<'_> {
        PuzzleExtras::all(self, self.size())
    }
}
