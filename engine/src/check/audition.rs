//! Short looks at a program: which day it solves, and whether it is fit to race.

use std::time::Duration;

use common::{Day, Part};
use itertools::Itertools;

use super::hunt::Hunt;
use super::inquiry::{Attempt, Failure, How, Inquiry, Origin};
use super::schedule::{PROBE_TIMEOUT, Stage};
use super::{Delivery, Ending, Limits, Options, OwnInput, Stopped, Subject, answers, delivery};
use crate::diagnose::case::Case;
use crate::printed::in_words;
use crate::{Host, words};

/// What a program did on the inputs that it is to race on.
pub struct Audition {
    /// How an input gets in. The subject is left set to that.
    pub delivery: Delivery,
    /// For each input, its right run; or else what went wrong, such as "prints no answer".
    pub results: Vec<Result<RightRun, String>>,
    /// Whether it is right on the day's example too.
    pub solves_example: bool,
}

/// A run that gave the right answers.
pub struct RightRun {
    /// The input, as it was delivered.
    pub bytes: Vec<u8>,
    /// The parts that were printed, and their answers.
    pub answers: Vec<(Part, Option<u64>)>,
    /// What it took.
    pub time: Duration,
}

/// Finds out how the program takes an input and prints its answers, and whether they are right
/// on the `inputs`. The user's `own` are those that it may have built in.
pub fn audition(
    subject: &mut dyn Subject,
    day: &'static dyn Day,
    own: &[OwnInput],
    inputs: Vec<OwnInput>,
    options: &Options,
    timeout: Duration,
    host: &dyn Host,
) -> Result<Audition, Stopped> {
    let mut inquiry = Inquiry::new(subject, day, super::exercises_of(day)?, options, host);
    delivery::discover(&mut inquiry, own)?;
    let mut tried = Vec::new();
    for input in inputs {
        let is_hopeless = inquiry.overdue().any(|it| it.case.extent() < input.case.extent());
        tried.push((!is_hopeless).then_some(inquiry.attempts.len()));
        if !is_hopeless {
            inquiry.try_own(input, timeout)?;
        }
    }
    // One output can be read in many ways, and a few seldom can.
    if inquiry.finished().next().is_some() {
        inquiry.try_example()?;
        let mut hunt = Hunt::new(options.seed);
        for &size in inquiry.exercises.sizes().small.iter().rev().take(2) {
            if inquiry.attempts.last().is_some_and(Attempt::has_finished) {
                hunt.try_size(&mut inquiry, size, 0, Stage::Opening)?;
            }
        }
    }
    let is_right = |it: &Attempt| it.has_finished() && inquiry.failure(it).is_none();
    let result = |attempt: &Attempt| match inquiry.failure(attempt) {
        _ if is_right(attempt) => Ok(RightRun {
            bytes: inquiry.bytes_of(&attempt.case, &attempt.origin),
            answers: inquiry
                .parts()
                .into_iter()
                .map(|part| (part, attempt.case.answer(part).ok().flatten()))
                .collect(),
            time: attempt.run.time,
        }),
        Some(Failure { how: How::WrongAnswer, part, got, expected, .. }) => Err(format!(
            "gives {} for {part}, where the right answer is {}",
            in_words(got.flatten()),
            in_words(expected)
        )),
        Some(failure) => Err(failure.describe(options)),
        None => Err(format!("does not finish in {}", words::time(timeout))),
    };
    let skipped = || Err("did not finish a smaller input".to_owned());
    let results =
        tried.iter().map(|at| at.map_or_else(skipped, |at| result(&inquiry.attempts[at])));
    Ok(Audition {
        results: results.collect(),
        solves_example: inquiry
            .attempts
            .iter()
            .any(|it| it.origin == Origin::Example && is_right(it)),
        delivery: inquiry.delivery,
    })
}

/// The one of `days` whose example the program answers rightly, or else the only one that it
/// answers at all.
pub fn guess_day(
    subject: &mut dyn Subject,
    days: &[&'static dyn Day],
    options: &Options,
) -> Result<Option<&'static dyn Day>, Stopped> {
    let time = options.timeout.unwrap_or(PROBE_TIMEOUT);
    let mut answering = Vec::new();
    for &day in days {
        let Some(case) = day.exercises().and_then(|it| Case::fair(day, it.example())) else {
            continue;
        };
        let limits = Limits { time, memory_mib: options.memory_mib };
        let run = match subject.run(case.text().as_bytes(), limits) {
            // The check itself will say so.
            Err(Stopped::CannotStart(_)) => return Ok(Some(day)),
            run => run?,
        };
        let mut numbers = answers::numbers(&run.stdout, options.pattern.as_ref());
        numbers.retain(|it| it.value.is_some() && !it.is_measure);
        if numbers.iter().any(|it| Part::BOTH.map(|part| case.right(part)).contains(&it.value)) {
            return Ok(Some(day));
        }
        answering.extend((run.ending == Ending::Finished && !numbers.is_empty()).then_some(day));
    }
    Ok(answering.into_iter().exactly_one().ok())
}
