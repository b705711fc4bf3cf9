//! A program that is right on all that it finishes, but too slow to finish everything.

use std::rc::Rc;

use itertools::Itertools;

use super::Finding;
use crate::check::log::{Attempt, Log};
use crate::timing::Growth;

pub struct Slow {
    /// The timeout that matters most.
    pub worst: Rc<Attempt>,
    /// How the time grows over the runs that finished, if they show that.
    pub growth: Option<Growth>,
}

pub fn find(log: &Log) -> Option<Finding<Slow>> {
    let what = Slow { worst: Rc::clone(worst(log)?), growth: growth(log) };
    Some(Finding { what, runs: log.finished().cloned().collect() })
}

/// The timeout on the user's own input, or else the one on the smallest.
pub fn worst(log: &Log) -> Option<&Rc<Attempt>> {
    log.overdue().min_by_key(|it| (!it.is_own(), it.case.extent()))
}

pub fn growth(log: &Log) -> Option<Growth> {
    let times = log.finished().map(|it| (it.case.size(), it.time())).collect_vec();
    Growth::fit(&times, times.iter().map(|&(_, time)| time).min()?)
}
