//! `runner [PATH]...`: solves every input once, in parallel.

mod days;
mod export;
mod record;
mod report;
pub mod role;
mod table;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use common::{Algorithm, Outcome, Part};
use engine::solve::{PartRun, Run, run_parts};
use engine::{Input, Read};
pub use export::{Heading, PartRow};
use rayon::prelude::*;
pub use report::{Report, Solved, conclude};

use crate::budget::SharedBudget;
use crate::cli::{Format, SolveOptions};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::{self, AnswersFiles, Found, Given, Source};
use crate::output::{self, Progress};
use crate::program::clock;

/// Files larger than this are solved one at a time, since the memory that they take is their own.
const LARGE_FILE_BYTES: u64 = 512 << 10;

pub fn run(options: &SolveOptions, records: bool) -> Finished {
    let sources = input::find(&options.paths);
    let started = Instant::now();
    let (reports, threads) = solve_all(sources, options)?;
    let wall_time = started.elapsed();

    output::print(&match options.format {
        Format::Table => table::render(&reports, options, records, wall_time, threads),
        Format::Json => output::json(&export::rows(&reports))?,
        Format::Csv => export::sheet(&reports).csv()?,
        Format::Markdown => export::sheet(&reports).markdown(),
    })?;
    let status: Status = conclude(&reports);
    let unrecorded: Vec<Error> = if records { record::record(&reports) } else { Vec::new() };
    unrecorded.iter().for_each(output::complain);
    Ok(if unrecorded.is_empty() { status } else { Status::Failed })
}

/// A report on each input that the options ask for, in order, and the number of threads used.
pub fn solve_all(
    sources: Vec<Found>,
    options: &SolveOptions,
) -> Result<(Vec<Report>, usize), Error> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = match sources.len() {
        // Counting the cores takes a dozen system calls.
        ..=1 => 1,
        inputs => options.threads.map_or_else(cores, usize::from).min(inputs),
    };
    let batch = Batch {
        options,
        budget: SharedBudget::among(threads),
        large_file: Mutex::new(()),
        answers: AnswersFiles::default(),
        passed_over: AtomicUsize::new(0),
    };
    let progress = Progress::counting("Solving", sources.iter().flatten().count());
    let report = |found: Found| match found {
        Ok(given) => progress.during(given.source.name(), || batch.report(given)),
        Err((name, error)) => Some(Report { name, day: None, result: Err(error) }),
    };
    // Starting a thread takes about as long as solving a real input.
    let reports = if threads == 1 {
        sources.into_iter().filter_map(report).collect()
    } else {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Error::Usage(format!("{error}; try fewer --threads")))?;
        // One input to a job, since some take a thousand times as long as others.
        pool.install(|| sources.into_par_iter().with_max_len(1).filter_map(report).collect())
    };
    progress.finish();
    input::say_passed_over(batch.passed_over.into_inner());
    Ok((reports, threads))
}

struct Batch<'a> {
    options: &'a SolveOptions,
    budget: SharedBudget,
    large_file: Mutex<()>,
    answers: AnswersFiles,
    /// How many of the files in folders were not inputs of ours.
    passed_over: AtomicUsize,
}

impl Batch<'_> {
    /// `None` for a file that is passed over, or an input of a day that was not asked for.
    fn report(&self, given: Given) -> Option<Report> {
        let is_large = given.source.size().is_none_or(|size| size > LARGE_FILE_BYTES);
        let _turn =
            is_large.then(|| self.large_file.lock().unwrap_or_else(PoisonError::into_inner));

        let Some(read) = given.parse(self.options.reading.taken_as).transpose() else {
            self.passed_over.fetch_add(1, Ordering::Relaxed);
            return None;
        };
        let day = match &read {
            Ok(read) => Some(read.input.day),
            Err(Problem::Refused(refusal)) => refusal.day,
            Err(_) => None,
        };
        if day.is_some_and(|day| !self.options.wants(day)) {
            return None;
        }
        let name = given.source.name();
        let read = read.map_err(|problem| given.source.blame(problem));
        Some(Report { name, day, result: read.map(|read| self.solve(given.source, read)) })
    }

    fn solve(&self, source: Source, Read { input, mut notes, parse_time }: Read) -> Solved {
        let runs = self.options.algorithms(input.day).into_iter().map(|algorithm| Run {
            algorithm,
            parse_time,
            parts: self.run_within_budget(&input, algorithm, &self.options.parts()),
        });
        let runs: Vec<Run> = runs.collect();
        Solved {
            answers: self.answers.of(&source, &mut notes),
            size: input.puzzle.size(),
            reading_notes: notes,
            exact: self.exact_beside_bounds(&input, &runs),
            source,
            runs,
        }
    }

    fn run_within_budget(
        &self,
        input: &Input,
        algorithm: Algorithm,
        parts: &[Part],
    ) -> Vec<PartRun> {
        let settings = self.options.settings();
        self.budget.run(
            |budget| {
                run_parts(&*input.puzzle, algorithm, settings.with_budget(budget), parts, &clock)
            },
            |parts| parts.iter().any(PartRun::is_over_budget),
        )
    }

    /// The true result of each part that a run gave only a bound for, to say how far off that is.
    fn exact_beside_bounds(&self, input: &Input, runs: &[Run]) -> Vec<(Part, Outcome)> {
        let parts = runs.iter().flat_map(|run| &run.parts);
        let bounded = parts.filter(|run| matches!(run.outcome(), Outcome::UpperBound(_)));
        let quickest = input.day.algorithms()[0];
        let exact = bounded.flat_map(|run| self.run_within_budget(input, quickest, &[run.part]));
        exact.map(|run| (run.part, run.outcome())).collect()
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn solving_can_be_called_again() {
        let options = Cli::parse_from(["runner", "--threads", "2"]).solve;
        for _ in 0..3 {
            let source = |text: &str| {
                Ok(Given::by_name(Source::Held { name: String::new(), bytes: text.into() }))
            };
            let (reports, threads) =
                solve_all(vec![source("12\n34"), source("510 3,4")], &options).unwrap();
            assert!(
                threads == 2 && reports.iter().filter(|report| report.result.is_ok()).count() == 2
            );
        }
    }
}
