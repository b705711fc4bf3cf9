//! The puzzle as a front end sees it.

pub(crate) mod generate;

use common::Algorithm::{AStar, Buckets, Dijkstra, Fast};
use common::scene::Scene;
use common::search::{self, Graphs};
use common::text::Survey;
use common::trace::{Traced, of_search};
use common::{
    Algorithm, Budget, Day, Example, OverBudget, ParseError, Part, Point, Puzzle, Route, Settings,
    Size, SizeError, Solver, Text,
};

use crate::pictures::scenery;
use crate::{Valley, fast, parse};

const ALGORITHMS: &[Algorithm] = &[Fast, Dijkstra, AStar, Buckets];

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
        ALGORITHMS
    }

    fn search(&self) -> Algorithm {
        Valley::SEARCH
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

    fn example(&self) -> Option<Example> {
        let text = "#.######\n#>>.<^<#\n#.<..<<#\n#>v.><>#\n#<^v^^>#\n######.#\n";
        Some(Example { text, answers: [18, 54] })
    }

    fn about(&self) -> &'static str {
        "Cross the valley without ending a minute on a blizzard, moving or waiting as they all \
         move on. Part 2 goes there, back, and there again."
    }

    fn about_estimate(&self) -> &'static str {
        "Here the estimate is the distance to the gap. It knows nothing of waits and detours, so A* drops \
         only the states that lag too far behind to win."
    }
}

impl Puzzle for Valley {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        match algorithm {
            Fast => Some(Box::new(fast::solver(self, settings))),
            _ => search::solver(self, algorithm, settings.budget),
        }
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        crate::route(self, part, budget)
    }

    fn route_scene(&self, part: Part, route: Option<&Route>, _: Point) -> Box<dyn Scene + '_> {
        Box::new(scenery::ValleyScene::new(self, part, route))
    }

    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
        match algorithm {
            Fast => fast::trace(self, part, settings),
            _ => of_search(self, algorithm, part, settings),
        }
    }

    fn size(&self) -> Option<Size> {
        Some(self.size())
    }

    fn text(&self) -> Option<String> {
        Some(self.to_string())
    }

    /// The cell takes the next of the five symbols.
    fn edited(&self, cell: Point) -> Option<String> {
        let (mut edited, at) = (self.clone(), cell - Point::new(1, 1));
        let symbol = self.inside.get(at)?;
        edited.inside[at] = b">v<^."[b".>v<^".iter().position(|&it| it == symbol)?];
        Some(edited.to_string())
    }
}
