//! Recognising a program that cannot be checked as it stands, such as one that ignores its input.

use std::rc::Rc;

use common::Part;
use itertools::Itertools;

use super::{Finding, assertion};
use crate::check::Ending;
use crate::check::log::{Attempt, How, Log, is_no_route};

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
    /// The program prints several numbers in its line for this part, and we cannot tell which it
    /// means: whenever the number that we took was wrong, the right answer was in the same line.
    AnswerAmongOthers(Part),
}

impl Finding<Unusable> {
    /// Whether it is so clear that the program cannot be checked that more runs would be wasted.
    pub fn is_final(&self) -> bool {
        !matches!(self.what, Unusable::AnswerAmongOthers(_)) || self.runs.len() >= TELLING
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
    } else if !answered.is_empty() {
        answer_among_others(log)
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

/// Finds whether every failure is only a wrong number with the right answer in the same line, as
/// when a program prints its minutes for all three tools and leaves the choice to its author. It is
/// `None` if the program has not failed, or has failed in any other way.
fn answer_among_others(log: &Log) -> Option<Finding<Unusable>> {
    let is_in_the_line = |attempt: &Attempt, part: Part| {
        log.answer(attempt, part).is_some_and(|taken| {
            let mut same_line = attempt.numbers.iter().filter(|it| it.line == taken.line);
            same_line.any(|it| it.value == attempt.expected(part))
        })
    };
    let is_excused =
        |attempt: &Attempt| log.parts().into_iter().all(|it| is_in_the_line(attempt, it));
    let failures = log.failures().collect_vec();
    let are_excused =
        failures.iter().all(|it| it.how == How::WrongAnswer && is_excused(&it.attempt));
    let what = Unusable::AnswerAmongOthers(failures.last().filter(|_| are_excused)?.part);
    Some(Finding { what, runs: failures.into_iter().map(|it| it.attempt).collect() })
}
