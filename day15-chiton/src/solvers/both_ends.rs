//! Dijkstra from both ends, meeting in the middle. It shows how an algorithm is added to a day.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::search::{Meter, Method};
use common::{Algorithm, Grid, Part, Point};

use crate::Scan;

pub(crate) const BOTH_ENDS: Algorithm = Algorithm::Own(&Method {
    name: "both_ends",
    about: "Dijkstra from the start and from the exit, until the two meet.",
    is_exact: true,
    solve,
});

fn solve(scan: &Scan, part: Part, meter: &Meter) -> Option<u64> {
    let (risks, ends) = (scan.map(part), [Point::ORIGIN, scan.exit(part)]);
    // Side 0 searches from the start, and side 1 from the exit. Each keeps every cell's least cost.
    let mut least = ends.map(|_| Grid::filled(risks.corner(), u32::MAX));
    let mut queues = ends.map(|end| BinaryHeap::from([Reverse((0, end.x, end.y))]));
    (least[0][ends[0]], least[1][ends[1]]) = (0, 0);
    let mut best = least[1][ends[0]];

    while let [Some(&Reverse((ahead, ..))), Some(&Reverse((behind, ..)))] =
        [queues[0].peek(), queues[1].peek()]
        // A route that is still to be found costs at least the two cheapest entries together.
        && ahead + behind < best
        && !meter.is_spent()
    {
        let side = usize::from(behind < ahead);
        let Reverse((cost, x, y)) = queues[side].pop()?;
        let cell = Point::new(x, y);
        if cost > least[side][cell] {
            continue;
        }
        for (next, risk) in risks.neighbours(meter.count(cell)) {
            // Side 1 follows each move backward, so it pays for the cell that it leaves.
            let cost = cost + u32::from(if side == 0 { risk } else { risks[cell] });
            if cost < least[side][next] {
                least[side][next] = cost;
                queues[side].push(Reverse((cost, next.x, next.y)));
            }
            best = best.min(cost.saturating_add(least[1 - side][next]));
        }
    }
    Some(best.into())
}
