//! Recognising a program that has its input's size built in, as when the goal's coordinates are in
//! its source. Such a program fails on inputs of other sizes, which is not held against it.
//!
//! The sign of it is that the program works on a generated input of the real size, but fails the
//! example, nearly every small input, and an input one cell smaller each way. The user's own input
//! shows nothing, since a program may accept that input alone.

use std::rc::Rc;

use common::Size;
use itertools::Itertools;

use super::assertion;
use super::candidates::Candidates;
use crate::check::log::{Attempt, Log, Origin};

/// How well the user's program did on one input. The grades are ordered from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    NoNumber,
    WrongNumber,
    Right,
}

/// The input sizes that the user's program may have built in: the size of the user's own input, or
/// else the sizes of real inputs. The list is empty unless the program fails the example and nearly
/// every small input, and neither an assertion nor a known mistake explains that.
pub fn sizes_to_test(log: &Log) -> Vec<Size> {
    let failed = small(log).filter(|it| !log.is_right(it)).collect_vec();
    if !failed.iter().any(|it| it.origin == Origin::Example)
        || failed.len() * 5 < small(log).count() * 4
        || assertion::stopping(log).is_some()
        || Candidates::explain(log)
    {
        return Vec::new();
    }
    let may_be_meant =
        |it: &&Rc<Attempt>| it.case.is_real_size() || (!it.case.is_small() && log.is_right(it));
    match log.attempts().filter(|it| it.is_own()).find(may_be_meant) {
        Some(own) => vec![own.case.size()],
        None => log.fair_inputs.sizes().real.to_vec(),
    }
}

/// Whether the program has been right on a generated input of this `size`. If its failures on small
/// inputs never come with a number, even a wrong number at this size is enough: the program is best
/// judged where it can answer.
pub fn works_at(log: &Log, size: Size) -> bool {
    let answers_small = small(log).any(|it| grade(log, it) == Grade::WrongNumber);
    best_at(log, size) >= if answers_small { Grade::Right } else { Grade::WrongNumber }
}

/// Whether the program does worse on an input one column and one row smaller than this `size`,
/// which shows that the size is built in. If it does no worse, it only needs large inputs, as when
/// it works out too few minutes of blizzards for a small valley.
pub fn works_only_at(log: &Log, size: Size) -> bool {
    let next = log.all().iter().rfind(|it| it.case.size() == next_to(size));
    next.is_some_and(|next| grade(&log.at_size(size), next) < best_at(log, size))
}

/// The size that is one column and one row smaller than `size`, but at least 1×1.
pub fn next_to(size: Size) -> Size {
    Size::new(size.width.saturating_sub(1).max(1), size.height.saturating_sub(1).max(1))
}

/// The attempts on the example and on generated inputs below real size.
fn small(log: &Log) -> impl Iterator<Item = &Rc<Attempt>> {
    log.attempts().filter(|it| !it.is_own() && !it.case.is_real_size())
}

fn best_at(log: &Log, size: Size) -> Grade {
    let at_size = log.at_size(size);
    let responses = at_size.finished().filter(|it| !it.is_own());
    responses.map(|it| grade(&at_size, it)).max().unwrap_or(Grade::NoNumber)
}

fn grade(log: &Log, attempt: &Rc<Attempt>) -> Grade {
    match log.failure(attempt) {
        None if attempt.has_finished() => Grade::Right,
        Some(failure) if failure.got.flatten().is_some() => Grade::WrongNumber,
        _ => Grade::NoNumber,
    }
}
