//! # Mode Maze (2018, day 22)
//!
//! A depth and a target define an endless cave of rocky, wet and narrow regions. Part 1 sums the
//! regions' kinds between the mouth and the target. Part 2 asks for the fewest minutes to the
//! target, where each kind of region bars one of three tools, a move takes 1 minute and a change
//! of tool takes 7. The best route may stray past the target by any distance.
//!
//! Read `cave.rs` for the rules and `search.rs` for the puzzle as a graph, which [`graph`]
//! hands to a search of your own. The tuned solver in `fast/` is tested against that graph.
//!
//! ```
//! use day22_mode_maze::{Kind, Outcome, Point};
//!
//! let cave = day22_mode_maze::parse("depth: 510\ntarget: 10,10\n")?;
//! assert_eq!(day22_mode_maze::part1(&cave), Outcome::Solved(114));
//! assert_eq!(day22_mode_maze::part2(&cave), Outcome::Solved(45));
//!
//! assert_eq!(cave.erosion_level(Point::new(1, 1)), Some(1805));
//! assert_eq!(cave.kind(Point::new(1, 1)), Some(Kind::Narrow));
//! # Ok::<(), day22_mode_maze::ParseError>(())
//! ```

mod cave;
mod day;
mod fast;
#[doc(hidden)]
pub mod internals;
mod parse;
mod pictures;
mod regions;
mod search;
mod solvers;
mod state;

pub use cave::{Cave, Kind};
pub use common::{
    Algorithm, Budget, Cause, Day, Grid, Outcome, OverBudget, ParseError, Part, Place, Point,
    Puzzle, Route, Settings, Size, SizeError, Solution, Solver, StateGraph, Step, Text,
    VectorLevel, scene,
};
pub use day::ModeMaze;
pub use search::graph;

/// Reads a depth and a target with X + Y ≤ 20,000, as saved or as typed.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Cave, ParseError> {
    parse::cave(&Text::decode(input.as_ref())?)
}

/// The sum of the regions' kinds from the mouth to the target. It is always [`Outcome::Solved`].
pub fn part1(cave: &Cave) -> Outcome {
    fast::solve(cave, Part::One, Settings::default())
}

/// The fewest minutes to the target, or [`Outcome::NoRoute`] if the mouth is wet.
pub fn part2(cave: &Cave) -> Outcome {
    fast::solve(cave, Part::Two, Settings::default())
}

/// A quickest route, with the tool held at each step. Part 1 is a sum, and has none.
pub fn route(cave: &Cave, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
    match part {
        Part::One => Ok(None),
        Part::Two => solvers::route::best(cave, budget),
    }
}
