//! Estimating how a program's running time grows with the size of its input.
//!
//! A process's start-up time is taken off first, and only sizes that take well over it are fitted.

use std::time::Duration;

use common::Size;
use itertools::Itertools;

/// The growth curve is fitted to only this many of the largest input sizes, since the times of
/// small inputs show mostly fixed costs.
const SIZES_FITTED: usize = 4;
/// The largest input in a fit must have at least this many times the cells of the smallest. Over a
/// narrower range, noise would decide the exponent.
const LEAST_SPAN: f64 = 3.0;

/// How running time grows with an input's number of cells: the curve
/// `start_up + factor * cells^exponent`, fitted to measurements.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// The power of the number of cells that the time grows with: 1 for linear, and 2 for
    /// quadratic.
    pub exponent: f64,
    factor: f64,
    start_up: Duration,
}

impl Growth {
    /// Fits a curve to `times`, each an input's size and the time taken on it. `start_up`, the
    /// fixed cost in every time, is taken off, and a straight line is fitted to the logarithms.
    /// `None` unless inputs far enough apart in size took well over the start-up time.
    pub fn fit(times: &[(Size, Duration)], start_up: Duration) -> Option<Self> {
        let by_size = times.iter().map(|&(size, time)| (cells(size), time)).into_group_map();
        let points = by_size
            .into_iter()
            .map(|(cells, times)| (cells, super::Summary::of(times).median))
            .filter(|&(_, time)| time > start_up.mul_f64(1.5))
            .sorted()
            .tail(SIZES_FITTED)
            .map(|(cells, time)| ((cells as f64).ln(), (time - start_up).as_secs_f64().ln()))
            .collect_vec();
        if points.last()?.0 - points[0].0 < LEAST_SPAN.ln() {
            return None;
        }
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64
        };
        let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
        let exponent =
            mean(&|x, y| (x - mean_x) * (y - mean_y)) / mean(&|x, _| (x - mean_x).powi(2));
        Some(Self { exponent, factor: (mean_y - exponent * mean_x).exp(), start_up })
    }

    /// The time that an input of this size would take, if the trend holds.
    pub fn at(self, size: Size) -> Duration {
        let work = self.factor * (cells(size) as f64).powf(self.exponent);
        Duration::try_from_secs_f64(work + self.start_up.as_secs_f64()).unwrap_or(Duration::MAX)
    }

    /// The growth in words, such as "twice the cells take about 3.9 times as long (cells^2.0)".
    pub fn describe(self) -> String {
        let (exponent, ratio) = (self.exponent, self.exponent.exp2());
        format!("twice the cells take about {ratio:.1} times as long (cells^{exponent:.1})")
    }
}

/// How long an input of this `size` may be expected to take, going by the `times` of smaller ones,
/// which include the fixed cost `start_up`. With too few times to fit a curve to, the work is taken
/// to grow in step with the cells. It is `None` if every time is too short to go by.
pub fn forecast(times: &[(Size, Duration)], start_up: Duration, size: Size) -> Option<Duration> {
    // A shorter run is mostly fixed costs and noise.
    let least = start_up.mul_f64(1.5) + Duration::from_millis(2);
    let telling = times.iter().copied().filter(|&(_, time)| time > least).collect_vec();
    let &(largest, time) = telling.iter().max_by_key(|(size, _)| cells(*size))?;
    let factor = (time - start_up).as_secs_f64() / cells(largest) as f64;
    let in_step = Growth { exponent: 1.0, factor, start_up };
    Some(Growth::fit(&telling, start_up).unwrap_or(in_step).at(size))
}

/// The number of cells in an input of this `size`: width times height, with each taken as at least
/// 1.
pub fn cells(size: Size) -> u64 {
    u64::from(size.width.max(1)) * u64::from(size.height.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    const START_UP: Duration = Duration::from_millis(20);

    fn quadratic(side: u32) -> (Size, Duration) {
        (Size::new(side, side), START_UP + Duration::from_micros(u64::from(side).pow(4)))
    }

    #[test]
    fn the_start_up_does_not_flatten_the_slope() {
        let growth = Growth::fit(&[2, 4, 13, 20, 28].map(quadratic), START_UP).unwrap();
        assert!((growth.exponent - 2.0).abs() < 1e-6);
        assert_eq!(growth.at(Size::new(100, 100)).as_secs_f64().round(), 100.0);
    }

    #[test]
    fn too_little_evidence_gives_no_fit() {
        assert!(Growth::fit(&[2, 4, 6, 20, 22].map(quadratic), START_UP).is_none());
        assert!(Growth::fit(&[], START_UP).is_none());
    }
}
