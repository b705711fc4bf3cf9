//! The results for programs: JSON, and flat rows for CSV and Markdown. Programs depend on these
//! fields, so add to them, but never rename or remove one.

use common::{Outcome, Size};
use engine::solve::PartRun;
use itertools::chain;
use serde::Serialize;

use super::{Report, Solved};
use crate::output::{Sheet, cell};

/// What every row begins with.
#[derive(Serialize)]
pub struct Heading {
    input: String,
    year: Option<u16>,
    day: Option<u8>,
    algorithm: Option<String>,
    pub error: Option<String>,
    size: Option<SizeRow>,
}

#[derive(Clone, Copy, Serialize)]
struct SizeRow {
    width: u32,
    height: u32,
}

impl Heading {
    pub const COLUMNS: [&str; 4] = ["input", "year", "day", "algorithm"];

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

    pub fn cells(&self) -> [String; 4] {
        [self.input.clone(), cell(self.year), cell(self.day), cell(self.algorithm.as_ref())]
    }
}

/// One part's result, without its time.
#[derive(Serialize)]
pub struct PartRow {
    pub part: u8,
    pub status: &'static str,
    pub answer: Option<u64>,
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
    const OF_PART: [&str; 8] =
        ["part", "status", "answer", "correct", "states", "excess", "stopped_at_minute", "nanos"];
    let cells = |TimedPart { result: part, nanos }: &TimedPart| -> [String; OF_PART.len()] {
        [
            part.part.to_string(),
            part.status.to_owned(),
            cell(part.answer),
            cell(part.correct),
            cell(part.states),
            cell(part.excess),
            cell(part.stopped_at_minute),
            nanos.to_string(),
        ]
    };

    let mut sheet = Sheet {
        columns: chain!(Heading::COLUMNS, OF_PART, ["error", "width", "height"]).collect(),
        rows: Vec::new(),
    };
    for SolvedRow { heading, parts, .. } in rows(reports) {
        let refusal = parts.is_empty().then(Default::default);
        for part in parts.iter().map(cells).chain(refusal) {
            sheet.rows.push(
                chain!(
                    heading.cells(),
                    part,
                    [
                        cell(heading.error.as_ref()),
                        cell(heading.size.map(|size| size.width)),
                        cell(heading.size.map(|size| size.height))
                    ]
                )
                .collect(),
            );
        }
    }
    sheet
}
