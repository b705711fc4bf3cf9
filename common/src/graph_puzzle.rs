//! A whole day from a parser and a graph.

use crate::film::Film;
use crate::map_scene::MapScene;
use crate::scene::{Look, Scene};
use crate::search::{self, Graphs, Meter, NumberedGraph, Searcher};
use crate::text::{Likeness, Survey, is_an_answer};
use crate::trace::{self, Traced};
use crate::{
    Algorithm, Budget, Day, Example, Grid, OverBudget, ParseError, Part, Point, Puzzle, Route,
    Settings, Size, Solver, StateGraph, Text,
};

/// The parsed input of a puzzle whose two parts are each the cost of a cheapest route. From this
/// come its solvers, routes and pictures, and [`GraphDay::of`] makes a [`Day`] of it. `runner new` writes
/// a crate with one, to edit.
pub trait GraphPuzzle: Sized + Send + Sync + 'static {
    /// The year of the event.
    const YEAR: u16;
    /// The day of December.
    const DAY: u8;
    /// The puzzle's title.
    const NAME: &str;
    /// A small input, and its two answers.
    const EXAMPLE: Example;
    /// The algorithms that solve it, the quickest exact one first.
    const ALGORITHMS: &[Algorithm] = &[Algorithm::Buckets, Algorithm::Dijkstra, Algorithm::AStar];

    /// Reads an input. A file is taken for this day's if this succeeds, so refuse all that you can.
    fn parse(text: &Text<'_>) -> Result<Self, ParseError>;

    /// The graph in which the cheapest route's cost is the answer to `part`.
    fn graph(&self, part: Part) -> impl StateGraph;

    /// What the route is drawn on: a symbol and a shade for each cell. By default, blank ground.
    fn map(&self, _part: Part) -> Option<Grid<Look>> {
        None
    }
}

/// The [`Day`] of a [`GraphPuzzle`].
///
/// Keep it in a `static`. A `const` is compiled anew wherever it is used, and so the day's searches
/// would be built in the list of days, which a plain `cargo run` does not optimise.
#[derive(Debug)]
pub struct GraphDay {
    year: u16,
    day: u8,
    name: &'static str,
    example: Example,
    algorithms: &'static [Algorithm],
    parse: fn(&Text<'_>) -> Parsed,
}

type Parsed = Result<Box<dyn Puzzle>, ParseError>;

impl GraphDay {
    /// The day whose input is a `P`.
    pub const fn of<P: GraphPuzzle>() -> Self {
        Self {
            year: P::YEAR,
            day: P::DAY,
            name: P::NAME,
            example: P::EXAMPLE,
            algorithms: P::ALGORITHMS,
            parse: |text| Ok(Box::new(P::parse(text)?)),
        }
    }
}

impl Day for GraphDay {
    fn year(&self) -> u16 {
        self.year
    }

    fn day(&self) -> u8 {
        self.day
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        (self.parse)(text)
    }

    fn algorithms(&self) -> &'static [Algorithm] {
        self.algorithms
    }

    fn search(&self) -> Algorithm {
        Algorithm::AStar
    }

    fn survey(&self, text: &Text<'_>) -> Survey {
        let lines: Vec<&str> = text.all_lines().take(3).map(|line| line.text()).collect();
        let is_faint =
            lines.len() == 1 || (lines.len() == 2 && lines.iter().all(|it| is_an_answer(it)));
        let symbols = || lines.iter().flat_map(|line| line.chars().take(256));
        let familiar = symbols().filter(|&symbol| self.example.text.contains(symbol)).count();
        Survey {
            likeness: if is_faint { Likeness::Faint } else { Likeness::Usual },
            has_outline: !is_faint && familiar * 4 > symbols().count() * 3,
            ..Survey::default()
        }
    }

    fn example(&self) -> Option<Example> {
        Some(self.example)
    }
}

impl<P: GraphPuzzle> Graphs for P {
    const SEARCH: Algorithm = Algorithm::AStar;

    fn solver_by(&self, mut searcher: impl Searcher, budget: Budget) -> impl Solver {
        move |part| {
            let meter = Meter::new(budget);
            meter.conclude(searcher.cost(&self.graph(part), &meter))
        }
    }
}

impl<P: GraphPuzzle> Puzzle for P {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        search::solver(self, algorithm, settings.budget)
    }

    fn route(&self, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        search::route(&self.graph(part), budget)
    }

    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        Film::of(self, P::SEARCH, part, budget)
    }

    fn route_scene(
        &self,
        part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_> {
        Box::new(MapScene::new(self.map(part), route, covering))
    }

    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
        trace::of_search(self, algorithm, part, settings)
    }

    fn numbered_graph(&self, part: Part) -> Option<Box<dyn NumberedGraph + '_>> {
        Some(Box::new(search::numbered(self.graph(part))))
    }

    fn size(&self) -> Option<Size> {
        self.map(Part::One).map(|map| Size::new(map.width() as u32, map.height() as u32))
    }
}
