//! From an input's graphs to a solver for each search.

use std::any::Any;

use super::{Meter, astar, buckets, dijkstra};
use crate::{Algorithm, Budget, Solver, StateGraph};

/// An input whose parts are solved by searching graphs. A [`GraphPuzzle`](crate::GraphPuzzle) is
/// one. Implement this only where a part is something else than one search, such as three in a row.
pub trait Graphs: Any {
    /// Which of [`Algorithm::Dijkstra`] and [`Algorithm::AStar`] suits these graphs, and so which
    /// of them `buckets` is.
    const SEARCH: Algorithm;

    /// A solver that leaves each graph to `searcher`, with a new [`Meter`] of this `budget`.
    fn solver_by(&self, searcher: impl Searcher, budget: Budget) -> impl Solver;
}

/// Whatever takes the graphs of an input: a search, or something that watches one.
pub trait Searcher {
    /// The cost of a cheapest route through `graph`, or `None` if there is none.
    fn cost(&mut self, graph: &impl StateGraph, meter: &Meter) -> Option<u64>;
}

/// One of the searches that every graph has.
#[derive(Clone, Copy, Debug)]
pub struct Plain {
    /// Whether it is A*, and not Dijkstra.
    pub is_estimating: bool,
    /// Whether it is `buckets`, and not the library's.
    pub is_on_buckets: bool,
}

impl Plain {
    /// The search that `algorithm` is on the graphs of `G`, if it is one of these.
    pub fn of<G: Graphs>(algorithm: Algorithm) -> Option<Self> {
        let is_on_buckets = algorithm == Algorithm::Buckets;
        match if is_on_buckets { G::SEARCH } else { algorithm } {
            Algorithm::Dijkstra => Some(Self { is_estimating: false, is_on_buckets }),
            Algorithm::AStar => Some(Self { is_estimating: true, is_on_buckets }),
            _ => None,
        }
    }
}

impl Searcher for Plain {
    fn cost(&mut self, graph: &impl StateGraph, meter: &Meter) -> Option<u64> {
        match (self.is_on_buckets, self.is_estimating) {
            (true, true) => buckets(graph, |state| graph.estimate(state), meter),
            (true, false) => buckets(graph, |_| 0, meter),
            (false, true) => Some(astar(graph, meter)?.1),
            (false, false) => Some(dijkstra(graph, meter)?.1),
        }
    }
}

/// A solver for `input` by `dijkstra`, `astar`, `buckets` or one of its day's own algorithms. `None`
/// for any other.
pub fn solver<G: Graphs>(
    input: &G,
    algorithm: Algorithm,
    budget: Budget,
) -> Option<Box<dyn Solver + '_>> {
    match algorithm {
        Algorithm::Own(own) => own.solver(input, budget),
        _ => Some(Box::new(input.solver_by(Plain::of::<G>(algorithm)?, budget))),
    }
}
