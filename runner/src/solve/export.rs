//! The results for programs: JSON, and flat rows for CSV and Markdown. Programs depend on these
//! fields, so add to them, but never rename or remove one.

use common::{Outcome, Size};
use engine::solve::PartRun;
use serde::Serialize;
use serde_json::json;

use super::{Report, Solved};
use crate::output::Sheet;

/// What every row begins with.
#[derive(Serialize)]
pub struct Heading {
    input: String,
    year: Option<u16>,
    day: Option<u8>,
    algorithm: Option<String>,
    error: Option<String>,
    size: Option<SizeRow>,
}

#[derive(Clone, Copy, Serialize)]
struct SizeRow {
    width: u32,
    height: u32,
}

impl Heading {
    pub fn new(report: &Report, algorithm: Option<&str>) -> Self {
        Self {
            input: report.name.clone(),
            year: report.day.map(|day| day.year()),
            day: report.day.map(|day| day.day()),
            algorithm: algorithm.map(str::to_owned),
            error: report.result.as_ref().err().map(ToString::to_string),
            size: report
                .result
                .as_ref()
                .ok()
                .and_then(|solved| solved.size)
                .map(|Size { width, height }| SizeRow { width, height }),
        }
    }
}

/// One part's result, without its time.
#[derive(Serialize)]
pub struct PartRow {
    pub part: u8,
    status: &'static str,
    answer: Option<u64>,
    correct: Option<bool>,
    pub states: Option<u64>,
    pub excess: Option<u64>,
    stopped_at_minute: Option<u64>,
}

impl PartRow {
    pub fn new(solved: &Solved, run: &PartRun) -> Self {
        let (status, stopped_at_minute) = match run.outcome() {
            Outcome::Solved(_) => ("solved", None),
            Outcome::UpperBound(_) => ("upper-bound", None),
            Outcome::NoRoute => ("no-route", None),
            Outcome::OverBudget(stop) => ("over-budget", stop.minute()),
            _ => ("unknown", None),
        };
        Self {
            part: run.part.number(),
            status,
            answer: run.outcome().number(),
            correct: solved.is_right(run),
            states: run.solution.states(),
            excess: solved.excess(run),
            stopped_at_minute,
        }
    }
}

#[derive(Serialize)]
pub struct SolvedRow {
    #[serde(flatten)]
    heading: Heading,
    parse_nanos: Option<u128>,
    parts: Vec<TimedPart>,
}

#[derive(Serialize)]
struct TimedPart {
    #[serde(flatten)]
    result: PartRow,
    nanos: u128,
}

/// A row for each input and algorithm, or one for a refused input.
pub fn rows(reports: &[Report]) -> Vec<SolvedRow> {
    let mut rows = Vec::new();
    for report in reports {
        let Ok(solved) = &report.result else {
            rows.push(SolvedRow {
                heading: Heading::new(report, None),
                parse_nanos: None,
                parts: Vec::new(),
            });
            continue;
        };
        let part = |run: &PartRun| TimedPart {
            result: PartRow::new(solved, run),
            nanos: run.time.as_nanos(),
        };
        rows.extend(solved.runs.iter().map(|run| SolvedRow {
            heading: Heading::new(report, Some(run.algorithm.name())),
            parse_nanos: Some(run.parse_time.as_nanos()),
            parts: run.parts.iter().map(part).collect(),
        }));
    }
    rows
}

/// A row for each input, algorithm and part.
pub fn sheet(reports: &[Report]) -> Sheet {
    const COLUMNS: &str = "input year day algorithm part status answer correct states excess \
                           stopped_at_minute nanos error width height";
    let flatten = |row: SolvedRow| {
        // A refused input has no parts, and still gets a row.
        let indices = 0..row.parts.len().max(1);
        let size = json!(row.heading.size);
        let size = json!({"width": size["width"], "height": size["height"]});
        indices.map(move |at| vec![json!(row), json!(row.parts.get(at)), size.clone()])
    };
    Sheet::new(COLUMNS, rows(reports).into_iter().flat_map(flatten))
}
