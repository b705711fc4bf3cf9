//! A grid's rows, from what a program or a page makes of them.
//!
//! Copied rows are *words* with *gaps* of punctuation between them. Either each word is one cell,
//! and a row ends with its brackets or its line; or each word is a row, quoted or alone on its
//! line.

use std::borrow::Cow;

use super::line::Lines;
use super::rows::Row;
use crate::{Cause, ParseError};

/// Copied text past this is refused: it has several times the cells that any grid may.
const MOST_COPIED_CELLS: usize = 4_100_000;

/// What a page writes for a character.
const ENTITIES: [(&str, char); 8] = [
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&#60;", '<'),
    ("&#62;", '>'),
    ("&quot;", '"'),
    ("&#39;", '\''),
    ("&#x27;", '\''),
    ("&nbsp;", ' '),
];

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || is_quote(c)
        || matches!(c, ',' | '\\' | ';' | '|' | '+' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// A line without a list's bullet or number, or a quotation's mark.
pub fn after_bullet(line: &str) -> &str {
    let numbered = || {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len())
    };
    let rest = line.strip_prefix(['-', '*', '•', '>']).or_else(numbered);
    rest.filter(|rest| rest.starts_with(char::is_whitespace)).map_or(line, str::trim_start)
}

/// A line without the code that opens a literal, as in `grid = np.array(`.
pub(super) fn after_code(line: &str) -> &str {
    let Some(opening) = line.find(|c| matches!(c, '[' | '{') || is_quote(c)) else { return line };
    let code = line[..opening].trim_end();
    let is_code = code.starts_with(char::is_alphabetic)
        && code.ends_with(['=', '(', '!'])
        && !code.contains('#');
    // With words in its quotes or brackets it is a title.
    let is_code = is_code
        && !line.as_bytes()[opening..]
            .windows(2)
            .any(|pair| pair != b"vv" && pair.iter().all(u8::is_ascii_alphabetic));
    if is_code { &line[opening..] } else { line }
}

/// What stood between a word and the one before it.
#[derive(Clone, Copy, Default)]
struct Gap {
    ends_line: bool,
    closes: bool,
    quotes: bool,
    /// Its first character's place.
    place: Option<u32>,
}

/// A character of a word, with the gap before it if it is the first.
struct Cell {
    symbol: char,
    place: u32,
    end: u32,
    gap: Option<Gap>,
}

pub(super) fn rows<'a>(lines: Lines<'a>) -> Vec<Result<Row<'a>, ParseError>> {
    let source = lines.source();
    let error = |place: u32, cause: Cause| ParseError::at(source, place as usize, cause);
    let (cells, unclosed) = cells(lines);
    if cells.len() > MOST_COPIED_CELLS {
        return vec![Err(Cause::TooLarge("4 million cells").into())];
    }
    let is_word_of_one = |pair: &&[Cell]| pair[0].gap.is_some() && pair[1].gap.is_some();
    let words = cells.iter().filter(|cell| cell.gap.is_some()).count();
    let words_are_cells = cells.windows(2).filter(is_word_of_one).count() * 2 >= words.max(2) - 1;
    let is_bracketed = source[..cells.first().map_or(0, |cell| cell.place as usize)]
        .trim_end_matches(|c: char| c.is_whitespace() || is_quote(c))
        .ends_with(['[', '(', '{']);

    let mut rows: Vec<Result<Row<'a>, ParseError>> = Vec::new();
    for Cell { symbol, place, end, gap } in cells {
        let ends_row = match gap {
            _ if rows.is_empty() => true,
            Some(gap) if words_are_cells => {
                if is_bracketed {
                    gap.closes
                } else {
                    gap.ends_line
                }
            }
            Some(Gap { ends_line: false, quotes: false, place: Some(place), .. }) => {
                rows.push(Err(error(place, Cause::Forbidden(MIXED))));
                break;
            }
            None if words_are_cells => {
                rows.push(Err(error(place, Cause::Forbidden(MIXED))));
                break;
            }
            gap => gap.is_some(),
        };
        if ends_row {
            rows.push(Ok(Row {
                source,
                cells: Cow::default(),
                start: place as usize,
                places: vec![place],
            }));
        }
        if let Some(Ok(row)) = rows.last_mut() {
            row.cells.to_mut().push(symbol);
            row.places.pop();
            row.places.resize(row.cells.len(), place);
            row.places.push(end);
        }
    }
    // The row in which the punctuation went wrong is only a part of one.
    if matches!(rows[..], [.., Ok(_), Err(_)]) {
        drop(rows.swap_remove(rows.len() - 2));
    }
    rows.extend(
        unclosed
            .map(|place| Err(error(place, Cause::Missing("the partner of a bracket or a quote")))),
    );
    rows
}

const MIXED: &str = "either every cell must stand apart from the next, or none in a row";

/// The characters of the words, and the end of the text if a bracket or a quote lacks its
/// partner: it may have been cut short, or stand where a cell was.
fn cells(lines: Lines<'_>) -> (Vec<Cell>, Option<u32>) {
    let (mut cells, mut gap, mut depth, mut end) = (Vec::new(), Some(Gap::default()), 0_i64, 0);
    let mut quotes = 0;
    for (index, line) in lines.enumerate() {
        let mut rest = if index == 0 { after_code(line.text()) } else { line.text() };
        depth += line.text()[..line.len() - rest.len()].matches('(').count() as i64;
        // In a valley whose cells stand apart, `> ` is a blizzard, but a row never begins with one.
        rest = after_bullet(rest);
        while let Some(first) = rest.chars().next().filter(|_| cells.len() <= MOST_COPIED_CELLS) {
            let place = (line.span().end - rest.len()) as u32;
            let entity =
                ENTITIES.iter().find(|(entity, _)| first == '&' && rest.starts_with(entity));
            let (symbol, length) = match entity {
                Some(&(entity, symbol)) => (symbol, entity.len()),
                None if rest.starts_with("\\n") => ('\n', 2),
                None => (first, first.len_utf8()),
            };
            (rest, end) = (&rest[length..], place + length as u32);
            if !is_gap(symbol) {
                cells.push(Cell { symbol, place, end, gap: gap.take() });
                continue;
            }
            depth += i64::from(matches!(symbol, '[' | '(' | '{'))
                - i64::from(matches!(symbol, ']' | ')' | '}'));
            quotes += u32::from(is_quote(symbol));
            let gap = gap.get_or_insert_default();
            gap.place = gap.place.or(Some(place));
            gap.ends_line |= symbol == '\n';
            gap.closes |= matches!(symbol, ']' | ')' | '}');
            gap.quotes |= is_quote(symbol);
        }
        gap.get_or_insert_default().ends_line = true;
    }
    (cells, (depth != 0 || quotes % 2 == 1).then_some(end))
}
