//! What the days share, and the seam between them and a program that uses them.
//!
//! Data flows one way: bytes → [`Text`] → a [`Day`]'s parsed [`Puzzle`] → a [`Solution`], a
//! [`Route`] or a [`Scene`](scene::Scene).
//!
//! Each day re-exports these items, so a program needs only the day's own crate.

mod error;
mod generate;
mod grid;
pub mod mistake;
mod puzzle;
mod route;
pub mod scene;
mod settings;
mod solution;

// For writing a day. These change with the days, and are no part of the stable interface.
#[doc(hidden)]
pub mod buckets;
#[doc(hidden)]
pub mod exercise;
#[doc(hidden)]
pub mod film;
#[doc(hidden)]
pub mod lanes;
#[doc(hidden)]
pub mod meter;
#[doc(hidden)]
pub mod predict;
mod sketch;
#[doc(hidden)]
pub mod stripes;
#[doc(hidden)]
pub mod sweep;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod values;

// Released for writing a day, and kept as they were for the days that others wrote with them.
#[doc(hidden)]
pub mod search;
mod spread;

pub use error::{Cause, ParseError, Place};
#[doc(hidden)]
pub use generate::Dice;
pub use generate::{Size, SizeError};
pub use grid::{Grid, Point};
pub use puzzle::{Algorithm, Day, Part, Puzzle, Solver};
pub use route::{Route, Step};
pub use settings::{Budget, Settings, VectorLevel};
pub use solution::{Outcome, OverBudget, Solution};
#[doc(hidden)]
pub use text::Line;
#[doc(inline)]
pub use text::{MAX_FILE_BYTES, Text};
