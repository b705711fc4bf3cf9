//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::Algorithm::{AStar, Buckets, Dijkstra, Fast};
use common::film::Film;
use common::scene::Scene;
use common::search::{self, Graphs};
use common::text::Survey;
use common::trace::Traced;
use common::{
    Algorithm, Budget, Day, Example, OverBudget, ParseError, Part, Point, Puzzle, Route, Settings,
    Size, SizeError, Solver, Text,
};

use crate::pictures::{scenery, trace};
use crate::{Cave, fast, parse};

const ALGORITHMS: &[Algorithm] = &[Fast, Dijkstra, AStar, Buckets];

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
        ALGORITHMS
    }

    fn search(&self) -> Algorithm {
        Cave::SEARCH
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

    fn survey(&self, text: &Text<'_>) -> Survey {
        parse::survey(text)
    }

    fn example(&self) -> Option<Example> {
        let text = "depth: 510\ntarget: 10,10\n";
        Some(Example { text, answers: [114, 45] })
    }

    fn about(&self) -> &'static str {
        "Reach the target T from the mouth M of an endless cave. Each kind of region bars one of \
         three tools; a move takes 1 minute, and a change of tool 7. Part 1 only sums the kinds."
    }

    fn about_estimate(&self) -> &'static str {
        "Here the estimate is the distance, and 7 more without the torch. Most minutes go on walking, so it \
         is near the truth, and keeps A* out of the endless cave on either side."
    }
}

impl Puzzle for Cave {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        match algorithm {
            Fast => Some(Box::new(move |part| fast::solve(self, part, settings).into())),
            _ => search::solver(self, algorithm, settings.budget),
        }
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Film::of(self, ModeMaze.search(), part, budget)
    }

    fn route_scene(
        &self,
        part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_> {
        Box::new(scenery::CaveScene::new(self, part, route, covering))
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

    /// The target moves there.
    fn edited(&self, cell: Point) -> Option<String> {
        Some(Self { target: cell.max(Point::ORIGIN), ..*self }.to_string())
    }
}
