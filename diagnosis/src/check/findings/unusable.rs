//! Recognising a program that cannot be checked as it stands, such as one that ignores its input.

use std::rc::Rc;

use itertools::Itertools;

use super::{Finding, assertion};
use crate::check::Ending;
use crate::check::log::Attempt;
use crate::check::log::Log;
use crate::check::log::is_no_route;

/// Phrases by which common languages report a missing file on standard error. Their messages for a
/// missing module are left out on purpose.
const MISSING_FILE: [&str; 7] = [
    "No such file",
    "no such file",
    "ENOENT",
    "cannot find the",
    "FileNotFound",
    "NoSuchFile",
    "kind: NotFound",
];
/// How many inputs must show the same symptom, such as the program printing the same answers for
/// them all, before that is taken to be no coincidence.
const TELLING: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// This line of the program asserts the answer to the user's input, and so stops it on any
    /// other.
    AssertsItsAnswer(String),
    /// The program finishes an input of the user's, and crashes on all others, even one as large.
    FinishesOnlyOwn,
    /// The program looks for a file that is not there.
    MissesAFile,
    /// The program crashes, and has not finished or answered any input.
    Crashes,
    /// The program prints the same answers for inputs whose right answers differ. "No route" is
    /// left out, since a broken search finds none on any input.
    IgnoresInput,
    /// The program finishes, but prints nothing that could be an answer.
    PrintsNoAnswer,
    /// It is unclear which of the program's numbers is its answer to some part.
    Unclear,
}

impl Finding<Unusable> {
    /// Whether it is so clear that the program cannot be checked that more runs would be wasted.
    pub fn is_final(&self) -> bool {
        self.what != Unusable::Unclear
    }
}

pub fn find(log: &Log) -> Option<Finding<Unusable>> {
    let found = |what: Unusable, shows: &dyn Fn(&Attempt) -> bool| {
        let runs = log.attempts().filter(|it| shows(it)).cloned().collect_vec();
        (!runs.is_empty()).then_some(Finding { what, runs })
    };
    let answers = |attempt: &Attempt| {
        log.parts().into_iter().filter_map(|part| log.got(attempt, part)).collect_vec()
    };
    let answered = log.attempts().filter(|it| !answers(it).is_empty()).collect_vec();
    let rights =
        |it: &&Rc<Attempt>| log.parts().into_iter().map(|part| it.expected(part)).collect_vec();
    // A slow program may have had time for only two inputs.
    let enough = log.attempts().count().clamp(2, TELLING);
    let is_constant = answered.iter().map(rights).unique().count() >= enough
        && answered.iter().map(|it| answers(it)).all_equal()
        && !answers(answered[0]).into_iter().all(is_no_route);
    let lacks_a_file =
        |it: &Attempt| MISSING_FILE.iter().any(|words| it.run.stderr.contains(words));

    if let Some(line) = assertion::stopping(log) {
        found(Unusable::AssertsItsAnswer(line.into()), &|it| assertion::failed_in(it) == Some(line))
    } else if finishes_only_own(log) {
        found(Unusable::FinishesOnlyOwn, &|it| !it.is_own())
    } else if is_constant {
        found(Unusable::IgnoresInput, &|it| !answers(it).is_empty())
    } else if is_unclear(log) {
        found(Unusable::Unclear, &Attempt::has_finished)
    } else if !answered.is_empty() {
        None
    } else if log.attempts().all(|it| lacks_a_file(it)) {
        found(Unusable::MissesAFile, &|_| true)
    } else if log.attempts().any(|it| it.run.ending == Ending::OutOfMemory) {
        // That is a failure of its own, with an input to show for it. So is a hang.
        None
    } else if log.finished().next().is_none() {
        found(Unusable::Crashes, &|it| !it.has_timed_out())
    } else {
        found(Unusable::PrintsNoAnswer, &Attempt::has_finished)
    }
}

fn finishes_only_own(log: &Log) -> bool {
    let others = || log.attempts().filter(|it| !it.is_own());
    others().all(|it| it.has_crashed())
        && log.finished().any(|own| others().any(|it| it.case.extent() >= own.case.extent()))
}

/// Whether the verdict depends on a part whose answer could not be located. It does not if the
/// program has failed on a part that was located.
pub fn is_unclear(log: &Log) -> bool {
    let is_unread = log.reading().parts().next().is_none();
    !log.reading().unclear.is_empty()
        && log.finished().next().is_some()
        && (is_unread || !log.has_failed())
}
