//! The tables that a program's own can be compared with.

use common::authoring::values::{Choice, NoValues, Request, Table, Values};
use common::{Budget, Grid, Settings};

use crate::{Valley, fast};

const MAP: &str = "the valley at a minute, with a digit where blizzards share a cell";
const REACHABLE: &str = "the same, with `E` wherever the expedition can be on the first leg";

pub(crate) const TABLES: &[Table] = &[
    Table { in_words, ..Table::new("map", MAP, "holds", Choice::Minute) },
    Table {
        in_words: |symbol| (symbol == b'E').then(|| "in reach".to_owned()),
        ..Table::new("reachable", REACHABLE, "first leg", Choice::Minute)
    },
];

fn in_words(symbol: u8) -> Option<String> {
    Some(match char::from(symbol) {
        '#' => "wall".to_owned(),
        '.' => "no blizzard".to_owned(),
        count @ '2'..='4' => format!("{count} blizzards"),
        heading => format!("a {heading} blizzard"),
    })
}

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
