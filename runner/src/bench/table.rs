//! The timings as a table for people, grouped by input.

use std::cmp::Ordering;
use std::time::Duration;

use engine::solve::PartRun;
use engine::timing::Summary;
use engine::words::{self, printable};
use itertools::{Itertools, chain};

use super::comparison::Comparison;
use super::{Entry, Results};
use crate::output::{self, Table};
use crate::solve::Report;

/// A longer command is cut short.
const LONGEST_NAME: usize = 26;

pub fn render(results: &Results<'_>) -> String {
    if results.entries.is_empty() {
        return String::new();
    }
    let machine: Vec<String> = output::wrapped([results.machine.to_string()]);
    let mut blocks: Vec<Vec<String>> = vec![machine, by_input(results)];
    blocks.extend(results.options.baseline.is_some().then(|| changes(&results.entries)));
    let place: usize = if results.options.is_bare() { 1 } else { blocks.len() };
    blocks.insert(place, Comparison::of(results).lines());
    blocks.iter().map(|lines| lines.join("\n") + "\n").join("\n")
}

/// A row for each entry, under its input's name, and the key to those rows.
fn by_input(results: &Results<'_>) -> Vec<String> {
    let entries = &results.entries;
    let is_race = entries.iter().any(|entry| entry.process.is_some());
    let stages = match is_race {
        true => [">Parts", ">Start-up", ">Peak memory"].map(String::from).to_vec(),
        false => {
            let parts = results.options.solve.parts().into_iter();
            chain!([">Parse".to_owned()], parts.map(|part| format!(">Part {}", part.number())))
                .collect()
        }
    };
    let headings = chain!(
        [" Name".to_owned()],
        stages,
        [">Total", ">Runs", ">States", ">Ratio"].map(String::from)
    );
    let mut rows = Table::new(headings, entries.iter().map(|entry| row(results, entry)).collect())
        .fitted(
            " Name",
            &["Runs", "Parse", "States", "Part 1", "Part 2", "Parts", "Start-up", "Peak memory"],
        )
        .lines()
        .into_iter();

    let mut lines: Vec<String> = Vec::from_iter(rows.next());
    for group in entries.chunk_by(|a, b| std::ptr::eq(a.report, b.report)) {
        let title = format!("{}: ", group[0].day.name());
        let room = output::width().saturating_sub(title.len());
        lines.push(title + &words::shorten(&printable(&group[0].report.name), room));
        lines.extend(rows.by_ref().take(group.len()));
    }
    lines.push(String::new());

    let key = "Times are medians ± half the interquartile range. Ratio: to the fastest exact one on \
               the same input.";
    let race =
        "Each time is a whole process. Start-up is the same process on the day's small example.";
    lines.extend(output::wrapped(chain!(
        results.reports.iter().flat_map(Report::notes),
        [key.to_owned()],
        is_race.then(|| race.to_owned()),
        entries.iter().filter_map(delivery).unique()
    )));
    lines
}

fn row(results: &Results<'_>, entry: &Entry<'_>) -> Vec<String> {
    let (timings, run) = (&entry.timings, &entry.run);
    let part = |(run, &summary): (&PartRun, _)| {
        if run.is_over_budget() { run.outcome().to_string() } else { timing(summary) }
    };
    let mark = if timings.is_noisy() { '!' } else { ' ' };
    let stages = match &entry.process {
        Some(process) => vec![
            entry.parts().iter().join(","),
            output::cell(process.start_up.map(timing)),
            output::cell(process.peak_bytes.map(words::memory)),
        ],
        None => chain!([timing(timings.parse)], run.parts.iter().zip(&timings.parts).map(part))
            .collect(),
    };
    let [ratio, _] = results.ratios(entry);
    chain!(
        [format!("{mark}{}", words::shorten(&printable(entry.name()), LONGEST_NAME))],
        stages,
        [
            timing(timings.total),
            timings.runs.to_string(),
            output::cell(run.states().map(words::count))
        ],
        [if run.is_exact() { words::ratio(ratio) } else { "inexact".to_owned() }],
    )
    .collect()
}

fn delivery(entry: &Entry<'_>) -> Option<String> {
    let (command, process) = (entry.command()?, entry.process.as_ref()?);
    let delivery = format!("`{command}` got each input {}.", process.delivery.as_ref()?.describe());
    let place = process.copied.as_ref().map(|it| it.describe());
    Some(printable(&[delivery].into_iter().chain(place).join(" ")))
}

fn timing(summary: Summary) -> String {
    let percent = (summary.relative_spread() * 100.0).min(99.0);
    format!("{} {:>4}", words::time(summary.median).replace(' ', ""), format!("±{percent:.0}%"))
}

fn changes(entries: &[Entry<'_>]) -> Vec<String> {
    let row = |entry: &Entry<'_>| {
        let [before, percent, verdict] = match entry.change {
            None => [String::new(), String::new(), "not in the baseline".to_owned()],
            Some(change) => [
                words::time(Duration::from_nanos(change.median_nanos)),
                format!("{:+.1}%", (change.ratio - 1.0) * 100.0),
                change.verdict().to_owned(),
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
            output::cell(change_in_states(entry)),
        ]
    };
    let headings =
        ["Input", "Algorithm", ">Baseline", ">Now", ">Change", "", ">States"].map(String::from);
    Table::new(headings, entries.iter().map(row).collect())
        .fitted("Input", &["Baseline", "Now", "Algorithm", "States"])
        .lines()
}

/// How many more states were expanded than in the baseline, if both runs counted them.
fn change_in_states(entry: &Entry<'_>) -> Option<String> {
    let (before, now) = (entry.change?.states?, entry.run.states()?);
    Some(match now.cmp(&before) {
        Ordering::Equal => "same".to_owned(),
        Ordering::Greater => format!("+{}", words::count(now - before)),
        Ordering::Less => format!("-{}", words::count(before - now)),
    })
}
