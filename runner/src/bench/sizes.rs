//! `bench --sizes`: generated inputs of growing size, and how each time grows with them.

use std::time::Duration;

use common::{Day, Size};
use engine::DEFAULT_SEED;
use engine::check::OwnInput;
use engine::timing::{Growth, cells};
use itertools::Itertools;

use super::{Entry, Results};
use crate::cli::BenchOptions;
use crate::error::Error;
use crate::input::{Found, Source};

/// An input for each size, from the smallest.
pub fn sources(options: &BenchOptions) -> Result<Vec<Found>, Error> {
    let [day] = options.solve.day[..] else {
        return Err(Error::Usage("--sizes takes one --day".to_owned()));
    };
    if options.program.is_empty() && !options.solve.paths.is_empty() {
        let advice = "with --sizes, a PATH only shows where a --program has its input";
        return Err(Error::Usage(advice.to_owned()));
    }
    let source = |&size: &Size| match day.generate(Some(size), DEFAULT_SEED) {
        Ok(text) => Ok(Ok(Source::Held { name: size.to_string(), bytes: text.into_bytes() })),
        Err(error) => Err(Error::Usage(format!("--sizes {size}: {error}"))),
    };
    let sizes = options.sizes.iter().sorted_by_key(|size| (cells(**size), size.width));
    sizes.dedup().map(source).collect()
}

/// The PATHs, in whose place a program may look for its input. They are not timed.
pub fn own_inputs(options: &BenchOptions, day: &'static dyn Day) -> Result<Vec<OwnInput>, Error> {
    let own = |source: Source| source.as_own(source.load(Some(day))?);
    options.solve.paths.iter().map(|path| own(Source::at(path).held())).collect()
}

/// A contender's time at each size that it finished.
pub(super) fn times(entries: &[&Entry<'_>]) -> Vec<(Size, Duration)> {
    let finished = entries.iter().filter(|it| !it.run.is_over_budget());
    finished.filter_map(|it| Some((it.solved.size?, it.timings.total.median))).collect()
}

pub(super) fn growth(entries: &[&Entry<'_>]) -> Option<Growth> {
    let start_ups = entries.iter().filter_map(|it| it.process.as_ref()?.start_up);
    Growth::fit(&times(entries), start_ups.map(|it| it.median).min().unwrap_or_default())
}

/// A sentence for each contender.
pub(super) fn growths(results: &Results<'_>) -> Vec<String> {
    let sentence = |(name, entries): (String, Vec<&Entry<'_>>)| match growth(&entries) {
        Some(growth) => format!("For {name}, {}.", growth.describe()),
        None => format!("For {name}, it takes larger sizes, or farther apart, to show a trend."),
    };
    results.contenders().into_iter().map(sentence).collect()
}
