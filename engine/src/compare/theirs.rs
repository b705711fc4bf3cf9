//! Reading a table of values, such as a map or its costs, that a user's program printed.

use common::authoring::values::NO_VALUE;
use common::{Grid, Point, Text};
use itertools::Itertools;

use super::NoComparison;
use crate::printed;

/// Reads a user's table from plain rows or a nested list. If `is_of_symbols`, each cell is one
/// character and is stored as its byte. Otherwise each cell is a number, and a cell with none, such
/// as `inf` or `-`, is stored as [`NO_VALUE`].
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
    // A table also has marks of its own for an empty cell.
    let value = if ["-", "."].contains(&word) { None } else { printed::read(word)? };
    Some(value.and_then(|number| number.try_into().ok()).unwrap_or(NO_VALUE))
}

/// The cell of our table that corresponds to the top left cell of the user's table, `theirs`. It is
/// (0, 0) unless our map `has_walls` around it and theirs leaves them out: x is 1 if theirs is two
/// columns narrower, and y is 1 if it is two rows shorter.
pub fn origin(theirs: &Grid<u32>, ours: &Grid<u32>, has_walls: bool) -> Point {
    let lacks = ours.corner() - theirs.corner();
    Point::new(i32::from(has_walls && lacks.x == 2), i32::from(has_walls && lacks.y == 2))
}
