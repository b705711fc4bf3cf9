//! The puzzle as the runner sees it.

use common::mistake::{Claim, Mistake, Trial};
use common::scene::Scene;
use common::search::{Limits, Search};
use common::{
    Algorithm, Budget, Day, Outcome, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size,
    SizeError, Solver, Text,
};

use crate::search::{Rescue, Rules, State};
use crate::{Cave, fast, generate, mistakes, parse, scene};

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
}

impl Puzzle for Cave {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let search: fn(&Rescue, Limits) -> Search<State> = match algorithm {
            Algorithm::Fast => {
                return Some(Box::new(move |part| fast::solve(self, part, settings).into()));
            }
            Algorithm::Dijkstra => Rescue::dijkstra,
            Algorithm::AStar => Rescue::astar,
            _ => return None,
        };
        Some(Box::new(move |part| {
            let rescue = Rescue::new(self, Rules::RIGHT);
            match part {
                Part::One => Outcome::Solved(rescue.risk()).into(),
                Part::Two => search(&rescue, Limits::new(settings.budget)).solution(),
            }
        }))
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Ok(Box::new(scene::CaveScene::new(self, part, budget)?))
    }

    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        mistakes::list(part)
    }

    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        mistakes::trial(self, mistake, claim, budget)
    }
}
