//! The timings as a table for people, grouped by input.

use std::time::Duration;

use common::Part;
use engine::solve::PartRun;
use engine::timing::Summary;
use engine::words::{self, printable};
use itertools::{Itertools, chain};

use super::{Entry, Results};
use crate::output::{self, Table};
use crate::solve::Report;

/// The longest bar, in characters.
const BAR: usize = 6;
/// A longer command is cut short.
const LONGEST_NAME: usize = 26;

pub fn render(results: &Results<'_>, parts: &[Part]) -> String {
    let entries = &results.entries;
    let Some((fastest, slowest)) =
        entries.iter().map(|entry| entry.timings.total.median).minmax().into_option()
    else {
        return String::new();
    };
    let is_race = entries.iter().any(|entry| entry.process.is_some());
    let stages = match is_race {
        true => vec![">Parts".to_owned(), ">Start-up".to_owned()],
        false => chain!(
            [">Parse".to_owned()],
            parts.iter().map(|part| format!(">Part {}", part.number()))
        )
        .collect(),
    };
    let headings = chain!(
        [" Name".to_owned()],
        stages,
        [">Total", ">Runs", ">States", ">Here", ">All", ""].map(String::from)
    );
    let rows = entries
        .iter()
        .map(|entry| row(results, entry, bar(entry.timings.total.median, fastest, slowest)));
    let mut rows = Table::new(headings, rows.collect())
        .fitted(
            " Name",
            &["Runs", "Parse", "States", "All", "", "Part 1", "Part 2", "Parts", "Start-up"],
        )
        .lines()
        .into_iter();

    let mut lines = words::wrap(&results.machine.to_string(), output::width());
    lines.push(String::new());
    lines.extend(rows.next());
    for group in entries.chunk_by(|a, b| std::ptr::eq(a.report, b.report)) {
        let title = format!("{}: ", group[0].day.name());
        lines.push(format!(
            "{title}{}",
            words::shorten(
                &printable(&group[0].report.name),
                output::width().saturating_sub(title.len())
            )
        ));
        lines.extend(rows.by_ref().take(group.len()));
    }
    lines.extend(totals(entries).iter().flat_map(|total| words::wrap(total, output::width())));
    lines.push(String::new());

    let key = "Times are medians ± half the interquartile range. Here: the ratio to the fastest on the \
               same input. All: to the fastest in the table, which the bars show on a log scale.";
    let race =
        "Each time is a whole process. Start-up is the same process on the day's small example.";
    let notes = results
        .reports
        .iter()
        .flat_map(Report::notes)
        .chain([key.to_owned()])
        .chain(is_race.then(|| race.to_owned()))
        .chain(entries.iter().filter_map(delivery).unique());
    lines.extend(notes.flat_map(|note| words::wrap(&note, output::width())));
    if results.has_baseline {
        lines.push(String::new());
        lines.extend(changes(entries));
    }
    lines.join("\n") + "\n"
}

fn row(results: &Results<'_>, entry: &Entry<'_>, bar: String) -> Vec<String> {
    let (timings, run) = (&entry.timings, &entry.run);
    let part = |(run, &summary): (&PartRun, _)| {
        if run.is_over_budget() { run.outcome().to_string() } else { timing(summary) }
    };
    let mark = if timings.is_noisy() { '!' } else { ' ' };
    let stages = match &entry.process {
        Some(process) => {
            vec![entry.parts().iter().join(","), process.start_up.map(timing).unwrap_or_default()]
        }
        None => chain!([timing(timings.parse)], run.parts.iter().zip(&timings.parts).map(part))
            .collect(),
    };
    chain!(
        [format!("{mark}{}", words::shorten(&printable(entry.name()), LONGEST_NAME))],
        stages,
        [
            timing(timings.total),
            timings.runs.to_string(),
            run.states().map(words::count).unwrap_or_default()
        ],
        results.ratios(entry).map(words::ratio),
        [bar],
    )
    .collect()
}

fn delivery(entry: &Entry<'_>) -> Option<String> {
    let (command, delivery) = (entry.command()?, entry.process.as_ref()?.delivery.describe());
    Some(printable(&format!("`{command}` got each input {delivery}.")))
}

/// The sum over all the inputs, for each algorithm or program that solved every one of them.
fn totals(entries: &[Entry<'_>]) -> Vec<String> {
    let inputs = entries.chunk_by(|a, b| std::ptr::eq(a.report, b.report)).count();
    let total = |(name, parts): (&str, Vec<u8>)| {
        let own = entries
            .iter()
            .filter(|it| it.name() == name && it.parts() == parts && !it.run.is_over_budget());
        let times = own.map(|entry| entry.timings.total.median).collect_vec();
        (times.len() == inputs)
            .then(|| format!("{} {}", printable(name), words::time(times.iter().sum())))
    };
    let totals =
        entries.iter().map(|it| (it.name(), it.parts())).unique().filter_map(total).join(", ");
    let is_wanted = inputs > 1 && !totals.is_empty();
    if is_wanted {
        vec![String::new(), format!("Total for all {inputs} inputs: {totals}.")]
    } else {
        Vec::new()
    }
}

fn timing(summary: Summary) -> String {
    let percent = (summary.relative_spread() * 100.0).min(99.0);
    format!("{} {:>4}", words::time(summary.median).replace(' ', ""), format!("±{percent:.0}%"))
}

/// From an eighth of a character for the fastest to the whole length for the slowest.
fn bar(time: Duration, fastest: Duration, slowest: Duration) -> String {
    let share =
        time.div_duration_f64(fastest).ln() / slowest.div_duration_f64(fastest).max(2.0).ln();
    let eighths = 1 + (share * (BAR * 8 - 1) as f64) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn changes(entries: &[Entry<'_>]) -> Vec<String> {
    let row = |entry: &Entry<'_>| {
        let [before, percent, verdict] = match entry.change {
            None => [String::new(), String::new(), "not in the baseline".to_owned()],
            Some(change) => [
                words::time(Duration::from_nanos(change.median_nanos)),
                format!("{:+.1}%", (change.ratio - 1.0) * 100.0),
                match (change.beyond_noise, change.ratio < 1.0) {
                    (false, _) => "within the noise",
                    (true, true) => "faster, beyond the noise",
                    (true, false) => "slower, beyond the noise",
                }
                .to_owned(),
            ],
        };
        let now = words::time(entry.timings.total.median);
        vec![
            printable(&entry.report.name),
            words::shorten(&printable(entry.name()), LONGEST_NAME),
            before,
            now,
            percent,
            verdict,
        ]
    };
    let headings = ["Input", "Algorithm", ">Baseline", ">Now", ">Change", ""].map(String::from);
    Table::new(headings, entries.iter().map(row).collect())
        .fitted("Input", &["Baseline", "Now", "Algorithm"])
        .lines()
}
