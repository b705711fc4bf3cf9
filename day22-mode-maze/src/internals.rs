//! What other crates of this workspace need of this one, beyond its documented items. It is no part
//! of the stable interface.

use common::Point;

use crate::Cave;
pub use crate::cave::{CHANGE, MODULUS, Tool, X_FACTOR, Y_FACTOR};
pub use crate::fast::minutes_within;
pub use crate::regions::{Erosion, Regions, geologic_index};
pub use crate::search::{CaveGraph, START};
pub use crate::solvers::arrays::{Explored, Moves};
pub use crate::solvers::route;
pub use crate::state::State;

/// The cave of this `depth` and `target`, whose x and y are 0 or more.
pub fn cave_of(depth: u64, target: Point) -> Cave {
    Cave { depth, target }
}
