//! Mode Maze: its known mistakes, its referee, its tables of working values, and inputs to test a
//! program on.

mod fair;
mod referee;
pub(crate) mod values;
mod wrong;

use common::{Budget, OverBudget, Point};

/// Refuses at once a rectangle from the mouth to `corner` that is too large for plain arrays.
fn check_fits(corner: Point, budget: Budget) -> Result<(), OverBudget> {
    let regions = (corner.x as u64 + 1) * (corner.y as u64 + 1);
    if regions <= budget.array_states() { Ok(()) } else { Err(OverBudget::default()) }
}
