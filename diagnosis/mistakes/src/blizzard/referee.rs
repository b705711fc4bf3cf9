//! Judging somebody's journey through the valley.

use common::search::{Meter, astar};
use common::{Budget, Outcome, OverBudget, Part, Point, Settings};
use day24_blizzard::Valley;
use day24_blizzard::internals::{self, Leg, LegGraph, gaps};

use crate::forms::Prediction;
use crate::referee::{Referee, Walk, Waypoint, too_far};

impl Referee for Valley {
    fn landmarks(&self, part: Part) -> Vec<Point> {
        [self.entrance()].into_iter().chain(gaps(self, part).map(|(_, to)| to)).collect()
    }

    fn has_walls(&self) -> bool {
        true
    }

    fn walk(&self, part: Part, waypoints: &[Waypoint], _: Budget) -> Result<Walk, OverBudget> {
        let walk = Walk::along(waypoints, |before, to| {
            let minute = to.cost.unwrap_or(before.map_or(0, |(_, minute)| minute + 1));
            let broken = match before {
                None if to.cell != self.entrance() => {
                    Some(format!("it does not begin in the entrance, {}", self.entrance()))
                }
                None => (minute > 0).then(|| format!("it begins at minute {minute}, not 0")),
                Some((from, last)) => too_far(from.cell, to.cell)
                    .or_else(|| broken_rule(self, to.cell, [last, minute])),
            };
            (minute, broken)
        });
        let end = waypoints[waypoints.len() - 1].cell;
        Ok(walk.or_bad_ending(match goals_left(self, part, waypoints)[..] {
            [] if end == self.exit() => None,
            [] => Some("it goes on after the last leg".to_owned()),
            [_] if end == self.entrance() && part == Part::Two => {
                Some("it ends at the entrance".to_owned())
            }
            [next, ..] => Some(format!("it ends there, and has yet to reach {next}")),
        }))
    }

    fn least_total(&self, part: Part, legal: &[Waypoint], budget: Budget) -> Prediction {
        let (mut from, mut departure) = (legal[legal.len() - 1].cell, legal.len() as u64 - 1);
        for to in goals_left(self, part, legal) {
            let (leg, meter) = (Leg { from, to, departure }, Meter::new(budget));
            // `fast` sets out only from the other gap.
            let arrival = match self.is_gap(from) && from != to {
                true => internals::arrival(self, leg, Settings::default().with_budget(budget)),
                false => leg
                    .arrival(&meter, astar(&LegGraph::new(self, leg), &meter).map(|it| it.1))
                    .outcome(),
            };
            match arrival {
                Outcome::Solved(minute) => (from, departure) = (to, minute),
                Outcome::OverBudget(stop) => return Err(stop),
                _ => return Ok(None),
            }
        }
        Ok(Some(departure))
    }
}

fn goals_left(valley: &Valley, part: Part, waypoints: &[Waypoint]) -> Vec<Point> {
    let mut goals = gaps(valley, part).map(|(_, to)| to).peekable();
    for waypoint in waypoints {
        goals.next_if_eq(&waypoint.cell);
    }
    goals.collect()
}

fn broken_rule(valley: &Valley, cell: Point, [last, minute]: [u64; 2]) -> Option<String> {
    if minute == last && valley.is_gap(cell) {
        Some("it steps into the gap without counting the minute".to_owned())
    } else if minute != last + 1 {
        Some(format!("it goes from minute {last} to minute {minute} in one step"))
    } else if !cell.is_within(valley.corner()) {
        Some("it goes beyond a gap, out of the valley".to_owned())
    } else if !valley.is_inside(cell) && !valley.is_gap(cell) {
        Some("it walks into the wall".to_owned())
    } else {
        let (symbol, _) = valley.blizzards_in(cell, minute).next()?;
        Some(format!("it ends minute {minute} on a `{}` blizzard", char::from(symbol)))
    }
}
