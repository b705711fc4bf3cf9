//! Checking somebody's program: running it until it fails, shrinking that input, and naming the
//! cause. The program is known only as a [`Subject`], and the time only through a [`Host`].

mod answers;
mod assertion;
mod audition;
mod causes;
mod delivery;
mod diagnosis;
mod flaws;
mod hunt;
mod inquiry;
mod pasted;
mod pointers;
mod report;
mod schedule;
mod shrink;
mod slow;
mod subject;
#[cfg(test)]
mod tests;
mod unusable;

use std::time::Duration;

pub use audition::{Audition, RightRun, audition, guess_day};
use common::authoring::exercise::Exercises;
use common::{Day, Part};
use diagnosis::Diagnosis;
use hunt::Hunt;
use inquiry::Inquiry;
pub use pasted::Pasted;
use regex_lite::Regex;
pub use report::Report;
pub use subject::{Delivery, Ending, Limits, Run, Stopped, Subject};

use crate::Host;
use crate::diagnose::case::{Case, Pool};

/// A pass rests on at least this many inputs.
const INPUTS_FOR_A_PASS: usize = 20;

/// What the user chose.
#[derive(Clone, Debug)]
pub struct Options {
    /// The one part to check, in place of all that are printed.
    pub part: Option<Part>,
    /// Where the answers are in the output, in place of finding that out.
    pub pattern: Option<Regex>,
    /// The limit for every run, in place of one by the input's size.
    pub timeout: Option<Duration>,
    /// The limit of memory for a run.
    pub memory_mib: u64,
    /// About how long to check for.
    pub seconds: Duration,
    /// The same seed tries the same inputs.
    pub seed: u64,
    /// Whether to keep the answers to the user's own inputs from them.
    pub is_hint: bool,
}

/// One of the user's own inputs.
pub struct OwnInput {
    /// Its name in reports.
    pub name: String,
    /// The file as it is.
    pub bytes: Vec<u8>,
    /// What it says, solved.
    pub case: Case,
}

/// What a check comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right on every input, and there were enough of them.
    Passes,
    /// Wrong, crashed or stuck on some input.
    Fails,
    /// Right on all that it finished, but too slow to finish all.
    Slow,
    /// Right on every input, but there were too few.
    Unsure,
    /// Its answers cannot be had.
    Unusable,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passes => "passes",
            Self::Fails => "fails",
            Self::Slow => "slow",
            Self::Unsure => "unsure",
            Self::Unusable => "unusable",
        }
    }
}

/// Checks a program for `day`, on the user's `own` inputs and then on generated ones.
pub fn check<'a>(
    subject: &'a mut dyn Subject,
    day: &'static dyn Day,
    own: Vec<OwnInput>,
    options: &'a Options,
    host: &'a dyn Host,
) -> Result<Report<'a>, Stopped> {
    let mut inquiry = Inquiry::new(subject, day, exercises_of(day)?, options, host);
    let (diagnosis, unusable) = match investigate(&mut inquiry, own) {
        Ok(diagnosis) => (diagnosis, unusable::reason(&inquiry)),
        Err(Stopped::CannotStart(why)) => {
            let obstacle = inquiry.subject.obstacle().map(|advice| format!(" {advice}"));
            (None, Some(format!("{why}.{}", obstacle.unwrap_or_default())))
        }
        Err(stopped) => return Err(stopped),
    };
    if host.is_interrupted() {
        return Err(Stopped::Interrupted);
    }
    let right = inquiry.finished().count();
    let (verdict, reason) = if assertion::is_wrong_besides(&inquiry) {
        (Verdict::Fails, unusable)
    } else if unusable.is_some() {
        (Verdict::Unusable, unusable)
    } else if inquiry.failures().next().is_some() {
        (Verdict::Fails, None)
    } else if let Some(reason) = slow::reason(&inquiry) {
        (Verdict::Slow, Some(reason))
    } else if right < INPUTS_FOR_A_PASS {
        let reason = format!(
            "A pass needs {INPUTS_FOR_A_PASS} inputs, and the time ran out: give it more --seconds."
        );
        (Verdict::Unsure, Some(reason))
    } else {
        (Verdict::Passes, None)
    };
    Ok(Report::new(inquiry, verdict, reason, diagnosis.unwrap_or_default()))
}

/// Whether `bytes` are a fair input below real size, as a check might have written it. They must
/// be so to the letter, since a program with an input in its source can be read as that input.
pub fn is_a_small_input(bytes: &[u8], days: &[&'static dyn Day]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut cases = days.iter().filter_map(|&day| Case::fair(day, &text));
    cases.any(|case| case.text().lines().eq(text.lines()) && case.input.is_a_small_test())
}

fn exercises_of(day: &'static dyn Day) -> Result<&'static dyn Exercises, Stopped> {
    let lacking = || Stopped::Broken(format!("{} has no inputs to check with", day.name()));
    day.exercises().ok_or_else(lacking)
}

/// Runs the program for as long as that tells something. It gives the causes if it fails.
fn investigate(
    inquiry: &mut Inquiry<'_>,
    own: Vec<OwnInput>,
) -> Result<Option<Diagnosis>, Stopped> {
    delivery::discover(inquiry, &own)?;
    let limit = inquiry.options.timeout.unwrap_or(schedule::OWN_TIMEOUT);
    own.into_iter().try_for_each(|own| inquiry.try_own(own, limit))?;
    inquiry.schedule.end_own_inputs();

    let mut hunt = Hunt::new(inquiry.options.seed);
    hunt.open(inquiry)?;
    // An assertion would also make the real size seem built in.
    if assertion::stopping(inquiry).is_none() {
        hunt.look_for_built_in_size(inquiry)?;
    }
    if unusable::reason(inquiry).is_some() {
        return Ok(None);
    }
    let mut pool = Pool::new(inquiry.day, inquiry.built_in, !inquiry.options.seed);
    hunt.find_failure(inquiry, &mut pool)?;
    hunt.try_enough_for_a_pass(inquiry)?;
    slow::look_into_timeouts(inquiry, &mut hunt)?;
    if inquiry.failures().next().is_none() {
        return Ok(None);
    }
    Diagnosis::new(inquiry, &mut hunt, &mut pool).map(Some)
}
