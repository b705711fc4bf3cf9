//! Keeping a search within a budget: a limit on how many states it may expand.

use std::cell::Cell;

use crate::{Budget, Outcome, OverBudget, Solution};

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

    /// The budget that it was given.
    pub fn budget(&self) -> Budget {
        self.budget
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

    /// The solution of a search that ended with this `cost`: that, or "no route", or "over budget",
    /// together with the number of states expanded.
    pub fn conclude(&self, cost: Option<u64>) -> Solution {
        let searched = if self.has_stopped() { Err(OverBudget::default()) } else { Ok(cost) };
        Solution::searched(Outcome::from(searched), self.expanded())
    }

    /// The same for what a call of your own to `pathfinding` has `found`.
    pub fn solution<State>(&self, found: Option<(Vec<State>, u32)>) -> Solution {
        self.conclude(found.map(|(_, cost)| cost.into()))
    }
}

impl Budget {
    /// How many states a search on plain arrays may expand. Each takes under a sixteenth of the
    /// memory of a state in `pathfinding`, so the same budget pays for sixteen times as many.
    pub const fn array_states(self) -> u64 {
        self.states().saturating_mul(16)
    }
}
