//! The valley, and where its blizzards are at any minute.

use common::{Grid, Point};

/// Each blizzard's symbol and the way that it moves.
pub(crate) const HEADINGS: [(u8, Point); 4] =
    [(b'>', Point::RIGHT), (b'<', Point::LEFT), (b'v', Point::DOWN), (b'^', Point::UP)];

/// A valley at minute 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valley {
    /// The cells within the walls, as their symbols. Its origin is the valley's (1,1).
    pub(crate) inside: Grid<u8>,
    pub(crate) entrance: Point,
    pub(crate) exit: Point,
}

impl Valley {
    /// The bottom right corner of the wall.
    pub(crate) fn corner(&self) -> Point {
        self.inside.corner() + Point::new(2, 2)
    }

    pub(crate) fn is_inside(&self, point: Point) -> bool {
        (point - Point::new(1, 1)).is_within(self.inside.corner())
    }

    pub(crate) fn is_gap(&self, point: Point) -> bool {
        point == self.entrance || point == self.exit
    }

    /// The cell inside that touches a gap.
    pub(crate) fn beside(&self, gap: Point) -> Point {
        gap + if gap.y == 0 { Point::DOWN } else { Point::UP }
    }

    /// The minutes after which every blizzard is back where it began.
    pub(crate) fn period(&self) -> u32 {
        let (width, height) = (self.inside.width(), self.inside.height());
        let (mut divisor, mut rest) = (width, height);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        (width / divisor * height) as u32
    }

    /// The blizzards at `point` at `minute`. Nothing is simulated: a blizzard is here now if it
    /// began that many cells upwind.
    pub(crate) fn blizzards(&self, point: Point, minute: u32) -> impl Iterator<Item = (u8, Point)> {
        let (width, height) = (self.inside.width() as u32, self.inside.height() as u32);
        let (across, down) = ((minute % width) as i32, (minute % height) as i32);
        let wrap = |at: i32, size: u32| match at {
            ..0 => at + size as i32,
            _ if at >= size as i32 => at - size as i32,
            _ => at,
        };
        let headings = if self.is_inside(point) { &HEADINGS[..] } else { &[] };
        headings.iter().copied().filter(move |&(symbol, heading)| {
            let x = wrap(point.x - 1 - heading.x * across, width);
            let y = wrap(point.y - 1 - heading.y * down, height);
            self.inside[Point::new(x, y)] == symbol
        })
    }

    pub(crate) fn is_clear(&self, point: Point, minute: u32) -> bool {
        self.blizzards(point, minute).next().is_none()
    }
}
