//! Scans for testing somebody's own program. A fair one is square.

use common::generate::Dice;
use common::{Budget, Grid, Part, Point, Size};
use day15_chiton::internals::{Map, buckets, dp, scan_of};
use day15_chiton::{Chiton, Scan};

use crate::fair::{FairInputs, Fairness, Sizes, best_of};
use crate::simpler::Simpler;

const fn square(side: u32) -> Size {
    Size::new(side, side)
}

const SIZES: Sizes = Sizes {
    small: &[square(2), square(3), square(4), square(5), square(6)],
    medium: &[square(8), square(10), square(13), square(20)],
    real: &[square(100)],
};

impl FairInputs for Chiton {
    fn sizes(&self) -> Sizes {
        SIZES
    }

    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String {
        // Ones and nines make corridors, in which a detour pays even on a small scan.
        let risks: &[u8] =
            if round % 2 == 1 { &[1, 1, 1, 2, 8, 9, 9] } else { &[1, 2, 3, 4, 5, 6, 7, 8, 9] };
        let side = size.width as i32;
        let roll = || scan(side, |_| risks[dice.roll(risks.len() as u32) as usize]);
        let tries = if round == 0 { 1 } else { (20_000 / size.width.pow(2)).clamp(8, 800) };
        let sharpness = |scan: &Scan| match round % 3 {
            1 => saved_by_going_left_or_up(scan, Part::One),
            2 => saved_by_going_left_or_up(scan, Part::Two),
            _ => steps_on_the_edge(scan),
        };
        best_of(tries, roll, sharpness).to_string()
    }
}

fn scan(side: i32, risk: impl FnMut(Point) -> u8) -> Scan {
    scan_of(Grid::from_fn(Point::new(side - 1, side - 1), risk))
}

fn saved_by_going_left_or_up(scan: &Scan, part: Part) -> u64 {
    let map = Map::new(scan, part);
    let totals = [dp::solve(&map), buckets::solve(map, |_| {})];
    let [bound, best] = totals.map(|solution| solution.outcome().number().unwrap_or(0));
    bound - best
}

fn steps_on_the_edge(scan: &Scan) -> u64 {
    let inner = scan.exit(Part::One) - Point::new(2, 2);
    let route = day15_chiton::route(scan, Part::One, Budget::default());
    let steps = route.iter().flatten().flat_map(|route| route.steps());
    steps.filter(|step| !(step.point() - Point::new(1, 1)).is_within(inner)).count() as u64
}

impl Fairness for Scan {
    fn unfairness(&self) -> Option<&'static str> {
        (self.risks().width() != self.risks().height()).then_some("every real scan is square")
    }

    fn unreal_size(&self) -> Option<&'static str> {
        (!SIZES.real.contains(&self.size())).then_some("a real scan is 100x100")
    }
}

impl Simpler for Scan {
    fn part_two_as_part_one(&self) -> Option<(String, &'static str)> {
        Some((scan_of(self.map(Part::Two)).to_string(), "the tiling"))
    }

    /// Without some neighbouring rows, and as many columns.
    fn smaller(&self) -> Vec<String> {
        let side = self.risks().width().min(self.risks().height()) as i32;
        let counts = std::iter::successors(Some(side / 2), |count| Some(count / 2));
        let mut smaller = Vec::new();
        for count in counts.take_while(|&count| count > 0 && side - count >= 2) {
            let places = (0..=side - count).step_by(count.max(side / 6) as usize);
            for (x, y) in places.clone().flat_map(|x| places.clone().map(move |y| (x, y))) {
                let skip = |at: i32, from: i32| if at < from { at } else { at + count };
                let kept = |cell: Point| self.risks()[Point::new(skip(cell.x, x), skip(cell.y, y))];
                smaller.push(scan(side - count, kept).to_string());
            }
        }
        smaller
    }

    /// With one more risk made 1 or 9.
    fn plainer(&self, index: usize) -> Option<String> {
        let cells = Point::up_to(self.risks().corner())
            .filter(|&cell| (2..9).contains(&self.risks()[cell]));
        let (cell, risk) = cells.flat_map(|cell| [(cell, 1), (cell, 9)]).nth(index)?;
        let mut risks = self.risks().clone();
        risks[cell] = risk;
        Some(scan_of(risks).to_string())
    }
}
