//! A grid's rows, from plain lines or from what a program or a page makes of them.
//!
//! Copied rows are *words* with *gaps* of punctuation between them. Either each word is one cell,
//! and a row ends with its brackets or its line; or each word is a row, quoted or alone on its
//! line.

use std::borrow::Cow;

use super::block::Block;
use super::line::{Line, Lines};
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

/// A row's cells, which remember where they came from.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    source: &'a str,
    cells: Cow<'a, str>,
    /// The place of the first cell in the source.
    start: usize,
    /// If the cells are not side by side there: the place of each byte, and then of the end.
    places: Vec<u32>,
}

impl<'a> From<Line<'a>> for Row<'a> {
    #[inline]
    fn from(line: Line<'a>) -> Self {
        Self {
            source: line.source(),
            cells: line.text().into(),
            start: line.span().start,
            places: Vec::new(),
        }
    }
}

impl Row<'_> {
    /// The cells.
    #[inline]
    pub fn text(&self) -> &str {
        &self.cells
    }

    /// An error at a byte `offset` into the cells.
    #[cold]
    pub fn error(&self, offset: usize, cause: Cause) -> ParseError {
        let place = self.places.get(offset).map_or(self.start + offset, |&place| place as usize);
        ParseError::at(self.source, place, cause)
    }

    /// An error about the character at a byte `offset` into the cells.
    #[cold]
    pub fn unexpected(&self, offset: usize, expected: &'static str) -> ParseError {
        let found = self.cells.get(offset..).and_then(|rest| rest.chars().next());
        self.error(
            offset,
            found.map_or(Cause::Missing(expected), |found| Cause::Unexpected { expected, found }),
        )
    }

    /// The error for this row, in a grid whose other rows are `usual` cells long.
    #[cold]
    pub fn ragged(&self, usual: usize) -> ParseError {
        self.error(
            self.cells.len().min(usual),
            Cause::RowLength { expected: usual, found: self.cells.len() },
        )
    }
}

/// A block's rows.
#[derive(Clone)]
pub enum Rows<'a> {
    /// Lines as they are.
    Plain(Lines<'a>),
    /// Rows that were taken out of punctuation, and then any fault in that.
    Copied(std::vec::IntoIter<Result<Row<'a>, ParseError>>),
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, ParseError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Plain(lines) => lines.next().map(|line| Ok(line.into())),
            Self::Copied(rows) => rows.next(),
        }
    }
}

impl<'a> Block<'a> {
    /// Its rows. If the first line is plain, all must be.
    pub fn rows(&self) -> Rows<'a> {
        if self.is_copied() {
            Rows::Copied(copied(self.lines()).into_iter())
        } else {
            Rows::Plain(self.lines())
        }
    }

    /// The error for a `row` that is not as long as the first. The first is to blame if the next
    /// two agree with each other.
    #[cold]
    pub fn ragged(&self, row: &Row<'_>) -> ParseError {
        let opening: Vec<Row<'_>> = self.rows().take(3).map_while(Result::ok).collect();
        match &opening[..] {
            [first, second, third]
                if second.start == row.start && third.cells.len() == row.cells.len() =>
            {
                first.ragged(row.cells.len())
            }
            _ => row.ragged(opening.first().map_or(0, |first| first.cells.len())),
        }
    }

    /// Whether it has the punctuation of a program or a page.
    pub fn is_copied(&self) -> bool {
        let first = self.lines().next().map_or("", |line| line.text());
        let opening = (253..=256).find_map(|end| first.get(..end)).unwrap_or(first);
        let has_gaps = !super::title::is_bare(opening)
            && (opening.contains(is_gap) || after_bullet(opening).len() < opening.len());
        has_gaps || memchr::memchr(b'&', self.source[self.span.clone()].as_bytes()).is_some()
    }
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

fn is_gap(c: char) -> bool {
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

fn copied<'a>(lines: Lines<'a>) -> Vec<Result<Row<'a>, ParseError>> {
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
