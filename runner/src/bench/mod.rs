//! `runner bench`: timings that can be compared.

mod baseline;
mod export;
mod machine;
mod race;
mod table;

use std::time::Duration;

use baseline::{Change, Saved};
use common::Day;
use engine::check::Delivery;
use engine::solve::Run;
use engine::timing::{self, Contender, Summary, Timings, ranking};
use machine::Machine;

use crate::cli::{BenchOptions, Format};
use crate::error::{Error, Finished, Status};
use crate::input;
use crate::output::{self, Progress, clock};
use crate::solve::{self, Report, Solved};

/// An input to time things on.
struct Workload<'a> {
    report: &'a Report,
    day: &'static dyn Day,
    solved: &'a Solved,
    bytes: Vec<u8>,
}

/// One algorithm or program on one input, measured.
struct Entry<'a> {
    report: &'a Report,
    day: &'static dyn Day,
    solved: &'a Solved,
    /// The run that gave the answers.
    run: Run,
    /// Identifies the input by its bytes.
    fingerprint: String,
    timings: Timings,
    /// In a race with programs, everything is timed as a whole process.
    process: Option<Process>,
    change: Option<Change>,
}

struct Process {
    /// Somebody's own; ours has none.
    command: Option<String>,
    delivery: Delivery,
    /// The time on the day's example.
    start_up: Option<Summary>,
}

impl<'a> Entry<'a> {
    fn new(workload: &Workload<'a>, run: Run, timings: Timings, process: Option<Process>) -> Self {
        let (&Workload { report, day, solved, .. }, fingerprint) =
            (workload, baseline::fingerprint(&workload.bytes));
        Self { report, day, solved, run, fingerprint, timings, process, change: None }
    }

    fn command(&self) -> Option<&str> {
        self.process.as_ref()?.command.as_deref()
    }

    /// The algorithm, or the program's command.
    fn name(&self) -> &str {
        self.command().unwrap_or(self.run.algorithm.name())
    }

    fn timed(&self) -> (&Run, Duration) {
        (&self.run, self.timings.total.median)
    }

    fn parts(&self) -> Vec<u8> {
        self.run.parts.iter().map(|run| run.part.number()).collect()
    }
}

struct Results<'a> {
    reports: &'a [Report],
    entries: Vec<Entry<'a>>,
    machine: Machine,
    has_baseline: bool,
}

pub fn run(options: &BenchOptions) -> Finished {
    // Both files are checked first, so that no measuring is wasted.
    let baseline = options.baseline.as_deref().map(Saved::read).transpose()?;
    options.save.as_deref().map(Saved::check_replaceable).transpose()?;

    // Solving each input once checks the answers, and is the first warm-up.
    let sources =
        input::find(&options.solve.paths).into_iter().map(|source| source.map(input::Source::held));
    let (reports, _) = solve::solve_all(sources.collect(), &options.solve)?;
    let workloads = workloads(&reports)?;
    let (entries, unfit) = match options.program.is_empty() {
        true => (measure(&workloads, options), Vec::new()),
        false => race::measure(&workloads, options)?,
    };
    let mut results = Results {
        reports: &reports,
        entries,
        machine: Machine::detect(options.solve.settings().level),
        has_baseline: baseline.is_some(),
    };
    if let Some(baseline) = &baseline {
        baseline.compare(&mut results);
    }

    output::print(&match options.solve.format {
        Format::Table => table::render(&results, &options.solve.parts()),
        Format::Json => output::json(&export::rows(&results))?,
        Format::Csv => export::sheet(&results).csv()?,
        Format::Markdown => export::sheet(&results).markdown(),
    })?;
    results.warn_of_noise();
    let status = solve::conclude(&reports);
    unfit.iter().for_each(output::complain);
    // With nothing measured, saving would only wipe an earlier run.
    if let Some(path) = options.save.as_deref().filter(|_| !results.entries.is_empty()) {
        Saved::of(&results).write(path)?;
    }
    Ok(if unfit.is_empty() { status } else { Status::Failed })
}

fn workloads(reports: &[Report]) -> Result<Vec<Workload<'_>>, Error> {
    let mut workloads = Vec::new();
    for report in reports {
        if let (Some(day), Ok(solved)) = (report.day, &report.result) {
            let bytes = solved.source.read().map_err(|problem| solved.source.blame(problem))?;
            workloads.push(Workload { report, day, solved, bytes });
        }
    }
    Ok(workloads)
}

fn measure<'a>(workloads: &[Workload<'a>], options: &BenchOptions) -> Vec<Entry<'a>> {
    let pairs = || workloads.iter().flat_map(|it| it.solved.runs.iter().map(move |run| (it, run)));
    let settings = options.solve.settings();
    let contenders =
        pairs().map(|(it, run)| Contender::repeating(run, it.day, &it.bytes, settings, &clock));
    let timings = timing::interleaved(
        contenders.collect(),
        options.seconds,
        &Progress::counting("Timing", 1),
    );
    pairs()
        .zip(timings)
        .map(|((it, run), timings)| Entry::new(it, run.clone(), timings, None))
        .collect()
}

impl Results<'_> {
    /// An entry's time over that of the fastest on its input, and over the fastest of all.
    fn ratios(&self, entry: &Entry<'_>) -> [f64; 2] {
        let alike = || self.entries.iter().filter(|rival| rival.parts() == entry.parts());
        let on_input = alike().filter(|rival| std::ptr::eq(rival.report, entry.report));
        let (_, time) = entry.timed();
        [
            ranking::ratio(time, on_input.map(Entry::timed)),
            ranking::ratio(time, alike().map(Entry::timed)),
        ]
    }

    fn warn_of_noise(&self) {
        let noisy = self.entries.iter().filter(|entry| entry.timings.is_noisy()).count();
        if noisy > 0 {
            let warning = format!(
                "warning: the machine was too noisy to trust {noisy} of {} timings (`!` in the table). \
                 Close other programs, or measure for longer with --seconds.",
                self.entries.len()
            );
            output::remark(&engine::words::wrap(&warning, output::width()).join("\n"));
        }
    }
}
