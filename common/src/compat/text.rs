//! Reading line by line below any titles, where our days take a text's `body`.

use crate::text::{self, Line, Lines};
use crate::{Cause, ParseError, Text};

#[doc(hidden)]
impl Text<'_> {
    /// Every line, from the first that is no title. `is_input` is asked about each opening line
    /// that reads as prose, so that a damaged line is parsed, and refused, rather than dropped.
    pub fn lines(&self, is_input: impl Fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines_from(is_input)
    }

    /// The [`lines`](Self::lines) of a grid whose cells pass `is_cell`.
    pub fn rows(&self, is_cell: fn(char) -> bool) -> impl Iterator<Item = Line<'_>> + Clone {
        let width = self.lines_from(|_| false).next().map_or(0, |row| row.len());
        self.lines_from(|line| text::is_damaged_row(line, width, is_cell))
    }

    fn lines_from(&self, is_input: impl Fn(&str) -> bool) -> Lines<'_> {
        let mut lines = self.all_lines();
        let is_title = |line: &Line<'_>| text::is_prose(line.text()) && !is_input(line.text());
        self.all_lines().take(text::MAX_TITLES).take_while(is_title).for_each(|_| _ = lines.next());
        lines
    }
}

#[doc(hidden)]
impl Line<'_> {
    /// The error for a grid in which this row is not as long as the `first`. The first row is
    /// to blame if the row after this one, `next`, sides with this one.
    #[cold]
    pub fn ragged(&self, first: Self, next: Option<Self>) -> ParseError {
        let outvoted = next.is_some_and(|next| next.len() == self.len());
        let follows_first =
            text::trim_start(first.source().get(first.span().end..self.span().start).unwrap_or(""));
        let (odd, usual) =
            if outvoted && follows_first.is_empty() { (first, *self) } else { (*self, first) };
        let cause = Cause::RowLength { expected: usual.len(), found: odd.len() };
        odd.error(odd.len().min(usual.len()), cause)
    }
}
