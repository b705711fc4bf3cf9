//! Seeded valleys. Users keep seeds, so what a seed gives must never change.

use common::{Dice, Outcome, Part, Size, SizeError};

use crate::mistakes::with_first_cell_free;
use crate::parse::{LIMIT, MAX_CELLS};
use crate::{Valley, parse, part1, part2};

const REAL_SIZE: Size = Size::new(120, 25);

/// Up to this many cells, a valley is cheap to solve, and is made to have a route.
const CHECKED_CELLS: u32 = 10_000;

/// One cell in ten of a real valley is clear.
const REAL_CLEAR_PERCENT: u32 = 10;

pub(crate) fn input(size: Option<Size>, seed: u64) -> Result<String, SizeError> {
    let size = size.unwrap_or(REAL_SIZE).check_cells(MAX_CELLS, LIMIT)?;
    let mut dice = Dice::new(seed);
    // A narrow valley at the real density is nearly always blocked, so each try has fewer
    // blizzards. One with none has a route.
    let mut clear_percent = REAL_CLEAR_PERCENT;
    loop {
        let input = roll(size, clear_percent, &mut dice);
        if size.width * size.height > CHECKED_CELLS
            || parse(&input).is_ok_and(|valley| has_route(&valley))
        {
            return Ok(input);
        }
        clear_percent += 1;
    }
}

/// A valley on which taking the first cell as always clear is wrong for both parts.
pub(crate) fn tricky(seed: u64) -> String {
    let misleads = |valley: Valley| {
        let is_wrong = |part, right: Outcome| {
            with_first_cell_free(&valley, part).is_ok_and(|minutes| minutes != right.number())
        };
        has_route(&valley)
            && is_wrong(Part::One, part1(&valley))
            && is_wrong(Part::Two, part2(&valley))
    };
    let mut dice = Dice::new(seed);
    loop {
        let input = roll(REAL_SIZE, REAL_CLEAR_PERCENT, &mut dice);
        if parse(&input).is_ok_and(misleads) {
            return input;
        }
    }
}

fn has_route(valley: &Valley) -> bool {
    part2(valley).number().is_some()
}

/// The real shape: gaps in opposite corners, and no blizzard in a gap's column that moves
/// up or down.
fn roll(size: Size, clear_percent: u32, dice: &mut Dice) -> String {
    let wall = "#".repeat(size.width as usize);
    let mut input = format!("#.{wall}\n");
    for _ in 0..size.height {
        input.push('#');
        for x in 0..size.width {
            let headings = if x == 0 || x == size.width - 1 { 2 } else { 4 };
            let is_clear = dice.roll(100) < clear_percent;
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

/// Blizzards in `percent` of the cells, in the gaps' columns too, so there may be no route.
#[cfg(test)]
pub(crate) fn unchecked(
    [width, height]: [u32; 2],
    gaps: [u32; 2],
    percent: u32,
    seed: u64,
) -> Valley {
    let mut dice = Dice::new(seed);
    let cell = |_| if dice.roll(100) < percent { b"<>^v"[dice.roll(4) as usize] } else { b'.' };
    let inside = common::Grid::new(width as usize, (0..width * height).map(cell).collect());
    let [entrance, exit] = gaps.map(|gap| (gap % width) as i32 + 1);
    Valley::new(inside.unwrap(), entrance, exit)
}
