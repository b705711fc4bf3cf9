//! What other crates of this workspace need of this one, beyond its documented items. It is no part
//! of the stable interface.

use common::Grid;

use crate::Scan;
pub use crate::scan::{check_fits, raise, tiled_with};
pub use crate::search::START;
pub use crate::solvers::map::{Event, Map};
pub use crate::solvers::route::paying;
pub use crate::solvers::{buckets, dp};

/// A scan of these `risks`, each from 1 to 9.
pub fn scan_of(risks: Grid<u8>) -> Scan {
    Scan { risks }
}
