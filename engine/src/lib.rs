//! The list of days, and what a front end (the command line or the web page) does with a day: read
//! an input, solve it, time that, and draw it.
//!
//! This crate knows no puzzle's rules, and touches no file, terminal, argument, thread or clock. A
//! front end passes in the budget, which limits the states that a search may expand, and a [`Host`]
//! for the time and for progress.
//!
//! This crate is internal: it promises no stable Rust interface.

mod days;
pub mod draw;
mod host;
mod input;
mod read;
pub mod solve;
pub mod timing;
pub mod words;

pub use days::{DEFAULT_SEED, Days, is_same_day};
pub use host::Host;
pub use input::{Input, searches};
pub use read::{Date, NotOurs, Provenance, Read, Reason, Refusal};
