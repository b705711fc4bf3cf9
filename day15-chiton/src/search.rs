//! The puzzle as a graph for `pathfinding`. A state is a cell of the part's map, and the route
//! runs from the top left to the bottom right.

use common::authoring::meter::{Found, Meter};
use common::{Grid, Point};
use pathfinding::prelude::{astar, dijkstra};

pub(crate) const START: Point = Point::ORIGIN;

/// A move goes to any of the four neighbours, and costs the risk of the cell that it enters.
#[inline]
pub(crate) fn moves(risks: &Grid<u8>, from: Point) -> impl Iterator<Item = (Point, u32)> {
    let neighbours = Point::MOVES.into_iter().map(move |step| from + step);
    neighbours.filter_map(|to| Some((to, risks.get(to)?.into())))
}

/// Admissible: the exit is at least this many moves away, and no move costs less than 1.
pub(crate) fn estimate(from: Point, exit: Point) -> u32 {
    from.distance(exit) as u32
}

pub(crate) fn by_dijkstra(risks: &Grid<u8>, meter: &Meter) -> Found<Point> {
    let exit = risks.corner();
    dijkstra(
        &START,
        |&cell| moves(risks, meter.count(cell)),
        |&cell| cell == exit || meter.is_spent(),
    )
}

pub(crate) fn by_astar(risks: &Grid<u8>, meter: &Meter) -> Found<Point> {
    let exit = risks.corner();
    astar(
        &START,
        |&cell| moves(risks, meter.count(cell)),
        |&cell| estimate(cell, exit),
        |&cell| cell == exit || meter.is_spent(),
    )
}
