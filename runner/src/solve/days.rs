//! The table of a bare `runner`: the days side by side, with the `pathfinding` search and `fast`.

use std::time::Duration;

use common::Part;
use engine::solve::Run;
use engine::words::{self, printable};
use itertools::{Itertools, chain};

use super::Report;
use super::role::{self, Cast, Role};
use crate::output::{self, Table};

/// The table's lines, and one for the examples.
pub fn render(reports: &[Report], parts: &[Part]) -> Vec<String> {
    let (shown, others): (Vec<_>, Vec<_>) = role::cast(reports, false)
        .into_iter()
        .partition(|it| it.stands_for_its_day || it.solved.has_problem());
    if shown.is_empty() {
        return Vec::new();
    }
    let has_names = shown.iter().any(|it| it.role != Role::Generated)
        || !shown.iter().map(|it| it.day.name()).all_unique();
    let (search_total, fast_total) = (total(&shown, 0), total(&shown, 1));

    let headings = chain!(
        ["Puzzle".to_owned()],
        has_names.then(|| "Input".to_owned()),
        parts.iter().map(|part| format!(">Part {}", part.number())),
        ["", ">pathfinding", ">fast", "Share"].map(String::from),
    )
    .collect_vec();
    let row = |it: &Cast<'_>| {
        let (search, fast) = (&it.solved.runs[0], &it.solved.runs[1]);
        let share = fast_total.map(|total| fast.time().div_duration_f64(total));
        chain!(
            [it.day.name().to_owned()],
            has_names.then(|| short_name(&it.report.name)),
            it.solved.results(&it.solved.runs, parts),
            [
                format!("{} {:>7}", search.algorithm, time(finished_in(search))),
                time(finished_in(fast))
            ],
            [output::cell(share.map(|share| output::bar(share, if has_names { 5 } else { 16 })))],
        )
        .collect()
    };
    let mut last = vec![String::new(); headings.len() - 3];
    last[0] = "Total".to_owned();
    last.extend([time(search_total), time(fast_total), String::new()]);

    let table = Table::new(headings, shown.iter().map(row).chain([last]).collect());
    // From 80 columns up, only a long name gives way.
    let dispensable: &[&str] = if output::width() < 80 { &["Share", "pathfinding"] } else { &[] };
    let ratio = search_total.zip(fast_total).map(|(search, fast)| {
        format!(
            "In all, the searches took {} as long as fast.",
            words::ratio(search.div_duration_f64(fast))
        )
    });
    let sentences = output::wrapped(chain!(examples(&others, parts), ratio));
    chain!(table.fitted("Input", dispensable).lines(), [String::new()], sentences).collect()
}

fn examples(others: &[Cast<'_>], parts: &[Part]) -> Option<String> {
    let said = |it: &Cast<'_>| {
        format!(
            "{} {}",
            it.day.name(),
            it.solved.results(&it.solved.runs, parts).join(" ").trim_end()
        )
    };
    let said = others.iter().filter(|it| it.role == Role::Example).map(said).unique().join(", ");
    (!said.is_empty()).then(|| format!("Examples: {said}"))
}

/// The sum over each input's `index`th run, if they all finished.
fn total(inputs: &[Cast<'_>], index: usize) -> Option<Duration> {
    inputs.iter().map(|it| finished_in(&it.solved.runs[index])).sum()
}

fn finished_in(run: &Run) -> Option<Duration> {
    (!run.is_over_budget()).then(|| run.time())
}

fn time(time: Option<Duration>) -> String {
    time.map_or("gave up".to_owned(), words::time)
}

/// They are all in or below `inputs/`, and nearly all end alike.
fn short_name(path: &str) -> String {
    let name = path.split_once("inputs").map_or(path, |(_, within)| &within[1..]);
    printable(name.strip_suffix(".txt").unwrap_or(name))
}
