//! How a time grows with the size of the input.

use std::time::Duration;

use common::Size;
use itertools::Itertools;

/// The fit rests on this many of the largest sizes, since small ones show mostly fixed costs.
const SIZES_FITTED: usize = 4;
/// Over a narrower range of cells than this ratio, noise would decide the slope.
const LEAST_SPAN: f64 = 3.0;

/// A time of `start_up + factor * cells^exponent`, fitted to measurements.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// 1 if the time is proportional to the number of cells, 2 if to its square.
    pub exponent: f64,
    factor: f64,
    start_up: Duration,
}

impl Growth {
    /// The best line through the logarithms of the `times`, less the `start_up` that each includes.
    /// There is none unless sizes far enough apart took much longer than starting up.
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

    /// Such as "twice the cells take about 3.9 times as long (cells^2.0)".
    pub fn describe(self) -> String {
        let (exponent, ratio) = (self.exponent, self.exponent.exp2());
        format!("twice the cells take about {ratio:.1} times as long (cells^{exponent:.1})")
    }
}

/// What time grows with.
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
