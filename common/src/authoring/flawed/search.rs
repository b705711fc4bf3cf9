//! The one search that has every flaw, each behind a switch.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::order::Order;
use super::{Flaw, Graph, Marking, State};
use crate::OverBudget;
use crate::authoring::predict::Prediction;

/// Flaws are judged on small inputs, in many orders. A leg that queues more than this is given up.
const MOST_ENTRIES: usize = 60_000;

/// A state that was queued.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub state: State,
    pub cost: u32,
    /// The entry that it was reached from.
    pub source: Option<usize>,
    pub is_expanded: bool,
}

/// What a search did on one leg.
pub(super) struct Leg {
    pub entries: Vec<Entry>,
    /// The entry that it ended with, and the leg's cost.
    pub end: Option<(usize, u32)>,
}

/// What a program with this `flaw` prints, if it goes by this `order`.
pub fn search(graph: &mut dyn Graph, flaw: Flaw, order: u32) -> Prediction {
    let (mut start, mut total) = (Some(graph.start()), 0);
    while let Some(state) = start {
        let Leg { entries, end } = leg(graph, state, flaw, Order(order))?;
        let Some((last, cost)) = end else { return Ok(None) };
        (start, total) = (graph.next_leg(entries[last].state), total + u64::from(cost));
    }
    Ok(Some(total))
}

pub(super) fn leg(
    graph: &mut dyn Graph,
    start: State,
    flaw: Flaw,
    order: Order,
) -> Result<Leg, OverBudget> {
    let mut entries = vec![Entry { state: start, cost: 0, source: None, is_expanded: false }];
    let mut queue = BinaryHeap::from([Reverse((0, [0; 3], 0))]);
    let mut least = FxHashMap::from_iter([(flaw.key.of(start), 0)]);
    let (mut taken, mut moves) = (FxHashSet::default(), Vec::new());

    while let Some(Reverse((.., at))) = queue.pop() {
        let Entry { state, cost, .. } = entries[at];
        let is_stale = match flaw.marking {
            Marking::WhenTaken => !taken.insert(flaw.key.of(state)),
            Marking::ByLeastCost => cost > least[&flaw.key.of(state)],
            Marking::WhenQueued => false,
        };
        if is_stale {
            continue;
        }
        entries[at].is_expanded = true;
        if let Some(more) = graph.ending(state) {
            return Ok(Leg { entries, end: Some((at, cost + more)) });
        } else if entries.len() > MOST_ENTRIES {
            return Err(OverBudget::default());
        }

        graph.moves(state, &mut moves);
        moves.sort_unstable_by_key(|&(to, _)| order.of_move(state, to));
        for (next, cost) in moves.drain(..).map(|(next, price)| (next, cost + price)) {
            let key = flaw.key.of(next);
            let is_wanted = match flaw.marking {
                Marking::WhenTaken => !taken.contains(&key),
                Marking::ByLeastCost => least.get(&key).is_none_or(|&least| cost < least),
                Marking::WhenQueued => !least.contains_key(&key),
            };
            if is_wanted {
                least.insert(key, cost);
                let (priority, number) =
                    (priority(flaw, cost, graph.estimate(next)), entries.len());
                queue.push(Reverse((priority, order.of_entry(next, cost, number as u32), number)));
                entries.push(Entry { state: next, cost, source: Some(at), is_expanded: false });
            }
        }
    }
    Ok(Leg { entries, end: None })
}

fn priority(flaw: Flaw, cost: u32, estimate: u32) -> u64 {
    if flaw.sorts_as_text {
        // Text is compared from the left, and a shorter one comes first.
        let digits = cost.checked_ilog10().unwrap_or(0);
        (u64::from(cost) * 10_u64.pow(9 - digits)) << 4 | u64::from(digits)
    } else {
        10 * u64::from(cost) + u64::from(flaw.tenths) * u64::from(estimate)
    }
}
