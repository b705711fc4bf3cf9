//! The puzzle as the runner sees it.

use common::mistake::{Claim, Mistake, Trial};
use common::scene::Scene;
use common::search::Limits;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size, SizeError,
    Solver, Text,
};

use crate::search::{Crossing, Rules};
use crate::{Valley, fast, generate, journey, mistakes, parse, scene};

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
}

impl Puzzle for Valley {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let search = match algorithm {
            Algorithm::Fast => return Some(Box::new(fast::solver(self, settings))),
            Algorithm::Dijkstra => Crossing::dijkstra,
            Algorithm::AStar => Crossing::astar,
            _ => return None,
        };
        Some(Box::new(journey::solver(self, move |leg, departure| {
            let crossing = Crossing::new(self, leg, departure, Rules::RIGHT);
            crossing.arrival(search(&crossing, Limits::new(settings.budget)))
        })))
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Ok(Box::new(scene::ValleyScene::new(self, part, budget)?))
    }

    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        mistakes::list(part)
    }

    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        mistakes::trial(self, mistake, claim, budget)
    }
}
