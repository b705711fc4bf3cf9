//! Recognising a program that is right on every input that it finishes, but too slow to finish all.

use std::rc::Rc;

use engine::timing::Growth;
use itertools::Itertools;

use super::Finding;
use crate::check::log::{Attempt, Log};

pub struct Slow {
    /// The timed-out attempt to report: on the user's own input, or else on the smallest input.
    pub worst: Rc<Attempt>,
    /// How the program's time grows with the input's size, or `None` if its runs do not show that.
    pub growth: Option<Growth>,
}

pub fn find(log: &Log) -> Option<Finding<Slow>> {
    let what = Slow { worst: Rc::clone(worst(log)?), growth: growth(log) };
    Some(Finding { what, runs: log.finished().cloned().collect() })
}

/// The timed-out attempt that matters most: one on the user's own input, or else the one on the
/// smallest input. Hangs are left out, and `None` means that there is no other timeout.
pub fn worst(log: &Log) -> Option<&Rc<Attempt>> {
    log.overdue().min_by_key(|it| (!it.is_own(), it.case.extent()))
}

pub fn growth(log: &Log) -> Option<Growth> {
    let times = log.finished().map(|it| (it.case.size(), it.time())).collect_vec();
    Growth::fit(&times, times.iter().map(|&(_, time)| time).min()?)
}
