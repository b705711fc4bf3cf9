//! Flat rows, for CSV and Markdown.

use engine::words::printable;
use itertools::Itertools;

use super::Table;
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
        let headings = used.iter().map(|&at| self.columns[at].replace('_', " "));
        let row = |row: &Vec<String>| used.iter().map(|&at| row[at].clone()).collect();
        Table::new(headings, self.rows.iter().map(row).collect()).markdown()
    }
}

/// A spreadsheet runs a cell that starts with one of these, unless a quote comes first. No number
/// in a report is negative, so none is touched.
fn never_a_formula(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

/// A value as a cell, which is empty if there is none.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
