//! Why an input is refused, and where.

use std::fmt;

/// A refused input: the cause and, where there is one, the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    cause: Cause,
    place: Option<Box<Place>>,
    remark: Option<&'static str>,
}

impl ParseError {
    /// An error at a byte `offset` into `source`.
    pub(crate) fn at(source: &str, offset: usize, cause: Cause) -> Self {
        Self { cause, place: Place::find(source, offset).map(Box::new), remark: None }
    }

    /// This error, with a sentence more in its message.
    pub fn with_remark(self, remark: &'static str) -> Self {
        Self { remark: Some(remark), ..self }
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Where it is wrong, unless the fault lies with the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None, remark: None }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        self.cause.fmt(f)?;
        self.remark.map_or(Ok(()), |remark| write!(f, ". {remark}"))
    }
}

/// The kinds of fault. No message holds a control character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// The site's reply to someone who is not logged in.
    #[error(
        "this is a failed download: the site asks you to log in. Save the input again, logged in"
    )]
    NotLoggedIn,
    /// HTML, or a server's error message.
    #[error("this is a failed download: a web page, not a puzzle input")]
    WebPage,
    /// Bytes that are not text.
    #[error("this is not text in UTF-8 or UTF-16")]
    NotText,
    /// A character that does not belong where it stands.
    #[error("expected {expected}, found {found:?}")]
    Unexpected {
        /// What may stand there.
        expected: &'static str,
        /// What does.
        found: char,
    },
    /// A row whose length differs from the other rows'.
    #[error("this row's length is {found}, but the other rows have length {expected}")]
    RowLength {
        /// The other rows' length.
        expected: usize,
        /// This row's.
        found: usize,
    },
    /// Something that the input must have.
    #[error("{0} is missing")]
    Missing(&'static str),
    /// Something that the input may have only once.
    #[error("this is a second {0}; there must be exactly one")]
    Repeated(&'static str),
    /// A value that the puzzle's rules forbid; holds the rule.
    #[error("{0}")]
    Forbidden(&'static str),
    /// An input past a size limit; holds the limit.
    #[error("too large: the limit is {0}")]
    TooLarge(&'static str),
    /// A file that git-crypt has locked.
    #[error(
        "this file is encrypted by git-crypt. Run `git-crypt unlock`, or download your own input"
    )]
    Encrypted,
    /// What Git LFS leaves in place of a file.
    #[error("this is a Git LFS pointer, not the file that it stands for. Run `git lfs pull`")]
    LfsPointer,
}

/// A position in the input as it was saved, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    /// How many characters the excerpt keeps on each side: a line can be megabytes long.
    const CONTEXT: usize = 40;

    fn find(source: &str, offset: usize) -> Option<Self> {
        let (head, tail) = source.split_at_checked(offset)?;
        let bytes = head.as_bytes();
        let line_start = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1);
        let line_end = memchr::memchr2(b'\n', b'\r', tail.as_bytes()).unwrap_or(tail.len());

        let feeds = memchr::memchr_iter(b'\n', bytes).count();
        let next_bytes = source.bytes().skip(1);
        let lone_returns = bytes.iter().zip(next_bytes).filter(|&(&a, b)| a == b'\r' && b != b'\n');

        let before: Vec<char> = Self::clip(head[line_start..].chars().rev()).collect();
        Some(Self {
            line: 1 + feeds + lone_returns.count(),
            column: 1 + head[line_start..].chars().count(),
            before: before.into_iter().rev().collect(),
            after: Self::clip(tail[..line_end].chars()).collect(),
        })
    }

    fn clip(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
        let kept = chars.take(Self::CONTEXT + 1).enumerate();
        kept.map(|(index, c)| if index == Self::CONTEXT { '…' } else { c })
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line's text before the place and from it on, each cut short if long. It is the
    /// input's own text, so it may hold control characters.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let source = "a\nb\r\nc\ré?x\n";
        let place = Place::find(source, source.find('?').unwrap()).unwrap();
        assert_eq!((place.line(), place.column(), place.excerpt()), (4, 2, ("é", "?x")));
    }

    #[test]
    fn a_long_line_is_cut_on_both_sides() {
        let place = Place::find(&"1".repeat(1000), 500).unwrap();
        let kept = "1".repeat(Place::CONTEXT);
        assert_eq!(place.column(), 501);
        assert_eq!(place.excerpt(), (&*format!("…{kept}"), &*format!("{kept}…")));
    }
}
