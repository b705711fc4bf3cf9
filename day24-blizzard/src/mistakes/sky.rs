//! The blizzards as a mistaken program moves them, a minute at a time.

use common::Point;

use super::cells::{Board, Cells};
use crate::valley::{HEADINGS, Valley};

/// The blizzards at one minute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sky {
    /// The cells of those with each of the [`HEADINGS`].
    pub planes: [Cells; 4],
}

/// How the blizzards of one heading go round.
struct Lap {
    heading: Point,
    /// The cells from which they wrap, and the move that does so.
    last: Cells,
    jump: Point,
}

/// What takes a sky to the next minute's.
pub(super) struct Wind {
    board: Board,
    laps: [Lap; 4],
    pub first: Sky,
}

impl Wind {
    pub fn new(valley: &Valley, board: Board) -> Self {
        let lap = |(_, heading): (u8, Point)| {
            let last =
                board.set_where(|cell| valley.is_inside(cell) && !valley.is_inside(cell + heading));
            let back = valley.inside.corner();
            Lap { heading, last, jump: Point::new(-heading.x * back.x, -heading.y * back.y) }
        };
        let plane = |(symbol, _): (u8, Point)| {
            board.set_where(|cell| valley.inside.get(cell - Point::new(1, 1)) == Some(symbol))
        };
        Self { board, laps: HEADINGS.map(lap), first: Sky { planes: HEADINGS.map(plane) } }
    }

    pub fn blow(&self, sky: &mut Sky) {
        for (plane, lap) in sky.planes.iter_mut().zip(&self.laps) {
            let wrapped = self.board.moved(&(plane.clone() & &lap.last), lap.jump);
            *plane = self.board.moved(&(plane.clone() - &lap.last), lap.heading) | &wrapped;
        }
    }
}
