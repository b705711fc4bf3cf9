//! What the terminal can do, and how large it is.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

/// The columns where there is no window, and the most that a report takes in any.
const WIDTH: usize = 100;
/// Where there is no window: enough rows for a real scan, a cell to a character.
const PIPED_ROWS: usize = 110;

/// Whether `stream` is a terminal that obeys cursor codes. Only on Windows may `TERM` be unset.
pub fn can_redraw(stream: &impl IsTerminal) -> bool {
    let kind = env::var_os("TERM").filter(|kind| !kind.is_empty());
    stream.is_terminal() && kind.map_or(cfg!(windows), |kind| kind != "dumb")
}

/// The columns and rows to draw in, which leave a row for the prompt.
pub fn window() -> [usize; 2] {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((columns, rows)) => [columns.0.into(), usize::from(rows.0).saturating_sub(1)],
        None => [("COLUMNS", WIDTH), ("LINES", PIPED_ROWS)].map(|(name, default)| {
            let value = env::var(name).ok().and_then(|value| value.parse::<u16>().ok());
            value.map_or(default, usize::from)
        }),
    }
}

/// The columns that a report may take.
pub fn width() -> usize {
    static COLUMNS: LazyLock<usize> = LazyLock::new(|| window()[0].clamp(20, WIDTH));
    *COLUMNS
}
