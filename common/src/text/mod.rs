//! From a file's bytes to the lines that hold a puzzle. [`Text::symbols`] reads a grid of
//! characters. [`Text::grid`] and [`Text::body`] find any input among the titles and remarks that
//! people keep around it.
//!
//! A doubtful line is refused, never dropped. A title could be a damaged row if it has many of a
//! row's symbols, or is a bare word exactly as long as the rows.

mod aside;
mod body;
mod copied;
mod encoding;
mod line;
mod rows;
mod symbols;

use std::borrow::Cow;
use std::ops::Range;

pub use aside::{ANSWER_DIGITS, Aside, is_an_answer};
pub use body::{Body, End, Likeness, Survey};
pub use copied::after_bullet;
pub use encoding::Encoding;
pub(crate) use line::trim_start;
pub use line::{Line, Lines};
pub use rows::{Row, Rows};

use crate::{Cause, ParseError};

/// The size of the largest input that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Lines after this many are never titles, which bounds the time spent on a file of prose.
pub(crate) const MAX_TITLES: usize = 32;

/// An input, decoded, for a [`Day`](crate::Day) to parse. A day reads past the wrapping that people
/// save it in: line ends of any kind, blank lines, indentation, a code fence and titles.
///
/// ```
/// use common::{Cause, Text};
///
/// assert!(Text::decode(b"# My input\r\n\r\n  123\r\n  456").is_ok());
/// assert_eq!(Text::decode(b"<html>").unwrap_err().cause(), &Cause::WebPage);
/// ```
#[derive(Clone, Debug)]
pub struct Text<'a> {
    source: Cow<'a, str>,
    /// All but the white space around it, and a closing code fence.
    content: Range<usize>,
}

impl<'a> Text<'a> {
    /// Reads UTF-8 or UTF-16. Refuses what is too large, empty, binary, or a failed download.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ParseError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Cause::TooLarge("64 MiB for a file").into());
        }
        if bytes.starts_with(b"\0GITCRYPT") {
            return Err(Cause::Encrypted.into());
        }
        let source = Encoding::decode(bytes);
        if source.bytes().take(16).filter(|&byte| byte == 0).count() > 1 {
            return Err(Cause::NotText.into());
        }
        let content = aside::without_closing_fence(line::trim_end(&source));
        let content = content.len() - trim_start(content).len()..content.len();
        let text = Self { source, content };
        if text.content.is_empty() {
            return Err(Cause::Empty.into());
        }
        text.failed_download().map_or(Ok(text), |cause| Err(cause.into()))
    }

    /// A failed download shows in the titles, or in a line below them that is too long to be one.
    fn failed_download(&self) -> Option<Cause> {
        let last = self.below_titles().next().map_or(usize::MAX, |line| line.span().start);
        let opening = self.all_lines().take_while(|line| line.span().start <= last);
        opening
            .map(|line| line.text())
            .filter(|it| !aside::is_bare(it))
            .find_map(aside::failed_download)
    }

    fn below_titles(&self) -> Lines<'_> {
        self.body(|_, aside, end| (aside, end) == (Aside::Prose, End::Top)).lines()
    }
}

impl Text<'_> {
    /// All of it, as it was saved.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Every line that is not blank.
    pub fn all_lines(&self) -> Lines<'_> {
        Lines::new(&self.source, self.content.clone())
    }

    /// The beginnings of the first few lines below any titles: enough to recognise a puzzle by.
    pub fn sample(&self) -> Vec<&[u8]> {
        let lines = self.below_titles().take(16);
        lines.map(|line| &line.text().as_bytes()[..line.len().min(256)]).collect()
    }

    /// The text before line `number`, and from it on.
    pub fn split_at_line(&self, number: usize) -> Option<(&str, Line<'_>, &str)> {
        let start = line::start_of(&self.source, number)?;
        let line = Lines::new(&self.source, start..self.source.len()).next()?;
        Some((&self.source[..start], line, &self.source[start..]))
    }
}
