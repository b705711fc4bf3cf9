//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::authoring::exercise::{Exercise, Exercises};
use common::authoring::meter::Meter;
use common::authoring::predict::Predictor;
use common::authoring::reading::Survey;
use common::authoring::referee::Referee;
use common::authoring::trace::Traced;
use common::authoring::values::{NoValues, Request, Table, Values};
use common::scene::Scene;
use common::{
    Algorithm, Budget, Day, OverBudget, ParseError, Part, Point, Puzzle, Route, Settings, Size,
    SizeError, Solver, Text,
};

use crate::diagnosis::values;
use crate::pictures::{scenery, trace};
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

    fn route_scene(&self, part: Part, route: Option<&Route>, _: Point) -> Box<dyn Scene + '_> {
        Box::new(scenery::ValleyScene::new(self, part, route))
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
