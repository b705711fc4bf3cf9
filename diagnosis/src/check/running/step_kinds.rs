//! Choosing inputs that test the best kind of step, or that tell it from the next best.

use common::Part;

use super::Examiner;
use super::causes::MOST_TURNS;
use super::schedule::Stage;
use crate::check::Stopped;
use crate::check::findings::step_kinds::{Record, StepKinds, answer, far_above};
use crate::diagnose::case::Case;

/// On how many new inputs the most suspect kind of step is tested, each one where it predicts a
/// wrong answer. Shrunken failures do not count: on a tiny input, many kinds predict the same.
const TESTS_FOR_THE_BEST: usize = 16;
/// On how many inputs, at most, the most suspect kind of step is tested against each other suspect.
const TESTS_FOR_A_RIVAL: usize = 4;
/// The most runs of the program that go to finding which kind of step it gets wrong.
const MOST_RUNS: usize = 80;
/// The most inputs that are looked through for the next one that is worth a run.
const MOST_PASSED_OVER: usize = 250;

impl Examiner<'_> {
    /// Runs the program on inputs where the most suspect kind of step predicts a wrong answer, and
    /// then on inputs that could show another kind to fit the program better.
    pub(super) fn test_step_kinds(&mut self, kinds: &mut StepKinds) -> Result<(), Stopped> {
        // The best kind is tested on every size alike. An input that tells it from a rival is rarer,
        // and is looked for mostly among the small sizes.
        let (stage, mut cases) =
            (Stage::StepKinds, [1, MOST_TURNS].map(|it| self.mid_sized_cases(it)));
        // For each test so far, the best kind and its rival. The two are the same in a test of
        // the best kind's own wrong answers.
        let mut tests: Vec<[String; 2]> = Vec::new();
        for _ in 0..MOST_RUNS {
            let best = kinds.best(&self.log, &|| self.schedule.allows(stage));
            let Some(first) = best.first() else { break };
            let found = best.iter().find_map(|rival| {
                let test = [first, rival].map(|it| it.kind.deed.clone());
                let (most, cases) = match rival.kind == first.kind {
                    true => (TESTS_FOR_THE_BEST, &mut cases[0]),
                    false => (TESTS_FOR_A_RIVAL, &mut cases[1]),
                };
                let left = most.checked_sub(1 + tests.iter().filter(|it| **it == test).count())?;
                let in_time = cases
                    .by_ref()
                    .take(MOST_PASSED_OVER)
                    .take_while(|_| self.schedule.allows(stage));
                let tells =
                    |case: &Case| kinds.parts.iter().any(|&part| tells(case, part, first, rival));
                let found = in_time.filter(tells).find(|it| self.is_worth_trying(it));
                tests.extend(std::iter::repeat_n(test, if found.is_some() { 1 } else { 1 + left }));
                found
            });
            let Some(case) = found else { break };
            self.try_text(&case.text(), stage)?;
        }
        Ok(())
    }
}

/// Whether running the program on `case` would test `first`, the most suspect kind of step: against
/// a `rival` kind, or if the two are the same, by its predicting a wrong answer.
fn tells(case: &Case, part: Part, first: &Record, rival: &Record) -> bool {
    let Ok(Some(right)) = case.answer(part) else { return false };
    // A program that finds no route may search until its timeout, so only numbers are of use.
    let number = |it: &Record| answer(case, part, &it.kind, far_above(right)).flatten();
    number(first).is_some_and(|own| match rival.kind == first.kind {
        true => own != right,
        // A wide kind accounts for a program with quite another bug, until that bug shows on an input
        // where the wide kind does not.
        false => (own == right || rival.inexact <= first.inexact) && number(rival) != Some(own),
    })
}
