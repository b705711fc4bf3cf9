//! Running the `pathfinding` library's searches within a budget: a limit on how many states they
//! may expand. The library has no such limit of its own.

use std::cell::Cell;

use pathfinding::prelude::{astar, dijkstra};

use crate::{Budget, Outcome, OverBudget, Solution, StateGraph};

/// What `pathfinding` returns: a best route's states and its cost, if there is one.
pub type Found<State> = Option<(Vec<State>, u32)>;

/// Counts the states that one search expands.
///
/// Only its goal test can stop a `pathfinding` search, so to keep within the budget that test must
/// also ask [`is_spent`](Self::is_spent).
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    expanded: Cell<u64>,
    has_stopped: Cell<bool>,
}

impl Meter {
    /// A meter for one search, which may expand as many states as `budget` allows.
    pub fn new(budget: Budget) -> Self {
        Self { budget, expanded: Cell::new(0), has_stopped: Cell::new(false) }
    }

    /// Searches a `graph` by Dijkstra, until it reaches a goal or the budget is spent.
    pub fn dijkstra<G: StateGraph>(&self, graph: &G) -> Found<G::State> {
        dijkstra(
            &graph.start(),
            |&state| graph.moves(self.count(state)),
            |&state| graph.is_goal(state) || self.is_spent(),
        )
    }

    /// Searches a `graph` by A*, until it reaches a goal or the budget is spent.
    pub fn astar<G: StateGraph>(&self, graph: &G) -> Found<G::State> {
        astar(
            &graph.start(),
            |&state| graph.moves(self.count(state)),
            |&state| graph.estimate(state),
            |&state| graph.is_goal(state) || self.is_spent(),
        )
    }

    /// Counts a state that is about to be expanded, and hands it back.
    #[inline]
    pub fn count<State>(&self, state: State) -> State {
        self.expanded.set(self.expanded.get() + 1);
        state
    }

    /// Whether the budget is used up, so that the search must stop. Ask this only at a state that
    /// is not a goal, since a yes also marks the search as stopped short.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.has_stopped.set(self.expanded.get() >= self.budget.states());
        self.has_stopped.get()
    }

    /// Whether the budget stopped the search, so that the route that it returned reaches no goal.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    /// The number of states expanded.
    pub fn expanded(&self) -> u64 {
        self.expanded.get()
    }

    /// Turns what the search `found` into a solution: the route's cost, or "no route", or "over
    /// budget", together with the number of states expanded.
    pub fn solution<State>(&self, found: Found<State>) -> Solution {
        let outcome = match found {
            _ if self.has_stopped() => Outcome::OverBudget(OverBudget::default()),
            Some((_, cost)) => Outcome::Solved(cost.into()),
            None => Outcome::NoRoute,
        };
        Solution::searched(outcome, self.expanded())
    }
}

impl Budget {
    /// How many states a search on plain arrays may expand. Each takes under a sixteenth of the
    /// memory of a state in `pathfinding`, so the same budget pays for sixteen times as many.
    pub const fn array_states(self) -> u64 {
        self.states().saturating_mul(16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches an endless road from 0 to `goal`, at a cost of 2 a step, within the `meter`'s
    /// budget.
    fn drive(goal: i32, meter: &Meter) -> Solution {
        let moves = |&at: &i32| [(meter.count(at) + 1, 2)];
        meter.solution(dijkstra(&0, moves, |&at| at == goal || meter.is_spent()))
    }

    #[test]
    fn the_budget_stops_an_endless_search() {
        let over = Outcome::OverBudget(OverBudget::default());
        assert_eq!(drive(-1, &Meter::new(Budget::new(50))), Solution::searched(over, 50));
    }

    #[test]
    fn a_goal_that_takes_the_whole_budget_is_found() {
        let meter = Meter::new(Budget::new(3));
        assert_eq!(drive(3, &meter), Solution::searched(Outcome::Solved(6), 3));
    }
}
