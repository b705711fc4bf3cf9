//! Dijkstra or A* on a bucket queue, and on a plain array where the graph numbers its states.

use std::hash::Hash;
use std::mem;

use rustc_hash::FxHashMap;

use super::{BucketQueue, Meter};
use crate::StateGraph;

/// The cost of a cheapest route through `graph`, or `None` if it has none. With the graph's own
/// `estimate` this is A*, and with `|_| 0` it is Dijkstra. If the `meter` stops it, the result is
/// the cost that it had got to.
///
/// It is exact for any costs, and for any estimate that is never too high. If the estimate falls by
/// more than a move costs, a state may be reached more cheaply after it was expanded. Then it is
/// simply expanded again.
#[inline(never)]
pub fn buckets<G: StateGraph>(
    graph: &G,
    estimate: impl Fn(G::State) -> u32,
    meter: &Meter,
) -> Option<u64> {
    let mut least = LeastCosts::new(meter);
    let mut queue = BucketQueue::default();
    for start in graph.starts().filter(|&start| least.lower(graph.index(start), start, 0)) {
        queue.push(estimate(start).into(), (start, 0));
    }
    while let Some((_, (from, so_far))) = queue.pop() {
        if least.has_fallen && least.is_below(graph.index(from), from, so_far) {
            continue;
        }
        if graph.is_goal(from) || meter.is_spent() {
            return Some(so_far);
        }
        for (to, price) in graph.moves(meter.count(from)) {
            let cost = so_far + u64::from(price);
            if least.lower(graph.index(to), to, cost) {
                queue.push(cost + u64::from(estimate(to)), (to, cost));
            }
        }
    }
    None
}

/// The least cost so far of each state that has been reached.
///
/// The array holds only 32 bits, so a state may be there and in the hash map, with a higher cost.
/// That only ever leads to a needless expansion, and never to a wrong answer.
struct LeastCosts<State> {
    /// By index, with `u32::MAX` for a state that has not been reached.
    array: Vec<u32>,
    /// No index from this one on is put in the array, to keep that within the budget.
    most: usize,
    others: FxHashMap<State, u64>,
    /// Whether any state has been reached more cheaply than at first. Until then no entry in the
    /// queue is out of date, so none need be looked up.
    has_fallen: bool,
}

impl<State: Eq + Hash> LeastCosts<State> {
    fn new(meter: &Meter) -> Self {
        // At 4 bytes each, that is a quarter of what `pathfinding` takes for the same budget.
        let most = meter.budget().states().saturating_mul(4).try_into().unwrap_or(usize::MAX);
        Self { array: Vec::new(), most, others: FxHashMap::default(), has_fallen: false }
    }

    /// Notes this `cost` for a state if it is the least yet, and tells whether it is.
    #[inline(always)]
    fn lower(&mut self, index: Option<usize>, state: State, cost: u64) -> bool {
        match self.slot(index, cost) {
            Some(slot) if u64::from(*slot) <= cost => false,
            Some(slot) => {
                self.has_fallen |= mem::replace(slot, cost as u32) != u32::MAX;
                true
            }
            None => self.lower_in_the_map(state, cost),
        }
    }

    /// Kept apart, so that the loop over the array stays small.
    #[inline(never)]
    fn lower_in_the_map(&mut self, state: State, cost: u64) -> bool {
        let known = self.others.entry(state).or_insert(u64::MAX);
        self.has_fallen |= cost < *known && *known != u64::MAX;
        cost < mem::replace(known, cost.min(*known))
    }

    /// Whether a state has been reached for less than `cost` since it was queued.
    #[inline(always)]
    fn is_below(&mut self, index: Option<usize>, state: State, cost: u64) -> bool {
        match self.slot(index, cost) {
            Some(slot) => u64::from(*slot) < cost,
            None => self.others[&state] < cost,
        }
    }

    /// A state's place in the array, if it has one that can hold this `cost`.
    #[inline(always)]
    fn slot(&mut self, index: Option<usize>, cost: u64) -> Option<&mut u32> {
        let index = index.filter(|_| cost < u32::MAX.into())?;
        if index >= self.array.len() {
            self.grow(index)?;
        }
        Some(&mut self.array[index])
    }

    #[cold]
    fn grow(&mut self, index: usize) -> Option<()> {
        // A little more than is needed, so that the next few indices fit too.
        (index < self.most).then(|| self.array.resize(index + 4096, u32::MAX))
    }
}
