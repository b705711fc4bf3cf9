//! Reading a valley: a top wall, rows between side walls, and a bottom wall.

use common::text::{Block, Row, Survey};
use common::{Cause, Grid, ParseError, Text};

use crate::Valley;

pub(crate) const MAX_CELLS: usize = 1_000_000;
pub(crate) const LIMIT: &str = "1 million cells for the inside of a valley";

/// A valley's rows have walls, so neither numbers nor words can be taken for one.
fn block<'a>(text: &'a Text<'_>) -> Block<'a> {
    text.grid(|c| c == '#' || c == '.', |_, _, _| true)
}

/// Whether the text has walls, and is mostly made of a valley's symbols.
pub(crate) fn recognise(text: &Text<'_>) -> bool {
    let is_a_valley = |bytes: Vec<u8>| {
        let symbols = bytes.iter().filter(|&&byte| byte == b'#' || is_ground(byte)).count();
        symbols * 2 > bytes.len() && bytes.contains(&b'#')
    };
    let cells = |row: Row<'_>| row.text().bytes().take(256).collect::<Vec<u8>>();
    is_a_valley(text.sample().concat())
        || is_a_valley(block(text).rows().take(16).map_while(Result::ok).flat_map(cells).collect())
}

pub(crate) fn survey(text: &Text<'_>) -> Survey {
    block(text).survey()
}

pub(crate) fn valley(text: &Text<'_>) -> Result<Valley, ParseError> {
    let block = block(text);
    let mut lines = block.rows().peekable();
    let top = &lines.next().ok_or(Cause::Missing("the valley"))??;
    let length = top.text().len();
    if length > MAX_CELLS + 2 {
        return Err(Cause::TooLarge(LIMIT).into());
    }
    let entrance = gap(top, TOP)?;
    let width = length - 2;

    let mut cells = Vec::with_capacity((width * 40).min(MAX_CELLS));
    while let Some(line) = &lines.next().transpose()? {
        if lines.peek().is_none() {
            let exit = gap(line, BOTTOM)?;
            if line.text().len() != length {
                return Err(line.ragged(length));
            }
            let no_inside = || line.error(0, Cause::Missing("a row between the two walls"));
            let inside = Grid::new(width, cells).ok_or_else(no_inside)?;
            return Ok(Valley::new(inside, entrance, exit));
        }
        let row = between_walls(line).map_err(|error| match lines.peek() {
            Some(Err(later)) if is_wall(line) => later.clone(),
            Some(Ok(next))
                if !cells.is_empty() && is_wall(line) && between_walls(next).is_err() =>
            {
                next.error(0, Cause::Forbidden("nothing may follow the valley's bottom wall"))
            }
            _ => error,
        })?;
        if row.len() != width {
            return Err(block.ragged(line));
        }
        if cells.len() + width > MAX_CELLS {
            return Err(Cause::TooLarge(LIMIT).into());
        }
        cells.extend_from_slice(row);
    }
    Err(top.error(length, Cause::Missing("everything below the top wall")))
}

fn is_ground(byte: u8) -> bool {
    (byte == b'.') | (byte == b'<') | (byte == b'>') | (byte == b'^') | (byte == b'v')
}

/// Whether a line is a top or bottom wall, with one gap.
fn is_wall(line: &Row<'_>) -> bool {
    line.text().bytes().filter(|&byte| byte != b'#').count() == 1
}

/// The cells of a row, without its side walls.
fn between_walls<'a>(line: &'a Row<'_>) -> Result<&'a [u8], ParseError> {
    let bytes = line.text().as_bytes();
    match bytes {
        // No early exit, so that the check compiles to vector instructions.
        [b'#', row @ .., b'#'] if row.iter().fold(true, |valid, &cell| valid & is_ground(cell)) => {
            Ok(row)
        }
        [b'#', rest @ ..] => {
            let at = 1 + rest.iter().take_while(|&&cell| is_ground(cell)).count();
            let forbidden = |rule| line.error(at, Cause::Forbidden(rule));
            Err(match bytes.get(at) {
                None => line.error(at, Cause::Missing("the wall `#` that ends the row")),
                Some(b'#') => {
                    forbidden("there is a wall inside the valley, where only `.<>^v` may be")
                }
                Some(b'2'..=b'4') => forbidden(
                    "a count of blizzards does not say where they are heading: use the valley at minute 0",
                ),
                Some(_) => line.unexpected(at, "`.` or a blizzard, one of `<>^v`"),
            })
        }
        _ => Err(line.unexpected(0, "the wall `#` that begins a row")),
    }
}

/// What errors call a wall and its gap.
struct Names {
    wall: &'static str,
    gap: &'static str,
    gap_in_full: &'static str,
}

const TOP: Names = Names {
    wall: "the top wall",
    gap: "entrance",
    gap_in_full: "the entrance (a gap in the top wall)",
};
const BOTTOM: Names = Names {
    wall: "the bottom wall",
    gap: "exit",
    gap_in_full: "the exit (a gap in the bottom wall)",
};

/// The column of the one gap in a wall. The puzzle's own pictures mark a gap with a letter.
fn gap(line: &Row<'_>, names: Names) -> Result<i32, ParseError> {
    let bytes = line.text().as_bytes();
    let mut gap = None;
    for (at, byte) in bytes.iter().enumerate().filter(|&(_, &byte)| byte != b'#') {
        let is_gap = b".ESes".contains(byte);
        if is_gap && (at == 0 || at == bytes.len() - 1) {
            return Err(line.error(at, Cause::Forbidden("a gap cannot be in a corner")));
        } else if is_gap && gap.is_none() {
            gap = Some(at as i32);
        } else if between_walls(line).is_ok() {
            return Err(line.error(0, Cause::Missing(names.wall)));
        } else if is_gap {
            return Err(line.error(at, Cause::Repeated(names.gap)));
        } else {
            return Err(line.unexpected(at, "a wall `#` or its gap `.`"));
        }
    }
    gap.ok_or_else(|| line.error(0, Cause::Missing(names.gap_in_full)))
}
