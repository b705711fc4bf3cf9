//! Moves that a mistaken program never makes, on a map that begins at (0,0).

use common::Point;

use crate::mistake::Mistake;

/// The mistake of leaving out one of the four moves: the program never moves up, or never left.
pub const DIRECTION_LEFT_OUT: Mistake = Mistake::new(
    "direction-left-out",
    "Check your list of moves: it needs all four, and one of them is missing or is there twice.",
);
/// The mistake of never moving back to row 0 or column 0, as when a bounds test is `> 0`.
pub const FIRST_ROW_BARRED: Mistake = Mistake::new(
    "first-row-barred",
    "Let a move go to row 0 and to column 0: the test is `>= 0` on the neighbour, not `> 0`.",
);

/// Which moves a mistaken program never makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Barred {
    /// No move is left out, as in the true rules.
    #[default]
    Nothing,
    /// Every move in this direction is left out.
    Direction(Point),
    /// The program never moves up into row 0.
    FirstRow,
    /// The program never moves left into column 0.
    FirstColumn,
    /// The program never moves up into row 0, nor left into column 0.
    FirstRowAndColumn,
}

impl Barred {
    /// Whether the program may make the move that goes in the direction `step` and ends in `to`.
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
