//! `runner [PATH]...`: solves every input once, in parallel.

mod export;
mod report;
mod table;

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use common::{Algorithm, Outcome, Part, Puzzle, Settings};
pub use export::{Heading, PartRow};
use rayon::prelude::*;
pub use report::{PartRun, Report, Run, Solved, conclude};

use crate::Finished;
use crate::budget::SharedBudget;
use crate::cli::{Format, SolveOptions};
use crate::failure::{Failure, Fault};
use crate::input::{self, Answers, Source};
use crate::output::{self, Progress};

/// Files larger than this are solved one at a time, since the memory that they take is their own.
const LARGE_FILE_BYTES: u64 = 512 << 10;

pub fn run(options: &SolveOptions) -> Finished {
    let sources = input::find(&options.paths);
    let started = Instant::now();
    let (reports, threads) = solve_all(sources, options)?;
    let wall_time = started.elapsed();

    output::print(&match options.format {
        Format::Table => table::render(&reports, options, wall_time, threads),
        Format::Json => output::json(&export::rows(&reports))?,
        Format::Csv => export::sheet(&reports).csv()?,
        Format::Markdown => export::sheet(&reports).markdown(),
    })?;
    Ok(conclude(&reports))
}

/// A report on each input that the options ask for, in order, and the number of threads used.
pub fn solve_all(
    sources: Vec<Result<Source, (String, Failure)>>,
    options: &SolveOptions,
) -> Result<(Vec<Report>, usize), Failure> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = options.threads.map_or_else(cores, usize::from).min(sources.len()).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build();
    let pool = pool.map_err(|error| Failure::Usage(format!("{error}; try fewer --threads")))?;

    let batch = Batch { options, budget: SharedBudget::among(threads), large_file: Mutex::new(()) };
    let progress = Progress::counting("Solving", sources.iter().flatten().count());
    let report = |source: Result<Source, _>| match source {
        Ok(source) => progress.during(source.name(), || batch.report(source)),
        Err((name, failure)) => Some(Report { name, day: None, result: Err(failure) }),
    };
    // One input to a job, since some take a thousand times as long as others.
    let reports =
        pool.install(|| sources.into_par_iter().with_max_len(1).filter_map(report).collect());
    Ok((reports, threads))
}

struct Batch<'a> {
    options: &'a SolveOptions,
    budget: SharedBudget,
    large_file: Mutex<()>,
}

impl Batch<'_> {
    /// `None` for an input of a day that was not asked for.
    fn report(&self, source: Source) -> Option<Report> {
        let is_large = source.size().is_none_or(|size| size > LARGE_FILE_BYTES);
        let _turn =
            is_large.then(|| self.large_file.lock().unwrap_or_else(PoisonError::into_inner));

        let mut day = None;
        let mut solve = || -> Result<_, Fault> {
            let bytes = source.read()?;
            let day = *day.insert(input::recognise(&bytes)?);
            if !self.options.wants(day) {
                return Ok(None);
            }
            let started = Instant::now();
            let puzzle = input::parse(day, &bytes)?;
            let parse_time = started.elapsed();
            let runs = self.options.algorithms(day).into_iter().map(|algorithm| Run {
                algorithm,
                parse_time,
                parts: self.run_within_budget(&*puzzle, algorithm),
            });
            let runs: Vec<Run> = runs.collect();
            Ok(Some((exact_beside_bounds(&*puzzle, &runs), runs)))
        };
        let solved = solve().map_err(|fault| source.blame(fault)).transpose()?;

        let name = source.name();
        let result = solved.map(|(exact, runs)| Solved {
            answers: Answers::beside(&source),
            source,
            runs,
            exact,
        });
        Some(Report { name, day, result })
    }

    fn run_within_budget(&self, puzzle: &dyn Puzzle, algorithm: Algorithm) -> Vec<PartRun> {
        let (settings, parts) = (self.options.settings(), self.options.parts());
        if algorithm == Algorithm::Fast {
            // Its memory does not grow with the budget.
            return run_parts(puzzle, algorithm, settings, &parts);
        }
        self.budget.run(
            |budget| run_parts(puzzle, algorithm, settings.with_budget(budget), &parts),
            |parts| parts.iter().any(PartRun::is_over_budget),
        )
    }
}

/// The true result of each part that a run gave only a bound for, to say how far off that is.
fn exact_beside_bounds(puzzle: &dyn Puzzle, runs: &[Run]) -> Vec<(Part, Outcome)> {
    let parts = runs.iter().flat_map(|run| &run.parts);
    let bounded = parts.filter(|run| matches!(run.outcome(), Outcome::UpperBound(_)));
    bounded.map(|run| (run.part, exactly(puzzle, run.part))).collect()
}

/// Solves and times `parts` with one solver. Setting the solver up counts towards the first.
pub fn run_parts(
    puzzle: &dyn Puzzle,
    algorithm: Algorithm,
    settings: Settings,
    parts: &[Part],
) -> Vec<PartRun> {
    let mut started = Instant::now();
    let Some(mut solver) = puzzle.solver(algorithm, settings) else { return Vec::new() };
    let run = |&part| {
        let solution = solver.solve(part);
        let ended = Instant::now();
        PartRun { part, solution, time: ended - std::mem::replace(&mut started, ended) }
    };
    parts.iter().map(run).collect()
}

/// One part's result by `fast`, which every day has.
pub fn exactly(puzzle: &dyn Puzzle, part: Part) -> Outcome {
    let mut solver =
        puzzle.solver(Algorithm::Fast, Settings::default()).expect("every day has `fast`");
    solver.solve(part).outcome()
}
