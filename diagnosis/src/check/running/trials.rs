//! Short trials of the user's program, which find out which day it solves, and whether its answers
//! are right so that it can be timed in a race.

use std::rc::Rc;
use std::time::Duration;

use common::{Day, Part};
use engine::{Host, timing};
use itertools::{Itertools, iproduct};

use super::schedule::Stage;
use super::{Examiner, PROBE_TIMEOUT};
use crate::check::log::{Attempt, Log, Origin};
use crate::check::style::FileStyle;
use crate::check::{
    Delivery, INPUTS_FOR_A_PASS, InputFile, Options, OwnInput, Stopped, Subject, findings, report,
};

/// What the user's program did in a trial on the inputs that it is to be timed on in a race.
pub struct RaceCheck {
    /// How an input reaches the program, or `None` if that was not found out. The `Subject` is left
    /// set to give inputs in that way.
    pub delivery: Option<Delivery>,
    /// For each input in order, the run in which the program was right, or else a phrase for what
    /// went wrong, such as "prints no answer".
    pub results: Vec<Result<RightRun, String>>,
    /// If the `results` end early, how long the next input was expected to take.
    pub too_slow: Option<Duration>,
    /// The day's example as an input file, or `None` unless the program was right on the example.
    pub example: Option<InputFile>,
}

/// The time limits of a trial.
#[derive(Clone, Copy)]
pub struct TrialLimits {
    /// The time after which a run is stopped.
    pub timeout: Duration,
    /// A run that is expected to take longer than this is not begun.
    pub patience: Duration,
}

/// A run in which the user's program gave the right answers.
pub struct RightRun {
    /// The input file, exactly as it was given to the program.
    pub file: InputFile,
    /// Each part that the program printed, with its answer, which is `None` for no route.
    pub answers: Vec<(Part, Option<u64>)>,
    /// How long the run took, from start to exit.
    pub time: Duration,
}

impl Examiner<'_> {
    /// While no answer has been located among the program's numbers, runs it on more small inputs:
    /// a wrong program is often right on some of them, which shows where its answers stand.
    pub(super) fn try_until_read(&mut self) -> Result<(), Stopped> {
        let small = self.log.fair_inputs.sizes().small;
        let sizes = self.log.only_size().map_or(small.to_vec(), |size| vec![size]);
        for size in sizes.into_iter().cycle().take(INPUTS_FOR_A_PASS) {
            let reading = self.log.reading();
            let is_unread = reading.parts().next().is_none() && !reading.unclear.is_empty();
            if is_unread && self.schedule.allows(Stage::FirstRounds) {
                self.try_size(size, 0, Stage::FirstRounds)?;
            }
        }
        Ok(())
    }
}

/// Finds out how the program takes an input and prints its answers, and whether they are right
/// on the `inputs`. The user's `own` inputs are those that the program was written for. The trial
/// ends before an input that is expected to take longer than `limits.patience`.
pub fn check_for_race(
    subject: &mut dyn Subject,
    day: &'static dyn Day,
    own: &[OwnInput],
    inputs: &[OwnInput],
    options: &Options,
    limits: TrialLimits,
    host: &dyn Host,
) -> Result<RaceCheck, Stopped> {
    let mut examiner = Examiner::new(subject, day, options, host)?;
    examiner.find_how_to_give_inputs(own)?;
    let (mut inputs, mut too_slow) = (inputs, None);
    for (index, input) in inputs.iter().enumerate() {
        too_slow = forecast(&examiner.log, input).filter(|&time| time > limits.patience);
        if too_slow.is_some() {
            inputs = &inputs[..index];
            break;
        }
        let mut input = input.clone();
        if !own.iter().any(|it| it.name == input.name) {
            input.bytes = examiner.file(&input.case, &Origin::Generated).bytes;
        }
        if !examiner.log.overdue().any(|it| it.case.extent() < input.case.extent()) {
            examiner.try_own(&input, limits.timeout)?;
        }
    }
    // A few more runs make it clearer which of the program's numbers are its answers.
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
        Some(attempt) if attempt.has_finished() && findings::unusable::is_unclear(log) => {
            Err("prints several numbers that could be its answer, so it needs --pattern or --part"
                .to_owned())
        }
        Some(attempt) if log.is_right(attempt) => {
            let answer = |part: Part| (part, attempt.case.answer(part).ok().flatten());
            let answers = log.parts().into_iter().map(answer).collect();
            Ok(RightRun { file: file(attempt), answers, time: attempt.run.time })
        }
        attempt => Err(report::why_unfit(attempt, attempt.and_then(|it| log.failure(it)), options)),
    };
    let example = log.attempts().find(|it| it.origin == Origin::Example && log.is_right(it));
    Ok(RaceCheck {
        delivery: findings::delivery(log),
        results: inputs.iter().map(result).collect(),
        too_slow,
        example: example.map(file),
    })
}

/// How long the program may be expected to take on an `input`, going by its runs so far. Its
/// quickest run is taken to be all start-up.
fn forecast(log: &Log, input: &OwnInput) -> Option<Duration> {
    let times = log.finished().map(|it| (it.case.size(), it.time())).collect_vec();
    timing::forecast(&times, times.iter().map(|&(_, time)| time).min()?, input.case.size())
}

/// Whether the program's answer is right in one run on an `input` of this `day`, which is given to
/// it in all ways at once, or `None` if it does not finish with a number. That is a cheap sign of
/// which days a program is for.
pub fn is_answered(
    subject: &mut dyn Subject,
    day: &'static dyn Day,
    input: &OwnInput,
    options: &Options,
    timeout: Duration,
    host: &dyn Host,
) -> Result<Option<bool>, Stopped> {
    let mut examiner = Examiner::new(subject, day, options, host)?;
    let attempt = examiner.run(Rc::clone(&input.case), input.origin(), timeout)?;
    let is_right = has_a_right_answer(&attempt);
    Ok((is_right || ends_with_a_number(&attempt)).then_some(is_right))
}

fn ends_with_a_number(attempt: &Attempt) -> bool {
    attempt.has_finished() && attempt.outcome().1.iter().any(Option::is_some)
}

fn has_a_right_answer(attempt: &Attempt) -> bool {
    let numbers = attempt.outcome().1;
    Part::BOTH.into_iter().any(|part| numbers.contains(&attempt.expected(part)))
}

/// Guesses which of the `days` the user's program solves, by running it on each day's example,
/// first with a final newline and then without. The guess is the first day for which it prints a
/// right answer, or else the only day for which it finishes and prints a number. `None` means that
/// there is no such day.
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
            // Any day will do: the check itself will report that the program cannot start.
            Err(Stopped::CannotStart(_)) => return Ok(Some(day)),
            attempt => attempt?,
        };
        if has_a_right_answer(&attempt) {
            return Ok(Some(day));
        }
        answering.extend(ends_with_a_number(&attempt).then_some(day));
    }
    Ok(answering.into_iter().unique_by(|day| day.name()).exactly_one().ok())
}
