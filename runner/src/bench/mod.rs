//! `runner bench`: timings that can be compared.

mod baseline;
mod export;
mod machine;
mod table;

use baseline::{Change, Saved};
use common::Day;
use engine::solve::Run;
use engine::timing::{self, Contender, Timings};
use machine::Machine;

use crate::cli::{BenchOptions, Format};
use crate::error::{Error, Finished};
use crate::input;
use crate::output::{self, Progress, clock};
use crate::solve::{self, Report, Solved};

/// One algorithm on one input, measured.
struct Entry<'a> {
    report: &'a Report,
    day: &'static dyn Day,
    solved: &'a Solved,
    /// The run that gave the answers.
    run: &'a Run,
    /// Identifies the input by its bytes.
    fingerprint: String,
    timings: Timings,
    change: Option<Change>,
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
    let mut results = Results {
        reports: &reports,
        entries: measure_all(&reports, options)?,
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
    // With nothing measured, saving would only wipe an earlier run.
    if let Some(path) = options.save.as_deref().filter(|_| !results.entries.is_empty()) {
        Saved::of(&results).write(path)?;
    }
    Ok(status)
}

fn measure_all<'a>(reports: &'a [Report], options: &BenchOptions) -> Result<Vec<Entry<'a>>, Error> {
    let mut inputs = Vec::new();
    for report in reports {
        if let (Some(day), Ok(solved)) = (report.day, &report.result) {
            let bytes = solved.source.read().map_err(|problem| solved.source.blame(problem))?;
            inputs.push((report, day, solved, bytes));
        }
    }
    let pairs = || inputs.iter().flat_map(|input| input.2.runs.iter().map(move |run| (input, run)));

    let settings = options.solve.settings();
    let contenders = pairs()
        .map(|((_, day, _, bytes), run)| Contender::repeating(run, *day, bytes, settings, &clock));
    let timings = timing::interleaved(
        contenders.collect(),
        options.seconds,
        &Progress::counting("Timing", 1),
    );

    let entries =
        pairs().zip(timings).map(|((&(report, day, solved, ref bytes), run), timings)| Entry {
            report,
            day,
            solved,
            run,
            fingerprint: baseline::fingerprint(bytes),
            timings,
            change: None,
        });
    Ok(entries.collect())
}

impl Results<'_> {
    /// An entry's time over that of the fastest on its input, and over the fastest of all.
    fn ratios(&self, entry: &Entry<'_>) -> [f64; 2] {
        let fastest = |same_input: bool| {
            let rivals = self
                .entries
                .iter()
                .filter(|rival| !same_input || std::ptr::eq(rival.report, entry.report));
            // A search that gave up is no winner.
            let finishers = rivals.filter(|rival| !rival.run.is_over_budget());
            finishers
                .map(|rival| rival.timings.total.median)
                .min()
                .unwrap_or(entry.timings.total.median)
        };
        [true, false]
            .map(|same_input| entry.timings.total.median.div_duration_f64(fastest(same_input)))
    }

    fn warn_of_noise(&self) {
        let noisy = self.entries.iter().filter(|entry| entry.timings.is_noisy()).count();
        if noisy > 0 {
            output::remark(&format!(
                "warning: the machine was too noisy to trust {noisy} of {} timings (`!` in the table).\n\
                 Close other programs, or measure for longer with --seconds.",
                self.entries.len()
            ));
        }
    }
}
