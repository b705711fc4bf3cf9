//! Recognising a program that asserts the answer to its author's input, as in
//! `assert total == 694`, and so stops on every other input.

use common::Part;
use itertools::Itertools;

use crate::check::Ending;
use crate::check::log::{Attempt, Log};

/// The lowest answer to any puzzle's example. A lower number in an assertion in the user's program
/// is taken to be about something other than the answer.
const LEAST_ANSWER: i128 = 18;
/// A number in an assertion, as in `assert total < 700`, may be a bound on the answer to the user's
/// input if it is within this factor of that answer.
const NEAR: i128 = 3;

/// The text of an assertion that stops the user's program because it expects the answer to the
/// user's own input. It is `None` if no assertion failed, or if the assertion seems to be there to
/// catch a real bug.
pub fn stopping(log: &Log) -> Option<&str> {
    let attempts = || log.attempts().map(|it| &**it);
    let line = attempts().filter(|it| !it.is_own()).find_map(failed_in)?;
    let is_stopped = |it: &&Attempt| failed_in(it) == Some(line);
    let (own, others): (Vec<_>, Vec<_>) = attempts().partition(|it| it.is_own());
    let stopped = others.iter().copied().filter(is_stopped).collect_vec();

    let is_like_an_answer = |&number: &i128| {
        let is_near = |answer: i128| number <= answer * NEAR && answer <= number * NEAR;
        let suits = |own: &&Attempt| {
            let answers = Part::BOTH.map(|part| own.expected(part));
            answers.contains(&Some(number))
                || (answers.into_iter().flatten().any(is_near)
                    && !own.case.facts().contains(&number))
        };
        // With no input of the user's, only a side of a real input is known not to be an answer.
        let is_a_side = log.fair_inputs.sizes().real.iter().any(|size| {
            [size.width, size.height].into_iter().any(|side| (i128::from(side) - number).abs() <= 2)
        });
        number >= LEAST_ANSWER && if own.is_empty() { !is_a_side } else { own.iter().any(suits) }
    };
    let stops_nearly_all = stopped.len() * 5 >= others.len() * 4;
    let separates = |bound: i128, part: Part| {
        let is_above = |it: &Attempt| it.expected(part) > Some(bound);
        let side = stopped.iter().map(|it| is_above(it)).all_equal_value();
        side.is_ok_and(|side| log.finished().all(|it| is_above(it) != side))
    };
    let bounds_the_answer = numbers_in(line).filter(is_like_an_answer).any(|number| {
        stops_nearly_all || Part::BOTH.into_iter().any(|part| separates(number, part))
    });
    bounds_the_answer.then_some(line)
}

/// The text of the assertion at which a run crashed, from the program's source or else as quoted on
/// its standard error. It is `None` if the run did not crash at an assertion.
pub fn failed_in(attempt: &Attempt) -> Option<&str> {
    let Ending::Crashed(_) = attempt.run.ending else { return None };
    let from_source = attempt.run.blamed_lines.iter().map(|line| line.trim()).find(|line| {
        line.to_lowercase().contains("assert")
            || (line.starts_with("if")
                && ["throw", "raise", "panic"].iter().any(|it| line.contains(it)))
    });
    let is_quoted = |line: &&str| line.starts_with("assert ") || line.contains("Assertion `");
    from_source.or_else(|| attempt.run.stderr.lines().map(str::trim).find(is_quoted))
}

fn numbers_in(line: &str) -> impl Iterator<Item = i128> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter_map(|word| word.replace('_', "").parse().ok())
}
