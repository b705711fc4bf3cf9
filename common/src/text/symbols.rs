//! Reading a grid of characters, as most puzzles' inputs are.

use super::{Aside, Row, Text};
use crate::{Cause, Grid, ParseError};

impl Text<'_> {
    /// Reads a rectangle of ASCII characters that pass `is_cell`, in any form that a grid is saved
    /// in. `expected` says what a cell may be, for the error where one is not.
    ///
    /// ```
    /// use common::{Point, Text};
    ///
    /// let grid = |text: &str| Text::decode(text.as_bytes())?.symbols("a digit", |c| c.is_ascii_digit());
    /// assert_eq!(grid("# Mine\r\n12\r\n34")?[Point::new(1, 0)], b'2');
    /// assert_eq!(grid("12\n3x").unwrap_err().to_string(), "line 2, column 2: expected a digit, found 'x'");
    /// # Ok::<(), common::ParseError>(())
    /// ```
    pub fn symbols(
        &self,
        expected: &'static str,
        is_cell: fn(char) -> bool,
    ) -> Result<Grid<u8>, ParseError> {
        // As it stands first, since a row of letters or dashes could be taken for a title or a rule.
        rectangle(self.all_lines().map(|line| Ok(line.into())), expected, is_cell).or_else(|_| {
            rectangle(
                self.grid(is_cell, |_, aside, _| aside == Aside::Prose).rows(),
                expected,
                is_cell,
            )
        })
    }
}

fn rectangle<'a>(
    rows: impl Iterator<Item = Result<Row<'a>, ParseError>>,
    expected: &'static str,
    is_cell: fn(char) -> bool,
) -> Result<Grid<u8>, ParseError> {
    let (mut cells, mut width) = (Vec::new(), None);
    for row in rows {
        let row = row?;
        let usual = *width.get_or_insert(row.text().len());
        if let Some(offset) = row.text().find(|c: char| !c.is_ascii() || !is_cell(c)) {
            return Err(row.unexpected(offset, expected));
        } else if row.text().len() != usual {
            return Err(row.ragged(usual));
        }
        cells.extend(row.text().bytes());
    }
    Ok(Grid::new(width.unwrap_or(0), cells).ok_or(Cause::Missing("the grid"))?)
}
