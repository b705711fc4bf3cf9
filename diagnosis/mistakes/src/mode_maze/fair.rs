//! Caves for testing somebody's own program. A fair one has a depth that is a multiple of 3 and
//! under 20,183, which makes the mouth and the target rocky, and 1 ≤ X ≤ Y.

use common::generate::Dice;
use common::{Budget, Part, Point, Size, Step, VectorLevel};
use day22_mode_maze::internals::{MODULUS, cave_of, minutes_within};
use day22_mode_maze::{Cave, ModeMaze, part2};

use crate::fair::{FairInputs, Fairness, Sizes, best_of};
use crate::simpler::Simpler;

const SIZES: Sizes = Sizes {
    small: &[
        Size::new(1, 1),
        Size::new(1, 3),
        Size::new(2, 4),
        Size::new(4, 5),
        Size::new(2, 10),
        Size::new(6, 9),
        Size::new(3, 16),
        Size::new(9, 11),
    ],
    medium: &[Size::new(5, 30), Size::new(12, 40), Size::new(7, 90), Size::new(10, 220)],
    real: &[Size::new(10, 750)],
};

impl FairInputs for ModeMaze {
    fn sizes(&self) -> Sizes {
        SIZES
    }

    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String {
        let target = Point::new(size.width as i32, size.height as i32);
        let roll = || cave_of(3 * u64::from(1 + dice.roll(MODULUS / 3)), target);
        let tries = (1000 / size.height.max(1)).clamp(3, 60);
        match round % 3 {
            _ if round == 0 => best_of(1, roll, |_| 0),
            // `fast` can judge this one, and so can try many more.
            1 => best_of(if size.height > 200 { 300 } else { 100 }, roll, margin_needed),
            2 => {
                best_of(tries, roll, |cave| count_steps(cave, |from, to| from.tool() != to.tool()))
            }
            _ => best_of(tries, roll, |cave| {
                count_steps(cave, |from, to| from.point().max(to.point()) != to.point())
            }),
        }
        .to_string()
    }
}

/// About how far past the target every quickest route strays.
fn margin_needed(cave: &Cave) -> u64 {
    let best = part2(cave).number();
    let margins = std::iter::successors(Some(0), |margin| Some(margin + 1 + margin / 4));
    let is_enough = |&margin: &usize| minutes_within(cave, margin, VectorLevel::default()) <= best;
    margins.skip(cave.target().y as usize / 100).find(is_enough).unwrap_or(0) as u64
}

fn count_steps(cave: &Cave, counts: fn(Step, Step) -> bool) -> u64 {
    let Ok(Some(route)) = day22_mode_maze::route(cave, Part::Two, Budget::default()) else {
        return 0;
    };
    route.steps().windows(2).filter(|pair| counts(pair[0], pair[1])).count() as u64
}

impl Fairness for Cave {
    fn unfairness(&self) -> Option<&'static str> {
        if !self.depth().is_multiple_of(3) || self.depth() >= MODULUS.into() {
            Some("every real depth is a multiple of 3, and under 20,183")
        } else {
            (!(1..=self.target().y).contains(&self.target().x))
                .then_some("every real target has 1 ≤ X ≤ Y")
        }
    }

    fn unreal_size(&self) -> Option<&'static str> {
        let Point { x, y } = self.target();
        if !(5..=15).contains(&x) || !(700..=800).contains(&y) {
            Some("a real target has X from 5 to 15, and Y from 700 to 800")
        } else {
            (!(3000..=12_000).contains(&self.depth()))
                .then_some("a real depth is from 3,000 to 12,000")
        }
    }
}

impl Simpler for Cave {
    /// With a nearer target. The regions before it stay as they are.
    fn smaller(&self) -> Vec<String> {
        let nearer = |side: i32| {
            let eighths = (1..8).map(move |eighths| side * eighths / 8);
            eighths.chain(side - 3..=side).filter(|&side| side > 0)
        };
        let Point { x, y } = self.target();
        let mut targets: Vec<Point> =
            nearer(y).flat_map(|y| nearer(x).map(move |x| Point::new(x, y))).collect();
        targets.retain(|&target| target != self.target());
        targets.sort_by_key(|target| (target.x + target.y, target.x));
        targets.dedup();
        targets.into_iter().map(|target| cave_of(self.depth(), target).to_string()).collect()
    }

    /// Another depth is another cave altogether.
    fn plainer(&self, _: usize) -> Option<String> {
        None
    }
}
