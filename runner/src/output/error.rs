//! Showing an error, with its place marked.

use anstyle::{AnsiColor, Style};
use common::Place;
use engine::words::{printable, shorten};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::error::Error;

const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::BrightRed.on_default().bold();
const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
/// The most columns shown on each side of the place. Escapes and wide characters take several.
const SIDE: usize = 60;

/// Prints an error on standard error.
pub fn complain(error: &Error) {
    let message = printable(&error.to_string());
    let line = error.place().map(marked_line).unwrap_or_default();
    super::remark(&format!("{RED}error{RED:#}{BOLD}: {message}{BOLD:#}{line}"));
}

/// The input's line, with the column marked.
fn marked_line(place: &Place) -> String {
    let (before, after) = place.excerpt();
    let (before, mut after) = (shorten(&printable(before), SIDE), printable(after));
    if let Some((end, _)) = after.char_indices().find(|&(at, _)| after[..at].width() >= SIDE) {
        after.replace_range(end.., "…");
    }
    let mark = "^".repeat(after.chars().next().and_then(char::width).unwrap_or(1).max(1));
    let (number, indent) = (place.line().to_string(), " ".repeat(before.width()));
    let margin = format!("\n{} {BLUE}|{BLUE:#}", " ".repeat(number.len()));
    format!("{margin}\n{BLUE}{number} |{BLUE:#} {before}{after}{margin} {indent}{RED}{mark}{RED:#}")
}

#[test]
fn the_mark_stands_under_a_wide_character_that_follows_an_escape() {
    let error = day15_chiton::parse("1163751\n1163751\n\t1迷63751\n1163751").unwrap_err();
    let shown = anstream::adapter::strip_str(&marked_line(error.place().unwrap())).to_string();
    assert_eq!(shown, "\n  |\n3 | \\t1迷63751\n  |    ^^");
}
