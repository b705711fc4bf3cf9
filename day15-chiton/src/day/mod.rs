//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::Algorithm::{AStar, Bfs, Buckets, Dijkstra, Dp, Fast};
use common::film::Film;
use common::scene::Scene;
use common::search::{self, Graphs};
use common::text::Survey;
use common::trace::Traced;
use common::{
    Algorithm, Budget, Day, Example, OverBudget, ParseError, Part, Point, Puzzle, Route, Settings,
    Size, SizeError, Solution, Solver, Text,
};

use crate::pictures::{scenery, trace};
use crate::solvers::both_ends::BOTH_ENDS;
use crate::solvers::map::{Map, over_budget};
use crate::solvers::{bfs, buckets, dp};
use crate::{Scan, fast, parse};

const ALGORITHMS: &[Algorithm] = &[Fast, Dijkstra, AStar, Buckets, Bfs, Dp, BOTH_ENDS];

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
        ALGORITHMS
    }

    fn search(&self) -> Algorithm {
        Scan::SEARCH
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

    fn survey(&self, text: &Text<'_>) -> Survey {
        parse::survey(text)
    }

    fn example(&self) -> Option<Example> {
        let text = "1163751742\n1381373672\n2136511328\n3694931569\n7463417111\n\
                       1319128137\n1359912421\n3125421639\n1293138521\n2311944581\n";
        Some(Example { text, answers: [40, 315] })
    }

    fn about(&self) -> &'static str {
        "Cross the cave from the top left to the bottom right, paying the digit of each cell that \
         you enter. Part 2 repeats the map five times each way, with the digits raised."
    }

    fn about_estimate(&self) -> &'static str {
        "Here the estimate can count only 1 for each move to go, while a move on the best route costs about 3. \
         So nearly every cell still looks promising, and at weight 1 A* expands almost all that Dijkstra does."
    }
}

impl Puzzle for Scan {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let budget = settings.budget;
        let on_map = move |solve: fn(Map, u64) -> Solution| {
            Box::new(move |part| match Map::within(self, part, budget) {
                Ok(map) => solve(map, budget.array_states()),
                Err(_) => over_budget(0),
            })
        };
        Some(match algorithm {
            Fast => {
                let solver = fast::Solver::new(self, settings.level);
                Box::new(move |part| solver.lowest_risk(part).into())
            }
            // Quicker and far smaller than the one for any graph, since a cell costs the same from
            // every side.
            Buckets => on_map(|map, _| buckets::solve(map, |_| {})),
            Bfs => on_map(|map, most| bfs::solve(map, most, |_| {})),
            Dp => on_map(|map, _| dp::solve(&map)),
            _ => return search::solver(self, algorithm, budget),
        })
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Film::of(self, Chiton.search(), part, budget)
    }

    fn route_scene(&self, part: Part, route: Option<&Route>, _: Point) -> Box<dyn Scene + '_> {
        Box::new(scenery::ScanScene::new(self, part, route))
    }

    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
        trace::of(self, algorithm, part, settings)
    }

    fn size(&self) -> Option<Size> {
        Some(self.size())
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }

    /// A low risk becomes 9, and a high one 1.
    fn edited(&self, cell: Point) -> Option<String> {
        let (mut edited, sides) = (self.clone(), self.risks.corner() + Point::new(1, 1));
        let scanned = Point::new(cell.x.rem_euclid(sides.x), cell.y.rem_euclid(sides.y));
        edited.risks[scanned] = if self.risks[scanned] < 5 { 9 } else { 1 };
        Some(edited.to_string())
    }
}
