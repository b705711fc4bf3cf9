//! The puzzle as a graph for `pathfinding`, a leg at a time. A state is a cell and a minute.
//!
//! The blizzards repeat, so the minute is kept modulo their period. That makes the graph finite,
//! and a search that runs out of states has proved that there is no route.

use common::Point;
use common::authoring::meter::{Found, Meter};
use pathfinding::prelude::{astar, dijkstra};

use crate::Valley;
use crate::journey::Leg;

pub(crate) type State = (Point, u32);

pub(crate) fn start(valley: &Valley, leg: Leg) -> State {
    (leg.from, (leg.departure % u64::from(valley.period)) as u32)
}

/// In a minute the expedition moves or waits, and must end in a gap or on a cell with no blizzard.
#[inline]
pub(crate) fn moves(valley: &Valley, (here, minute): State) -> impl Iterator<Item = (State, u32)> {
    let minute = if minute + 1 == valley.period { 0 } else { minute + 1 };
    let choices = Point::MOVES.map(|step| here + step).into_iter().chain([here]);
    let is_clear = valley.clear_at(minute);
    choices.filter(move |&to| is_clear(to) || valley.is_gap(to)).map(move |to| ((to, minute), 1))
}

/// Admissible: a minute brings the expedition at most one cell nearer.
pub(crate) fn estimate((here, _): State, leg: Leg) -> u32 {
    here.distance(leg.to) as u32
}

pub(crate) fn by_dijkstra(valley: &Valley, leg: Leg, meter: &Meter) -> Found<State> {
    dijkstra(
        &start(valley, leg),
        |&state| moves(valley, meter.count(state)),
        |&(cell, _)| cell == leg.to || meter.is_spent(),
    )
}

pub(crate) fn by_astar(valley: &Valley, leg: Leg, meter: &Meter) -> Found<State> {
    astar(
        &start(valley, leg),
        |&state| moves(valley, meter.count(state)),
        |&state| estimate(state, leg),
        |&(cell, _)| cell == leg.to || meter.is_spent(),
    )
}
