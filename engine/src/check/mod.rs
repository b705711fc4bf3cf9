//! Checking somebody's program: running it until it fails, shrinking that input, and naming the
//! cause. The program is known only as a [`Subject`], and the time only through a [`Host`].
//!
//! Data goes one way:
//!
//! 1. `running` chooses inputs, runs the program, and appends each run to the `log`.
//! 2. `findings` reads the log, and says what it shows. It runs nothing, and words nothing.
//! 3. `report` words the findings, as text and as JSON.

mod answers;
mod findings;
mod log;
mod pasted;
mod report;
mod running;
mod style;
mod subject;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use common::{Day, Part, Text};
use findings::Findings;
pub use pasted::Pasted;
use regex_lite::Regex;
pub use report::Report;
use running::Examiner;
pub use running::audition::{Audition, RightRun, audition, guess_day};
pub use subject::{Delivery, Ending, InputFile, Limits, Obstacle, Run, Stopped, Subject};

use crate::Host;
use crate::diagnose::case::Case;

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
#[derive(Clone)]
pub struct OwnInput {
    /// Its name in reports.
    pub name: String,
    /// The file as it is.
    pub bytes: Vec<u8>,
    /// What it says, solved.
    pub case: Rc<Case>,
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

/// Checks a program for `day`, on the user's `own` inputs and then on generated ones. If the user
/// interrupts it, the report has what is known so far.
pub fn check(
    subject: &mut dyn Subject,
    day: &'static dyn Day,
    own: &[OwnInput],
    options: &Options,
    host: &dyn Host,
) -> Result<Report, Stopped> {
    let mut examiner = Examiner::new(subject, day, options, host)?;
    let stopped = match examiner.examine(own) {
        Err(broken @ Stopped::Broken(_)) => return Err(broken),
        _ if host.is_interrupted() => Some(Stopped::Interrupted),
        examined => examined.err(),
    };
    let (log, tallies, until) = examiner.finish();
    let findings = Findings::of(&log, tallies, stopped, &|| host.now() < until);
    Ok(Report::new(findings, subject.obstacle(), subject.caveats()))
}

/// Whether `bytes` are a fair input below real size, as a check might have written it. They must
/// be so to the letter, since a program with an input in its source can be read as that input.
pub fn is_a_small_input(bytes: &[u8], days: &[&'static dyn Day]) -> bool {
    let Ok(text) = Text::decode(bytes) else { return false };
    let mut cases = days.iter().filter_map(|&day| Case::fair(day, text.source()));
    let style = style::FileStyle::of(bytes);
    cases.any(|case| style.write(&case.text()).bytes == bytes && case.input.is_a_small_test())
}
