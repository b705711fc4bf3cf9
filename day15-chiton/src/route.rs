//! A best route, from the bucket queue and a byte for each cell.

use common::{Budget, OverBudget, Part, Route, Step};

use crate::map::{Event, Map};
use crate::{Scan, buckets};

pub(crate) fn best(scan: &Scan, part: Part, budget: Budget) -> Result<Route, OverBudget> {
    let map = Map::within(scan, part, budget)?;
    let (layout, mut entered_by) = (map.layout, vec![0; map.risks.len()]);
    let solution = buckets::solve(map, |event| {
        if let Event::Opened { cell, by, .. } = event {
            entered_by[cell] = by;
        }
    });

    let (mut cell, mut total) = (layout.exit, solution.outcome().number().unwrap_or(0));
    let mut steps = vec![Step::new(layout.point(cell), total)];
    while cell != layout.start {
        total -= u64::from(scan.tiled_risk(layout.point(cell)));
        // Opposite moves are two apart.
        cell = layout.neighbours(cell)[usize::from(entered_by[cell] ^ 2)];
        steps.push(Step::new(layout.point(cell), total));
    }
    Ok(steps.into_iter().rev().collect())
}
