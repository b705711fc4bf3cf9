//! What solving a part can end in.

use std::fmt;

use crate::Part;

/// The result of one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The exact answer.
    Solved(u64),
    /// The cost of a route that may not be the best.
    UpperBound(u64),
    /// It is proved that no route exists.
    NoRoute,
    /// The search stopped early, and proved nothing.
    OverBudget(OverBudget),
}

impl Outcome {
    /// The answer or the upper bound, if there is one.
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Solved(number) | Self::UpperBound(number) => Some(number),
            Self::NoRoute | Self::OverBudget(_) => None,
        }
    }

    /// Whether this is the part's true result: an answer, or a proof that there is no route.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Solved(_) | Self::NoRoute)
    }
}

impl From<Result<Option<u64>, OverBudget>> for Outcome {
    fn from(searched: Result<Option<u64>, OverBudget>) -> Self {
        searched.map_or_else(Self::OverBudget, |cost| cost.map_or(Self::NoRoute, Self::Solved))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(answer) => write!(f, "{answer}"),
            Self::UpperBound(bound) => write!(f, "≤ {bound}"),
            Self::NoRoute => f.write_str("no route"),
            Self::OverBudget(_) => f.write_str("over budget"),
        }
    }
}

/// A search used up its [`Budget`](crate::Budget).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
pub struct OverBudget {
    minute: Option<u64>,
}

impl OverBudget {
    /// For a puzzle with a clock, which had reached `minute`.
    pub fn at_minute(minute: u64) -> Self {
        Self { minute: Some(minute) }
    }

    /// The puzzle's minute at which the search stopped, if the puzzle has a clock.
    pub fn minute(self) -> Option<u64> {
        self.minute
    }
}

impl fmt::Display for OverBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("over budget")?;
        self.minute.map_or(Ok(()), |minute| write!(f, ", stopped at minute {minute}"))
    }
}

/// An [`Outcome`], and the work that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    outcome: Outcome,
    states: Option<u64>,
}

impl Solution {
    /// The result of a search that expanded `states` states.
    pub fn searched(outcome: Outcome, states: u64) -> Self {
        Self { outcome, states: Some(states) }
    }

    /// The result.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// The states expanded, or `None` for a method that does not take them one by one.
    pub fn states(self) -> Option<u64> {
        self.states
    }
}

impl From<Outcome> for Solution {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, states: None }
    }
}

/// Solves parts in any order. It may carry one part's work into the other.
pub trait Solver {
    /// Solves one part.
    fn solve(&mut self, part: Part) -> Solution;
}

impl<F: FnMut(Part) -> Solution> Solver for F {
    fn solve(&mut self, part: Part) -> Solution {
        self(part)
    }
}
