//! A puzzle's working values, to compare with those of somebody's own program.

use std::fmt::Write;

use crate::{Grid, OverBudget, Part, Size};

/// One of a day's tables.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it holds.
    pub about: &'static str,
    /// What one cell's value is.
    pub label: &'static str,
    /// One of its symbols in words, if that says anything.
    pub in_words: fn(u8) -> Option<String>,
    /// The one field of a [`Request`] that changes it.
    pub varies_by: Choice,
}

impl Table {
    /// A table of numbers, or of symbols that speak for themselves.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        label: &'static str,
        varies_by: Choice,
    ) -> Self {
        Self {
            name,
            about,
            label,
            in_words: |symbol| Some(char::from(symbol).to_string()),
            varies_by,
        }
    }
}

/// A field of a [`Request`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// [`Request::part`].
    Part,
    /// [`Request::minute`].
    Minute,
    /// [`Request::size`].
    Size,
}

/// Which values are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// A [`Table`]'s name.
    pub name: &'a str,
    /// The part whose map is meant.
    pub part: Part,
    /// The minute, where the map moves.
    pub minute: u64,
    /// The columns and the rows, where the map has no end.
    pub size: Option<Size>,
}

/// A value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// ASCII characters, written side by side.
    Symbols(Grid<u8>),
    /// Numbers, written with spaces between.
    Numbers(Grid<u32>),
}

/// Why there are no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoValues {
    /// The day has no table of that name.
    #[error("this day has no such table")]
    Unknown,
    /// They do not exist for this request; holds the reason.
    #[error("{0}")]
    Undefined(&'static str),
    /// They would take too much.
    #[error("working them out is {0}")]
    OverBudget(#[from] OverBudget),
}

impl Values {
    /// As plain rows, each with its line end.
    pub fn rows(&self) -> String {
        let mut rows = String::new();
        match self {
            Self::Symbols(grid) => {
                grid.rows().for_each(|row| rows.extend([&*String::from_utf8_lossy(row), "\n"]));
            }
            Self::Numbers(grid) => {
                for (number, column) in grid.rows().flat_map(|row| row.iter().zip(1..)) {
                    let end = if column == grid.width() { '\n' } else { ' ' };
                    // Writing to a string cannot fail.
                    let _ = write!(rows, "{number}{end}");
                }
            }
        }
        rows
    }
}
