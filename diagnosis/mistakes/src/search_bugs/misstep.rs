//! The place where a buggy search loses the best route.

use super::order::Order;
use super::search::{Queued, SearchedLeg, leg};
use super::{Marking, Model, SearchBug, VisitKey};

/// A clause that says where a search with this `bug` loses the best route, when it tries neighbours
/// and breaks ties in this `order`. `buggy` is the puzzle's model for the bug, and `sound` is its
/// model for the mended search. `None` if the bug does no harm here, or a search gives up.
pub fn misstep([buggy, sound]: [&mut dyn Model; 2], bug: SearchBug, order: u32) -> Option<String> {
    let mut start = buggy.start();
    sound.start();
    loop {
        let wrong = leg(buggy, start, bug, Order(order)).ok()?;
        let right = leg(sound, start, bug.mended(), Order(order)).ok()?;
        let (last, cost) = right.end?;
        if wrong.end.is_none_or(|(_, found)| found != cost) {
            let route = std::iter::successors(Some(last), |&at| right.entries[at].source);
            let route: Vec<Queued> = route.map(|at| right.entries[at]).collect();
            return route.into_iter().rev().find_map(|due| lost(&*sound, bug, &wrong, due));
        }
        buggy.next_leg(right.entries[last].state);
        start = sound.next_leg(right.entries[last].state)?;
    }
}

/// A clause on why the buggy search `wrong` never expanded `due`, a state of the best route, at its
/// true cost. `None` if it did expand it at that cost.
fn lost(model: &dyn Model, bug: SearchBug, wrong: &SearchedLeg, due: Queued) -> Option<String> {
    let alike = || wrong.entries.iter().filter(|it| bug.key.of(it.state) == bug.key.of(due.state));
    let is_due = |it: &&Queued| (it.state, it.cost) == (due.state, due.cost);
    if alike().filter(is_due).any(|it| it.is_expanded) {
        return None;
    }
    let (name, cost) = (model.name(due.state), due.cost);
    let was_first = |it: &&Queued| match bug.marking {
        Marking::WhenTaken => it.is_expanded,
        Marking::ByLeastCost => it.cost <= cost,
        Marking::WhenQueued => true,
    };
    let ends_at = wrong.end.map_or(0, |(_, cost)| cost);
    Some(match alike().find(was_first).filter(|it| !is_due(it)) {
        Some(twin) if twin.state != due.state => {
            let shared =
                if bug.key == VisitKey::Cell { "is the same cell" } else { "has the same key" };
            format!(
                "{name} is on the best route, but is passed over: {} {shared}, and came first",
                model.name(twin.state)
            )
        }
        Some(first) => {
            let verb =
                if bug.marking == Marking::WhenQueued { "queued" } else { "taken from the queue" };
            format!(
                "{name} is first {verb} at cost {}, and the way that costs {cost} is then ignored",
                first.cost
            )
        }
        None if !alike().any(|it| is_due(&it)) => {
            format!(
                "{name} is on the best route, but is never queued: its key is taken for another cell's"
            )
        }
        None => {
            let why = match bug.sorts_as_text {
                true => format!("as text, {cost} comes after the costs that are taken first"),
                false => {
                    let estimate = f64::from(bug.tenths * model.estimate(due.state)) / 10.0;
                    format!("its estimate is {estimate}")
                }
            };
            format!(
                "{name} is on the best route at cost {cost}, but is still queued when the goal is taken at cost {ends_at}: {why}"
            )
        }
    })
}
