//! What came of an input, and whether all is well with it. Every format is made from this.

use common::{Algorithm, Day, Outcome, Part, Size};
use engine::solve::{PartRun, Run};
use engine::words::printable;
use itertools::Itertools;

use crate::error::{Error, Problem, Status};
use crate::input::{Answers, Source};
use crate::output;

pub struct Report {
    pub name: String,
    /// `None` if the input was not recognised.
    pub day: Option<&'static dyn Day>,
    pub result: Result<Solved, Error>,
}

pub struct Solved {
    pub source: Source,
    pub size: Option<Size>,
    /// What the user should know of how the input was read.
    pub reading_notes: Vec<String>,
    pub runs: Vec<Run>,
    pub answers: Result<Answers, Error>,
    /// The true results of the parts for which a run gave only an upper bound.
    pub exact: Vec<(Part, Outcome)>,
}

impl Solved {
    /// Whether an exact result matches the `.answers` file, if that knows the part.
    pub fn is_right(&self, run: &PartRun) -> Option<bool> {
        let expected = self.answers.as_ref().ok()?.of(run.part)?;
        run.outcome().is_exact().then(|| run.outcome() == expected)
    }

    /// How far an upper bound lies above the answer.
    pub fn excess(&self, run: &PartRun) -> Option<u64> {
        let Outcome::UpperBound(bound) = run.outcome() else { return None };
        let (_, exact) = self.exact.iter().find(|(part, _)| *part == run.part)?;
        bound.checked_sub(exact.number()?)
    }

    /// Each part's result in some `runs`, and the check mark. The last exact result speaks.
    pub fn results(&self, runs: &[Run], parts: &[Part]) -> Vec<String> {
        let all = || runs.iter().flat_map(|run| &run.parts);
        let result = |&part: &Part| {
            let best =
                all().filter(|run| run.part == part).max_by_key(|run| run.outcome().is_exact());
            output::cell(best.map(PartRun::outcome))
        };
        let mark = match all().filter_map(|run| self.is_right(run)).min() {
            Some(true) => "✓",
            Some(false) => "✗",
            None => "",
        };
        parts.iter().map(result).chain([mark.to_owned()]).collect()
    }

    pub fn has_problem(&self) -> bool {
        Part::BOTH.into_iter().any(|part| self.problem(part).is_some())
    }

    /// Whether an exact result differs from the known answer, or from another exact result.
    pub fn is_contradicted(&self) -> bool {
        let has_exact = |part: Part| self.attempts(part).any(|(_, run)| run.outcome().is_exact());
        Part::BOTH.into_iter().any(|part| has_exact(part) && self.problem(part).is_some())
    }

    /// Every algorithm's go at `part`.
    fn attempts(&self, part: Part) -> impl Iterator<Item = (Algorithm, &PartRun)> + Clone {
        let all =
            self.runs.iter().flat_map(|run| run.parts.iter().map(|part| (run.algorithm, part)));
        all.filter(move |(_, run)| run.part == part)
    }

    /// What is wrong with `part`, if anything.
    fn problem(&self, part: Part) -> Option<String> {
        let attempts = self.attempts(part);
        let exact = attempts.clone().filter(|(_, run)| run.outcome().is_exact());
        let results = || {
            exact
                .clone()
                .map(|(algorithm, run)| format!("{algorithm} gives {}", run.outcome()))
                .join(", ")
        };

        if !exact.clone().map(|(_, run)| run.outcome()).all_equal() {
            Some(format!("the exact algorithms disagree on {part}: {}", results()))
        } else if exact.clone().any(|(_, run)| self.is_right(run) == Some(false)) {
            let expected = self.answers.as_ref().ok()?.of(part)?;
            Some(format!(
                "wrong answer for {part}: its .answers file says {expected}, but {}",
                results()
            ))
        } else {
            let stops = attempts.map(|(algorithm, run)| match run.outcome() {
                Outcome::OverBudget(stop) => Some(format!("{algorithm} ran {stop}")),
                _ => None,
            });
            let stops: Vec<String> = stops.collect::<Option<_>>()?;
            (!stops.is_empty()).then(|| format!("{part} is not solved: {}", stops.join("; ")))
        }
    }
}

