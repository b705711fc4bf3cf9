//! A search that can act out any of the known search bugs, as a `SearchBug`'s fields tell it to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::OverBudget;
use rustc_hash::{FxHashMap, FxHashSet};

use super::order::Order;
use super::{Marking, Model, ModelState, SearchBug};
use crate::forms::Prediction;

/// The search of one leg gives up once it has queued more entries than this. The limit is low,
/// since search bugs are tried on small inputs, and many times over.
const MOST_ENTRIES: usize = 60_000;

/// A state that was queued.
#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub state: ModelState,
    pub cost: u32,
    /// The index of the entry that this state was reached from, or `None` for the start.
    pub source: Option<usize>,
    pub is_expanded: bool,
}

/// What a search did on one leg of a journey: all that it queued, and where it ended.
pub(super) struct SearchedLeg {
    pub entries: Vec<Queued>,
    /// The index in `entries` of the goal, and the leg's cost; or `None` if no route was found.
    pub end: Option<(usize, u32)>,
}

/// The answer that a program with this `bug` gets on `model`, or `None` if it finds no route.
/// `order` is any number, and picks which neighbour the program tries first and how it breaks ties.
pub fn search(model: &mut dyn Model, bug: SearchBug, order: u32) -> Prediction {
    let (mut start, mut total) = (Some(model.start()), 0);
    while let Some(state) = start {
        let SearchedLeg { entries, end } = leg(model, state, bug, Order(order))?;
        let Some((last, cost)) = end else { return Ok(None) };
        (start, total) = (model.next_leg(entries[last].state), total + u64::from(cost));
    }
    Ok(Some(total))
}

pub(super) fn leg(
    model: &mut dyn Model,
    start: ModelState,
    bug: SearchBug,
    order: Order,
) -> Result<SearchedLeg, OverBudget> {
    let mut entries = vec![Queued { state: start, cost: 0, source: None, is_expanded: false }];
    let mut queue = BinaryHeap::from([Reverse((0, [0; 3], 0))]);
    let mut least = FxHashMap::from_iter([(bug.key.of(start), 0)]);
    let (mut taken, mut moves) = (FxHashSet::default(), Vec::new());

    while let Some(Reverse((.., at))) = queue.pop() {
        let Queued { state, cost, .. } = entries[at];
        let is_stale = match bug.marking {
            Marking::WhenTaken => !taken.insert(bug.key.of(state)),
            Marking::ByLeastCost => cost > least[&bug.key.of(state)],
            Marking::WhenQueued => false,
        };
        if is_stale {
            continue;
        }
        entries[at].is_expanded = true;
        if let Some(more) = model.ending(state) {
            return Ok(SearchedLeg { entries, end: Some((at, cost + more)) });
        } else if entries.len() > MOST_ENTRIES {
            return Err(OverBudget::default());
        }

        model.moves(state, &mut moves);
        moves.sort_unstable_by_key(|&(to, _)| order.of_move(state, to));
        for (next, cost) in moves.drain(..).map(|(next, price)| (next, cost + price)) {
            let key = bug.key.of(next);
            let is_wanted = match bug.marking {
                Marking::WhenTaken => !taken.contains(&key),
                Marking::ByLeastCost => least.get(&key).is_none_or(|&least| cost < least),
                Marking::WhenQueued => !least.contains_key(&key),
            };
            if is_wanted {
                least.insert(key, cost);
                let (priority, number) = (priority(bug, cost, model.estimate(next)), entries.len());
                queue.push(Reverse((priority, order.of_entry(next, cost, number as u32), number)));
                entries.push(Queued { state: next, cost, source: Some(at), is_expanded: false });
            }
        }
    }
    Ok(SearchedLeg { entries, end: None })
}

fn priority(bug: SearchBug, cost: u32, estimate: u32) -> u64 {
    if bug.sorts_as_text {
        // Text is compared from the left, and a shorter one comes first.
        let digits = cost.checked_ilog10().unwrap_or(0);
        (u64::from(cost) * 10_u64.pow(9 - digits)) << 4 | u64::from(digits)
    } else {
        10 * u64::from(cost) + u64::from(bug.tenths) * u64::from(estimate)
    }
}
