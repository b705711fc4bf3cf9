//! The puzzle as a graph for `pathfinding`. A state is a region and the tool in hand, and the
//! route runs from the mouth to the target, with the torch at both ends.

use std::cell::RefCell;
use std::iter::once;

use common::Point;
use common::authoring::meter::{Found, Meter};
use pathfinding::prelude::{astar, dijkstra};

use crate::cave::{CHANGE, Cave, Tool};
use crate::regions::Regions;
use crate::state::State;

pub(crate) const START: State = State::new(Point::ORIGIN, Tool::Torch);

/// One may change to this region's other tool, or walk to a neighbour that allows the one in hand.
#[inline]
pub(crate) fn moves(regions: &RefCell<Regions>, from: State) -> impl Iterator<Item = (State, u32)> {
    let (here, tool) = (from.region(), from.tool());
    let kind = |region: Point| regions.borrow_mut().kind(region);
    let change = (State::new(here, kind(here).other_than(tool)), CHANGE);
    let neighbours = Point::MOVES.into_iter().map(move |step| here + step);
    let open = neighbours.filter(move |&to| to.x >= 0 && to.y >= 0 && kind(to).allows(tool));
    once(change).chain(open.map(move |to| (State::new(to, tool), 1)))
}

/// Admissible: each region on the way takes a minute, and without the torch a change comes on top.
pub(crate) fn estimate(from: State, target: Point) -> u32 {
    from.region().distance(target) as u32 + if from.tool() == Tool::Torch { 0 } else { CHANGE }
}

/// The cave must [have a route](Cave::has_route): it is endless, so no search runs out of states.
pub(crate) fn by_dijkstra(cave: &Cave, meter: &Meter) -> Found<State> {
    let (regions, goal) = (Regions::new(cave).into(), State::new(cave.target, Tool::Torch));
    dijkstra(
        &START,
        |&state| moves(&regions, meter.count(state)),
        |&state| state == goal || meter.is_spent(),
    )
}

pub(crate) fn by_astar(cave: &Cave, meter: &Meter) -> Found<State> {
    let (regions, goal) = (Regions::new(cave).into(), State::new(cave.target, Tool::Torch));
    astar(
        &START,
        |&state| moves(&regions, meter.count(state)),
        |&state| estimate(state, cave.target),
        |&state| state == goal || meter.is_spent(),
    )
}
