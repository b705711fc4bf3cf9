//! A quickest route: the graph of `search.rs`, searched on plain arrays.

use common::{Budget, OverBudget, Route, StateGraph};

use crate::cave::{CHANGE, Cave, Tool};
use crate::search::{self, CaveGraph};
use crate::solvers::arrays::{Explored, Moves};
use crate::state::State;

impl Moves for CaveGraph {
    #[inline]
    fn visit_moves(&mut self, from: State, mut visit: impl FnMut(State, u32)) {
        for (next, minutes) in self.moves(from) {
            visit(next, minutes);
        }
    }
}

pub(crate) fn best(cave: &Cave, budget: Budget) -> Result<Option<Route>, OverBudget> {
    if !cave.has_route() {
        return Ok(None);
    }
    onward(cave, &mut CaveGraph::new(cave), search::START, budget)
}

/// A quickest route `from` any state to the target.
pub fn onward(
    cave: &Cave,
    graph: &mut CaveGraph,
    from: State,
    budget: Budget,
) -> Result<Option<Route>, OverBudget> {
    to(State::new(cave.target, Tool::Torch), graph, from, budget)
}

/// The same for any `goal` whose region allows its tool.
pub fn to(
    goal: State,
    graph: &mut CaveGraph,
    from: State,
    budget: Budget,
) -> Result<Option<Route>, OverBudget> {
    let change = |state: State| if state.tool() == goal.tool() { 0 } else { CHANGE };
    let estimate = |state: State| state.region().distance(goal.region()) as u32 + change(state);
    let mut explored = Explored::default();
    let last = explored.search(graph, estimate, &[from], budget, |state, _| state == goal)?;
    Ok(last.map(|last| explored.route(graph, last)))
}
