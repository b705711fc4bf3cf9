//! A table of values, as a program printed it.

use common::authoring::values::NO_VALUE;
use common::{Grid, Point, Text};
use itertools::Itertools;

use super::NoComparison;

/// What programs write for a cell that they never reached.
const ABSENT: [&str; 10] =
    ["-", "-1", ".", "inf", "infinity", "none", "null", "undefined", "nan", "∞"];
/// They also write a huge number, which no value of ours comes near.
const INFINITE: f64 = 1e9 - 1.0;

/// A symbol is its byte, and a missing number is [`NO_VALUE`].
pub fn read(text: &Text<'_>, is_of_symbols: bool) -> Result<Grid<u32>, NoComparison> {
    // A nested list ends each row with a bracket, wherever its lines end.
    let is_nested = text.source().contains(']');
    let rows = text.source().split(|c| if is_nested { c == ']' } else { c == '\n' || c == '\r' });
    let is_gap = |c: char| c.is_whitespace() || ",;[]()\"'".contains(c);
    let cells = |row: &str| -> Option<Vec<u32>> {
        let row = row.rsplit_once('[').map_or(row, |(_, cells)| cells);
        match is_of_symbols {
            true => row
                .chars()
                .filter(|&c| !is_gap(c))
                .map(|c| is_a_symbol(c).then_some(c.into()))
                .collect(),
            false => row.split(is_gap).filter(|word| !word.is_empty()).map(number).collect(),
        }
    };
    let mut rows =
        rows.map(cells).filter(|row| row.as_ref().is_none_or(|row| !row.is_empty())).collect_vec();
    // Titles above and remarks below are no rows.
    while rows.pop_if(|row| row.is_none()).is_some() {}
    let (mut width, mut all) = (0, Vec::new());
    for (y, row) in rows.into_iter().skip_while(Option::is_none).enumerate() {
        let row = row.ok_or(NoComparison::BadRow(y))?;
        width = if y == 0 { row.len() } else { width };
        if row.len() != width {
            return Err(NoComparison::Ragged { y, found: row.len(), expected: width });
        }
        all.extend(row);
    }
    Grid::new(width, all).ok_or(NoComparison::NoTable)
}

fn is_a_symbol(c: char) -> bool {
    c.is_ascii_graphic() && c != ':' && (!c.is_ascii_alphabetic() || "vEMTX".contains(c))
}

fn number(word: &str) -> Option<u32> {
    if ABSENT.contains(&word.to_lowercase().as_str()) {
        return Some(NO_VALUE);
    }
    let number = word.parse::<f64>().ok().filter(|it| *it >= 0.0 && it.fract() == 0.0)?;
    Some(if number >= INFINITE { NO_VALUE } else { number as u32 })
}

/// Where a table with these sides begins in ours, which has a wall around it if it `has_walls`.
pub fn origin(theirs: &Grid<u32>, ours: &Grid<u32>, has_walls: bool) -> Point {
    let lacks = ours.corner() - theirs.corner();
    Point::new(i32::from(has_walls && lacks.x == 2), i32::from(has_walls && lacks.y == 2))
}
