//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::authoring::extras::{DayExtras, PuzzleExtras};
use common::authoring::meter::Meter;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size, SizeError,
    Solver, Text,
};

use crate::diagnosis::values;
use crate::search::LegGraph;
use crate::solvers::journey;
use crate::{Valley, fast, parse};

/// The [`Day`] for this puzzle. A generated input's size is that of the inside of the valley.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlizzardBasin;

impl Day for BlizzardBasin {
    fn year(&self) -> u16 {
        2022
    }

    fn day(&self) -> u8 {
        24
    }

    fn name(&self) -> &'static str {
        "Blizzard Basin"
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
        Ok(Box::new(parse::valley(text)?))
    }

    fn generate(&self, size: Option<Size>, seed: u64) -> Result<String, SizeError> {
        generate::input(size, seed)
    }

    fn generate_tricky(&self, seed: u64) -> String {
        generate::tricky(seed)
    }

    fn extras(&self) -> DayExtras {
        DayExtras {
            about: "Cross the valley without ending a minute on a blizzard, moving or waiting as they all \
         move on. Part 2 goes there, back, and there again.",
            about_estimate: "Here the estimate is the distance to the gap. It knows nothing of waits and detours, so A* drops \
         only the states that lag too far behind to win.",
            survey: parse::survey,
            tables: values::TABLES,
            fair_inputs: Some(&BlizzardBasin),
        }
    }
}

impl Puzzle for Valley {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let search = match algorithm {
            Algorithm::Fast => return Some(Box::new(fast::solver(self, settings))),
            Algorithm::Dijkstra => Meter::dijkstra,
            Algorithm::AStar => Meter::astar,
            _ => return None,
        };
        Some(Box::new(journey::solver(self, move |leg| {
            let meter = Meter::new(settings.budget);
            leg.arrival(&meter, search(&meter, &LegGraph { valley: self, leg }))
        })))
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn extras(&self) -> PuzzleExtras<'_> {
        PuzzleExtras::all(self, self.size())
    }
}
