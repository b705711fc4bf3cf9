//! `values --compare`: finds where a table that a user's program printed, such as its map or its
//! costs, first differs from our table.
//!
//! A wrong value is named before a missing one, unless the missing cell lies on the cheapest way to
//! the wrong one. Without `--part` or `--size`, the size of the user's table decides the part on
//! day 15, and how much of the cave is compared on day 22. A valley may be given without its walls.

mod overlay;
mod theirs;

use common::{Budget, Grid, ParseError, Point, Size, Text};
use engine::{Input, words};
use itertools::Itertools;
use mistakes::values::{Choice, NoValues, Request, Table, Values};
use overlay::Overlay;
use serde_json::{Value, json};
use theirs::Theirs;

use crate::printed;
use crate::prose::Passage::{self, Detail, Paragraph};

/// Why a user's table of values cannot be compared with ours.
#[derive(Debug, thiserror::Error)]
pub enum NoComparison {
    /// The user's file could not be decoded as text.
    #[error(transparent)]
    NoText(#[from] ParseError),
    /// No rows of values were found in the user's file.
    #[error("no table was found in it: give plain rows, as `values` prints them")]
    NoTable,
    /// A row of the user's table holds something that is not a value. Holds the row's index, counted
    /// from 0, and that thing.
    #[error("row {0}, counted from 0, holds `{1}`, which is no value")]
    BadRow(usize, String),
    /// The rows of the user's table differ in length.
    #[error("row {y}, counted from 0, has {found} values, but the first has {expected}")]
    Ragged {
        /// The index, from 0, of the first row whose length differs from the top row's.
        y: usize,
        /// The number of values in the row whose length differs.
        found: usize,
        /// The number of values in the table's top row.
        expected: usize,
    },
    /// The user's table is far larger than ours. Holds the most rows or columns that it may have.
    #[error("too large: the limit is {} rows or columns for this table", words::count(*.0 as u64))]
    TooLarge(usize),
    /// Our own table could not be worked out for this request.
    #[error(transparent)]
    NoValues(#[from] NoValues),
}

/// The result of comparing a user's table of values with ours: their sizes, and the first
/// difference.
pub struct Comparison {
    sizes: [Size; 2],
    difference: Option<Difference>,
    /// The lines of the user's file that are no part of their table.
    passed_over: Vec<String>,
}

struct Difference {
    cell: Point,
    ours: String,
    /// What the user's table has in the cell that differs, or `None` if it ends before that cell.
    theirs: Option<String>,
    /// Whether the user's table is one of costs, and only lacks values: all that it has are right.
    only_lacks: bool,
    remarks: Vec<String>,
}

impl Comparison {
    /// Compares `theirs`, the bytes of a table that a user's program printed, with our `table` for
    /// `input`. If our table can have any size and `request` gives none, it is made as large as
    /// theirs.
    pub fn new(
        input: &Input,
        table: &Table,
        mut request: Request<'_>,
        theirs: &[u8],
        budget: Budget,
    ) -> Result<Self, NoComparison> {
        let known = mistakes::known(&*input.puzzle).ok_or(NoValues::Unknown)?;
        let mut ours = known.values(request, budget)?;
        let is_of_symbols = matches!(ours, Values::Symbols(_));
        let text = Text::decode(theirs)?;
        let corner = match &ours {
            Values::Symbols(symbols) => symbols.corner(),
            Values::Numbers(numbers) => numbers.corner(),
        };
        // Twice ours leaves room for the usual slips. A table that can have any size is over budget
        // beyond a million rows.
        let most = (2 * corner.x.max(corner.y) as usize).max(1 << 20);
        let table_of_theirs = Theirs::read(text.source(), is_of_symbols, most)?;
        let theirs = &table_of_theirs.values;
        if table.varies_by.contains(&Choice::Size) && request.size.is_none() {
            request.size = Some(size(theirs));
            ours = known.values(request, budget)?;
        }
        let ours = match ours {
            Values::Symbols(symbols) => {
                Grid::from_fn(symbols.corner(), |cell| symbols[cell].into())
            }
            Values::Numbers(numbers) => numbers,
        };
        let origin = table_of_theirs.origin(&ours, known.has_walls());
        let both = Overlay::new(table, &ours, theirs, origin, is_of_symbols);
        let difference = both.first_wrong().map(|cell| {
            let only_lacks = both.only_lacks();
            let remarks = [
                known.derivation(request, cell, budget),
                both.is_mirrored()
                    .then(|| "With rows and columns swapped, yours would agree.".to_owned()),
                only_lacks.then(|| {
                    "A search that stops at its goal may rightly leave cells out.".to_owned()
                }),
            ];
            Difference {
                cell,
                ours: both.shown(cell),
                theirs: table_of_theirs.quote(cell - origin).map(|it| words::shorten(it, 40)),
                only_lacks,
                remarks: remarks.into_iter().flatten().collect(),
            }
        });
        Ok(Self {
            sizes: [size(&ours), size(theirs)],
            difference,
            passed_over: table_of_theirs.passed_over,
        })
    }

    /// Whether the user's table has as many columns as ours.
    pub fn is_as_wide(&self) -> bool {
        self.sizes[0].width == self.sizes[1].width
    }

    /// The comparison as JSON. Other programs depend on these fields, so add to them, but never
    /// rename or remove one.
    pub fn json(&self) -> Value {
        // Every word for a cell with no value, such as `inf`, is given as `-`.
        let is_a_value = |word: &String| printed::read(word) != Some(None);
        let yours =
            |it: &Difference| it.theirs.clone().filter(is_a_value).unwrap_or("-".to_owned());
        let difference = self
            .difference
            .as_ref()
            .map(|it| json!({"x": it.cell.x, "y": it.cell.y, "ours": it.ours, "yours": yours(it)}));
        json!({"difference": difference})
    }

    /// The comparison as text: where the user's table first goes wrong, or that it agrees with
    /// ours.
    pub fn text(&self) -> Vec<Passage> {
        let mut passages = match &self.difference {
            None => vec![Paragraph("Your table agrees with ours.".to_owned())],
            Some(Difference { cell, theirs: None, .. }) => vec![Paragraph(format!(
                "Your table agrees with ours as far as it goes, but {} are missing, from {cell} on.",
                if cell.y >= self.sizes[1].height as i32 { "rows" } else { "columns" }
            ))],
            Some(Difference { cell, ours, theirs: Some(theirs), only_lacks, remarks }) => {
                let finding = match only_lacks {
                    true => "Every value in your table is right, but it has none",
                    false => "Your table first goes wrong",
                };
                let opening = format!(
                    "{finding} at {cell}, as (x,y): it has `{theirs}`, and ours has `{ours}`."
                );
                [Paragraph(opening)]
                    .into_iter()
                    .chain(remarks.iter().cloned().map(Detail))
                    .collect()
            }
        };
        let [ours, theirs] = self.sizes;
        passages.extend(
            (ours != theirs).then(|| Detail(format!("Yours is {theirs}, and ours is {ours}."))),
        );
        let passed_over = self.passed_over.iter().take(3).map(|it| format!("`{it}`")).join(", ");
        let more = if self.passed_over.len() > 3 { ", and more" } else { "" };
        passages.extend(
            (!passed_over.is_empty())
                .then(|| Detail(format!("Not read as rows: {passed_over}{more}."))),
        );
        passages
    }
}

fn size<T: Copy>(table: &Grid<T>) -> Size {
    Size::new(table.width() as u32, table.height() as u32)
}
