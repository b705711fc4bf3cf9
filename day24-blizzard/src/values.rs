//! The tables that a program's own can be compared with.

use common::values::{Choice, NoValues, Request, Table, Values};
use common::{Budget, Grid, Settings};

use crate::{Valley, fast};

pub(crate) const TABLES: &[Table] = &[
    Table {
        name: "map",
        about: "the valley at a minute, with a digit where blizzards share a cell",
        varies_by: Choice::Minute,
    },
    Table {
        name: "reachable",
        about: "the same, with `E` wherever the expedition can be on the first leg",
        varies_by: Choice::Minute,
    },
];

pub(crate) fn of(
    valley: &Valley,
    request: Request<'_>,
    budget: Budget,
) -> Result<Values, NoValues> {
    let mut symbols = Grid::from_fn(valley.corner(), |cell| valley.symbol(cell, request.minute));
    match request.name {
        "map" => {}
        "reachable" => {
            let settings = Settings::default().with_budget(budget);
            for cell in fast::reachable(valley, request.minute, settings)? {
                symbols[cell] = b'E';
            }
        }
        _ => return Err(NoValues::Unknown),
    }
    Ok(Values::Symbols(symbols))
}
