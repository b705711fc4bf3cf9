//! Aligned columns for a terminal.
//!
//! Cells are one line each, so padding is all it takes. A table crate's general layout, which
//! runs on one thread, held back the speed-up on a large folder.

use std::iter::repeat_n;

use anstyle::{AnsiColor, Style};
use engine::words::shorten;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::never_markup;

/// A name is not cut shorter than this while a column can be left out instead.
const LEAST_NAME: usize = 16;

const GAP: usize = 2;

pub struct Table {
    /// The headings, then the other rows.
    rows: Vec<Vec<String>>,
    is_right_aligned: Vec<bool>,
}

impl Table {
    /// A heading that starts with `>` aligns its column to the right.
    pub fn new(headings: impl IntoIterator<Item = String>, mut rows: Vec<Vec<String>>) -> Self {
        let split = |heading: String| match heading.strip_prefix('>') {
            Some(heading) => (true, heading.to_owned()),
            None => (false, heading),
        };
        let (is_right_aligned, headings) = headings.into_iter().map(split).unzip();
        rows.insert(0, headings);
        Self { rows, is_right_aligned }
    }

    /// Fits the table to the terminal. It cuts the cells under `squeezed` short, and if that is not
    /// enough, leaves out the `dispensable` columns, the first first.
    pub fn fitted(mut self, squeezed: &str, dispensable: &[&str]) -> Self {
        let column =
            |table: &Self, heading: &str| table.rows[0].iter().position(|it| it == heading);
        let excess = |table: &Self| {
            let widths = table.widths();
            (widths.iter().sum::<usize>() + GAP * (widths.len() - 1)).saturating_sub(super::width())
        };
        let name = |table: &Self| column(table, squeezed).map_or(0, |at| table.widths()[at]);
        for heading in if excess(&self) > 0 { dispensable } else { &[] } {
            if let Some(at) = column(&self, heading)
                .filter(|_| excess(&self) > name(&self).saturating_sub(LEAST_NAME))
            {
                self.rows.iter_mut().for_each(|row| drop(row.remove(at)));
                self.is_right_aligned.remove(at);
            }
        }
        if let Some(at) = column(&self, squeezed).filter(|_| excess(&self) > 0) {
            let width = name(&self).saturating_sub(excess(&self)).max(squeezed.len());
            self.rows.iter_mut().for_each(|row| row[at] = shorten(&row[at], width));
        }
        self
    }

    /// The table in Markdown.
    pub fn markdown(&self) -> String {
        let rule = self.is_right_aligned.iter().map(|&right| if right { "---:" } else { "---" });
        let mut lines =
            self.rows.iter().map(|row| row.iter().map(|it| never_markup(it)).join(" | "));
        let heading = lines.next().into_iter().chain([rule.collect_vec().join(" | ")]);
        heading.chain(lines).map(|line| format!("| {line} |\n")).collect()
    }

    /// The headings' line, then a line for each row.
    pub fn lines(self) -> Vec<String> {
        let (widths, bold) = (self.widths(), Style::new().bold());
        let mut lines: Vec<String> = self.rows.iter().map(|row| self.line(row, &widths)).collect();
        lines[0] = format!("{bold}{}{bold:#}", lines[0]);
        lines
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let mut line = String::new();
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

/// A bar that fills this `share` of `length` characters, and is never quite empty.
pub fn bar(share: f64, length: usize) -> String {
    let eighths = ((share * (length * 8) as f64).round() as usize).clamp(1, length * 8);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
