//! Telling what stands around an input from the input itself.

use super::line::trim_end;
use crate::Cause;

/// A longer line is never a title.
const MAX_TITLE_BYTES: usize = 400;

/// No answer to a real input has more digits.
pub const ANSWER_DIGITS: usize = 5;

/// Whether a line looks like answers that somebody kept beside an input: a number with a label, as
/// in `Part 1: 40`, or one or two short numbers and nothing else.
pub fn is_an_answer(line: &str) -> bool {
    let is_labelled = || {
        let line = line.to_lowercase();
        ["part", "answer", "p1", "p2", "solution"].iter().any(|label| line.contains(label))
    };
    let numbers = || line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    match Aside::of(line) {
        Some(Aside::Numbers) => {
            numbers().count() <= 2 && numbers().all(|number| number.len() <= ANSWER_DIGITS)
        }
        _ => numbers().next().is_some() && is_labelled(),
    }
}

/// What a line around an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// A rule or a code fence.
    Trim,
    /// A title or a remark.
    Prose,
    /// Nothing but numbers.
    Numbers,
}

impl Aside {
    /// What `line` is, if it is anything that stands around inputs.
    pub fn of(line: &str) -> Option<Self> {
        let is_in_numbers = |c: char| c.is_ascii_digit() || " \t,/".contains(c);
        let numbers = line.trim_start_matches(['-', '*', '(', '[']).trim_end_matches([')', ']']);
        match line.as_bytes() {
            // The clean path: a row of a valley, or a long one of a scan.
            [b'#', b'#' | b'.', .., b'#'] if is_bare(line) => None,
            [b'0'..=b'9', ..] if line.len() > 44 && is_bare(line) => None,
            _ if is_trim(line) => Some(Self::Trim),
            // An entity is no word.
            _ if line.starts_with("#&") || line.starts_with("&quot;") => None,
            _ if is_prose(line) => Some(Self::Prose),
            _ => (line.len() <= 44
                && numbers.chars().all(is_in_numbers)
                && numbers.contains(|c: char| c.is_ascii_digit()))
            .then_some(Self::Numbers),
        }
    }
}

/// Whether a line could be a title: it has a word, or is Markdown's heading, rule or fence.
fn is_prose(line: &str) -> bool {
    line.len() <= MAX_TITLE_BYTES && (has_word(line) || is_rule(line) || heading(line).is_some())
}

/// Two letters in a row, but not `vv`: that is two blizzards.
fn has_word(line: &str) -> bool {
    let mut pairs = line.chars().zip(line.chars().skip(1));
    pairs.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && (a, b) != ('v', 'v'))
}

/// Whether a line has none of the bytes that titles and error pages have, as a grid's row does not.
/// It only saves time: one pass with no early exit is far quicker than the tests that it spares.
pub(super) fn is_bare(line: &str) -> bool {
    line.bytes()
        .fold(true, |bare, byte| bare & (byte.is_ascii_digit() | (byte == b'#') | (byte == b'.')))
}

/// A rule, or a code fence with or without its language.
fn is_trim(line: &str) -> bool {
    let language = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    is_rule(line)
        || language.is_some_and(|name| {
            name.len() < 12 && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        })
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.bytes().all(|byte| b"-=*_~`".contains(&byte))
}

/// The text of a Markdown heading.
fn heading(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#')?.trim_matches('#').strip_prefix(' ')?;
    text.contains(char::is_alphanumeric).then_some(text)
}

pub(super) fn without_closing_fence(text: &str) -> &str {
    let fenced = |fence: &str| text.ends_with(fence);
    if fenced("```") || fenced("~~~") { trim_end(text.trim_end_matches(['`', '~'])) } else { text }
}

/// Whether a line of prose, above rows of `width` cells, may be a row itself. In doubt it is one:
/// that ends in an error, whereas dropping a row would end in a wrong answer.
pub(super) fn is_damaged_row(line: &str, width: usize, is_cell: fn(char) -> bool) -> bool {
    let unfenced = line.trim_start_matches(['`', '~']);
    if unfenced.is_empty() || is_rule(line) {
        return false;
    }
    let text = heading(line).unwrap_or(unfenced);
    let lowercase = text.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| lowercase.contains(word));
    let names_a_day = says(&["day", "aoc", "advent"]);
    let is_marked =
        text != line || names_a_day || says(&["input", "example", "puzzle", "txt", ":"]);

    // A row whose cells have become letters is still as long as the others.
    let cells = text.chars().filter(|&c| is_cell(c)).count();
    let is_solid = !text.contains(char::is_whitespace) || cells * 2 > width;
    let fills_a_row = !is_marked && is_solid && text.chars().count() == width;

    // A row may also have been pasted onto the end of a title.
    let last = text.rsplit_once(':').map(|(_, last)| last.trim());
    let ends_in_a_row = last.is_some_and(|last| last.len() == width && last.chars().all(is_cell));

    // Otherwise a row shows by its cells, where a day's or a year's digits do not count.
    let is_date = |run: &str| names_a_day && matches!(run.parse(), Ok(1..=25 | 2015..=2099));
    let runs = || text.split(|c| !is_cell(c)).filter(|run| !is_date(run)).map(str::len);
    let (longest, total) = (runs().max().unwrap_or(0), runs().sum::<usize>());
    fills_a_row || ends_in_a_row || longest * 2 > width || total * 2 > width.max(text.len())
}

/// Recognises what the puzzle's site, or git, leaves in place of an input.
pub(super) fn failed_download(line: &str) -> Option<Cause> {
    let opening = line.as_bytes()[..line.len().min(MAX_TITLE_BYTES)].to_ascii_lowercase();
    let says = |phrase: &&str| memchr::memmem::find(&opening, phrase.as_bytes()).is_some();
    let page = [
        "<!doctype",
        "<html",
        "<head",
        "<body",
        "404 not found",
        "400 bad request",
        "internal server error",
        "repeatedly request",
    ];
    if page.iter().any(says) {
        Some(Cause::WebPage)
    } else if opening.starts_with(b"version http") && says(&"git-lfs") {
        Some(Cause::LfsPointer)
    } else {
        says(&"please log in").then_some(Cause::NotLoggedIn)
    }
}
