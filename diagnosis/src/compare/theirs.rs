//! Reading a table of values, such as a map or its costs, that a user's program printed.

use common::{Grid, Point};
use engine::words;
use itertools::{Either, Itertools};
use mistakes::values::NO_VALUE;

use super::NoComparison;
use crate::printed;

/// What stands for a cell that has no value.
pub const NONE: i64 = NO_VALUE as i64;

/// The table in a user's file, which may be plain rows or a nested list.
pub struct Theirs<'a> {
    /// The user's table, with symbols as bytes, and [`NONE`] for a cell such as `inf` or `-`.
    pub values: Grid<i64>,
    /// The lines of the user's file that are not in their table: titles above, and remarks below.
    pub passed_over: Vec<String>,
    /// The text of the user's file, from the first row of their table on.
    text: &'a str,
    is_of_symbols: bool,
    is_a_list: bool,
}

impl<'a> Theirs<'a> {
    /// Reads a table that the user's program printed: of characters if `is_of_symbols`, or numbers.
    /// It fails as soon as the table has more than `most` rows, or values in a row.
    pub fn read(text: &'a str, is_of_symbols: bool, most: usize) -> Result<Self, NoComparison> {
        let value = |word: &str| if is_of_symbols { symbol(word) } else { number(word) };
        let clean_values = |row: &str| {
            cells(row, is_of_symbols).try_fold(0, |count, it| value(it).map(|_| count + 1))
        };
        // Brackets mark the rows only if the values are in them, and not a remark such as `[0.02s]`.
        let in_brackets = text.split('[').skip(1).filter_map(|it| Some(it.split_once(']')?.0));
        let in_brackets: usize = in_brackets.filter_map(clean_values).sum();
        let plain = text.lines().filter(|it| !it.contains(['[', ']'])).filter_map(clean_values);
        let is_a_list = in_brackets > 0 && in_brackets >= plain.sum();
        let (mut width, mut values, mut passed_over) = (0, Vec::new(), Vec::new());
        let (mut start, mut remark_below) = (None, None);
        for (index, row) in rows(text, is_a_list).filter(|row| !row.is_empty()).enumerate() {
            if index >= most || (row.len() > most && cells(row, is_of_symbols).nth(most).is_some())
            {
                return Err(NoComparison::TooLarge(most));
            }
            let (before, y) = (values.len(), values.len() / width.max(1));
            values.extend(cells(row, is_of_symbols).filter_map(value));
            let (found, count) = (values.len() - before, cells(row, is_of_symbols).count());
            let odd =
                || cells(row, is_of_symbols).find(|it| value(it).is_none()).unwrap_or_default();
            // A line that is mostly values is a row. To drop it would hide whatever is wrong in it.
            let is_prose =
                2 * found <= count && (count != width || found == 0 || row.contains(':'));
            let is_of_another_form = match is_a_list {
                true => found < count && !row.trim().contains([',', ' ']),
                false => row.trim_end().ends_with(']'),
            };
            if (is_prose || is_of_another_form) && count > 0 {
                values.truncate(before);
                passed_over.push(words::shorten(row.trim().trim_end_matches(']'), 40));
                remark_below =
                    remark_below.or(start.and(Some(NoComparison::BadRow(y, odd().to_owned()))));
            } else if found < count {
                return Err(NoComparison::BadRow(y, words::shorten(odd(), 40)));
            } else if count > 0 {
                width = if y == 0 { count } else { width };
                start.get_or_insert(row.as_ptr().addr() - text.as_ptr().addr());
                remark_below.take().map_or(Ok(()), Err)?;
                if count != width {
                    return Err(NoComparison::Ragged { y, found: count, expected: width });
                }
            }
        }
        let values = Grid::new(width, values).ok_or(NoComparison::NoTable)?;
        Ok(Self {
            values,
            passed_over,
            text: &text[start.unwrap_or(0)..],
            is_of_symbols,
            is_a_list,
        })
    }

    /// The text of one `cell` of the user's table, exactly as their file has it.
    pub fn quote(&self, cell: Point) -> Option<&'a str> {
        self.values.get(cell)?;
        let mut cells =
            rows(self.text, self.is_a_list).flat_map(|row| cells(row, self.is_of_symbols));
        cells.nth(cell.y as usize * self.values.width() + cell.x as usize)
    }

    /// The cell of `ours` that corresponds to this table's top left cell. It is (0,0), unless our map
    /// `has_walls` and this table leaves them out, at the sides or at the top and the bottom.
    pub fn origin(&self, ours: &Grid<u32>, has_walls: bool) -> Point {
        let lacks = ours.corner() - self.values.corner();
        // A table that begins with the top wall, and is two rows short, has been cut off.
        let inner = (1..self.values.corner().x).map(|x| self.values[Point::new(x, 0)]);
        let has_top = inner.into_iter().contains(&i64::from(ours[Point::ORIGIN]));
        Point::new(
            (has_walls && lacks.x == 2).into(),
            (has_walls && lacks.y == 2 && !has_top).into(),
        )
    }
}

/// The rows of a printed table: its lines, or if it `is_a_list`, whatever each `]` ends.
fn rows(text: &str, is_a_list: bool) -> impl Iterator<Item = &str> {
    let ends: &[char] = if is_a_list { &[']'] } else { &['\n', '\r', '['] };
    text.split(ends).map(|row| row.rsplit_once('[').map_or(row, |(_, cells)| cells))
}

fn cells(row: &str, is_of_symbols: bool) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;[]()\"'".contains(c);
    match is_of_symbols {
        true => Either::Left(row.matches(move |c| !is_gap(c))),
        false => Either::Right(row.split(is_gap).filter(|word| !word.is_empty())),
    }
}

fn symbol(word: &str) -> Option<i64> {
    let is_a_symbol = |c: &char| {
        c.is_ascii_graphic() && *c != ':' && (!c.is_ascii_alphabetic() || "vEMTX".contains(*c))
    };
    word.chars().next().filter(is_a_symbol).map(|c| u32::from(c).into())
}

fn number(word: &str) -> Option<i64> {
    // A table also has marks of its own for an empty cell.
    let value = if ["-", "."].contains(&word) { None } else { printed::read(word)? };
    Some(value.and_then(|number| number.try_into().ok()).unwrap_or(NONE))
}
