//! A grid's rows, which remember where they came from.

use std::borrow::Cow;

use super::line::{Line, Lines};
use crate::{Cause, ParseError};

/// A row's cells, which remember where they came from.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub(super) source: &'a str,
    pub(super) cells: Cow<'a, str>,
    /// The place of the first cell in the source.
    pub(super) start: usize,
    /// If the cells are not side by side there: the place of each byte, and then of the end.
    pub(super) places: Vec<u32>,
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

    /// How many cells a reader would count. A damaged row may have more bytes than that.
    pub fn length(&self) -> usize {
        self.cells.chars().count()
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
        let offset = self.cells.char_indices().nth(usual).map_or(self.cells.len(), |(at, _)| at);
        self.error(offset, Cause::RowLength { expected: usual, found: self.length() })
    }
}

/// A body's rows.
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
