//! The tables that a program's own can be compared with.

use common::{Budget, Grid, Point};
use day15_chiton::Scan;
use day15_chiton::internals::{Event, Map, buckets, check_fits, raise, tiled_with};

use crate::values::{Choice, Clues, NoValues, Request, Shows, Table, Values, WorkingValues};

pub(crate) const TABLES: &[Table] = &[
    Table::new("map", "the digits of that part's map", "risk", &[Choice::Part]),
    Table {
        is_of_costs: true,
        ..Table::new("costs", "the least total risk to each cell", "least total", &[Choice::Part])
    },
];

impl WorkingValues for Scan {
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>> {
        Some(Request::new(if shows == Shows::Map { "map" } else { "costs" }, clues.part))
    }

    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
        let Request { name, part, .. } = request;
        check_fits(self, part, budget)?;
        match name {
            "map" => Ok(Values::Symbols(tiled_with(self, part, |risk, by| b'0' + raise(risk, by)))),
            "costs" => {
                let (mut map, mut totals) =
                    (Map::new(self, part), Grid::filled(self.exit(part), 0));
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

    fn derivation(&self, request: Request<'_>, cell: Point, budget: Budget) -> Option<String> {
        let risk = self.risk(request.part, cell)?;
        let Values::Numbers(totals) = self.values(request, budget).ok()? else {
            let sides = self.risks().corner() + Point::new(1, 1);
            let scanned = Point::new(cell.x % sides.x, cell.y % sides.y);
            let (digit, across, down) = (self.risks()[scanned], cell.x / sides.x, cell.y / sides.y);
            return Some(match (across, down) {
                (0, 0) => "It is the input's own digit.".to_owned(),
                _ => format!(
                    "The scan has {digit} at {scanned}, and this tile is {across} across and {down} down: \
                 ({digit} - 1 + {across} + {down}) % 9 + 1 = {risk}."
                ),
            });
        };
        let neighbours = Point::MOVES
            .into_iter()
            .filter_map(|step| Some((cell + step, totals.get(cell + step)?)));
        Some(match neighbours.min_by_key(|&(_, total)| total).filter(|_| cell != Point::ORIGIN) {
            Some((from, total)) => format!(
                "Its cheapest neighbour is {from}, at {total}, and entering it adds its own risk, {risk}."
            ),
            None => "The start is never entered, so it costs nothing.".to_owned(),
        })
    }
}
