//! A quickest route: the graph of `search.rs`, searched on plain arrays.

use common::authoring::values::NO_VALUE;
use common::{Budget, Grid, OverBudget, Point, Route, StateGraph};

use crate::cave::{CHANGE, Cave, Tool};
use crate::regions::Regions;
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
pub(crate) fn onward(
    cave: &Cave,
    graph: &mut CaveGraph,
    from: State,
    budget: Budget,
) -> Result<Option<Route>, OverBudget> {
    to(State::new(cave.target, Tool::Torch), graph, from, budget)
}

/// The same for any `goal` whose region allows its tool.
pub(crate) fn to(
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

/// The fewest minutes to each region up to `corner`, with one `tool` or any. The cave must have a
/// route.
pub(crate) fn costs(
    cave: &Cave,
    corner: Point,
    tool: Option<Tool>,
    budget: Budget,
) -> Result<Grid<u32>, OverBudget> {
    // This estimate never falls by more than a move takes, so every state is expanded at its least
    // cost, whichever region it leads to. Aiming at the far corner keeps the search of a long, thin
    // rectangle from spreading as widely as the rectangle is long.
    let estimate = |state: State| state.region().distance(corner) as u32;
    let mut regions = Regions::new(cave);
    let mut costs = Grid::filled(corner, NO_VALUE);
    let allows = |&region: &Point| tool.is_none_or(|tool| regions.kind(region).allows(tool));
    let mut unknown = Point::up_to(corner).filter(allows).count();
    Explored::default().search(
        &mut CaveGraph::new(cave),
        estimate,
        &[search::START],
        budget,
        |state, minutes| {
            if costs.get(state.region()) == Some(NO_VALUE)
                && tool.is_none_or(|tool| tool == state.tool())
            {
                costs[state.region()] = minutes;
                unknown -= 1;
            }
            unknown == 0
        },
    )?;
    Ok(costs)
}
