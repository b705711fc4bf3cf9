//! Judging somebody's route through the cave. Where it names no tools, the best ones are taken.

use common::{Budget, OverBudget, Part, Point};
use day22_mode_maze::Cave;
use day22_mode_maze::internals::{CHANGE, CaveGraph, Regions, State, Tool, route};

use super::check_fits;
use crate::forms::Prediction;
use crate::referee::{Referee, Walk, Waypoint, too_far};

/// For each tool, the fewest minutes in which a route can be where it is, holding that.
type Minutes = [Option<u64>; 3];

impl Referee for Cave {
    fn landmarks(&self, _: Part) -> Vec<Point> {
        vec![Point::ORIGIN, self.target()]
    }

    fn tools(&self) -> &'static [&'static str] {
        &Tool::NAMES
    }

    fn tool_named(&self, word: &str) -> Option<&'static str> {
        let tool = match word.replace("tool", "").trim_matches('_') {
            "t" | "torch" => Tool::Torch,
            "c" | "g" | "gear" => Tool::Gear,
            "n" | "no" | "neither" | "none" | "null" | "nothing" | "empty" => Tool::Neither,
            other if other.starts_with("climb") => Tool::Gear,
            _ => return None,
        };
        Some(tool.name())
    }

    fn walk(&self, _: Part, waypoints: &[Waypoint], budget: Budget) -> Result<Walk, OverBudget> {
        let (mut walk, minutes) = follow(self, waypoints, budget)?;
        let end = waypoints[waypoints.len() - 1];
        let ending = match minutes[Tool::Torch as usize] {
            _ if walk.broken.is_some() => None,
            _ if end.cell != self.target() => {
                Some(format!("it ends away from the target, {}", self.target()))
            }
            // A route that gives its own minutes has no time for a change after the last of them.
            Some(minutes) if end.cost.is_none_or(|own| own >= minutes) => {
                walk.costs[waypoints.len() - 1] = minutes;
                None
            }
            _ => Some("it ends without the torch".to_owned()),
        };
        Ok(walk.or_bad_ending(ending))
    }

    fn least_total(&self, _: Part, legal: &[Waypoint], budget: Budget) -> Prediction {
        let (graph, mut least) = (&mut CaveGraph::new(self), u64::MAX);
        for (tool, so_far) in Tool::ALL.into_iter().zip(follow(self, legal, budget)?.1) {
            let Some(so_far) = so_far else { continue };
            let from = State::new(legal[legal.len() - 1].cell, tool);
            let rest = route::onward(self, graph, from, budget)?;
            least = least.min(rest.map_or(u64::MAX, |rest| so_far + rest.cost()));
        }
        Ok(Some(least).filter(|&least| least < u64::MAX))
    }
}

fn follow(
    cave: &Cave,
    waypoints: &[Waypoint],
    budget: Budget,
) -> Result<(Walk, Minutes), OverBudget> {
    let (mut regions, mut minutes) = (Regions::new(cave), [None; 3]);
    let (mut corner, mut fits) = (Point::ORIGIN, Ok(()));
    // Rows that grow step by step may take twice the room that they need.
    let budget = Budget::new(budget.states() / 2);
    let walk = Walk::along(waypoints, |before, to| {
        let so_far = before.map_or(0, |(_, cost)| cost);
        let stepped = match before {
            None => start(&mut regions, to),
            Some(_) if to.cell.x < 0 || to.cell.y < 0 => Err("it goes into solid rock".to_owned()),
            Some((from, _)) => too_far(from.cell, to.cell).map_or(Ok(()), Err).and_then(|()| {
                corner = corner.max(to.cell);
                fits = check_fits(corner, budget);
                fits.map_err(|_| String::new())?;
                step(&mut regions, minutes, from, to)
            }),
        };
        minutes = *stepped.as_ref().unwrap_or(&[None; 3]);
        let least = minutes.into_iter().flatten().min();
        (to.cost.or(least).unwrap_or(so_far + 1), stepped.err())
    });
    fits.map(|()| (walk, minutes))
}

fn start(regions: &mut Regions, start: Waypoint) -> Result<Minutes, String> {
    let kind = regions.kind(Point::ORIGIN);
    match (start.tool.and_then(Tool::named), start.cost) {
        _ if start.cell != Point::ORIGIN => Err("it does not begin at the mouth, (0,0)".to_owned()),
        (Some(Tool::Gear | Tool::Neither), _) => Err("it starts without the torch".to_owned()),
        _ if !kind.allows(Tool::Torch) => Err("the mouth is wet, which bars the torch".to_owned()),
        (_, Some(minute @ 1..)) => Err(format!("it begins at minute {minute}, not 0")),
        _ => Ok(Tool::ALL.map(|tool| (tool == Tool::Torch).then_some(0))),
    }
}

/// A step may move, change tool, or do both in either order.
fn step(
    regions: &mut Regions,
    before: Minutes,
    from: Waypoint,
    to: Waypoint,
) -> Result<Minutes, String> {
    let (here, there, walked) =
        (regions.kind(from.cell), regions.kind(to.cell), from.cell.distance(to.cell));
    let change = |old: Tool, new: Tool| if old == new { 0 } else { u64::from(CHANGE) };
    let by = |old: Tool, carried: Tool, new: Tool| {
        let is_allowed = here.allows(carried) && there.allows(carried) && there.allows(new);
        Some(
            before[old as usize].filter(|_| is_allowed)?
                + change(old, carried)
                + walked
                + change(carried, new),
        )
    };
    let least = Tool::ALL.map(|new| {
        let ways =
            Tool::ALL.into_iter().flat_map(|old| Tool::ALL.map(|carried| by(old, carried, new)));
        ways.flatten().min()
    });
    // Where a route names its tools, only a start that it left out has none.
    let old = from.tool.and_then(Tool::named).unwrap_or(Tool::Torch);
    let Some(new) = to.tool.and_then(Tool::named) else {
        let Some(minute) = to.cost else { return Ok(least) };
        let earliest = least.into_iter().flatten().min().unwrap_or(0);
        return match minute < earliest {
            true => Err(format!(
                "it is there at minute {minute}, and no tools get it there before minute {earliest}"
            )),
            false => Ok(least.map(|least| least.map(|least| least.max(minute)))),
        };
    };

    let (name, so_far) = (new.name(), before[old as usize].unwrap_or(0));
    let (due, took) =
        (walked + change(old, new), to.cost.map(|minute| minute.saturating_sub(so_far)));
    if !there.allows(new) && walked > 0 {
        Err(format!("it enters a {} region holding `{name}`", there.name()))
    } else if by(old, old, new).or(by(old, new, new)).is_none() {
        Err(format!(
            "it changes to `{name}` at {}, where the {} region bars it",
            from.cell,
            here.name()
        ))
    } else if let Some(took) = took.filter(|&took| took != due) {
        let deed = match (old == new, walked) {
            (true, 0) => "do nothing".to_owned(),
            (true, _) => "move".to_owned(),
            (false, 0) => format!("change to `{name}`"),
            (false, _) => format!("change to `{name}` and move"),
        };
        Err(format!("it takes {took} minutes, not {due}, to {deed}"))
    } else {
        Ok(Tool::ALL.map(|tool| (tool == new).then_some(so_far + due)))
    }
}
