//! Solving an input with one algorithm, and timing each part by the front end's clock.

use std::time::Duration;

use common::{Algorithm, Outcome, Part, Puzzle, Settings, Solution};
use itertools::Itertools;

use crate::Host;

/// The results and times from solving one input with one algorithm.
#[derive(Clone, Debug)]
pub struct Run {
    /// The algorithm that was run.
    pub algorithm: Algorithm,
    /// The time to clean up and validate the input.
    pub parse_time: Duration,
    /// The result and time of each part that was asked for, in the order in which they were solved.
    pub parts: Vec<PartRun>,
}

/// The result and time from solving one part of an input with one algorithm.
#[derive(Clone, Copy, Debug)]
pub struct PartRun {
    /// The part that was solved.
    pub part: Part,
    /// The part's result, with the number of states expanded if the algorithm counts them.
    pub solution: Solution,
    /// The time that solving this part took.
    pub time: Duration,
}

/// Solves and times each of `parts` with one solver. The time to set the solver up counts towards
/// the first part. The list is empty if the puzzle does not have this `algorithm`.
pub fn run_parts(
    puzzle: &dyn Puzzle,
    algorithm: Algorithm,
    settings: Settings,
    parts: &[Part],
    host: &dyn Host,
) -> Vec<PartRun> {
    let mut started = host.now();
    let Some(mut solver) = puzzle.solver(algorithm, settings) else { return Vec::new() };
    let run = |&part| {
        let solution = solver.solve(part);
        let ended = host.now();
        PartRun { part, solution, time: ended - std::mem::replace(&mut started, ended) }
    };
    parts.iter().map(run).collect()
}

impl PartRun {
    /// The part's result: an answer, an upper bound, "no route" or "over budget".
    pub fn outcome(&self) -> Outcome {
        self.solution.outcome()
    }

    /// Whether the search gave up before finding an answer, because it used up its budget.
    pub fn is_over_budget(&self) -> bool {
        matches!(self.outcome(), Outcome::OverBudget(_))
    }
}

impl Run {
    /// The time of the whole run: parsing the input, and solving every part that was asked for.
    pub fn time(&self) -> Duration {
        self.parse_time + self.parts.iter().map(|part| part.time).sum::<Duration>()
    }

    /// The number of states expanded in all parts together, or `None` if the algorithm counts none.
    pub fn states(&self) -> Option<u64> {
        self.parts.iter().filter_map(|part| part.solution.states()).sum1()
    }

    /// Whether the search for any part gave up, because it used up its budget.
    pub fn is_over_budget(&self) -> bool {
        self.parts.iter().any(PartRun::is_over_budget)
    }

    /// Whether every part's result is exact: none is only an upper bound, and no search ran over
    /// budget.
    pub fn is_exact(&self) -> bool {
        self.parts.iter().all(|part| part.outcome().is_exact())
    }
}
