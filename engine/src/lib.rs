//! The list of days, and what a front end (the command line or the web page) does with a day:
//! solve, time, check, explain and draw.
//!
//! This crate solves no puzzle itself, and touches no file, terminal, argument, thread or clock. A
//! front end passes in the budget, which limits the states that a search may expand, and a [`Host`]
//! for the time and for progress. The crate does know how programs for our three puzzles print a
//! route or a map, and hold an input in their source.
//!
//! This crate is internal: it promises no stable Rust interface.

pub mod check;
pub mod compare;
mod days;
pub mod diagnose;
pub mod draw;
pub mod explain;
mod host;
mod input;
pub mod printed;
pub mod prose;
mod read;
pub mod solve;
pub mod timing;
pub mod words;

pub use days::{DEFAULT_SEED, Days, is_same_day};
pub use host::Host;
pub use input::{Input, searches};
pub use read::{Date, NotOurs, Provenance, Read, Reason, Refusal};
