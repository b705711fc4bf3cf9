//! The timings for programs: JSON, and flat rows for CSV. Programs depend on these
//! fields, so add to them, but never rename or remove one.

use engine::timing::Summary;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::baseline::Change;
use super::machine::Machine;
use super::{Entry, Results};
use crate::output::Sheet;
use crate::solve::{Heading, PartRow};

/// A refused input's row has no timings.
#[derive(Serialize)]
pub struct TimedRow<'a> {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    total: Nanos,
    runs: usize,
    noisy: bool,
    ratio_on_input: Option<f64>,
    ratio_overall: Option<f64>,
    parse: Nanos,
    parts: Vec<TimedPart>,
    baseline: Option<Change>,
    #[serde(flatten)]
    machine: &'a Machine,
    whole_process: bool,
    program: Option<String>,
    start_up_nanos: Option<u128>,
    delivery: Option<&'static str>,
    peak_bytes: Option<u64>,
}

#[derive(Clone, Copy, Serialize)]
struct Nanos {
    median_nanos: Option<u128>,
    spread_nanos: Option<u128>,
}

#[derive(Serialize)]
struct TimedPart {
    #[serde(flatten)]
    result: PartRow,
    #[serde(flatten)]
    time: Nanos,
}

impl Nanos {
    fn of(summary: Option<Summary>) -> Self {
        Self {
            median_nanos: summary.map(|summary| summary.median.as_nanos()),
            spread_nanos: summary.map(|summary| summary.spread.as_nanos()),
        }
    }
}

pub fn rows<'a>(results: &'a Results<'_>) -> Vec<TimedRow<'a>> {
    let row = |report, entry: Option<&Entry<'_>>| {
        let (timings, ratios) =
            (entry.map(|entry| &entry.timings), entry.map(|entry| results.ratios(entry)));
        // The stages of a whole process cannot be seen.
        let process = entry.and_then(|entry| entry.process.as_ref());
        let stage = |time: Option<Summary>| Nanos::of(time.filter(|_| process.is_none()));
        let parts = entry.into_iter().flat_map(|entry| {
            let timed = entry.run.parts.iter().zip(&entry.timings.parts);
            timed.map(|(run, &time)| TimedPart {
                result: PartRow::new(entry.solved, run),
                time: stage(Some(time)),
            })
        });
        TimedRow {
            heading: Heading::new(report, entry.map(Entry::name)),
            total: Nanos::of(timings.map(|timings| timings.total)),
            runs: timings.map_or(0, |timings| timings.runs),
            noisy: timings.is_some_and(|timings| timings.is_noisy()),
            ratio_on_input: ratios.map(|[on_input, _]| on_input),
            ratio_overall: ratios.map(|[_, overall]| overall),
            parse: stage(timings.map(|timings| timings.parse)),
            parts: parts.collect(),
            baseline: entry.and_then(|entry| entry.change),
            machine: &results.machine,
            whole_process: process.is_some(),
            program: entry.and_then(Entry::command).map(str::to_owned),
            start_up_nanos: process
                .and_then(|process| process.start_up)
                .map(|time| time.median.as_nanos()),
            delivery: process.and_then(|process| Some(process.delivery.as_ref()?.name())),
            peak_bytes: process.and_then(|process| process.peak_bytes),
        }
    };

    let (mut rows, mut entries) = (Vec::new(), results.entries.iter().peekable());
    for report in results.reports {
        match &report.result {
            Ok(_) => {
                let own = entries.peeking_take_while(|entry| std::ptr::eq(entry.report, report));
                rows.extend(own.map(|entry| row(report, Some(entry))));
            }
            Err(_) => rows.push(row(report, None)),
        }
    }
    rows
}

pub fn sheet(results: &Results<'_>) -> Sheet {
    const COLUMNS: &str = "input year day algorithm median_nanos spread_nanos runs noisy \
        ratio_on_input ratio_overall parse_nanos part1_nanos part2_nanos part1_status part2_status \
        states baseline_nanos baseline_ratio beyond_noise processor vector_level error \
        whole_process program start_up_nanos peak_bytes baseline_states";
    let flatten = |row: TimedRow<'_>| {
        let states: Option<u64> = row.parts.iter().filter_map(|part| part.result.states).sum1();
        let baseline = json!(row.baseline);
        let mut nested = json!({
            "parse_nanos": row.parse.median_nanos,
            "states": states,
            "baseline_nanos": baseline["median_nanos"],
            "baseline_ratio": baseline["ratio"],
            "baseline_states": baseline["states"],
            "beyond_noise": baseline["beyond_noise"],
        });
        for number in [1, 2] {
            let part = json!(row.parts.iter().find(|it| it.result.part == number));
            nested[format!("part{number}_nanos")] = part["median_nanos"].clone();
            nested[format!("part{number}_status")] = part["status"].clone();
        }
        vec![json!(row), nested]
    };
    Sheet::new(COLUMNS, rows(results).into_iter().map(flatten))
}
