//! `bench --sizes`: generated inputs of growing size, and how each time grows with them.
//!
//! A contender is left out, with a note, from the first size at which its growth suggests that one
//! run would take longer than `--seconds`, or 1 s if that is more. After a timeout, no larger input
//! is tried. An input of the user's that is given as a PATH is not timed.

use std::hint::black_box;
use std::iter::successors;
use std::time::{Duration, Instant};

use common::{Algorithm, Day, Part, Settings, Size, SizeError};
use diagnosis::check::OwnInput;
use engine::timing::{Growth, cells, forecast};
use engine::{DEFAULT_SEED, Input, words};
use itertools::Itertools;

use super::{Entry, Results};
use crate::cli::{BenchOptions, Reading, SolveOptions};
use crate::error::Error;
use crate::input::{Given, Source};
use crate::output;
use crate::solve::{self, Report};

/// The longest that one run may be expected to take: `--seconds`, but no less than a second.
pub fn patience(options: &BenchOptions) -> Duration {
    options.seconds.map_or(Duration::from_secs(10), |it| it.max(Duration::from_secs(1)))
}

/// Tells the user that a contender is not timed on an input of this `size`, or on any larger one.
pub fn say_dropped(contender: &str, size: &str, forecast: Duration) {
    let note = format!(
        "note: {contender} is left out from {size} on, where its growth suggests that one run \
         would take {}. A larger --seconds allows that.",
        words::time(forecast)
    );
    output::remark(&words::printable(&note));
}

/// Solves an input of each size, from the smallest, with the algorithms that can finish it in time.
pub fn solve(options: &BenchOptions) -> Result<Vec<Report>, Error> {
    let [day] = options.solve.day[..] else {
        return Err(Error::Usage("--sizes takes one --day".to_owned()));
    };
    if options.program.is_empty() && !options.solve.paths.is_empty() {
        let advice = "with --sizes, a PATH only shows where a --program has its input";
        return Err(Error::Usage(advice.to_owned()));
    }
    let source = |&size: &Size| match day.generate(Some(size), DEFAULT_SEED) {
        Ok(text) => Ok((size, Source::Held { name: size.to_string(), bytes: text.into_bytes() })),
        Err(SizeError::NoGenerator) => {
            Err(Error::lacking(day, "generator of inputs, which --sizes needs"))
        }
        Err(error) => Err(Error::Usage(format!("--sizes {size}: {error}"))),
    };
    let sizes = options.sizes.iter().sorted_by_key(|size| (cells(**size), size.width));
    let sources: Vec<_> = sizes.dedup().map(source).try_collect()?;

    let (mut reports, mut left) = (Vec::new(), options.solve.algorithms(day));
    for (size, source) in sources {
        left.retain(|&algorithm| {
            let forecast = expected(day, algorithm, first_times(&reports, algorithm), size);
            let too_long = forecast.filter(|&time| time > patience(options));
            too_long.inspect(|&time| say_dropped(algorithm.name(), &source.name(), time)).is_none()
        });
        if left.is_empty() {
            break;
        }
        let algorithm = vec![left.clone()];
        let chosen = SolveOptions {
            algorithm,
            reading: Reading { taken_as: Some(day) },
            ..options.solve.clone()
        };
        reports.extend(solve::solve_all(vec![Ok(Given::by_name(source))], &chosen)?.0);
    }
    Ok(reports)
}

/// How long an `algorithm` may be expected to take at this `size`, going by its `times` so far.
///
/// A time of microseconds is mostly fixed costs, and multiplying it by the cells would leave out a
/// quick algorithm too. So sizes in between are tried, from the smallest, until one takes long
/// enough to go by.
fn expected(
    day: &'static dyn Day,
    algorithm: Algorithm,
    mut times: Vec<(Size, Duration)>,
    size: Size,
) -> Option<Duration> {
    let known = times.iter().map(|&(size, _)| cells(size)).max()?;
    let smaller = |size: &Size| Some(Size::new(size.width.div_ceil(3), size.height.div_ceil(3)));
    let between = successors(smaller(&size), smaller).take_while(|&size| cells(size) > known);
    let time = |size: Size| {
        let text = day.generate(Some(size), DEFAULT_SEED).ok()?;
        let input = Input::parse(day, text.as_bytes()).ok()?;
        let (began, mut solver) =
            (Instant::now(), input.puzzle.solver(algorithm, Settings::default())?);
        black_box(Part::BOTH.map(|part| solver.solve(part)));
        Some((size, began.elapsed()))
    };
    for smaller in between.collect_vec().into_iter().rev() {
        if forecast(&times, Duration::ZERO, size).is_none() {
            times.extend(time(smaller));
        }
    }
    forecast(&times, Duration::ZERO, size)
}

/// How long an `algorithm` took to solve each size for the first time.
fn first_times(reports: &[Report], algorithm: Algorithm) -> Vec<(Size, Duration)> {
    let time = |report: &Report| {
        let solved = report.result.as_ref().ok()?;
        Some((solved.size?, solved.runs.iter().find(|run| run.algorithm == algorithm)?.time()))
    };
    reports.iter().filter_map(time).collect()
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
