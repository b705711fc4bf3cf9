//! Moves that a mistaken program never makes, on a map that begins at (0,0).

use crate::Point;
use crate::mistake::Mistake;

/// Never moves up, or never left.
pub const DIRECTION_LEFT_OUT: Mistake = Mistake::new(
    "direction-left-out",
    "Check your list of moves: it needs all four, and one of them is missing or is there twice.",
);
/// Never returns to the first row or column.
pub const FIRST_ROW_BARRED: Mistake = Mistake::new(
    "first-row-barred",
    "Let a move go back to row 0 and column 0: the test is `>= 0` on the neighbour, not `> 0`.",
);

/// The moves that are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Barred {
    /// None.
    #[default]
    Nothing,
    /// Every one that goes this way.
    Direction(Point),
    /// Up to row 0.
    FirstRow,
    /// Left to column 0.
    FirstColumn,
    /// Both of those.
    FirstRowAndColumn,
}

impl Barred {
    /// Whether a `step` may be made that ends in the cell `to`.
    #[inline]
    pub fn allows(self, step: Point, to: Point) -> bool {
        let (to_row, to_column) = (step.y < 0 && to.y == 0, step.x < 0 && to.x == 0);
        match self {
            Self::Nothing => true,
            Self::Direction(barred) => step != barred,
            Self::FirstRow => !to_row,
            Self::FirstColumn => !to_column,
            Self::FirstRowAndColumn => !to_row && !to_column,
        }
    }
}
