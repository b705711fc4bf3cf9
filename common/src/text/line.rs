//! Trimmed lines that remember where they came from.

use std::fmt;
use std::ops::Range;

use crate::{Cause, ParseError};

/// One line of an input: never empty, and with no white space at either end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    source: &'a str,
    start: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// The line itself.
    #[inline]
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// An error at a byte `offset` into this line.
    #[cold]
    pub fn error(&self, offset: usize, cause: Cause) -> ParseError {
        ParseError::at(self.source, self.start.saturating_add(offset), cause)
    }

    /// An error about the character at a byte `offset` into this line.
    #[cold]
    pub fn unexpected(&self, offset: usize, expected: &'static str) -> ParseError {
        let cause = match self.text.get(offset..).and_then(|rest| rest.chars().next()) {
            Some(found) => Cause::Unexpected { expected, found },
            None => Cause::Missing(expected),
        };
        self.error(offset, cause)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    /// Its number in the file, counted from 1.
    pub(crate) fn number(&self) -> usize {
        1 + line_ends(&self.source[..self.start]).count()
    }

    /// The number of line ends between an `earlier` line and this one.
    pub fn distance_from(&self, earlier: Self) -> usize {
        line_ends(self.source.get(earlier.span().end..self.start).unwrap_or("")).count()
    }

    pub(crate) fn source(&self) -> &'a str {
        self.source
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.start..self.start + self.len()
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// Finds lines on demand, so that a huge input is refused without being split first.
#[derive(Clone)]
pub struct Lines<'a> {
    source: &'a str,
    unread: Range<usize>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: &'a str, unread: Range<usize>) -> Self {
        Self { source, unread }
    }

    pub(crate) fn source(&self) -> &'a str {
        self.source
    }

    pub(crate) fn unread(&self) -> Range<usize> {
        self.unread.clone()
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let rest = trim_end(&self.source[self.unread.clone()]);
        let begins = memchr::memrchr2(b'\n', b'\r', rest.as_bytes()).map_or(0, |at| at + 1);
        let text = trim_start(&rest[begins..]);
        let start = self.unread.start + rest.len() - text.len();
        self.unread.end = start;
        (!text.is_empty()).then_some(Line { source: self.source, start, text })
    }
}

/// The place after each line end, of any kind.
fn line_ends(text: &str) -> impl Iterator<Item = usize> {
    let after_each = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|at| at + 1);
    after_each.filter(|&after| !text[after - 1..].starts_with("\r\n"))
}

/// Where line `number` begins, unless it is the first.
pub(crate) fn start_of(source: &str, number: usize) -> Option<usize> {
    line_ends(source).nth(number.checked_sub(2)?)
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        let rest = trim_start(&self.source[self.unread.clone()]);
        let start = self.unread.end - rest.len();
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        self.unread.start = start + length;
        (length > 0).then(|| Line { source: self.source, start, text: trim_end(&rest[..length]) })
    }
}

/// White space, and what is as invisible: a zero-width space, a stray byte-order mark, and the
/// end-of-file mark of DOS.
#[inline]
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

#[inline]
pub(crate) fn trim_start(text: &str) -> &str {
    text.trim_ascii_start().trim_start_matches(is_blank)
}

#[inline]
pub(crate) fn trim_end(text: &str) -> &str {
    text.trim_ascii_end().trim_end_matches(is_blank)
}
