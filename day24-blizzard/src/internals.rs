//! What other crates of this workspace need of this one, beyond its documented items. It is no part
//! of the stable interface.

use common::Grid;

use crate::Valley;
pub use crate::day::generate::{unchecked, with_route};
pub use crate::fast::{arrival, reachable};
pub use crate::search::{Leg, LegGraph, moves};
pub use crate::solvers::journey::{gaps, legs};
pub use crate::valley::HEADINGS;

/// The valley with these symbols `inside`, and its gaps in these columns.
pub fn valley_of(inside: Grid<u8>, entrance: i32, exit: i32) -> Valley {
    Valley::new(inside, entrance, exit)
}
