//! The tables that a program's own can be compared with.

use common::authoring::values::{Choice, NoValues, Request, Table, Values};
use common::{Budget, Grid};

use crate::map::{Event, Map};
use crate::{Scan, buckets};

pub(crate) const TABLES: &[Table] = &[
    Table::new("map", "the digits of that part's map", "risk", Choice::Part),
    Table::new("costs", "the least total risk to each cell", "least total", Choice::Part),
];

pub(crate) fn of(scan: &Scan, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
    let Request { name, part, .. } = request;
    scan.check_fits(part, budget)?;
    match name {
        "map" => Ok(Values::Symbols(
            scan.tiled_with(part, |risk, by| b'0' + crate::scan::raise(risk, by)),
        )),
        "costs" => {
            let (mut map, mut totals) = (Map::new(scan, part), Grid::filled(scan.exit(part), 0));
            // With its exit in the wall, the search goes on until it has reached every cell.
            map.layout.exit = 0;
            let layout = map.layout;
            buckets::solve(map, |event| {
                if let Event::Opened { cell, total, .. } = event {
                    totals[layout.point(cell)] = total;
                }
            });
            Ok(Values::Numbers(totals))
        }
        _ => Err(NoValues::Unknown),
    }
}
