//! The blizzards as a mistaken program moves them, a minute at a time.

use common::{Grid, Point};
use day24_blizzard::Valley;
use day24_blizzard::internals::HEADINGS;

use super::cells::{Board, Cells};
use super::rules::{Merging, Rules, Timing, Wrapping};

/// The blizzards at one minute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sky {
    /// For each of the four [`HEADINGS`], the cells that hold a blizzard which blows that way.
    pub planes: [Cells; 4],
    /// Each blizzard's cell and the index of its heading, in the order in which they are moved. It
    /// is empty unless blizzards merge, since only then does the order matter.
    order: Vec<(Point, usize)>,
    /// If the program wrongly repeats the blizzards after a short period, the minute modulo that
    /// period. Otherwise 0.
    phase: u32,
}

/// How the blizzards that blow one way cross the valley, and wrap round to cross it again.
struct Lap {
    heading: Point,
    /// The x of the last column, or the y of the last row, that blizzards blowing this way reach
    /// before they wrap. `last_cells` holds all the cells there.
    last: i32,
    last_cells: Cells,
    /// The move that takes a blizzard from its last cell back to its first, or `None` if the
    /// program never wraps it, so that it is lost.
    jump: Option<Point>,
}

/// Moves the blizzards on from one minute to the next, by rules that may be wrong.
pub(super) struct Wind {
    board: Board,
    rules: Rules,
    laps: [Lap; 4],
    period: Option<u32>,
    first: Sky,
    /// Working space for merging blizzards: for each cell, the index of its blizzard in the list of
    /// those moved so far, or `usize::MAX` if it has none.
    places: Grid<usize>,
}

/// A cell's coordinate along the axis of `heading`.
fn along(heading: Point, cell: Point) -> i32 {
    if heading.x == 0 { cell.y } else { cell.x }
}

impl Wrapping {
    /// The coordinates of the first and the last cell that a blizzard passes through before it
    /// wraps, where the valley's inside runs from 1 to `side`. `is_forward` is true for `>` and
    /// `v`.
    fn lap(self, is_forward: bool, side: i32) -> (i32, i32) {
        let (low, high) = match self {
            Self::Early => (1, side - 1),
            Self::EarlyForward if is_forward => (1, side - 1),
            Self::OverBothWalls => (0, side + 1),
            Self::OntoTheFarWall if is_forward => (0, side),
            Self::OntoTheFarWall => (1, side + 1),
            _ => (1, side),
        };
        if is_forward { (low, high.max(1)) } else { (high.max(1), low) }
    }
}

impl Wind {
    pub fn new(valley: &Valley, rules: Rules, board: Board) -> Self {
        let sides = valley.inside().corner() + Point::new(1, 1);
        let laps = HEADINGS.map(|(_, heading)| {
            let is_forward = heading.x + heading.y > 0;
            let (first, last) = rules.wrapping.lap(is_forward, along(heading, sides));
            let is_lost = rules.wrapping == Wrapping::Never
                || (rules.wrapping == Wrapping::NeverBackward && !is_forward);
            let back = -(last - first).abs();
            let jump = (!is_lost).then(|| Point::new(heading.x * back, heading.y * back));
            Lap {
                heading,
                last,
                last_cells: board.set_where(|cell| along(heading, cell) == last),
                jump,
            }
        });

        let blizzard = |at: Point| {
            let way = HEADINGS.iter().position(|&(symbol, _)| symbol == valley.inside()[at])?;
            // Opposite headings are neighbours in the list.
            let way = way ^ usize::from(rules.reverses[way / 2]);
            let (cell, heading) = (at + Point::new(1, 1), &laps[way].heading);
            // A lap that wraps early leaves out a cell, so a blizzard that starts there is moved
            // into the lap.
            let is_left_out =
                along(*heading, cell) == along(*heading, sides) && along(*heading, cell) > 1;
            let moved_by = match rules.wrapping {
                Wrapping::Early if is_left_out => 1 - along(*heading, cell),
                Wrapping::EarlyForward if is_left_out && heading.x + heading.y > 0 => -1,
                _ => 0,
            };
            Some((cell + Point::new(heading.x.abs() * moved_by, heading.y.abs() * moved_by), way))
        };
        let mut order: Vec<_> =
            Point::up_to(valley.inside().corner()).filter_map(blizzard).collect();
        let planes = planes(board, &order);
        let merges = rules.merging != Merging::Never;
        order.retain(|_| merges);
        Self {
            board,
            rules,
            laps,
            period: rules.period.of_the_sky(valley.size()),
            first: Sky { planes, order, phase: 0 },
            places: Grid::filled(if merges { valley.corner() } else { Point::ORIGIN }, usize::MAX),
        }
    }

    /// The blizzards that the program has at minute 0. If it is a minute ahead, they have moved
    /// once.
    pub fn start(&mut self) -> Sky {
        let first = self.first.clone();
        if self.rules.timing == Timing::AMinuteLater { self.after(&first) } else { first }
    }

    /// The blizzards one minute after those in `sky`.
    pub fn after(&mut self, sky: &Sky) -> Sky {
        let phase = self.period.map_or(0, |period| (sky.phase + 1) % period);
        if self.period.is_some() && phase == 0 {
            return self.first.clone();
        }
        if self.rules.merging != Merging::Never {
            let order = self.merge(&sky.order);
            return Sky { planes: planes(self.board, &order), order, phase };
        }
        let planes = std::array::from_fn(|way| {
            let (plane, lap) = (&sky.planes[way], &self.laps[way]);
            let moved = self.board.moved(&(plane.clone() - &lap.last_cells), lap.heading);
            match lap.jump {
                Some(jump) => moved | &self.board.moved(&(plane.clone() & &lap.last_cells), jump),
                None => moved,
            }
        });
        Sky { planes, order: Vec::new(), phase }
    }

    /// Moves each blizzard in `order` on by a minute, and returns the survivors: a blizzard that
    /// lands on another replaces it. Each is given as its cell and the index of its heading.
    fn merge(&mut self, order: &[(Point, usize)]) -> Vec<(Point, usize)> {
        let mut moved: Vec<(Point, usize)> = Vec::with_capacity(order.len());
        for &(cell, way) in order {
            let Lap { heading, last, jump, .. } = self.laps[way];
            let step = if along(heading, cell) == last { jump } else { Some(heading) };
            let Some(cell) = step.map(|step| cell + step) else { continue };
            match moved.get_mut(self.places[cell]) {
                Some(earlier) => earlier.1 = way,
                None => {
                    self.places[cell] = moved.len();
                    moved.push((cell, way));
                }
            }
        }
        moved.iter().for_each(|&(cell, _)| self.places[cell] = usize::MAX);
        if self.rules.merging == Merging::InAGrid {
            moved.sort_unstable_by_key(|&(cell, _)| i64::from(cell.y) << 32 | i64::from(cell.x));
        }
        moved
    }
}

fn planes(board: Board, blizzards: &[(Point, usize)]) -> [Cells; 4] {
    let mut planes = [(); 4].map(|()| board.set_of([]));
    blizzards.iter().for_each(|&(cell, way)| board.insert(&mut planes[way], cell));
    planes
}
