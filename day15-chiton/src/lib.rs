//! # Chiton (2021, day 15)
//!
//! A scan gives each cell of a cave a risk from 1 to 9. A route runs from the top left to the
//! bottom right, moves in all four directions, and pays for every cell that it enters. Part 1 asks
//! for the cheapest route. Part 2 asks the same of the scan tiled five times each way, with the
//! risks raised in each tile.
//!
//! Read `scan.rs` for the rules and `search.rs` for the puzzle as a graph, which [`graph`]
//! hands to a search of your own. The tuned solver in `fast/` is tested against that graph.
//!
//! ```
//! use day15_chiton::{Outcome, Part, Point};
//!
//! let scan = day15_chiton::parse("19111\n11191\n99991\n")?;
//! assert_eq!(day15_chiton::part1(&scan), Outcome::Solved(8));
//! assert_eq!(day15_chiton::part2(&scan), Outcome::Solved(148));
//!
//! assert_eq!(scan.risk(Part::Two, Point::new(5, 0)), Some(2));
//! assert_eq!(scan.to_string(), "19111\n11191\n99991\n");
//! # Ok::<(), day15_chiton::ParseError>(())
//! ```

mod day;
mod fast;
#[doc(hidden)]
pub mod internals;
mod parse;
mod pictures;
mod scan;
mod search;
mod solvers;

pub use common::{
    Algorithm, Budget, Cause, Day, Outcome, OverBudget, ParseError, Part, Place, Point, Puzzle,
    Route, Settings, Size, SizeError, Solution, Solver, StateGraph, Step, Text, VectorLevel, scene,
};
pub use day::Chiton;
pub use scan::Scan;
pub use search::graph;

/// Reads a scan of up to 4 million cells, in any form that [`Text`] accepts.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Scan, ParseError> {
    parse::scan(&Text::decode(input.as_ref())?)
}

/// The lowest total risk across the scan. It is always [`Outcome::Solved`].
pub fn part1(scan: &Scan) -> Outcome {
    fast::Solver::new(scan, VectorLevel::default()).lowest_risk(Part::One)
}

/// The lowest total risk across the tiled scan. It is always [`Outcome::Solved`].
pub fn part2(scan: &Scan) -> Outcome {
    fast::Solver::new(scan, VectorLevel::default()).lowest_risk(Part::Two)
}

/// A route of the lowest total risk. Every scan has one.
pub fn route(scan: &Scan, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
    solvers::route::best(scan, part, budget).map(Some)
}
