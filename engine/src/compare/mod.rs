//! `values --compare`: finds where a table that a user's program printed, such as its map or its
//! costs, first differs from our table.

mod theirs;

use common::authoring::values::{Choice, NO_VALUE, NoValues, Request, Table, Values};
use common::{Budget, Grid, ParseError, Point, Size, Text};
use serde_json::{Value, json};

use crate::prose::Passage::{self, Detail, Paragraph};
use crate::{Input, printed};

/// Why a user's table of values cannot be compared with ours.
#[derive(Debug, thiserror::Error)]
pub enum NoComparison {
    /// The user's file could not be decoded as text.
    #[error(transparent)]
    NoText(#[from] ParseError),
    /// No rows of values were found in the user's file.
    #[error("no table was found in it: give plain rows, as `values` prints them")]
    NoTable,
    /// A row in the middle of the user's table holds something that is not a value. Holds the row's
    /// index, counted from 0.
    #[error("row {0}, counted from 0, holds something that is no value")]
    BadRow(usize),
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
    /// Our own table could not be worked out for this request.
    #[error(transparent)]
    NoValues(#[from] NoValues),
}

/// The result of comparing a user's table of values with ours: their sizes, and the first
/// difference.
pub struct Comparison {
    sizes: [Size; 2],
    difference: Option<Difference>,
}

struct Difference {
    cell: Point,
    ours: String,
    theirs: String,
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
        let is_of_symbols = matches!(
            input.puzzle.extras().working_values.values(request, budget)?,
            Values::Symbols(_)
        );
        let theirs = theirs::read(&Text::decode(theirs)?, is_of_symbols)?;
        if table.varies_by.contains(&Choice::Size) {
            request.size = request.size.or(Some(size(&theirs)));
        }
        let ours = match input.puzzle.extras().working_values.values(request, budget)? {
            Values::Symbols(symbols) => {
                Grid::from_fn(symbols.corner(), |cell| symbols[cell].into())
            }
            Values::Numbers(numbers) => numbers,
        };
        let origin = theirs::origin(
            &theirs,
            &ours,
            input.puzzle.extras().referee.is_some_and(|it| it.has_walls()),
        );
        let largest = ours.cells().iter().filter(|&&it| it != NO_VALUE).max().copied().unwrap_or(0);
        let theirs_at = |cell: Point| match theirs.get(cell - origin) {
            None if origin != Point::ORIGIN => ours[cell],
            Some(value) if !printed::is_a_stand_in(value.into(), largest.into()) => value,
            _ => NO_VALUE,
        };
        let differs = |&cell: &Point| match theirs_at(cell) {
            theirs if is_of_symbols && theirs != NO_VALUE => {
                !(table.is_same)(ours[cell] as u8, theirs as u8)
            }
            theirs => theirs != ours[cell],
        };
        let wrong = || Point::up_to(ours.corner()).filter(differs);
        // A wrong value says more than a missing one: a search that stops at its goal leaves many.
        let order = |&cell: &Point| {
            (
                theirs_at(cell) == NO_VALUE,
                if table.is_of_costs { ours[cell].min(theirs_at(cell)) } else { 0 },
            )
        };
        let first = wrong().min_by_key(order).map(|mut cell| {
            // But a cost may be too high because a cell on the way to it was never reached.
            while table.is_of_costs && theirs_at(cell) > ours[cell] {
                let around = Point::MOVES.into_iter().map(|step| cell + step);
                let cheaper =
                    around.filter(|&it| ours.get(it).is_some_and(|cost| cost < ours[cell]));
                let Some(source) =
                    cheaper.min_by_key(|&it| ours[it]).filter(|&it| theirs_at(it) == NO_VALUE)
                else {
                    break;
                };
                cell = source;
            }
            cell
        });

        let shown = |value: u32| match value {
            NO_VALUE => "-".to_owned(),
            _ if is_of_symbols => char::from(value as u8).to_string(),
            _ => value.to_string(),
        };
        let difference = first.map(|cell| {
            let is_mirrored = Point::up_to(ours.corner()).all(|it| theirs.get(Point::new(it.y, it.x)).is_none_or(|value| value == ours[it]));
            let remarks = [
                input.puzzle.extras().working_values.derivation(request, cell, budget),
                is_mirrored.then(|| "With rows and columns swapped, yours would agree.".to_owned()),
                (table.is_of_costs && wrong().all(|it| theirs_at(it) == NO_VALUE)).then(|| {
                    "Every value that yours has is right. A search that stops at its goal may rightly leave cells out.".to_owned()
                }),
            ];
            Difference { cell, ours: shown(ours[cell]), theirs: shown(theirs_at(cell)), remarks: remarks.into_iter().flatten().collect() }
        });
        Ok(Self { sizes: [size(&ours), size(&theirs)], difference })
    }

    /// Whether the user's table has the same width and height as ours.
    pub fn is_of_one_size(&self) -> bool {
        self.sizes[0] == self.sizes[1]
    }

    /// The comparison as JSON. Other programs depend on these fields, so add to them, but never
    /// rename or remove one.
    pub fn json(&self) -> Value {
        let difference = self
            .difference
            .as_ref()
            .map(|it| json!({"x": it.cell.x, "y": it.cell.y, "ours": it.ours, "yours": it.theirs}));
        json!({"difference": difference})
    }

    /// The comparison as text: where the user's table first goes wrong, or that it agrees with
    /// ours.
    pub fn text(&self) -> Vec<Passage> {
        let mut passages = match &self.difference {
            None => vec![Paragraph("Your table agrees with ours.".to_owned())],
            Some(Difference { cell, ours, theirs, remarks }) => {
                let opening = format!(
                    "Your table first goes wrong at {cell}, as (x,y): it has `{theirs}`, and ours has `{ours}`."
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
        passages
    }
}

fn size(table: &Grid<u32>) -> Size {
    Size::new(table.width() as u32, table.height() as u32)
}
