//! Holding a graph's estimate against the true cost from each state.

use std::any::Any;
use std::collections::HashMap;

use common::search::{Graphs, Meter, Searcher, dijkstra};
use common::{Budget, Day, Part, Solver, StateGraph};
use pathfinding::prelude::{dijkstra_all, dijkstra_reach};

use crate::{parsed, small_inputs};

/// How many of a graph's states are looked at, the nearest to the start first. A graph may have no
/// end.
const MOST_STATES: usize = 20_000;

/// Panics, with the state, its estimate and its true cost, if an estimate is too high on one of the
/// small inputs of `day`, which parses them to an `Input`.
pub fn check_estimate<Input: Graphs>(day: &dyn Day) {
    for text in small_inputs(day) {
        let puzzle: Box<dyn Any> = parsed(day, &text);
        let input: &Input = puzzle.downcast_ref().expect("the day's input has the type given");
        let mut solver = input.solver_by(Checker(&text), Budget::default());
        Part::BOTH.into_iter().for_each(|part| _ = solver.solve(part));
    }
}

/// Checks each graph of the input with this text, and solves it so that the next can be made.
struct Checker<'a>(&'a str);

impl Searcher for Checker<'_> {
    fn cost(&mut self, graph: &impl StateGraph, meter: &Meter) -> Option<u64> {
        if let Some(state) = overestimated(graph) {
            let moves = |&from: &_| graph.moves(from).map(|(to, price)| (to, u64::from(price)));
            let found = pathfinding::prelude::dijkstra(&state, moves, |&it| graph.is_goal(it));
            let (estimate, truth) = (graph.estimate(state), found.expect("a route was seen").1);
            panic!(
                "the estimate is too high: at {state:?} it is {estimate}, but the true cost to the goal is {truth}, on\n{}",
                self.0
            );
        }
        Some(dijkstra(graph, meter)?.1)
    }
}

type Moves<G> = Vec<(Option<<G as StateGraph>::State>, u64)>;

/// The state nearest to a goal whose estimate is more than a route from it costs, if one is found.
fn overestimated<G: StateGraph>(graph: &G) -> Option<G::State> {
    // `None` stands before every start, and for the search backward, behind every goal.
    let onward = |&from: &Option<G::State>| -> Moves<G> {
        match from {
            None => graph.starts().map(|start| (Some(start), 0)).collect(),
            Some(from) => graph.moves(from).map(|(to, price)| (Some(to), price.into())).collect(),
        }
    };
    let states: Vec<G::State> =
        dijkstra_reach(&None, onward).filter_map(|it| it.node).take(MOST_STATES).collect();
    let mut backward: HashMap<Option<G::State>, Moves<G>> = HashMap::new();
    for &from in &states {
        let ends = graph.is_goal(from).then_some((None, 0));
        for (to, price) in onward(&Some(from)).into_iter().chain(ends) {
            backward.entry(to).or_default().push((Some(from), price));
        }
    }
    let to_go = dijkstra_all(&None, |to| backward.get(to).cloned().unwrap_or_default());
    let costs = states.into_iter().filter_map(|state| Some((state, to_go.get(&Some(state))?.1)));
    let too_high = costs.filter(|&(state, cost)| u64::from(graph.estimate(state)) > cost);
    too_high.min_by_key(|&(_, cost)| cost).map(|(state, _)| state)
}
