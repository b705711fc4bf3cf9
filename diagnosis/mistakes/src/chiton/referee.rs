//! Judging somebody's route across the scan.

use common::{Budget, OverBudget, Part, Point};
use day15_chiton::Scan;
use day15_chiton::internals::{Map, START, buckets};

use crate::forms::Prediction;
use crate::referee::{Referee, Walk, Waypoint, too_far};

impl Referee for Scan {
    fn landmarks(&self, part: Part) -> Vec<Point> {
        vec![START, self.exit(part)]
    }

    fn walk(&self, part: Part, waypoints: &[Waypoint], _: Budget) -> Result<Walk, OverBudget> {
        let walk = Walk::along(waypoints, |before, to| {
            let Some((from, total)) = before else { return (to.cost.unwrap_or(0), bad_start(to)) };
            let risk = self.risk(part, to.cell).map(u64::from);
            let cost = to.cost.unwrap_or(total + risk.unwrap_or(0));
            let paid = cost.saturating_sub(total);
            let broken = match risk {
                None => Some("it leaves the map".to_owned()),
                Some(_) if from.cell == to.cell => Some("it stands still".to_owned()),
                Some(risk) => too_far(from.cell, to.cell).or_else(|| {
                    (paid != risk)
                        .then(|| format!("it pays {paid} for a cell whose risk is {risk}"))
                }),
            };
            (cost, broken)
        });
        let (end, exit) = (waypoints[waypoints.len() - 1].cell, self.exit(part));
        Ok(walk
            .or_bad_ending((end != exit).then(|| format!("it ends there, and the exit is {exit}"))))
    }

    fn least_total(&self, part: Part, legal: &[Waypoint], budget: Budget) -> Prediction {
        let so_far: u64 =
            legal[1..].iter().filter_map(|it| self.risk(part, it.cell)).map(u64::from).sum();
        let mut map = Map::within(self, part, budget)?;
        map.layout.start = map.layout.moved(map.layout.start, legal[legal.len() - 1].cell);
        Ok(buckets::solve(map, |_| {}).outcome().number().map(|rest| so_far + rest))
    }
}

fn bad_start(start: Waypoint) -> Option<String> {
    match start.cost {
        _ if start.cell != START => Some(format!("it does not begin at {START}")),
        Some(cost @ 1..) => Some(format!("it pays {cost} for the start, which is free")),
        _ => None,
    }
}
