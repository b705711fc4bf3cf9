//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::authoring::exercise::{Exercise, Exercises};
use common::authoring::film::Film;
use common::authoring::meter::Meter;
use common::authoring::predict::Predictor;
use common::authoring::reading::Survey;
use common::authoring::referee::Referee;
use common::authoring::trace::Traced;
use common::authoring::values::{NoValues, Request, Table, Values};
use common::scene::Scene;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Point, Puzzle, Route, Settings, Size,
    SizeError, Solution, Solver, Text,
};

use crate::diagnosis::values;
use crate::pictures::{scenery, trace};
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

    fn survey(&self, text: &Text<'_>) -> Survey {
        parse::survey(text)
    }

    fn tables(&self) -> &'static [Table] {
        values::TABLES
    }

    fn exercises(&self) -> Option<&dyn Exercises> {
        Some(self)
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

    fn route_scene(&self, part: Part, route: Option<&Route>, _: Point) -> Box<dyn Scene + '_> {
        Box::new(scenery::ScanScene::new(self, part, route))
    }

    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
        trace::of(self, algorithm, part, settings)
    }

    fn size_read(&self) -> Option<Size> {
        Some(self.size())
    }

    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
        values::of(self, request, budget)
    }

    fn derivation(&self, request: Request<'_>, cell: Point, budget: Budget) -> Option<String> {
        values::derivation(self, request, cell, budget)
    }

    fn referee(&self) -> Option<&dyn Referee> {
        Some(self)
    }

    fn exercise(&self) -> Option<&dyn Exercise> {
        Some(self)
    }

    fn predictor(&self) -> Option<&dyn Predictor> {
        Some(self)
    }
}
