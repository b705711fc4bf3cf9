//! The puzzle as a graph, which is all that Dijkstra and A* need to solve it.

use common::search::{Graphs, Meter, Searcher};
use common::{Algorithm, Budget, Grid, Part, Point, Solver, StateGraph, Step};

use crate::Scan;

/// The top left cell, where every route begins.
pub const START: Point = Point::ORIGIN;

/// A part's map as a graph. A state is a cell, and the route runs from the top left to the bottom
/// right.
///
/// ```
/// use day15_chiton::{Part, StateGraph};
///
/// let scan = day15_chiton::parse("129\n511\n173\n")?;
/// let graph = day15_chiton::graph(&scan, Part::One);
/// let found = pathfinding::prelude::astar(
///     &graph.start(),
///     |&state| graph.moves(state),
///     |&state| graph.estimate(state),
///     |&state| graph.is_goal(state),
/// );
/// assert_eq!(found.map(|(_cells, total_risk)| total_risk), Some(7));
/// # Ok::<(), day15_chiton::ParseError>(())
/// ```
pub fn graph(scan: &Scan, part: Part) -> impl StateGraph<State = Point> + use<> {
    RiskMap { risks: scan.map(part), exit: scan.exit(part) }
}

impl Graphs for Scan {
    /// A*'s estimate is too weak here to pay for itself.
    const SEARCH: Algorithm = Algorithm::Dijkstra;

    fn solver_by(&self, mut searcher: impl Searcher, budget: Budget) -> impl Solver {
        move |part| {
            let meter = Meter::new(budget);
            meter.conclude(searcher.cost(&graph(self, part), &meter))
        }
    }
}

struct RiskMap {
    risks: Grid<u8>,
    exit: Point,
}

impl StateGraph for RiskMap {
    type State = Point;

    fn start(&self) -> Point {
        START
    }

    /// A move goes to any of the four neighbours, and costs the risk of the cell that it enters.
    #[inline]
    fn moves(&self, from: Point) -> impl Iterator<Item = (Point, u32)> {
        self.risks.neighbours(from).map(|(to, risk)| (to, risk.into()))
    }

    /// Never too high: the exit is at least this many moves away, and no move costs less than 1.
    fn estimate(&self, cell: Point) -> u32 {
        cell.distance(self.exit) as u32
    }

    fn is_goal(&self, cell: Point) -> bool {
        cell == self.exit
    }

    fn step(&self, cell: Point, cost: u64) -> Step {
        Step::new(cell, cost)
    }

    fn index(&self, cell: Point) -> Option<usize> {
        Some(self.risks.index_of(cell))
    }
}