impl Report {
    /// What a table has no room for: how far off a bound is, and where a search stopped.
    pub fn notes(&self) -> Vec<String> {
        let Ok(solved) = &self.result else { return Vec::new() };
        let (name, mut notes) = (printable(&self.name), Vec::new());
        for Run { algorithm, parts, .. } in &solved.runs {
            let off_by = |run: &PartRun| Some(format!("{} on {}", solved.excess(run)?, run.part));
            let excesses = parts.iter().filter_map(off_by).join(" and ");
            if !excesses.is_empty() {
                notes.push(format!(
                    "{name}: {algorithm} is only an upper bound, off by {excesses}."
                ));
            }
            for run in parts {
                if let Outcome::OverBudget(stop) = run.outcome() {
                    notes.push(format!("{name}, {}: {algorithm} ran {stop}.", run.part));
                }
            }
        }
        notes
    }
}

/// Prints every problem on standard error, and returns the exit status.
pub fn conclude(reports: &[Report]) -> Status {
    if reports.is_empty() {
        output::remark("Nothing to solve: there is no input for the chosen days and algorithms.");
    }
    let mut status = Status::Success;
    let mut fail = |error: &Error| {
        output::complain(error);
        status = Status::Failed;
    };
    for report in reports {
        match &report.result {
            Err(error) => fail(error),
            Ok(solved) => {
                solved.reading_notes.iter().for_each(|note| output::note(&report.name, note));
                if let Err(error) = &solved.answers {
                    fail(error);
                }
                let problems = Part::BOTH.into_iter().filter_map(|part| solved.problem(part));
                problems.for_each(|problem| fail(&solved.source.blame(Problem::Other(problem))));
            }
        }
    }
    status
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use common::OverBudget;

    use super::*;

    fn problem(outcomes: &[Outcome]) -> Option<String> {
        solved(outcomes).problem(Part::One)
    }

    fn solved(outcomes: &[Outcome]) -> Solved {
        let run = |(&algorithm, &outcome): (_, &Outcome)| Run {
            algorithm,
            parse_time: Duration::ZERO,
            parts: vec![PartRun {
                part: Part::One,
                solution: outcome.into(),
                time: Duration::ZERO,
            }],
        };
        let runs = Algorithm::ALL.iter().zip(outcomes).map(run).collect();
        let source = Source::File("a.txt".into());
        Solved {
            source,
            size: None,
            reading_notes: Vec::new(),
            runs,
            answers: Ok(Answers::default()),
            exact: Vec::new(),
        }
    }

    #[test]
    fn only_exact_results_can_disagree() {
        let message = problem(&[Outcome::Solved(4), Outcome::NoRoute]).unwrap();
        assert_eq!(
            message,
            "the exact algorithms disagree on part 1: fast gives 4, dijkstra gives no route"
        );
        assert_eq!(problem(&[Outcome::Solved(4), Outcome::UpperBound(5)]), None);
    }

    #[test]
    fn a_disagreement_is_a_contradiction_and_giving_up_is_not() {
        assert!(solved(&[Outcome::Solved(4), Outcome::Solved(5)]).is_contradicted());
        assert!(!solved(&[Outcome::OverBudget(OverBudget::default())]).is_contradicted());
    }

    #[test]
    fn running_over_budget_is_a_problem_only_if_every_algorithm_does() {
        let over = Outcome::OverBudget(OverBudget::at_minute(9));
        assert_eq!(problem(&[Outcome::Solved(4), over]), None);
        let message = problem(&[over]).unwrap();
        assert_eq!(message, "part 1 is not solved: fast ran over budget, stopped at minute 9");
    }
}
