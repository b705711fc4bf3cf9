//! The results as a table for people.

use std::time::Duration;

use common::Part;
use engine::solve::{PartRun, Run};
use engine::words::{self, printable};
use itertools::{Itertools, chain};

use super::{Report, Solved};
use crate::cli::SolveOptions;
use crate::output::{self, Table};

pub fn render(
    reports: &[Report],
    options: &SolveOptions,
    wall_time: Duration,
    threads: usize,
) -> String {
    let (parts, side_by_side) = (options.parts(), options.is_side_by_side());
    let tail: &[&str] = if side_by_side {
        &["Search", ">Time", ">fast", ">Ratio"]
    } else {
        &["Algorithm", ">States", ">Time"]
    };
    let headings = chain!(
        ["Puzzle", "Input", ">Size"].map(String::from),
        parts.iter().map(|part| format!(">Part {}", part.number())),
        [String::new()],
        tail.iter().map(|&heading| heading.to_owned()),
    );

    let (mut rows, mut summed) = (Vec::new(), Duration::ZERO);
    for report in reports {
        let (Some(day), Ok(solved)) = (report.day, &report.result) else { continue };
        summed += solved.runs.iter().map(Run::time).sum();
        let row = |runs: &[Run], tail: Vec<String>| {
            chain!(
                [day.name().to_owned(), printable(&report.name), output::cell(solved.size)],
                results(solved, runs, &parts),
                tail
            )
            .collect()
        };
        match &solved.runs[..] {
            both @ [search, fast] if side_by_side => rows.push(row(both, comparison(search, fast))),
            runs => rows.extend(runs.chunks(1).map(|one| row(one, effort(&one[0])))),
        }
    }
    if rows.is_empty() {
        return String::new();
    }

    let footer = [
        format!(
            "Wall time {} on {threads} thread{}; the times above sum to {}.",
            words::time(wall_time),
            if threads == 1 { "" } else { "s" },
            words::time(summed),
        ),
        "This is one cold, parallel run. For timings to trust, use `runner bench`.".to_owned(),
    ];
    let notes = reports.iter().flat_map(Report::notes).chain(footer);
    let table = Table::new(headings, rows)
        .fitted(
            "Input",
            &["Search", "States", "Puzzle", "Ratio", "Time", "fast", "Size", "Algorithm"],
        )
        .lines();
    chain!(table, [String::new()], notes.flat_map(|note| words::wrap(&note, output::width())))
        .join("\n")
        + "\n"
}

/// Each part's result, and the check mark. Of several runs, the last with an exact result speaks.
fn results(solved: &Solved, runs: &[Run], parts: &[Part]) -> Vec<String> {
    let all = || runs.iter().flat_map(|run| &run.parts);
    let result = |&part: &Part| {
        let best = all().filter(|run| run.part == part).max_by_key(|run| run.outcome().is_exact());
        best.map(PartRun::outcome).map(|outcome| outcome.to_string()).unwrap_or_default()
    };
    let mark = match all().filter_map(|run| solved.is_right(run)).min() {
        Some(true) => "✓",
        Some(false) => "✗",
        None => "",
    };
    parts.iter().map(result).chain([mark.to_owned()]).collect()
}

fn comparison(search: &Run, fast: &Run) -> Vec<String> {
    let time = |run: &Run| {
        if run.is_over_budget() { "over budget".to_owned() } else { words::time(run.time()) }
    };
    let is_fair = !search.is_over_budget() && !fast.is_over_budget();
    let ratio = is_fair.then(|| words::ratio(search.time().div_duration_f64(fast.time())));
    vec![search.algorithm.to_string(), time(search), time(fast), ratio.unwrap_or_default()]
}

fn effort(run: &Run) -> Vec<String> {
    let states = run.states().map(words::count).unwrap_or_default();
    vec![run.algorithm.to_string(), states, words::time(run.time())]
}
