//! Users' text in Markdown.

use engine::words::printable;

/// `cell` with all that could be markup or a link escaped.
pub fn never_markup(cell: &str) -> String {
    let mut text = String::new();
    for c in printable(cell).chars() {
        if "\\`*_[]<>|&~!#$:@".contains(c) || (c == '.' && text.ends_with("www")) {
            text.push('\\');
        }
        text.push(c);
    }
    text
}
