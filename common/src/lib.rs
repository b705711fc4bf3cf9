//! What the days share, and the seam between them and the runner.
//!
//! Data flows one way: bytes → [`Text`] → a [`Day`]'s parsed [`Puzzle`] → a [`Solution`], a
//! [`Route`] or a [`Scene`](scene::Scene).
//!
//! The items at the top level, [`scene`] and [`mistake`] are what a program needs to use a day.
//! [`search`] and [`Dice`] are for writing one. `sweep.rs` and `lanes.rs` serve the vector kernels;
//! they change with tuning, and are no part of the stable interface.

mod error;
mod generate;
mod grid;
#[doc(hidden)]
pub mod lanes;
pub mod mistake;
mod puzzle;
mod route;
pub mod scene;
pub mod search;
mod settings;
mod solution;
mod spread;
#[doc(hidden)]
pub mod sweep;
mod text;

pub use error::{Cause, ParseError, Place};
pub use generate::{Dice, Size, SizeError};
pub use grid::{Grid, Point};
pub use puzzle::{Algorithm, Day, Part, Puzzle, Solver};
pub use route::{Route, Step};
pub use settings::{Budget, Settings, VectorLevel};
pub use solution::{Outcome, OverBudget, Solution};
pub use text::{Line, MAX_FILE_BYTES, Text};
