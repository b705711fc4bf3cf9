//! A quickest route: the graph of `search.rs`, searched on plain arrays.

use std::cell::RefCell;

use common::{Budget, Grid, OverBudget, Point, Route};

use crate::arrays::{Explored, Graph};
use crate::cave::{Cave, Tool};
use crate::regions::Regions;
use crate::search;
use crate::state::State;

impl Graph for RefCell<Regions> {
    #[inline]
    fn moves(&mut self, from: State, mut visit: impl FnMut(State, u32)) {
        for (next, minutes) in search::moves(self, from) {
            visit(next, minutes);
        }
    }
}

pub(crate) fn best(cave: &Cave, budget: Budget) -> Result<Option<Route>, OverBudget> {
    if !cave.has_route() {
        return Ok(None);
    }
    let estimate = |state: State| search::estimate(state, cave.target);
    let mut regions = RefCell::new(Regions::new(cave));
    let (mut explored, goal) = (Explored::default(), State::new(cave.target, Tool::Torch));
    let last = explored
        .search(&mut regions, estimate, &[search::START], budget, |state, _| state == goal)?;
    Ok(last.map(|last| explored.route(&mut regions, last)))
}

/// The fewest minutes to each region up to `corner`, with any tool. The cave must have a route.
pub(crate) fn costs(cave: &Cave, corner: Point, budget: Budget) -> Result<Grid<u32>, OverBudget> {
    // A route that leaves the rectangle must at least come back.
    let estimate = |state: State| state.region().max(corner).distance(corner) as u32;
    let mut regions = RefCell::new(Regions::new(cave));
    let mut costs = Grid::filled(corner, u32::MAX);
    let mut unknown = costs.cells().len();
    Explored::default().search(
        &mut regions,
        estimate,
        &[search::START],
        budget,
        |state, minutes| {
            if costs.get(state.region()) == Some(u32::MAX) {
                costs[state.region()] = minutes;
                unknown -= 1;
            }
            unknown == 0
        },
    )?;
    Ok(costs)
}
