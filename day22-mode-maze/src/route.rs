//! A quickest route: the graph of `search.rs`, searched on plain arrays.

use std::cell::RefCell;

use common::{Budget, OverBudget, Point, Route};

use crate::arrays::{Explored, Graph};
use crate::cave::{Cave, Tool};
use crate::regions::Regions;
use crate::search;
use crate::state::State;

struct Rescue {
    regions: RefCell<Regions>,
    target: Point,
}

impl Graph for Rescue {
    #[inline]
    fn moves(&mut self, from: State, mut visit: impl FnMut(State, u32)) {
        for (next, minutes) in search::moves(&self.regions, from) {
            visit(next, minutes);
        }
    }

    fn estimate(&self, state: State) -> u32 {
        search::estimate(state, self.target)
    }
}

pub(crate) fn best(cave: &Cave, budget: Budget) -> Result<Option<Route>, OverBudget> {
    if !cave.has_route() {
        return Ok(None);
    }
    let mut rescue = Rescue { regions: Regions::new(cave).into(), target: cave.target };
    let (mut explored, goal) = (Explored::default(), State::new(cave.target, Tool::Torch));
    let last = explored.search(&mut rescue, &[search::START], budget, |state, _| state == goal)?;
    Ok(last.map(|last| explored.route(&mut rescue, last)))
}
