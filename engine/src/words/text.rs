//! Making text safe to print, and fitting it to a screen.

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether `c` is unsafe to print: a control character, or a Unicode character that breaks a line
/// or reorders the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each control character written as an escape, such as `\n`. All that comes from a
/// file or its name must pass through here on its way to a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// `name` cut to fit `width` screen columns. If it is too long, its beginning is replaced by "…".
pub fn shorten(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let mut used = 1;
    let fits = |&(_, c): &(usize, char)| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    let start = name.char_indices().rev().take_while(fits).last().map_or(name.len(), |(at, _)| at);
    format!("…{}", &name[start..])
}

/// Wraps `text` into lines of at most `width` columns. It never breaks at a hyphen, so that a name
/// such as `off-by-one` stays whole.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}é"), "a\\u{1b}[2J\\n\\u{9b}\\u{202e}é");
    }

    #[test]
    fn names_are_cut_by_their_width_on_screen() {
        assert_eq!(shorten("folder/迷路.txt", 8), "…路.txt");
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
    }
}
