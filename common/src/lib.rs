//! What the days share: the searches, grids, reading text, and drawing.
//!
//! | To | Start at |
//! | --- | --- |
//! | Search a puzzle's [`StateGraph`] by Dijkstra or A* | [`search`] |
//! | Write a day as a parser and a graph | [`GraphPuzzle`] |
//! | Add an algorithm of your own | [`search::GraphSearch`] or [`search::Method`] |
//! | Write any other day, or use any day through one interface | [`Day`] and [`Puzzle`] |
//! | Read an input in any form that people save it in | [`text`] |
//! | Generate inputs from a seed | [`generate`] |
//! | Draw a map, and an algorithm at work on it | [`scene`], [`trace`] and [`film`] |
//!
//! Data flows one way: bytes → [`Text`] → a [`Day`]'s parsed [`Puzzle`] → a [`Solution`], a
//! [`Route`] or a [`Scene`](scene::Scene). Each day re-exports those, so a program that only uses a
//! day needs no other crate.

pub mod search;

pub mod film;
pub mod generate;
pub mod scene;
pub mod simd;
pub mod text;
pub mod trace;
pub mod words;

mod algorithm;
mod day;
mod error;
mod graph;
mod graph_puzzle;
mod grid;
mod map_scene;
mod part;
mod puzzle;
mod route;
mod settings;
mod size;
mod solution;

pub use algorithm::{Algorithm, OwnAlgorithm};
pub use day::{Day, Example};
pub use error::{Cause, ParseError, Place};
pub use graph::StateGraph;
pub use graph_puzzle::{GraphDay, GraphPuzzle};
pub use grid::{Grid, Point};
pub use part::Part;
pub use puzzle::Puzzle;
pub use route::{Route, Step};
pub use settings::{Budget, Settings, VectorLevel};
pub use size::{Size, SizeError};
pub use solution::{Outcome, OverBudget, Solution, Solver};
pub use text::{MAX_FILE_BYTES, Text};
