//! A best route, from the bucket queue and a byte for each cell.

use common::{Budget, OverBudget, Part, Point, Route, Step};

use crate::Scan;
use crate::solvers::buckets;
use crate::solvers::map::{Event, Map};

pub(crate) fn best(scan: &Scan, part: Part, budget: Budget) -> Result<Route, OverBudget> {
    let cells = cheapest_cells(Map::within(scan, part, budget)?);
    Ok(paying(cells, |cell| if cell == Point::ORIGIN { 0 } else { scan.tiled_risk(cell) }))
}

fn cheapest_cells(map: Map) -> Vec<Point> {
    let (layout, mut entered_by) = (map.layout, vec![0; map.risks.len()]);
    buckets::solve(map, |event| {
        if let Event::Opened { cell, by, .. } = event {
            entered_by[cell] = by;
        }
    });
    let before = |&cell: &usize| {
        let back = Point::ORIGIN - Point::MOVES[usize::from(entered_by[cell])];
        (cell != layout.start).then(|| layout.moved(cell, back))
    };
    let cells = std::iter::successors(Some(layout.exit), before);
    let mut cells: Vec<Point> = cells.map(|cell| layout.point(cell)).collect();
    cells.reverse();
    // On a long, thin scan the route is most of the memory, so none is left spare.
    cells.shrink_to_fit();
    cells
}

/// The route through `cells`, which pays each one's `risk`.
pub fn paying(cells: Vec<Point>, risk: impl Fn(Point) -> u8) -> Route {
    let mut total = 0;
    let step = |cell: Point| {
        total += u64::from(risk(cell));
        Step::new(cell, total)
    };
    cells.into_iter().map(step).collect()
}
