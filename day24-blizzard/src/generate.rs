//! Seeded valleys. Users keep seeds, so what a seed gives must never change.

use common::search::Limits;
use common::{Dice, Part, Size, SizeError};

use crate::mistakes::FIRST_CELL_FREE;
use crate::parse::{LIMIT, MAX_CELLS};
use crate::{Valley, parse, part1, part2, search};

const REAL_SIZE: Size = Size::new(120, 25);

pub(crate) fn input(size: Option<Size>, seed: u64) -> Result<String, SizeError> {
    let mut dice = Dice::new(seed);
    Ok(match size {
        Some(size) => roll(size.check_cells(MAX_CELLS, LIMIT)?, &mut dice),
        None => roll_until(&mut dice, |_| true),
    })
}

/// A valley on which taking the first cell as always clear is wrong for both parts.
pub(crate) fn tricky(seed: u64) -> String {
    roll_until(&mut Dice::new(seed), |valley| {
        [(Part::One, part1(valley)), (Part::Two, part2(valley))].into_iter().all(|(part, right)| {
            let mistaken = search::route(valley, part, FIRST_CELL_FREE, Limits::default());
            mistaken.is_ok_and(|route| route.map(|route| route.cost()) != right.number())
        })
    })
}

/// A valley of real size that is `wanted` and, like a real one, has a route.
fn roll_until(dice: &mut Dice, wanted: impl Fn(&Valley) -> bool) -> String {
    loop {
        let input = roll(REAL_SIZE, dice);
        if parse(&input).is_ok_and(|valley| part2(&valley).number().is_some() && wanted(&valley)) {
            return input;
        }
    }
}

/// The real shape: gaps in opposite corners, nine cells in ten a blizzard, and none in a gap's
/// column that moves up or down.
fn roll(size: Size, dice: &mut Dice) -> String {
    let wall = "#".repeat(size.width as usize);
    let mut input = format!("#.{wall}\n");
    for _ in 0..size.height {
        input.push('#');
        for x in 0..size.width {
            let headings = if x == 0 || x == size.width - 1 { 2 } else { 4 };
            let is_clear = dice.roll(10) == 0;
            input.push(if is_clear {
                '.'
            } else {
                ['<', '>', '^', 'v'][dice.roll(headings) as usize]
            });
        }
        input.push_str("#\n");
    }
    input + &wall + ".#\n"
}
