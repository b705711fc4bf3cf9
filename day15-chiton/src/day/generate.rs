//! Seeded scans. Users keep seeds, so what a seed gives must never change.

use common::generate::Dice;
use common::{Part, Size, SizeError};

use crate::parse;
use crate::parse::{LIMIT, MAX_CELLS};
use crate::solvers::map::Map;
use crate::solvers::{buckets, dp};

const REAL_SIZE: Size = Size::new(100, 100);

/// Each digit, about as often as real scans have it: they are rich in ones and nines.
const DIGITS: &[u8] = b"11111122223334445555666667777788888889999999999999";

pub(crate) fn input(size: Option<Size>, seed: u64) -> Result<String, SizeError> {
    let size = size.unwrap_or(REAL_SIZE).check_cells(MAX_CELLS, LIMIT)?;
    Ok(roll(size, &mut Dice::new(seed)))
}

/// A scan on which moving only right and down is wrong for both parts, as it is for many.
pub(crate) fn tricky(seed: u64) -> String {
    let mut dice = Dice::new(seed);
    loop {
        let input = roll(REAL_SIZE, &mut dice);
        let needs_detours = |scan| {
            Part::BOTH.into_iter().map(|part| Map::new(&scan, part)).all(|map| {
                dp::solve(&map).outcome().number() != buckets::solve(map, |_| {}).outcome().number()
            })
        };
        if parse(&input).is_ok_and(needs_detours) {
            return input;
        }
    }
}

fn roll(size: Size, dice: &mut Dice) -> String {
    let mut input = String::new();
    for _ in 0..size.height {
        let digit = |_| char::from(DIGITS[dice.roll(DIGITS.len() as u32) as usize]);
        input.extend((0..size.width).map(digit));
        input.push('\n');
    }
    input
}
