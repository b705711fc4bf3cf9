//! Short looks at a program: which day it solves, and whether it is fit to race.

use std::rc::Rc;
use std::time::Duration;

use common::{Day, Part};
use itertools::{Itertools, iproduct};

use super::schedule::Stage;
use super::{Examiner, PROBE_TIMEOUT};
use crate::Host;
use crate::check::log::{Attempt, Origin};
use crate::check::style::FileStyle;
use crate::check::{Delivery, InputFile, Options, OwnInput, Stopped, Subject, findings, report};

/// What a program did on the inputs that it is to race on.
pub struct Audition {
    /// How an input gets in, if that is known. The subject is left set to it.
    pub delivery: Option<Delivery>,
    /// For each input, its right run; or else what went wrong, such as "prints no answer".
    pub results: Vec<Result<RightRun, String>>,
    /// The day's example, if the program is right on that too.
    pub example: Option<InputFile>,
}

/// A run that gave the right answers.
pub struct RightRun {
    /// The input, as it was given.
    pub file: InputFile,
    /// The parts that were printed, and their answers.
    pub answers: Vec<(Part, Option<u64>)>,
    /// What the run took.
    pub time: Duration,
}

/// Finds out how the program takes an input and prints its answers, and whether they are right
/// on the `inputs`. The user's `own` inputs are those that the program was written for.
pub fn audition(
    subject: &mut dyn Subject,
    day: &'static dyn Day,
    own: &[OwnInput],
    inputs: &[OwnInput],
    options: &Options,
    timeout: Duration,
    host: &dyn Host,
) -> Result<Audition, Stopped> {
    let mut examiner = Examiner::new(subject, day, options, host)?;
    examiner.find_how_to_give_inputs(own)?;
    for input in inputs {
        let mut input = input.clone();
        if !own.iter().any(|it| it.name == input.name) {
            input.bytes = examiner.file(&input.case, &Origin::Generated).bytes;
        }
        if !examiner.log.overdue().any(|it| it.case.extent() < input.case.extent()) {
            examiner.try_own(&input, timeout)?;
        }
    }
    // One output can be read in many ways, and a few seldom can.
    if examiner.log.finished().next().is_some() {
        examiner.try_example()?;
        for &size in examiner.log.fair_inputs.sizes().small.iter().rev().take(2) {
            if examiner.log.all().last().is_some_and(|it| it.has_finished()) {
                examiner.try_size(size, 0, Stage::Opening)?;
            }
        }
    }

    let log = &examiner.log;
    let file = |attempt: &Rc<Attempt>| examiner.file(&attempt.case, &attempt.origin);
    let result = |input: &OwnInput| match log
        .attempts()
        .find(|it| Rc::ptr_eq(&it.case, &input.case))
    {
        Some(attempt) if log.is_right(attempt) => {
            let answer = |part: Part| (part, attempt.case.answer(part).ok().flatten());
            let answers = log.parts().into_iter().map(answer).collect();
            Ok(RightRun { file: file(attempt), answers, time: attempt.run.time })
        }
        attempt => Err(report::why_unfit(attempt, attempt.and_then(|it| log.failure(it)), options)),
    };
    let example = log.attempts().find(|it| it.origin == Origin::Example && log.is_right(it));
    Ok(Audition {
        delivery: findings::delivery(log),
        results: inputs.iter().map(result).collect(),
        example: example.map(file),
    })
}

/// The one of `days` whose example the program answers rightly, or else the only one that it
/// answers at all. The examples are tried with a final newline, and then without.
pub fn guess_day(
    subject: &mut dyn Subject,
    days: &[&'static dyn Day],
    options: &Options,
    host: &dyn Host,
) -> Result<Option<&'static dyn Day>, Stopped> {
    let mut answering = Vec::new();
    let styles = [FileStyle::default(), FileStyle::without_final_newline()];
    for (turn, (style, &day)) in iproduct!(styles, days).enumerate() {
        let Ok(mut examiner) = Examiner::new(subject, day, options, host) else { continue };
        (examiner.log.notes.style, examiner.has_run) = (style, turn > 0);
        let limit = examiner.limit(PROBE_TIMEOUT);
        let attempt = match examiner.run(examiner.example()?, Origin::Example, limit) {
            // The check itself will say so.
            Err(Stopped::CannotStart(_)) => return Ok(Some(day)),
            attempt => attempt?,
        };
        let numbers = attempt.outcome().1.into_iter().filter(Option::is_some).collect_vec();
        if Part::BOTH.into_iter().any(|part| numbers.contains(&attempt.expected(part))) {
            return Ok(Some(day));
        }
        answering.extend((attempt.has_finished() && !numbers.is_empty()).then_some(day));
    }
    Ok(answering.into_iter().unique_by(|day| day.name()).exactly_one().ok())
}
