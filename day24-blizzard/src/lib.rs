//! # Blizzard Basin (2022, day 24)
//!
//! A walled valley has a gap at the top and one at the bottom. Inside, blizzards move a cell each
//! minute and wrap around. An expedition moves or waits each minute, and must never end one on a
//! blizzard. Part 1 asks for the fewest minutes from the entrance to the exit. Part 2 goes there,
//! back, and there again.
//!
//! Read `valley.rs` for the rules and `search.rs` for the puzzle as a graph, which [`graph`]
//! hands to a search of your own. The tuned solver in `fast/` is tested against that graph.
//!
//! ```
//! use day24_blizzard::Outcome;
//!
//! let example = "#.######\n#>>.<^<#\n#.<..<<#\n#>v.><>#\n#<^v^^>#\n######.#\n";
//! let valley = day24_blizzard::parse(example)?;
//! assert_eq!(day24_blizzard::part1(&valley), Outcome::Solved(18));
//! assert_eq!(day24_blizzard::part2(&valley), Outcome::Solved(54));
//!
//! assert_eq!(valley.blizzards(7).count(), 19);
//! assert_eq!(valley.to_string(), example);
//! # Ok::<(), day24_blizzard::ParseError>(())
//! ```

mod choices;
mod day;
mod fast;
#[doc(hidden)]
pub mod internals;
mod parse;
mod pictures;
mod search;
mod solvers;
mod valley;

pub use common::{
    Algorithm, Budget, Cause, Day, Outcome, OverBudget, ParseError, Part, Place, Point, Puzzle,
    Route, Settings, Size, SizeError, Solution, Solver, StateGraph, Step, Text, VectorLevel, scene,
};
pub use day::BlizzardBasin;
pub use search::{Trip, graph};
pub use valley::{Blizzard, Valley};

/// Reads a valley of up to 1 million cells, in any form that [`Text`] accepts.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Valley, ParseError> {
    parse::valley(&Text::decode(input.as_ref())?)
}

/// The fewest minutes from the entrance to the exit.
pub fn part1(valley: &Valley) -> Outcome {
    fast::solver(valley, Settings::default()).solve(Part::One).outcome()
}

/// The fewest minutes to the exit, back to the entrance, and to the exit again.
pub fn part2(valley: &Valley) -> Outcome {
    fast::solver(valley, Settings::default()).solve(Part::Two).outcome()
}

/// A quickest route, a step to a minute. (0,0) is the top left corner of the wall.
pub fn route(valley: &Valley, part: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
    fast::route(valley, part, Settings::default().with_budget(budget))
}
