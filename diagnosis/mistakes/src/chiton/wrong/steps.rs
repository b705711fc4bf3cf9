//! The steps that a program might take across the scan, and what can be said of them.

use common::{Grid, Part, Point, Step};
use day15_chiton::Scan;

use crate::step_kinds::{Aspect, Fact, Move, StepGraph};

/// A part's map. A state is a cell, which may have a negative x or y, as a Python index may.
pub(super) struct Steps {
    risks: Grid<u8>,
    /// The width and the height of the scan, which is one tile of part 2's map.
    tile: Point,
}

#[derive(Clone, Copy)]
pub(super) struct More {
    offence: Option<Offence>,
    crosses_a_tiles_edge: bool,
    is_beyond_the_first_tile: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offence {
    Diagonal,
    /// A jump over a cell, whose risk is not paid.
    Leap,
    /// A step off an edge of the map, and in again at the far side of the same row or column.
    Round,
    /// A step off the end of a row and onto the next, as if the map were one long array.
    NextRow,
    /// A step to a negative x or y, which stands for a cell on the map's far side.
    Negative,
}

fn is(step: &Move<More>, offence: Offence) -> bool {
    step.more.offence == Some(offence)
}

impl Steps {
    pub fn new(scan: &Scan, part: Part) -> Self {
        Self { risks: scan.map(part), tile: scan.exit(Part::One) + Point::new(1, 1) }
    }
}

impl StepGraph for Steps {
    type State = Point;
    type More = More;

    const FACTS: &[Fact<More>] = {
        use Offence::{Diagonal, Leap, Negative, NextRow, Round};
        const fn illegal(words: &'static str, holds: fn(&Move<More>) -> bool) -> Fact<More> {
            Fact::new(Aspect::Offence, words, holds)
        }
        &[
            illegal("diagonally down and right", |it| it.heading == Point::new(1, 1)),
            illegal("diagonally down and left", |it| it.heading == Point::new(-1, 1)),
            illegal("diagonally up and right", |it| it.heading == Point::new(1, -1)),
            illegal("diagonally up and left", |it| it.heading == Point::new(-1, -1)),
            illegal("diagonally", |it| is(it, Diagonal)),
            illegal("two cells to the right at once", |it| it.heading == Point::new(2, 0)),
            illegal("two cells down at once", |it| it.heading == Point::new(0, 2)),
            illegal("two cells at once", |it| is(it, Leap)),
            illegal("into row -1", |it| it.to.y == -1 && it.to.x >= 0),
            illegal("into column -1", |it| it.to.x == -1 && it.to.y >= 0),
            illegal("into row -1 or column -1", |it| it.to.x.min(it.to.y) == -1),
            illegal("into rows above the map", |it| it.to.y < 0 && it.to.x >= 0),
            illegal("into columns to the left of the map", |it| it.to.x < 0 && it.to.y >= 0),
            illegal("off an edge and round to the far side", |it| is(it, Round)),
            illegal("off the end of a row and into another", |it| is(it, NextRow)),
            illegal("off the top or the left of the map", |it| is(it, Negative)),
            Fact::new(Aspect::Ground, "across a tile's edge", |it| it.more.crosses_a_tiles_edge),
            Fact::new(Aspect::Ground, "beyond the first tile", |it| {
                it.more.is_beyond_the_first_tile
            }),
        ]
    };

    fn start(&self) -> Point {
        Point::ORIGIN
    }

    fn steps(&self, from: Point, _: usize, mut visit: impl FnMut(Point, u32, &[Move<More>])) {
        let (corner, sides) = (self.risks.corner(), self.risks.corner() + Point::new(1, 1));
        let wrapped =
            |cell: Point| Point::new(cell.x.rem_euclid(sides.x), cell.y.rem_euclid(sides.y));
        let tile_of = |cell: Point| Point::new(cell.x / self.tile.x, cell.y / self.tile.y);
        let mut step = |heading: Point, to: Point, offence: Option<Offence>| {
            let is_indexed =
                offence == Some(Offence::Negative) && (to + sides).is_within(corner + sides);
            if to.is_within(corner) || is_indexed {
                let more = More {
                    offence,
                    crosses_a_tiles_edge: tile_of(from) != tile_of(to),
                    is_beyond_the_first_tile: tile_of(to) != Point::ORIGIN,
                };
                let described = Move { heading, to, corner, is_legal: offence.is_none(), more };
                visit(to, self.risks[wrapped(to)].into(), &[described]);
            }
        };
        for heading in Point::MOVES {
            let (to, aside) = (from + heading, Point::new(-heading.y, heading.x));
            step(heading, to, (to.x.min(to.y) < 0).then_some(Offence::Negative));
            step(heading + aside, to + aside, Some(Offence::Diagonal));
            step(heading + heading, to + heading, Some(Offence::Leap));
            if from.is_within(corner) && !to.is_within(corner) {
                step(heading, wrapped(to), Some(Offence::Round));
                if heading.y == 0 {
                    step(heading, wrapped(to) + aside, Some(Offence::NextRow));
                }
            }
        }
    }

    /// 0, or `None` at the exit. A step may wrap round the map's edge, so distance is no guide.
    fn to_go(&self, cell: Point, _: usize) -> Option<u32> {
        (cell != self.risks.corner()).then_some(0)
    }

    fn step(&self, cell: Point, cost: u64) -> Step {
        Step::new(cell, cost)
    }
}
