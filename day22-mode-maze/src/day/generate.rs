//! Seeded caves. Users keep seeds, so what a seed gives must never change.

use common::generate::Dice;
use common::{Point, Size, SizeError, VectorLevel};

use crate::parse::{LIMIT, MAX_DISTANCE};
use crate::{Cave, fast, part2};

/// The margin past the target that a tricky cave's best route needs more than.
const POPULAR_MARGIN: usize = 30;

pub(crate) fn input(size: Option<Size>, seed: u64) -> Result<String, SizeError> {
    let mut cave = roll(&mut Dice::new(seed));
    if let Some(Size { width, height }) = size {
        if u64::from(width) + u64::from(height) > MAX_DISTANCE {
            return Err(SizeError::TooLarge(LIMIT));
        }
        cave.target = Point::new(width as i32, height as i32);
    }
    Ok(cave.to_string())
}

/// A cave whose part 2 comes out too high if it is cut off at the popular margin.
pub(crate) fn tricky(seed: u64) -> String {
    let mut dice = Dice::new(seed);
    loop {
        let cave = roll(&mut dice);
        let cut_off = fast::minutes_within(&cave, POPULAR_MARGIN, VectorLevel::default());
        if cut_off > part2(&cave).number() {
            return cave.to_string();
        }
    }
}

/// The real shape: a depth from 3,000 to 12,000 and a multiple of 3, which makes the mouth rocky;
/// X from 5 to 15; Y from 700 to 800.
fn roll(dice: &mut Dice) -> Cave {
    let depth = 3 * u64::from(1000 + dice.roll(3001));
    let x = 5 + dice.roll(11);
    let y = 700 + dice.roll(101);
    Cave { depth, target: Point::new(x as i32, y as i32) }
}
