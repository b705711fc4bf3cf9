//! Flat rows, for CSV and Markdown.

use engine::words::printable;
use itertools::Itertools;
use serde_json::Value;

use super::Table;
use crate::error::Error;

pub struct Sheet {
    columns: Vec<&'static str>,
    rows: Vec<Vec<String>>,
}

impl Sheet {
    /// `columns` has their names, with spaces between. Each of the `rows` is a few JSON objects, and
    /// a cell is the field of its column's name, from the first object that has such a field.
    /// Panics if none has, unless one is null: that is the part of a row that was never solved.
    pub fn new(columns: &'static str, rows: impl IntoIterator<Item = Vec<Value>>) -> Self {
        let columns = columns.split_whitespace().collect_vec();
        let cell = |objects: &[Value], name: &str| match objects.iter().find_map(|it| it.get(name))
        {
            None if !objects.contains(&Value::Null) => panic!("no field for the column `{name}`"),
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => text.clone(),
            Some(ratio) if ratio.is_f64() => format!("{:.3}", ratio.as_f64().unwrap_or_default()),
            Some(other) => other.to_string(),
        };
        let row = |objects: Vec<Value>| columns.iter().map(|name| cell(&objects, name)).collect();
        Self { rows: rows.into_iter().map(row).collect(), columns }
    }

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

#[test]
#[should_panic = "no field for the column `anwser`"]
fn a_misspelt_column_fails() {
    Sheet::new("anwser", [vec![serde_json::json!({"answer": 40})]]);
}
