//! The valley, and where its blizzards are at any minute.

use std::fmt;

use common::{Grid, Point, Size};

/// Each blizzard's symbol and the way that it moves.
pub const HEADINGS: [(u8, Point); 4] =
    [(b'>', Point::RIGHT), (b'<', Point::LEFT), (b'v', Point::DOWN), (b'^', Point::UP)];

/// A valley at minute 0. (0,0) is the top left corner of its wall. It is displayed as input text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valley {
    pub(crate) inside: Grid<u8>,
    pub(crate) entrance: Point,
    pub(crate) exit: Point,
    pub(crate) period: u32,
}

/// A blizzard at some minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Blizzard {
    /// Where it is.
    pub cell: Point,
    /// Its move in a minute, such as [`Point::RIGHT`].
    pub heading: Point,
}

impl Valley {
    /// With its gaps in these columns, counted from the left wall.
    pub(crate) fn new(inside: Grid<u8>, entrance: i32, exit: i32) -> Self {
        let (width, height) = (inside.width(), inside.height());
        let (mut divisor, mut rest) = (width, height);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (entrance, exit) = (Point::new(entrance, 0), Point::new(exit, height as i32 + 1));
        Self { inside, entrance, exit, period: (width / divisor * height) as u32 }
    }

    /// The width and the height within the walls.
    pub fn size(&self) -> Size {
        Size::new(self.inside.width() as u32, self.inside.height() as u32)
    }

    /// The cells within the walls at minute 0, as their symbols. Its origin is the valley's (1,1).
    pub fn inside(&self) -> &Grid<u8> {
        &self.inside
    }

    /// The minutes after which every blizzard is back where it began.
    pub fn period(&self) -> u32 {
        self.period
    }

    /// The gap in the top wall.
    pub fn entrance(&self) -> Point {
        self.entrance
    }

    /// The gap in the bottom wall.
    pub fn exit(&self) -> Point {
        self.exit
    }

    /// Every blizzard at `minute`, row by row.
    pub fn blizzards(&self, minute: u64) -> impl Iterator<Item = Blizzard> {
        Point::up_to(self.corner()).flat_map(move |cell| {
            self.blizzards_in(cell, minute).map(move |(_, heading)| Blizzard { cell, heading })
        })
    }

    /// The bottom right corner of the wall.
    pub fn corner(&self) -> Point {
        self.inside.corner() + Point::new(2, 2)
    }

    /// Whether `cell` lies within the walls.
    #[inline]
    pub fn is_inside(&self, cell: Point) -> bool {
        (cell - Point::new(1, 1)).is_within(self.inside.corner())
    }

    /// Whether `cell` is the entrance or the exit.
    #[inline]
    pub fn is_gap(&self, cell: Point) -> bool {
        cell == self.entrance || cell == self.exit
    }

    /// The cell inside that touches a gap.
    pub fn beside(&self, gap: Point) -> Point {
        gap + if gap.y == 0 { Point::DOWN } else { Point::UP }
    }

    /// The symbol and the heading of each blizzard in `cell` at `minute`.
    pub fn blizzards_in(&self, cell: Point, minute: u64) -> impl Iterator<Item = (u8, Point)> {
        let drift = self.drift((minute % u64::from(self.period)) as u32);
        let headings = if self.is_inside(cell) { &HEADINGS[..] } else { &[] };
        headings.iter().copied().filter(move |&blizzard| self.has(cell, drift, blizzard))
    }

    /// A cell at `minute`, as the puzzle draws it.
    pub fn symbol(&self, cell: Point, minute: u64) -> u8 {
        let mut blizzards = self.blizzards_in(cell, minute);
        match (blizzards.next(), blizzards.count() as u8) {
            _ if !self.is_inside(cell) && !self.is_gap(cell) => b'#',
            (None, _) => b'.',
            (Some((symbol, _)), 0) => symbol,
            (Some(_), more) => b'1' + more,
        }
    }

    /// A test of whether a cell is inside, and has no blizzard at `minute`.
    #[inline]
    pub fn clear_at(&self, minute: u32) -> impl Fn(Point) -> bool {
        let drift = self.drift(minute);
        move |cell| {
            self.is_inside(cell)
                && !HEADINGS.iter().any(|&blizzard| self.has(cell, drift, blizzard))
        }
    }

    /// How far the blizzards are from where they began, across and down.
    #[inline]
    pub(crate) fn drift(&self, minute: u32) -> Point {
        let Size { width, height } = self.size();
        Point::new((minute % width) as i32, (minute % height) as i32)
    }

    /// Nothing is simulated: a blizzard is in a cell now if it began that far upwind.
    #[inline]
    fn has(&self, cell: Point, drift: Point, (symbol, heading): (u8, Point)) -> bool {
        let wrap = |at: i32, side: usize| match at {
            ..0 => at + side as i32,
            _ if at >= side as i32 => at - side as i32,
            _ => at,
        };
        let x = wrap(cell.x - 1 - heading.x * drift.x, self.inside.width());
        let y = wrap(cell.y - 1 - heading.y * drift.y, self.inside.height());
        self.inside.cells()[y as usize * self.inside.width() + x as usize] == symbol
    }
}

impl fmt::Display for Valley {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wall = |gap: Point| -> String {
            (0..=self.corner().x).map(|x| if x == gap.x { '.' } else { '#' }).collect()
        };
        writeln!(f, "{}", wall(self.entrance))?;
        self.inside.rows().try_for_each(|row| writeln!(f, "#{}#", String::from_utf8_lossy(row)))?;
        writeln!(f, "{}", wall(self.exit))
    }
}
