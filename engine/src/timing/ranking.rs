//! Comparing the times of several algorithms: which is the fastest, and how much slower the rest
//! are.

use std::time::Duration;

use crate::solve::Run;

/// The shortest time in `field`, a list of runs with their times, among the runs whose results are
/// exact. `None` if every run gave only an upper bound or ran over budget.
pub fn winning_time<'a>(field: impl IntoIterator<Item = (&'a Run, Duration)>) -> Option<Duration> {
    field.into_iter().filter(|(run, _)| run.is_exact()).map(|(_, time)| time).min()
}

/// `time` divided by the [`winning_time`] of `field`, which is that of its fastest exact run. It is
/// 1 if no run is exact.
pub fn ratio<'a>(time: Duration, field: impl IntoIterator<Item = (&'a Run, Duration)>) -> f64 {
    winning_time(field).map_or(1.0, |winning| time.div_duration_f64(winning))
}

#[cfg(test)]
mod tests {
    use common::{Algorithm, Outcome, OverBudget, Part};

    use super::*;
    use crate::solve::PartRun;

    #[test]
    fn neither_a_bound_nor_a_search_that_gave_up_wins() {
        let stopped = Outcome::OverBudget(OverBudget::default());
        let runs = [Outcome::UpperBound(5), stopped, Outcome::Solved(4)].map(|outcome| Run {
            algorithm: Algorithm::Fast,
            parse_time: Duration::ZERO,
            parts: vec![PartRun {
                part: Part::One,
                solution: outcome.into(),
                time: Duration::ZERO,
            }],
        });
        let times = [1, 2, 4].map(Duration::from_secs);
        assert_eq!(ratio(times[0], runs.iter().zip(times)), 0.25);
    }
}
