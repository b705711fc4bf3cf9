//! Reading a valley: a top wall, rows between side walls, and a bottom wall.

use common::text::{Body, Likeness, Row, Survey};
use common::{Cause, Grid, ParseError, Text};

use crate::Valley;

pub(crate) const MAX_CELLS: usize = 1_000_000;
pub(crate) const LIMIT: &str = "1 million cells for the inside of a valley";

/// A valley's rows have walls, so neither numbers nor words can be taken for one.
fn body<'a>(text: &'a Text<'_>) -> Body<'a> {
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
        || is_a_valley(body(text).rows().take(16).map_while(Result::ok).flat_map(cells).collect())
}

pub(crate) fn survey(text: &Text<'_>) -> Survey {
    let body = body(text);
    // Many puzzles have maps of `#` and `.`, but few have both side walls and arrows.
    let is_stormy = |row: &Row<'_>| {
        let row = row.text();
        row.starts_with('#') && row.ends_with('#') && row.contains(['<', '>', '^', 'v'])
    };
    let has_outline = body.rows().take(16).flatten().any(|row| is_stormy(&row));
    Survey { likeness: Likeness::Unmistakable, has_outline, ..body.survey() }
}

pub(crate) fn valley(text: &Text<'_>) -> Result<Valley, ParseError> {
    as_downloaded(text.source()).map_or_else(|| in_any_form(text), Ok)
}

/// A valley with nothing around it, and no fault. Reading one line by line would add an eighth to
/// the time that solving it takes.
fn as_downloaded(source: &str) -> Option<Valley> {
    let source = source.trim_ascii_end();
    let (top, rest) = source.split_once('\n')?;
    let (rows, bottom) = rest.split_at_checked(rest.len().checked_sub(top.len())?)?;
    let is_solid =
        |wall: &str| wall.bytes().fold(!wall.is_empty(), |solid, byte| solid & (byte == b'#'));
    let gap = |wall: &str| {
        let (left, right) = wall.split_once('.')?;
        (is_solid(left) && is_solid(right)).then_some(left.len() as i32)
    };
    let rows = Some(rows.as_bytes()).filter(|rows| rows.len() <= MAX_CELLS)?;
    let (entrance, exit, width) = (gap(top)?, gap(bottom)?, top.len() - 2);

    let mut cells = Vec::with_capacity(rows.len());
    for row in rows.chunks(width + 3) {
        let [b'#', inside @ .., b'#', b'\n'] = row else { return None };
        cells.extend_from_slice(inside);
    }
    let is_whole = rows.len().is_multiple_of(width + 3) && is_all_ground(&cells);
    Some(Valley::new(Grid::new(width, cells).filter(|_| is_whole)?, entrance, exit))
}

fn in_any_form(text: &Text<'_>) -> Result<Valley, ParseError> {
    let body = body(text);
    let mut lines = body.rows().peekable();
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
            return Err(body.ragged(line));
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

fn is_all_ground(cells: &[u8]) -> bool {
    // No early exit, so that the check compiles to vector instructions.
    cells.iter().fold(true, |valid, &cell| valid & is_ground(cell))
}

/// Whether a line is a top or bottom wall, with one gap.
fn is_wall(line: &Row<'_>) -> bool {
    line.text().bytes().filter(|&byte| byte != b'#').count() == 1
}

/// The cells of a row, without its side walls.
fn between_walls<'a>(line: &'a Row<'_>) -> Result<&'a [u8], ParseError> {
    let bytes = line.text().as_bytes();
    match bytes {
        [b'#', row @ .., b'#'] if is_all_ground(row) => Ok(row),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_reader_takes_only_what_the_full_one_reads_alike() {
        let clean = b"#.####\n#>.<^#\n#.v..#\n####.#\n";
        let mut texts = vec![clean.to_vec(), b"#.#\n#.#\n".to_vec(), b"#.#\n##\n\n#.#".to_vec()];
        for at in 0..clean.len() {
            texts.push([&clean[..at], &clean[at + 1..]].concat());
            for byte in b"#.<E\n\r x" {
                texts.push([&clean[..at], &[*byte], &clean[at..]].concat());
                texts.push([&clean[..at], &[*byte], &clean[at + 1..]].concat());
            }
        }
        let mut taken = 0;
        for text in texts.iter().filter_map(|bytes| Text::decode(bytes).ok()) {
            if let Some(valley) = as_downloaded(text.source()) {
                assert_eq!(in_any_form(&text).ok(), Some(valley), "{text:?}");
                taken += 1;
            }
        }
        assert!(taken > 10 && taken < texts.len() / 2, "{taken}");
    }
}
