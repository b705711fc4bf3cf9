//! Valleys for testing somebody's own program. A fair one has its gaps in the top left and the
//! bottom right, no `^` or `v` in their columns, and a route on all three legs.

use common::generate::Dice;
use common::{Budget, Grid, Part, Point, Size};
use day24_blizzard::internals::{valley_of, with_route};
use day24_blizzard::{BlizzardBasin, Valley, part2, route};

use crate::fair::{FairInputs, Fairness, Sizes, best_of};
use crate::simpler::Simpler;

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
    fn sizes(&self) -> Sizes {
        SIZES
    }

    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String {
        let cells = size.width * size.height;
        // A small valley at the real density is nearly always blocked.
        let roll = || with_route(size, if cells < 100 { 10 + dice.roll(50) } else { 10 }, dice);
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

impl Fairness for Valley {
    fn unfairness(&self) -> Option<&'static str> {
        let width = self.inside().width();
        if (self.entrance().x, self.exit().x) != (1, width as i32) {
            Some("every real valley has its gaps in the top left and the bottom right")
        } else if self.inside().rows().flat_map(|row| [row[0], row[width - 1]]).any(is_vertical) {
            Some("no real valley has a `^` or a `v` in a gap's column")
        } else {
            // Only a valley far larger than a real one could take long to tell.
            let is_blocked =
                self.inside().cells().len() <= 10_000 && part2(self).number().is_none();
            is_blocked.then_some("every real valley has a route on all three legs")
        }
    }

    fn unreal_size(&self) -> Option<&'static str> {
        (!SIZES.real.contains(&self.size()))
            .then_some("a real valley is 120x25, 100x35 or 150x20 inside")
    }
}

impl Simpler for Valley {
    /// Without some neighbouring rows, or columns.
    fn smaller(&self) -> Vec<String> {
        let (corner, mut smaller) = (self.inside().corner(), Vec::new());
        for halvings in 1..8 {
            for (axis, side) in [(Point::RIGHT, corner.x + 1), (Point::DOWN, corner.y + 1)] {
                let count = side >> halvings;
                let places = (0..=side - count).step_by(count.max(side / 12).max(1) as usize);
                for from in places.filter(|_| count > 0 && side - count >= 2) {
                    let skip = Point::new(axis.x * count, axis.y * count);
                    let inside = Grid::from_fn(corner - skip, |cell| {
                        let is_before = cell.x * axis.x + cell.y * axis.y < from;
                        self.inside()[if is_before { cell } else { cell + skip }]
                    });
                    smaller.push(cornered(inside).to_string());
                }
            }
        }
        smaller
    }

    /// With one blizzard fewer.
    fn plainer(&self, index: usize) -> Option<String> {
        let mut inside = self.inside().clone();
        let cell = Point::up_to(self.inside().corner())
            .filter(|&cell| self.inside()[cell] != b'.')
            .nth(index)?;
        inside[cell] = b'.';
        Some(valley_of(inside, self.entrance().x, self.exit().x).to_string())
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
    valley_of(inside, 1, corner.x + 1)
}
