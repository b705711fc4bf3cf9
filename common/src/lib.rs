//! What the days share, and the seam between them and a program that uses them.
//!
//! Data flows one way: bytes → [`Text`] → a [`Day`]'s parsed [`Puzzle`] → a [`Solution`], a
//! [`Route`] or a [`Scene`](scene::Scene).
//!
//! Each day re-exports these items, so a program needs only the day's own crate.

mod algorithm;
mod error;
mod graph;
mod grid;
pub mod mistake;
mod part;
mod puzzle;
mod route;
pub mod scene;
mod settings;
mod size;
mod solution;
mod text;

#[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
pub mod authoring;
mod compat;
#[doc(hidden)]
pub mod simd;

pub use algorithm::Algorithm;
#[doc(hidden)]
pub use compat::{Dice, Line, search};
pub use error::{Cause, ParseError, Place};
pub use graph::StateGraph;
pub use grid::{Grid, Point};
pub use part::Part;
pub use puzzle::{Day, Puzzle, Solver};
pub use route::{Route, Step};
pub use settings::{Budget, Settings, VectorLevel};
pub use size::{Size, SizeError};
pub use solution::{Outcome, OverBudget, Solution};
pub use text::{MAX_FILE_BYTES, Text};
