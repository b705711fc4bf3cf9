//! The results as a table for people.

use std::time::Duration;

use common::Part;
use engine::words::{self, printable};
use itertools::{Itertools, chain};

use super::{Report, days};
use crate::cli::SolveOptions;
use crate::output::{self, Table};

pub fn render(
    reports: &[Report],
    options: &SolveOptions,
    records: bool,
    wall_time: Duration,
    threads: usize,
) -> String {
    let lines: Vec<String> = match options.is_side_by_side() {
        true => days::render(reports, &options.parts(), !records),
        false => by_input(reports, &options.parts()),
    };
    if lines.is_empty() {
        return String::new();
    }
    let manner = if threads == 1 {
        "on 1 thread".to_owned()
    } else {
        format!("in parallel on {threads} threads")
    };
    let footer = [
        format!("Wall time {}, {manner}.", words::time(wall_time)),
        "This is one cold run. For timings to trust, use `runner bench`.".to_owned(),
    ];
    let notes = output::wrapped(reports.iter().flat_map(Report::notes).chain(footer));
    chain!(lines, notes).join("\n") + "\n"
}

/// A row for each input and algorithm.
fn by_input(reports: &[Report], parts: &[Part]) -> Vec<String> {
    let headings = chain!(
        ["Puzzle", "Input", ">Size"].map(String::from),
        parts.iter().map(|part| format!(">Part {}", part.number())),
        ["", "Algorithm", ">States", ">Time"].map(String::from),
    );
    let mut rows = Vec::new();
    for report in reports {
        let (Some(day), Ok(solved)) = (report.day, &report.result) else { continue };
        for run in &solved.runs {
            let mut row =
                vec![day.name().to_owned(), printable(&report.name), output::cell(solved.size)];
            row.extend(solved.results(std::slice::from_ref(run), parts));
            let states = output::cell(run.states().map(words::count));
            row.extend([run.algorithm.to_string(), states, words::time(run.time())]);
            rows.push(row);
        }
    }
    if rows.is_empty() {
        return Vec::new();
    }
    let dispensable = ["States", "Puzzle", "Time", "Size", "Algorithm"];
    let mut lines = Table::new(headings, rows).fitted("Input", &dispensable).lines();
    lines.push(String::new());
    lines
}
