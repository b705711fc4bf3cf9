//! Which of the expedition's five choices are open, from a table.
//!
//! Asking [`Valley::blizzards_in`] about five cells would take twenty lookups, which is most of a
//! search's time. But the blizzards of one heading all move together, so the pattern that they make
//! around a cell is one that they made at minute 0, upwind of it. That takes four lookups.

use common::{Grid, Point};

use crate::valley::{HEADINGS, Valley};

/// The four moves, and the wait. A set of these has a bit for each, from the lowest.
const CHOICES: [Point; 5] = [Point::RIGHT, Point::DOWN, Point::LEFT, Point::UP, Point::ORIGIN];

pub(crate) struct Choices<'a> {
    valley: &'a Valley,
    /// For each cell inside and each heading, the choices that would meet such a blizzard at minute
    /// 0, if the valley had no walls but wrapped round.
    blown: Grid<[u8; 4]>,
    /// For each cell of the map, the choices that lead inside, and those that lead into a gap.
    ground: Grid<[u8; 2]>,
}

impl<'a> Choices<'a> {
    pub fn new(valley: &'a Valley) -> Self {
        let inside = &valley.inside;
        let sides = inside.corner() + Point::new(1, 1);
        let wrapped = |cell: Point| Point::new(wrap(cell.x, sides.x), wrap(cell.y, sides.y));
        let blown = Grid::from_fn(inside.corner(), |cell| {
            let around = CHOICES.map(|step| inside[wrapped(cell + step)]);
            HEADINGS.map(|(symbol, _)| set_of(around.map(|it| it == symbol)))
        });
        let ground = Grid::from_fn(valley.corner(), |cell| {
            let around = CHOICES.map(|step| cell + step);
            [
                set_of(around.map(|it| valley.is_inside(it))),
                set_of(around.map(|it| valley.is_gap(it))),
            ]
        });
        Self { valley, blown, ground }
    }

    /// The cells that can be reached from `here`, and have no blizzard at `minute`.
    #[inline(always)]
    pub fn open(&self, here: Point, minute: u32) -> impl Iterator<Item = Point> + use<> {
        let (sides, drift) = (self.blown.corner() + Point::new(1, 1), self.valley.drift(minute));
        // A gap counts as the cell inside that the valley would wrap round to.
        let (x, y) = (here.x - 1, wrap(here.y - 1, sides.y));
        let at = |x: i32, y: i32| self.blown.cells()[(y * sides.x + x) as usize];
        let blown = at(wrap(x - drift.x, sides.x), y)[0]
            | at(wrap(x + drift.x, sides.x), y)[1]
            | at(x, wrap(y - drift.y, sides.y))[2]
            | at(x, wrap(y + drift.y, sides.y))[3];
        let [inside, gaps] = self.ground.cells()[self.ground.index_of(here)];
        let mut open = inside & !blown | gaps;
        std::iter::from_fn(move || {
            let step = *CHOICES.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(here + step)
        })
    }
}

fn set_of(is_in: [bool; 5]) -> u8 {
    is_in.into_iter().rev().fold(0, |set, is_in| set << 1 | u8::from(is_in))
}

/// A coordinate that is less than one `side` out of range, brought back into it.
#[inline(always)]
fn wrap(at: i32, side: i32) -> i32 {
    at + side * (i32::from(at < 0) - i32::from(at >= side))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::day::generate::unchecked;
    use crate::search::moves;

    #[test]
    fn the_table_gives_the_moves_that_the_rule_does() {
        for seed in 0..200 {
            let valley = unchecked([1 + seed % 7, 1 + seed % 5], [seed, seed / 3], 60, seed.into());
            let choices = Choices::new(&valley);
            let cells = Point::up_to(valley.corner());
            for here in cells.filter(|&cell| valley.is_inside(cell) || valley.is_gap(cell)) {
                for minute in 0..valley.period {
                    let by_the_rule = moves(&valley, (here, minute)).map(|((to, _), _)| to);
                    let open = choices.open(here, (minute + 1) % valley.period);
                    assert!(open.eq(by_the_rule), "{here} at {minute} in\n{valley}");
                }
            }
        }
    }
}
