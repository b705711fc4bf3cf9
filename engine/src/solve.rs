//! Solving with one algorithm, against the host's clock.

use std::time::Duration;

use common::{Algorithm, Outcome, Part, Puzzle, Settings, Solution};
use itertools::Itertools;

use crate::Host;

/// One algorithm on one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The time to clean up and validate the input.
    pub parse_time: Duration,
    /// The parts that were asked for, in order.
    pub parts: Vec<PartRun>,
}

/// One algorithm on one part.
#[derive(Clone, Copy, Debug)]
pub struct PartRun {
    /// The part.
    pub part: Part,
    /// What came of it.
    pub solution: Solution,
    /// The time that it took.
    pub time: Duration,
}

/// Solves and times `parts` with one solver. Setting the solver up counts towards the first.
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
    /// The result.
    pub fn outcome(&self) -> Outcome {
        self.solution.outcome()
    }

    /// Whether a search stopped early.
    pub fn is_over_budget(&self) -> bool {
        matches!(self.outcome(), Outcome::OverBudget(_))
    }
}

impl Run {
    /// From the input's bytes to the last answer.
    pub fn time(&self) -> Duration {
        self.parse_time + self.parts.iter().map(|part| part.time).sum::<Duration>()
    }

    /// The states expanded, if the algorithm counts them.
    pub fn states(&self) -> Option<u64> {
        self.parts.iter().filter_map(|part| part.solution.states()).sum1()
    }

    /// Whether a search stopped early.
    pub fn is_over_budget(&self) -> bool {
        self.parts.iter().any(PartRun::is_over_budget)
    }

    /// Whether every result is the true one: no bound, and no search that stopped early.
    pub fn is_exact(&self) -> bool {
        self.parts.iter().all(|part| part.outcome().is_exact())
    }
}
