//! From a file's bytes to the lines that hold a puzzle.

mod block;
mod encoding;
mod line;
mod rows;
mod title;

use std::borrow::Cow;
use std::ops::Range;

pub use block::{Aside, Block, End, Survey};
pub use line::{Line, Lines};
pub use rows::{Row, Rows, after_bullet};

use crate::{Cause, ParseError};

/// The size of the largest input that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Lines after this many are never titles, which bounds the time spent on a file of prose.
const MAX_TITLES: usize = 32;

/// An input, decoded, whose lines come without the wrapping that people save them in: line ends
/// of any kind, blank lines, indentation, trailing white space, a code fence and titles.
///
/// ```
/// let text = common::Text::decode(b"# My input\r\n\r\n  123\r\n  456")?;
/// let rows: Vec<_> = text.rows(|c| c.is_ascii_digit()).map(|row| row.text()).collect();
/// assert_eq!(rows, ["123", "456"]);
/// # Ok::<(), common::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Text<'a> {
    source: Cow<'a, str>,
    /// The opening lines that read as prose. Only a day can tell whether they are its input.
    titles: Range<usize>,
    rest: Range<usize>,
}

impl<'a> Text<'a> {
    /// Reads UTF-8 or UTF-16. Refuses what is too large, empty, binary, or a stand-in for an input.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ParseError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Cause::TooLarge("64 MiB for a file").into());
        }
        if bytes.starts_with(b"\0GITCRYPT") {
            return Err(Cause::Encrypted.into());
        }
        let source = encoding::decode(bytes)?;
        let content = title::without_closing_fence(line::trim_end(&source));
        let (start, end) = (content.len() - line::trim_start(content).len(), content.len());
        if start == end {
            return Err(Cause::Empty.into());
        }

        let mut titles_end = start;
        let opening = Lines::new(&source, start..end).take(MAX_TITLES);
        for line in opening.take_while(|line| !title::is_bare(line.text())) {
            if let Some(cause) = title::stand_in(line.text()) {
                return Err(cause.into());
            }
            if !title::is_prose(line.text()) {
                break;
            }
            titles_end = line.span().end;
        }
        Ok(Self { source, titles: start..titles_end, rest: titles_end..end })
    }

    /// All of it, as it was saved.
    #[doc(hidden)]
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Every line, from the first that is no title. `is_input` is asked about each opening line
    /// that reads as prose, so that a damaged line is parsed, and refused, rather than dropped.
    #[doc(hidden)]
    pub fn lines(&self, is_input: impl Fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> + Clone {
        let first = Lines::new(&self.source, self.titles.clone()).find(|l| is_input(l.text()));
        let start = first.map_or(self.rest.start, |line| line.span().start);
        Lines::new(&self.source, start..self.rest.end)
    }

    /// The [`lines`](Self::lines) of a grid whose cells pass `is_cell`.
    #[doc(hidden)]
    pub fn rows(&self, is_cell: fn(char) -> bool) -> impl Iterator<Item = Line<'_>> + Clone {
        let width = Lines::new(&self.source, self.rest.clone()).next().map_or(0, |row| row.len());
        self.lines(move |line| title::is_damaged_row(line, width, is_cell))
    }

    /// The beginnings of the first few lines below any prose: enough to recognise a puzzle by.
    #[doc(hidden)]
    pub fn sample(&self) -> Vec<&[u8]> {
        let lines = self.lines(|_| false).take(16);
        lines.map(|line| &line.text().as_bytes()[..line.len().min(256)]).collect()
    }
}

#[cfg(test)]
mod tests;
