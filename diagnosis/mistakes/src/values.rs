//! A puzzle's working values: tables of what is worked out on the way to the answer, such as the
//! least cost to each cell. People can compare them with those of their own program.

use std::fmt::Write;

use common::{Budget, Grid, OverBudget, Part, Point, Size, Step};

/// An input that can give its working values, as tables such as the least cost to each cell.
pub trait WorkingValues {
    /// Works out the table that `request` asks for, or says why that cannot be done.
    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues>;

    /// The one table of working values that is most likely to differ from the program's, given the
    /// `clues` about its wrong answer. `shows` says which kind of table is wanted, and must not be
    /// `Nowhere`. `None` if the part has no table of that kind.
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>>;

    /// A sentence that explains how `cell` gets its value in the table that `request` asks for, or
    /// `None` if there is no explanation to give.
    fn derivation(&self, request: Request<'_>, cell: Point, budget: Budget) -> Option<String>;

    /// What a `cell` holds in words, if its symbol in the table leaves something out. A `3` in the
    /// valley, for one, does not say which way its three blizzards blow.
    fn in_full(&self, _request: Request<'_>, _cell: Point) -> Option<String> {
        None
    }
}

/// Which kind of table of working values a mistake makes wrong, and so where to look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// The mistake shows in the program's map, such as its risks or its blizzards.
    Map,
    /// The mistake shows in what the search finds, such as the least cost to each cell.
    Search,
    /// The mistake shows in no table: it is in how the answer is worked out from right values.
    Nowhere,
}

/// What is known of a wrong answer to one input.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    /// The part of the puzzle that the program got wrong.
    pub part: Part,
    /// The wrong answer that the program gave, or `None` if it gave no number that fits a `u64`.
    pub given: Option<u64>,
    /// Whether part 1 is known to have come out right.
    pub is_first_right: bool,
    /// The step at which the mistaken program's route first breaks a rule, if that is known.
    pub breach: Option<Step>,
}

/// Describes one table of working values that a day can print, such as its map or its costs.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// The table's name on the command line, such as "costs".
    pub name: &'static str,
    /// What the table holds, in a phrase such as "the least total risk to each cell".
    pub about: &'static str,
    /// What one cell's value is called, such as "risk" or "erosion level".
    pub label: &'static str,
    /// Puts one of the table's symbols into words, such as "in reach" for `E`. It returns `None`
    /// for a symbol that is not worth a mention.
    pub in_words: fn(u8) -> Option<String>,
    /// The fields of a [`Request`] that this table's values depend on, such as the minute.
    pub varies_by: &'static [Choice],
    /// Says whether our symbol for a cell (the first argument) means the same as the symbol that
    /// somebody's program printed (the second).
    pub is_same: fn(u8, u8) -> bool,
    /// Whether the table holds a search's costs. If it does, a comparison looks for the first wrong
    /// value among the lowest costs, and otherwise in reading order.
    pub is_of_costs: bool,
}

impl Table {
    /// Describes a table of numbers, or of symbols that need no explaining and must match exactly.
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

/// Names a field of a [`Request`], so that a table can list the fields that its values depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The table depends on the puzzle's part, [`Request::part`].
    Part,
    /// The table depends on the minute, [`Request::minute`].
    Minute,
    /// The table depends on how many columns and rows are wanted, [`Request::size`].
    Size,
    /// The table depends on the tool that is held, [`Request::tool`].
    Tool,
    /// The table depends on the leg of the journey, [`Request::leg`].
    Leg,
}

/// Says which table of working values is wanted, and for which part, minute, tool and so on.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The name of the [`Table`] that is wanted, such as "costs".
    pub name: &'a str,
    /// The part of the puzzle to work the table out for.
    pub part: Part,
    /// The minute to show, if the map changes with time. `None` is the minute when the leg begins.
    pub minute: Option<u64>,
    /// How many columns and rows to show of a map that has no end. `None` stops at the target.
    pub size: Option<Size>,
    /// The name of a tool, to count only the states that hold it. `None` allows any tool.
    pub tool: Option<&'a str>,
    /// Which leg (crossing) of a journey is meant, counted from 1. `None` is the first.
    pub leg: Option<u8>,
}

impl<'a> Request<'a> {
    /// A request for the table called `name` in this `part`, with all else left at its default.
    pub fn new(name: &'a str, part: Part) -> Self {
        Self { name, part, minute: None, size: None, tool: None, leg: None }
    }
}

/// In a table of numbers, marks a cell that has no value, such as one that cannot be reached. It is
/// printed as `-`.
pub const NO_VALUE: u32 = u32::MAX;

/// The contents of a table of working values: a symbol or a number for each cell of the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// ASCII characters, written side by side.
    Symbols(Grid<u8>),
    /// Numbers, written with spaces between.
    Numbers(Grid<u32>),
}

/// Why a table of working values could not be worked out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoValues {
    /// The day has no table of that name.
    #[error("this day has no such table")]
    Unknown,
    /// The table has no values for this request. The string gives the reason.
    #[error("{0}")]
    Undefined(String),
    /// Working the values out would go over the budget.
    #[error("working them out is {0}")]
    OverBudget(#[from] OverBudget),
}

impl Values {
    /// The table as plain text: a line for each row, each ending in a newline.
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
