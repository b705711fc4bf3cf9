//! Drawing conclusions from the log of the program's runs. The code here only reads the log: it
//! never runs the program, and it leaves the wording to `report`.

pub mod assertion;
pub mod built_in;
pub mod candidates;
pub mod causes;
pub mod search_bugs;
pub mod shared;
pub mod slow;
pub mod step_kinds;
pub mod unusable;

use std::rc::Rc;

use causes::Diagnosis;
pub use causes::Tallies;
use common::{Day, Part, Size};
use itertools::Itertools;
use slow::Slow;
use unusable::Unusable;

use super::answers::{Number, Reading};
use super::log::{Attempt, Attempts, Failure, How, Log, Notes};
use super::{Delivery, INPUTS_FOR_A_PASS, Options, Stopped, Verdict};

/// A conclusion about the user's program, and the runs that are the evidence for it.
pub struct Finding<T> {
    pub what: T,
    pub runs: Attempts,
}

/// Why the user's program does not pass, for when showing a failing input would not explain it.
pub enum Reason {
    /// The user's command could not be started. The text says why.
    CannotStart(String),
    Unusable(Finding<Unusable>),
    /// The program timed out on every input, and printed no answer.
    NeverEnds,
    Slow(Finding<Slow>),
    TooFewInputs,
}

/// Everything that a check concluded about the user's program, ready to be worded as a report.
pub struct Findings {
    pub day: &'static dyn Day,
    pub options: Options,
    pub notes: Notes,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
    pub was_interrupted: bool,
    /// The failing run that the report shows, usually the easiest to trace, or `None` if there is
    /// none.
    pub failure: Option<Failure>,
    pub diagnosis: Diagnosis,
    /// The parts that the program prints.
    pub parts: Vec<Part>,
    /// How many inputs the program was run on.
    pub tried: usize,
    /// How many inputs the program finished. If it has a size built in, only that size is counted.
    pub finished: usize,
    /// The attempt on each of the user's own inputs, and whether the program was right. `None`
    /// means that it timed out without that counting as a failure.
    pub own: Vec<(Rc<Attempt>, Option<bool>)>,
    pub delivery: Option<Delivery>,
    pub built_in_size: Option<Size>,
    /// The number that was taken for each part's answer in one run, so that the user can see how
    /// the output was read. The run is the failing one, or with no failure, the first that
    /// finished.
    pub taken: Vec<(Part, Number)>,
    /// Where the answers stand in the output, or may stand.
    pub reading: Reading,
}

impl Findings {
    /// Draws all the conclusions from a check's `log`. `tallies` holds any testing of causes that
    /// was done during the runs, and `stopped` says why the check ended early, if it did. Testing
    /// causes against the log can take long, and goes on only while `has_time` returns true.
    pub fn of(
        log: &Log,
        tallies: Option<Tallies>,
        stopped: Option<Stopped>,
        has_time: &dyn Fn() -> bool,
    ) -> Self {
        let was_interrupted = stopped == Some(Stopped::Interrupted);
        let (verdict, reason, failure) = verdict(log, stopped);
        let explicable = failure.as_ref().filter(|_| reason.is_none());
        let diagnosis = explicable.map(|it| Diagnosis::of(log, it, tallies, has_time));
        let lead = diagnosis.as_ref().and_then(|it| it.lead.as_ref());
        let failure = lead.map(|it| it.failure.clone()).or(failure);

        let own = log.attempts().filter(|it| it.is_own()).map(|attempt| {
            let has_failed = log.failure(attempt).is_some();
            (Rc::clone(attempt), (has_failed || attempt.has_finished()).then_some(!has_failed))
        });
        let taken_from = |attempt: &Rc<Attempt>| {
            let taken = |part: Part| Some((part, log.answer(attempt, part)?.clone()));
            Part::BOTH.into_iter().filter_map(taken).collect_vec()
        };
        let taken = match &failure {
            Some(failure) => Some(taken_from(&failure.attempt)),
            None => log.finished().next().map(taken_from),
        };
        Self {
            day: log.day,
            options: log.options.clone(),
            notes: log.notes.clone(),
            reading: log.reading().clone(),
            verdict,
            reason,
            was_interrupted,
            failure,
            diagnosis: diagnosis.unwrap_or_default(),
            parts: log.reading().parts().collect(),
            tried: log.all().len(),
            finished: log.finished().count(),
            own: own.collect(),
            delivery: delivery(log),
            built_in_size: log.only_size(),
            taken: taken.unwrap_or_default(),
        }
    }
}

fn verdict(log: &Log, stopped: Option<Stopped>) -> (Verdict, Option<Reason>, Option<Failure>) {
    let failure = log.simplest_failure();
    if let Some(Stopped::CannotStart(why)) = stopped {
        (Verdict::Unusable, Some(Reason::CannotStart(why)), None)
    } else if let Some(unusable) = unusable::find(log) {
        // An assertion's crashes are not the bug, but a wrong answer to the user's input is.
        let asserts =
            matches!(unusable.what, Unusable::AssertsItsAnswer(_) | Unusable::FinishesOnlyOwn);
        let is_wrong = |it: &Failure| it.how == How::WrongAnswer;
        let failure = failure.filter(|_| unusable.what != Unusable::Unclear);
        let reason = Some(Reason::Unusable(unusable));
        match log.failures().find(|it| asserts && it.attempt.is_own() && is_wrong(it)) {
            Some(own) => (Verdict::Fails, reason, Some(own)),
            None => (Verdict::Unusable, reason, failure.filter(|it| !is_wrong(it))),
        }
    } else if failure.is_some() {
        let is_silent = log.reading().parts().next().is_none();
        let never_ends = is_silent && log.all().iter().all(|it| it.has_timed_out());
        (Verdict::Fails, never_ends.then_some(Reason::NeverEnds), failure)
    } else if let Some(slow) = slow::find(log).filter(|_| log.finished().next().is_some()) {
        (Verdict::Slow, Some(Reason::Slow(slow)), None)
    } else if stopped.is_some() || log.finished().count() < INPUTS_FOR_A_PASS {
        (Verdict::Unsure, Some(Reason::TooFewInputs), None)
    } else {
        (Verdict::Passes, None, None)
    }
}

/// The way by which inputs reach the program, or `None` if that has not been seen. It has been seen
/// if the program responded to one of several ways, or if there is only one way and what the
/// program does depends on the input.
pub fn delivery(log: &Log) -> Option<Delivery> {
    let responds = !log.all().iter().map(|it| it.outcome()).all_equal();
    let only_way = log.notes.deliveries.iter().exactly_one().ok().filter(|_| responds);
    // Runs can differ in their timings alone, while the program ignores its input.
    let ignores_input = unusable::find(log).is_some_and(|it| it.what == Unusable::IgnoresInput);
    log.notes.heeded.as_ref().or(only_way).filter(|_| !ignores_input).cloned()
}
