//! The puzzle as the runner sees it.

use common::mistake::{Claim, Mistake, Trial};
use common::scene::Scene;
use common::search::Limits;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size, SizeError,
    Solution, Solver, Text,
};

use crate::map::{Map, over_budget};
use crate::search::{Cavern, Rules};
use crate::{Scan, bfs, buckets, dp, fast, generate, mistakes, scene};

/// The [`Day`] for this puzzle. A generated input's size is the scan's, before tiling.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chiton;

impl Day for Chiton {
    fn year(&self) -> u16 {
        2021
    }

    fn day(&self) -> u8 {
        15
    }

    fn name(&self) -> &'static str {
        "Chiton"
    }

    fn algorithms(&self) -> &'static [Algorithm] {
        use Algorithm::{AStar, Bfs, Buckets, Dijkstra, Dp, Fast};
        &[Fast, Dijkstra, AStar, Buckets, Bfs, Dp]
    }

    /// A*'s estimate is too weak here to pay for itself.
    fn search(&self) -> Algorithm {
        Algorithm::Dijkstra
    }

    fn recognise(&self, text: &Text<'_>) -> bool {
        Scan::recognise(text)
    }

    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        Ok(Box::new(Scan::parse(text)?))
    }

    fn generate(&self, size: Option<Size>, seed: u64) -> Result<String, SizeError> {
        generate::input(size, seed)
    }

    fn generate_tricky(&self, seed: u64) -> String {
        generate::tricky(seed)
    }
}

impl Puzzle for Scan {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let budget = settings.budget;
        let limits = Limits::new(budget);
        let cavern = |part| Cavern::new(self, part, Rules::RIGHT);
        let on_map = move |part, solve: &dyn Fn(Map) -> Solution| {
            Map::within(self, part, budget).map_or(over_budget(0), solve)
        };
        Some(match algorithm {
            Algorithm::Fast => {
                let solver = fast::Solver::new(self, settings.level);
                Box::new(move |part| solver.lowest_risk(part).into())
            }
            Algorithm::Dijkstra => Box::new(move |part| cavern(part).dijkstra(limits).solution()),
            Algorithm::AStar => Box::new(move |part| cavern(part).astar(limits).solution()),
            Algorithm::Buckets => Box::new(move |part| on_map(part, &buckets::solve)),
            Algorithm::Bfs => Box::new(move |part| on_map(part, &|map| bfs::solve(&map, budget))),
            Algorithm::Dp => Box::new(move |part| on_map(part, &|map| dp::solve(&map))),
            _ => return None,
        })
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Ok(Box::new(scene::CavernScene::new(self, part, budget)?))
    }

    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        mistakes::list(part)
    }

    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        mistakes::trial(self, mistake, claim, budget)
    }
}
