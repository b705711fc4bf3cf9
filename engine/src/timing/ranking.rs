//! Who wins a race, and by how much.

use std::time::Duration;

use crate::solve::Run;

/// The time to beat among some runs, each with its time. A search that gave up is no winner.
pub fn winning_time<'a>(field: impl IntoIterator<Item = (&'a Run, Duration)>) -> Option<Duration> {
    field.into_iter().filter(|(run, _)| !run.is_over_budget()).map(|(_, time)| time).min()
}

/// `time` over the [`winning_time`] of the `field`, or 1 if nothing wins.
pub fn ratio<'a>(time: Duration, field: impl IntoIterator<Item = (&'a Run, Duration)>) -> f64 {
    winning_time(field).map_or(1.0, |winning| time.div_duration_f64(winning))
}
