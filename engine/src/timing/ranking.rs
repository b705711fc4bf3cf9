//! Who wins a race, and by how much.

use std::time::Duration;

use crate::solve::Run;

/// The time to beat among some runs, each with its time. Only an exact result can win.
pub fn winning_time<'a>(field: impl IntoIterator<Item = (&'a Run, Duration)>) -> Option<Duration> {
    field.into_iter().filter(|(run, _)| run.is_exact()).map(|(_, time)| time).min()
}

/// `time` over the [`winning_time`] of the `field`, or 1 if nothing wins.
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
