//! Valleys for testing somebody's own program. A fair one has its gaps in the top left and the
//! bottom right, no `^` or `v` in their columns, and a route on all three legs.

use common::authoring::exercise::{Clues, Exercise, FairInputs, Shows, Sizes, best_of};
use common::authoring::generate::Dice;
use common::authoring::values::Request;
use common::{Budget, Grid, Part, Point, Size};

use crate::day::generate;
use crate::diagnosis::values;
use crate::{BlizzardBasin, Valley, part2, route};

const SIZES: Sizes = Sizes {
    small: &[
        Size::new(3, 2),
        Size::new(3, 3),
        Size::new(4, 3),
        Size::new(5, 3),
        Size::new(5, 4),
        Size::new(6, 4),
        Size::new(7, 4),
        Size::new(6, 5),
    ],
    medium: &[Size::new(9, 6), Size::new(12, 8), Size::new(20, 8), Size::new(30, 12)],
    real: &[Size::new(120, 25), Size::new(100, 35), Size::new(150, 20)],
};

impl FairInputs for BlizzardBasin {
    fn example(&self) -> &'static str {
        "#.######\n#>>.<^<#\n#.<..<<#\n#>v.><>#\n#<^v^^>#\n######.#\n"
    }

    fn sizes(&self) -> Sizes {
        SIZES
    }

    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String {
        let cells = size.width * size.height;
        // A small valley at the real density is nearly always blocked.
        let roll =
            || generate::with_route(size, if cells < 100 { 10 + dice.roll(50) } else { 10 }, dice);
        let tries = if round == 0 { 1 } else { (1000 / cells).clamp(8, 40) };
        let sharpness = |valley: &Valley| {
            let counts = |from: Point, to: Point| match round % 3 {
                1 => from == to && valley.is_gap(to),
                2 => from == to && !valley.is_gap(to),
                _ => from != to,
            };
            let Ok(Some(route)) = route(valley, Part::Two, Budget::default()) else { return 0 };
            route.steps().windows(2).filter(|pair| counts(pair[0].point(), pair[1].point())).count()
                as u64
        };
        best_of(tries, roll, sharpness).to_string()
    }
}

impl Exercise for Valley {
    fn unfairness(&self) -> Option<&'static str> {
        let width = self.inside.width();
        if (self.entrance.x, self.exit.x) != (1, width as i32) {
            Some("every real valley has its gaps in the top left and the bottom right")
        } else if self.inside.rows().flat_map(|row| [row[0], row[width - 1]]).any(is_vertical) {
            Some("no real valley has a `^` or a `v` in a gap's column")
        } else {
            // Only a valley far larger than a real one could take long to tell.
            let is_blocked = self.inside.cells().len() <= 10_000 && part2(self).number().is_none();
            is_blocked.then_some("every real valley has a route on all three legs")
        }
    }

    fn unreal_size(&self) -> Option<&'static str> {
        (!SIZES.real.contains(&self.size()))
            .then_some("a real valley is 120x25, 100x35 or 150x20 inside")
    }

    /// The first leg that can differ, at the last minute at which the program must still be on it.
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>> {
        let Clues { part, given, is_first_right, breach } = clues;
        let legs = values::legs(self, part, Budget::default()).ok()?;
        let breach = breach.map(|step| step.cost());
        let index = match breach {
            Some(minute) => legs.iter().rposition(|(leg, _)| leg.departure < minute).unwrap_or(0),
            None => usize::from(is_first_right).min(legs.len() - 1),
        };
        // A program that is so many minutes early in the end may have gained them all on this leg.
        let gained = legs[legs.len() - 1]
            .1
            .zip(given)
            .map_or(0, |(right, given)| right.saturating_sub(given));
        let (leg, arrival) = legs[index];
        let earliest = leg.departure + leg.from.distance(leg.to);
        let minute = breach.or(arrival.map(|arrival| arrival.saturating_sub(gained).max(earliest)));
        Some(match shows {
            Shows::Map => Request { minute, ..Request::new("map", part) },
            _ => Request { minute, leg: Some(index as u8 + 1), ..Request::new("reachable", part) },
        })
    }

    fn text(&self) -> String {
        self.to_string()
    }

    /// The cell takes the next of the five symbols.
    fn edited(&self, cell: Point) -> Option<String> {
        let (mut edited, at) = (self.clone(), cell - Point::new(1, 1));
        let symbol = self.inside.get(at)?;
        edited.inside[at] = b">v<^."[b".>v<^".iter().position(|&it| it == symbol)?];
        Some(edited.to_string())
    }

    /// Without some neighbouring rows, or columns.
    fn smaller(&self) -> Vec<String> {
        let (corner, mut smaller) = (self.inside.corner(), Vec::new());
        for halvings in 1..8 {
            for (axis, side) in [(Point::RIGHT, corner.x + 1), (Point::DOWN, corner.y + 1)] {
                let count = side >> halvings;
                let places = (0..=side - count).step_by(count.max(side / 12).max(1) as usize);
                for from in places.filter(|_| count > 0 && side - count >= 2) {
                    let skip = Point::new(axis.x * count, axis.y * count);
                    let inside = Grid::from_fn(corner - skip, |cell| {
                        let is_before = cell.x * axis.x + cell.y * axis.y < from;
                        self.inside[if is_before { cell } else { cell + skip }]
                    });
                    smaller.push(cornered(inside).to_string());
                }
            }
        }
        smaller
    }

    /// With one blizzard fewer.
    fn plainer(&self, index: usize) -> Option<String> {
        let mut plainer = self.clone();
        let cell = Point::up_to(self.inside.corner())
            .filter(|&cell| self.inside[cell] != b'.')
            .nth(index)?;
        plainer.inside[cell] = b'.';
        Some(plainer.to_string())
    }
}

fn is_vertical(symbol: u8) -> bool {
    matches!(symbol, b'^' | b'v')
}

/// With its gaps in the corners, and their columns cleared of blizzards that would be unfair.
fn cornered(mut inside: Grid<u8>) -> Valley {
    let corner = inside.corner();
    for cell in (0..=corner.y).flat_map(|y| [Point::new(0, y), Point::new(corner.x, y)]) {
        inside[cell] = if is_vertical(inside[cell]) { b'.' } else { inside[cell] };
    }
    Valley::new(inside, 1, corner.x + 1)
}
