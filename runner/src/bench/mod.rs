//! `runner bench`: timings that can be compared.

mod baseline;
mod chart;
mod comparison;
mod export;
mod machine;
mod race;
mod sizes;
mod table;

use std::path::Path;
use std::time::Duration;

use baseline::{Change, Saved};
use common::Day;
use comparison::Comparison;
use diagnosis::check::{Copied, Delivery};
use engine::solve::Run;
use engine::timing::{self, Contender, Summary, Timings, ranking};
use itertools::Itertools;
use machine::Machine;

use crate::cli::{BenchOptions, Format};
use crate::error::{Error, Finished, Status};
use crate::input::{self, Given, Source};
use crate::output::{self, Progress};
use crate::program::clock;
use crate::solve::role::{self, Cast};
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
    delivery: Option<Delivery>,
    copied: Option<Copied>,
    /// The time on the day's example.
    start_up: Option<Summary>,
    peak_bytes: Option<u64>,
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
    options: &'a BenchOptions,
}

pub fn run(options: &BenchOptions) -> Finished {
    // The files are checked first, so that no measuring is wasted.
    let baseline = options.baseline.as_deref().map(Saved::read).transpose()?;
    options.save.as_deref().map(Saved::check_replaceable).transpose()?;
    options.out.as_deref().map(chart::check_replaceable).transpose()?;
    if options.out.as_deref().zip(options.save.as_deref()).is_some_and(is_one_file) {
        return Err(Error::Usage("--out and --save name the same file".to_owned()));
    }

    // Solving each input once checks the answers, and is the first warm-up.
    let reports = if options.sizes.is_empty() {
        let found = input::find(&options.solve.paths);
        let sources = found.into_iter().map(|it| it.map(Given::held)).collect();
        solve::solve_all(sources, &options.solve)?.0
    } else {
        sizes::solve(options)?
    };
    let mut workloads = workloads(&reports)?;
    if options.is_bare() {
        let cast: Vec<Cast<'_>> = role::cast(&reports, false);
        workloads.retain(|work| {
            cast.iter().any(|it| it.counts() && std::ptr::eq(it.report, work.report))
        });
    }
    let (entries, unfit) = match options.program.is_empty() {
        true => (measure(&workloads, options), Vec::new()),
        false => race::measure(&workloads, options)?,
    };
    let mut results = Results {
        reports: &reports,
        entries,
        machine: Machine::detect(options.solve.settings().level),
        options,
    };
    if let Some(baseline) = &baseline {
        baseline.compare(&mut results);
    }

    output::print(&match options.solve.format {
        Format::Table => table::render(&results),
        Format::Json => output::json(&export::rows(&results))?,
        Format::Csv => export::sheet(&results).csv()?,
        Format::Markdown => Comparison::of(&results).markdown(),
    })?;
    results.warn_of_noise();
    let status = solve::conclude(&reports);
    unfit.iter().for_each(output::complain);
    // With nothing measured, saving would only wipe an earlier run.
    if let Some(path) = options.save.as_deref().filter(|_| !results.entries.is_empty()) {
        Saved::of(&results).write(path)?;
    }
    if let Some(path) = options.out.as_deref().filter(|_| !results.entries.is_empty()) {
        chart::write(&results, path)?;
    }
    Ok(if unfit.is_empty() { status } else { Status::Failed })
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_one_file((one, other): (&Path, &Path)) -> bool {
    let resolved = |path: &Path| {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    Source::File(one.to_owned()).is_at(other)
        || resolved(one).is_some_and(|one| Some(one) == resolved(other))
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

impl<'a> Results<'a> {
    /// The entries of each algorithm or program, on each set of parts, under a name that tells it
    /// from the others. If no algorithm was chosen, the days' `pathfinding` searches count as one.
    fn contenders(&self) -> Vec<(String, Vec<&Entry<'a>>)> {
        let has_one_set = self.entries.iter().map(Entry::parts).all_equal();
        let merges = self.options.solve.is_side_by_side() && self.options.sizes.is_empty();
        let name = |entry: &Entry<'_>| {
            let is_search = entry.command().is_none() && entry.run.algorithm == entry.day.search();
            let name = if merges && is_search { "pathfinding" } else { entry.name() };
            match entry.parts()[..] {
                [part] if !has_one_set => format!("{name}, part {part}"),
                _ => name.to_owned(),
            }
        };
        let mut groups = self.entries.iter().into_group_map_by(|entry| name(entry));
        self.entries.iter().filter_map(|entry| groups.remove_entry(&name(entry))).collect()
    }

    /// An entry's time over that of the fastest exact one on its input, and over the fastest of all.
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
