//! Running `pathfinding`'s searches within a budget, since they have none of their own.

use std::cell::Cell;

use pathfinding::prelude::{astar, dijkstra};

use crate::{Budget, Outcome, OverBudget, Solution, StateGraph};

/// What `pathfinding` returns: a best route's states and its cost, if there is one.
pub type Found<State> = Option<(Vec<State>, u32)>;

/// Counts the states that one search expands.
///
/// Only its goal test can stop a search, so that test must also ask [`is_spent`](Self::is_spent).
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    expanded: Cell<u64>,
    has_stopped: Cell<bool>,
}

impl Meter {
    /// Ready for one search.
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

    /// Whether the search must stop at a state that is no goal.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.has_stopped.set(self.expanded.get() >= self.budget.states());
        self.has_stopped.get()
    }

    /// Whether the search was stopped, so that what it found does not end at a goal.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    /// The number of states expanded.
    pub fn expanded(&self) -> u64 {
        self.expanded.get()
    }

    /// The cost of what the search `found`, and the states that it took.
    pub fn solution<State>(&self, found: Found<State>) -> Solution {
        let outcome = match found {
            _ if self.has_stopped() => Outcome::OverBudget(OverBudget::default()),
            Some((_, cost)) => Outcome::Solved(cost.into()),
            None => Outcome::NoRoute,
        };
        Solution::searched(outcome, self.expanded())
    }
}

#[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
impl Budget {
    /// The states that a search on plain arrays may expand. Each takes under a sixteenth of the
    /// memory of one in `pathfinding`, so the same budget pays for sixteen times as many.
    pub const fn array_states(self) -> u64 {
        self.states().saturating_mul(16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An endless road, at 2 a step.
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
