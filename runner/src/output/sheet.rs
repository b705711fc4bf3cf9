//! Flat rows, for CSV and Markdown.

use engine::words::printable;
use itertools::Itertools;

use crate::error::Error;

pub struct Sheet {
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn csv(&self) -> Result<String, Error> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = || {
            writer.write_record(&self.columns)?;
            self.rows.iter().try_for_each(|row| {
                writer.write_record(row.iter().map(|cell| never_a_formula(cell)))
            })
        };
        write().map_err(|error| Error::Output(error.into()))?;
        let bytes = writer.into_inner().map_err(|error| Error::Output(error.into_error()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// A table of the columns that are not empty.
    pub fn markdown(&self) -> String {
        let is_used = |&column: &usize| {
            self.rows.is_empty() || self.rows.iter().any(|row| !row[column].is_empty())
        };
        let used = (0..self.columns.len()).filter(is_used).collect_vec();
        let line = |cell: &dyn Fn(usize) -> String| {
            format!("| {} |\n", used.iter().map(|&at| cell(at)).join(" | "))
        };

        let heading = line(&|at| self.columns[at].replace('_', " ")) + &line(&|_| "---".to_owned());
        heading + &self.rows.iter().map(|row| line(&|at| never_markup(&row[at]))).join("")
    }
}

/// A spreadsheet runs a cell that starts with one of these, unless a quote comes first. No number
/// in a report is negative, so none is touched.
fn never_a_formula(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

fn never_markup(cell: &str) -> String {
    let mut text = String::new();
    for c in printable(cell).chars() {
        if "\\`*_[]<>|&~!#$:@".contains(c) || (c == '.' && text.ends_with("www")) {
            text.push('\\');
        }
        text.push(c);
    }
    text
}

/// A value as a cell, which is empty if there is none.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
