//! A puzzle's working values, to compare with those of somebody's own program.

use std::fmt::Write;

use crate::{Budget, Grid, OverBudget, Part, Point, Size};

/// An input whose tables can be worked out.
pub trait WorkingValues {
    /// The table that is asked for.
    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues>;

    /// A sentence on how one `cell` of that table gets its value.
    fn derivation(&self, request: Request<'_>, cell: Point, budget: Budget) -> Option<String>;
}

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
    /// The fields of a [`Request`] that change it.
    pub varies_by: &'static [Choice],
    /// Whether our symbol and a program's mean the same.
    pub is_same: fn(u8, u8) -> bool,
    /// Whether a value follows from lower ones, and not from those above it and to its left.
    pub is_of_costs: bool,
}

impl Table {
    /// A table of numbers, or of symbols that speak for themselves.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        label: &'static str,
        varies_by: &'static [Choice],
    ) -> Self {
        Self {
            name,
            about,
            label,
            in_words: |symbol| Some(char::from(symbol).to_string()),
            varies_by,
            is_same: |ours, theirs| ours == theirs,
            is_of_costs: false,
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
    /// [`Request::tool`].
    Tool,
    /// [`Request::leg`].
    Leg,
}

/// Which values are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// A [`Table`]'s name.
    pub name: &'a str,
    /// The part whose map is meant.
    pub part: Part,
    /// The minute, where the map moves. By default it is the leg's first.
    pub minute: Option<u64>,
    /// The columns and the rows, where the map has no end.
    pub size: Option<Size>,
    /// The one tool to hold.
    pub tool: Option<&'a str>,
    /// The leg of a journey, from 1.
    pub leg: Option<u8>,
}

impl<'a> Request<'a> {
    /// For a table as it is by default.
    pub fn new(name: &'a str, part: Part) -> Self {
        Self { name, part, minute: None, size: None, tool: None, leg: None }
    }
}

/// Among numbers, a cell that has none. It is written as `-`.
pub const NO_VALUE: u32 = u32::MAX;

/// A value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// ASCII characters, written side by side.
    Symbols(Grid<u8>),
    /// Numbers, written with spaces between.
    Numbers(Grid<u32>),
}

/// Why there are no values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoValues {
    /// The day has no table of that name.
    #[error("this day has no such table")]
    Unknown,
    /// They do not exist for this request; holds the reason.
    #[error("{0}")]
    Undefined(String),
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
                    let _ = match *number {
                        NO_VALUE => write!(rows, "-{end}"),
                        number => write!(rows, "{number}{end}"),
                    };
                }
            }
        }
        rows
    }
}
