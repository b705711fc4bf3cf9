//! Programs whose answers cannot be had as they were given.

use std::rc::Rc;

use common::Part;
use itertools::Itertools;

use super::{Finding, assertion};
use crate::check::Ending;
use crate::check::log::{Attempt, How, Log};

/// How the common languages say that a file is not there. A missing module is another matter.
const MISSING_FILE: [&str; 7] = [
    "No such file",
    "no such file",
    "ENOENT",
    "cannot find the",
    "FileNotFound",
    "NoSuchFile",
    "kind: NotFound",
];
/// Where this many inputs agree, it is no coincidence.
const TELLING: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// This line asserts the answer to the user's input, and so stops the program on others.
    AssertsItsAnswer(String),
    /// This assertion fails on every input.
    StopsAt(String),
    /// It looks for a file that is not there.
    MissesAFile,
    /// It finishes no input, but crashes.
    Crashes,
    /// It prints the same answers for different inputs.
    IgnoresInput,
    /// It prints nothing that could be an answer.
    PrintsNoAnswer,
    /// Whenever the number that we take for this part is wrong, the right one is in the same line.
    AnswerAmongOthers(Part),
}

impl Finding<Unusable> {
    /// Whether more runs could hardly change it.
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
        && answered.iter().map(|it| answers(it)).all_equal();
    let lacks_a_file =
        |it: &Attempt| MISSING_FILE.iter().any(|words| it.run.stderr.contains(words));

    if let Some(line) = assertion::stopping(log) {
        found(Unusable::AssertsItsAnswer(line.into()), &|it| assertion::failed_in(it) == Some(line))
    } else if is_constant {
        found(Unusable::IgnoresInput, &|it| !answers(it).is_empty())
    } else if !answered.is_empty() {
        answer_among_others(log)
    } else if let Ok(Some(line)) =
        log.attempts().map(|it| assertion::failed_in(it)).all_equal_value()
    {
        found(Unusable::StopsAt(line.into()), &|_| true)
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

/// As when a program prints its minutes for all three tools, and leaves the choice to its author.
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
