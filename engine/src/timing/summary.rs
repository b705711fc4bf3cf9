//! Medians and quantiles of measured times, which a few interrupted runs cannot distort.

use std::time::Duration;

/// The median of some measured times, and how widely they spread around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The middle time.
    pub median: Duration,
    /// How widely the measured times vary: half the distance between their quartiles.
    pub spread: Duration,
}

impl Summary {
    /// The median and the spread of `times`. Both are zero if there are no times.
    pub fn of(times: impl IntoIterator<Item = Duration>) -> Self {
        let [low, median, high] = quantiles(times, [0.25, 0.5, 0.75]);
        Self { median, spread: (high - low) / 2 }
    }

    /// The spread as a share of the median.
    pub fn relative_spread(self) -> f64 {
        self.spread.div_duration_f64(self.median.max(Duration::from_nanos(1)))
    }
}

/// For each of `shares`, from 0 to 1, the time below which that share of `times` lies: 0.5 gives
/// the median. All are zero if `times` is empty.
pub fn quantiles<const N: usize>(
    times: impl IntoIterator<Item = Duration>,
    shares: [f64; N],
) -> [Duration; N] {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort_unstable();
    shares.map(|share| {
        let Some(last) = times.len().checked_sub(1) else { return Duration::ZERO };
        let at = share * last as f64;
        let (below, above) = (times[at.floor() as usize], times[at.ceil() as usize]);
        below + (above - below).mul_f64(at.fract())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_neither_the_median_nor_the_spread() {
        let summary = Summary::of([30, 10, 9_000, 20, 40].map(Duration::from_micros));
        assert_eq!([summary.median, summary.spread], [30, 10].map(Duration::from_micros));
    }

    #[test]
    fn an_even_count_has_its_median_between_two() {
        assert_eq!(
            Summary::of([10, 20].map(Duration::from_micros)).median,
            Duration::from_micros(15)
        );
    }
}
