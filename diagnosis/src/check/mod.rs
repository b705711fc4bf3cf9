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
use engine::Host;
use findings::Findings;
pub use pasted::Pasted;
use regex_lite::Regex;
pub use report::Report;
use running::Examiner;
pub use running::trials::{
    RaceCheck, RightRun, TrialLimits, check_for_race, guess_day, is_answered,
};
pub use subject::{Copied, Delivery, Ending, InputFile, Limits, Obstacle, Run, Stopped, Subject};

use crate::diagnose::case::Case;

/// The user's program passes only if it has finished at least this many inputs, all rightly.
const INPUTS_FOR_A_PASS: usize = 20;

/// The settings that the user chose for a check of their program.
#[derive(Clone, Debug)]
pub struct Options {
    /// The only part to check. With `None`, every part that the program prints is checked.
    pub part: Option<Part>,
    /// A pattern that picks the answers out of the program's output. With `None`, the check works
    /// out for itself which numbers are the answers.
    pub pattern: Option<Regex>,
    /// The time limit for every run of the program. With `None`, the check chooses each limit from
    /// the input's size and from how long earlier runs took.
    pub timeout: Option<Duration>,
    /// The most memory that one run of the program may use, in MiB.
    pub memory_mib: u64,
    /// About how long to check for.
    pub seconds: Duration,
    /// The seed for generating inputs. Two checks with the same seed try the same inputs.
    pub seed: u64,
    /// Whether the report must hide the right answers to the user's own inputs.
    pub is_hint: bool,
}

/// An input file that the user supplied, as opposed to one that the check generates.
#[derive(Clone)]
pub struct OwnInput {
    /// The name by which reports refer to this input.
    pub name: String,
    /// The file's exact contents, with its encoding and line ends unchanged.
    pub bytes: Vec<u8>,
    /// The parsed input, with its right answers.
    pub case: Rc<Case>,
}

/// The overall result of checking the user's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The program was right on every input, and there were enough inputs for a pass.
    Passes,
    /// On some input the program gave a wrong answer or none, crashed, ran out of memory or hung.
    Fails,
    /// The program was right on every input that it finished, but too slow to finish them all.
    Slow,
    /// The program never failed, but it finished too few inputs or the check was interrupted.
    Unsure,
    /// The program cannot be checked: for example, it does not start, or it ignores its input.
    Unusable,
}

/// Checks the user's program, the `subject`, as a solver of `day`: first on the user's `own` inputs
/// and then on generated ones. If the user interrupts the check, the report has what is known so
/// far. An error means that the check itself broke, as when the disk is full.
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
    Ok(Report::new(findings, subject))
}

/// Whether a file with these `bytes` could be a test input that a check saved: a fair input for one
/// of the `days`, below real size. The file must match such an input byte for byte, since source
/// code with an input pasted into it may also parse as that input.
pub fn is_a_small_input(bytes: &[u8], days: &[&'static dyn Day]) -> bool {
    let Ok(text) = Text::decode(bytes) else { return false };
    let mut cases = days.iter().filter_map(|&day| Case::fair(day, text.source()));
    let style = style::FileStyle::of(bytes);
    cases.any(|case| {
        style.write(&case.text()).bytes == bytes && crate::oddity::is_a_small_test(&case.input)
    })
}
