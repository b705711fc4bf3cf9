//! Aligned columns for a terminal.

use anstyle::{AnsiColor, Style};
use comfy_table::CellAlignment;
use unicode_width::UnicodeWidthStr;

use super::shorten;

/// The most columns that a report takes.
pub const WIDTH: usize = 100;

const GAP: u16 = 2;

pub struct Table {
    /// Each column's heading, which starts with `>` if the column is aligned to the right.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = String>, rows: Vec<Vec<String>>) -> Self {
        Self { headings: headings.into_iter().collect(), rows }
    }

    /// Cuts the cells of one column short, as far as the table needs to fit.
    pub fn squeezing(mut self, column: usize) -> Self {
        let width_of = |column: usize| {
            let cells = self.rows.iter().map(|row| row[column].width());
            // An empty column still takes one character.
            cells.fold(1, usize::max).max(self.headings[column].trim_start_matches('>').width())
        };
        let others = (0..self.headings.len()).filter(|&other| other != column);
        let room =
            WIDTH.saturating_sub(others.map(|other| width_of(other) + usize::from(GAP)).sum());
        for row in &mut self.rows {
            row[column] = shorten(&row[column], room.max(5));
        }
        self
    }

    /// The heading's line, then a line for each row.
    pub fn lines(self) -> Vec<String> {
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::NOTHING);
        table.set_header(self.headings.iter().map(|heading| heading.trim_start_matches('>')));
        table.add_rows(self.rows);
        for (column, heading) in table.column_iter_mut().zip(&self.headings) {
            column.set_padding((0, GAP));
            if heading.starts_with('>') {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }

        let paint = |text: &str, style: Style| format!("{style}{text}{style:#}");
        let (right, wrong) =
            (paint("✓", AnsiColor::Green.on_default()), paint("✗", AnsiColor::Red.on_default()));
        let styled = |(index, line): (usize, String)| match index {
            0 => paint(line.trim_end(), Style::new().bold()),
            _ => line.trim_end().replace('✓', &right).replace('✗', &wrong),
        };
        table.lines().enumerate().map(styled).collect()
    }
}
