//! Aligned columns for a terminal.
//!
//! Cells are one line each, so padding is all it takes. A table crate's general layout, which
//! runs on one thread, held back the speed-up on a large folder.

use std::iter::repeat_n;

use anstyle::{AnsiColor, Style};
use engine::words::shorten;
use unicode_width::UnicodeWidthStr;

/// The most columns that a report takes.
pub const WIDTH: usize = 100;

const GAP: usize = 2;

pub struct Table {
    /// The headings, then the other rows.
    rows: Vec<Vec<String>>,
    is_right_aligned: Vec<bool>,
}

impl Table {
    /// A heading that starts with `>` aligns its column to the right.
    pub fn new(headings: impl IntoIterator<Item = String>, mut rows: Vec<Vec<String>>) -> Self {
        let split = |heading: String| (heading.starts_with('>'), heading.replace('>', ""));
        let (is_right_aligned, headings) = headings.into_iter().map(split).unzip();
        rows.insert(0, headings);
        Self { rows, is_right_aligned }
    }

    /// Cuts the cells of one column short, as far as the table needs to fit.
    pub fn squeezing(mut self, column: usize) -> Self {
        let widths = self.widths();
        let excess =
            (widths.iter().sum::<usize>() + GAP * (widths.len() - 1)).saturating_sub(WIDTH);
        for row in self.rows.iter_mut().skip(1).filter(|_| excess > 0) {
            row[column] = shorten(&row[column], widths[column].saturating_sub(excess).max(1));
        }
        self
    }

    /// The headings' line, then a line for each row.
    pub fn lines(self) -> Vec<String> {
        let (widths, bold) = (self.widths(), Style::new().bold());
        let mut lines: Vec<String> = self.rows.iter().map(|row| self.line(row, &widths)).collect();
        lines[0] = format!("{bold}{}{bold:#}", lines[0]);
        lines
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let mut line = String::with_capacity(WIDTH);
        for ((cell, width), &is_right_aligned) in row.iter().zip(widths).zip(&self.is_right_aligned)
        {
            let padding = width - cell.width();
            let before = if is_right_aligned { padding } else { 0 };
            line.extend(repeat_n(' ', before));
            match cell.as_str() {
                "✓" => line += &format!("{0}✓{0:#}", AnsiColor::Green.on_default()),
                "✗" => line += &format!("{0}✗{0:#}", AnsiColor::Red.on_default()),
                _ => line += cell,
            }
            line.extend(repeat_n(' ', padding - before + GAP));
        }
        line.truncate(line.trim_end().len());
        line
    }

    fn widths(&self) -> Vec<usize> {
        let widest = |column: usize| self.rows.iter().map(|row| row[column].width()).max();
        (0..self.is_right_aligned.len()).filter_map(widest).collect()
    }
}
