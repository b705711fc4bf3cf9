//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::authoring::extras::{DayExtras, PuzzleExtras};
use common::authoring::film::Film;
use common::authoring::meter::Meter;
use common::scene::Scene;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Puzzle, Route, Settings, Size, SizeError,
    Solution, Solver, Text,
};

use crate::diagnosis::values;
use crate::solvers::map::{Map, over_budget};
use crate::solvers::{bfs, buckets, dp};
use crate::{Scan, fast, parse, search};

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
        parse::recognise(text)
    }

    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        Ok(Box::new(parse::scan(text)?))
    }

    fn generate(&self, size: Option<Size>, seed: u64) -> Result<String, SizeError> {
        generate::input(size, seed)
    }

    fn generate_tricky(&self, seed: u64) -> String {
        generate::tricky(seed)
    }

    fn extras(&self) -> DayExtras {
        DayExtras {
            about: "Cross the cave from the top left to the bottom right, paying the digit of each cell that \
         you enter. Part 2 repeats the map five times each way, with the digits raised.",
            about_estimate: "Here the estimate can count only 1 for each move to go, while a move on the best route costs about 3. \
         So nearly every cell still looks promising, and at weight 1 A* expands almost all that Dijkstra does.",
            survey: parse::survey,
            tables: values::TABLES,
            fair_inputs: Some(&Chiton),
        }
    }
}

impl Puzzle for Scan {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let budget = settings.budget;
        let searching = move |search: fn(&_, &_) -> _| {
            Box::new(move |part| {
                let meter = Meter::new(budget);
                meter.solution(search(&meter, &search::graph(self, part)))
            })
        };
        let on_map = move |solve: fn(Map, u64) -> Solution| {
            Box::new(move |part| match Map::within(self, part, budget) {
                Ok(map) => solve(map, budget.array_states()),
                Err(_) => over_budget(0),
            })
        };
        Some(match algorithm {
            Algorithm::Fast => {
                let solver = fast::Solver::new(self, settings.level);
                Box::new(move |part| solver.lowest_risk(part).into())
            }
            Algorithm::Dijkstra => searching(Meter::dijkstra),
            Algorithm::AStar => searching(Meter::astar),
            Algorithm::Buckets => on_map(|map, _| buckets::solve(map, |_| {})),
            Algorithm::Bfs => on_map(|map, most| bfs::solve(map, most, |_| {})),
            Algorithm::Dp => on_map(|map, _| dp::solve(&map)),
            _ => return None,
        })
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Film::of(self, Chiton.search(), part, budget)
    }

    fn extras(&self) -> PuzzleExtras<'_> {
        PuzzleExtras::all(self, self.size())
    }
}
