//! The `pathfinding` library's Dijkstra and A*, on a [`StateGraph`].

use std::cell::Cell;

use super::Meter;
use crate::{Budget, OverBudget, Route, StateGraph};

/// A cheapest route's states and its cost, by Dijkstra, or `None` if there is no route. If the
/// `meter` stops the search, the route leads to the state that it had got to.
pub fn dijkstra<G: StateGraph>(graph: &G, meter: &Meter) -> Option<(Vec<G::State>, u64)> {
    let graph = OneStart::new(graph)?;
    let found = pathfinding::prelude::dijkstra(
        &graph.first,
        |&state| graph.moves(meter.count(state)),
        |&state| graph.whole.is_goal(state) || meter.is_spent(),
    );
    found.map(|(states, cost)| (graph.without_free_move(states), cost))
}

/// The same by A*.
pub fn astar<G: StateGraph>(graph: &G, meter: &Meter) -> Option<(Vec<G::State>, u64)> {
    let graph = OneStart::new(graph)?;
    let found = pathfinding::prelude::astar(
        &graph.first,
        |&state| graph.moves(meter.count(state)),
        |&state| graph.whole.estimate(state).into(),
        |&state| graph.whole.is_goal(state) || meter.is_spent(),
    );
    found.map(|(states, cost)| (graph.without_free_move(states), cost))
}

/// A cheapest route through `graph` by A*, step by step, or `None` if there is none.
pub fn route(graph: &impl StateGraph, budget: Budget) -> Result<Option<Route>, OverBudget> {
    let meter = Meter::new(budget);
    let found = astar(graph, &meter);
    if meter.has_stopped() {
        return Err(OverBudget::default());
    }
    let (mut total, mut before) = (0, None);
    let step = |state| {
        let moves = before.replace(state).into_iter().flat_map(|from| graph.moves(from));
        let prices = moves.filter(|&(to, _)| to == state).map(|(_, price)| u64::from(price));
        total += prices.min().unwrap_or(0);
        graph.step(state, total)
    };
    Ok(found.map(|(states, _)| states.into_iter().map(step).collect()))
}

/// The library takes one start. So a search begins at the first, which has a free move to each of
/// the others.
struct OneStart<'a, G: StateGraph> {
    whole: &'a G,
    first: G::State,
    others: Vec<G::State>,
    is_under_way: Cell<bool>,
}

impl<'a, G: StateGraph> OneStart<'a, G> {
    fn new(whole: &'a G) -> Option<Self> {
        let mut starts = whole.starts();
        Some(Self {
            whole,
            first: starts.next()?,
            others: starts.collect(),
            is_under_way: false.into(),
        })
    }

    /// Costs are widened to 64 bits, so that no total overflows.
    #[inline]
    fn moves(&self, from: G::State) -> impl Iterator<Item = (G::State, u64)> {
        let free = if self.is_under_way.replace(true) { &[] } else { &self.others[..] };
        let moves = self.whole.moves(from).map(|(to, price)| (to, price.into()));
        moves.chain(free.iter().map(|&start| (start, 0)))
    }

    fn without_free_move(&self, mut states: Vec<G::State>) -> Vec<G::State> {
        if states.get(1).is_some_and(|second| self.others.contains(second)) {
            states.remove(0);
        }
        states
    }
}
