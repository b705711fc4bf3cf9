//! Finding an input among what people keep around it.
//!
//! There is one rule. Lines that cannot be the input are peeled off the top and the bottom, and all
//! that is left must be the input: a day reads it strictly. So a doubtful line stays in, and ends
//! in an error, where dropping it could end in a wrong answer.

use std::cell::OnceCell;
use std::ops::Range;

use super::line::{Line, Lines};
use super::rows::after_code;
use super::{MAX_TITLES, Text, title};

/// More lines of bare numbers than this are not somebody's answers.
const MOST_ANSWER_LINES: usize = 4;

/// What a line around an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// A rule or a code fence.
    Trim,
    /// A title or a remark.
    Prose,
    /// Nothing but numbers, as answers are kept.
    Numbers,
}

/// Which end of an input a line is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Above it.
    Top,
    /// Below it.
    Bottom,
}

/// The lines that must be the input.
#[derive(Clone, Debug)]
pub struct Block<'a> {
    pub(super) source: &'a str,
    pub(super) span: Range<usize>,
    /// The lines peeled off, other than trim, in order.
    passed_over: Vec<Line<'a>>,
}

/// How a day sees a text: for choosing between days, and for saying what was read.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The first and the last line of the input, counted from 1.
    pub lines: [usize; 2],
    /// The numbers of the lines around it that were passed over.
    pub passed_over: Vec<usize>,
    /// Whether it is so little that it may as well be a title or some answers.
    pub is_slight: bool,
    /// What else the user should know, a sentence each.
    pub notes: Vec<String>,
}

impl Aside {
    /// What `line` is, if it is anything that stands around inputs.
    pub fn of(line: &str) -> Option<Self> {
        let is_in_numbers = |c: char| c.is_ascii_digit() || " \t,/".contains(c);
        let numbers = line.trim_start_matches(['-', '*', '(', '[']).trim_end_matches([')', ']']);
        match line.as_bytes() {
            // The clean path: a row of a valley, or a long one of a scan.
            [b'#', b'#' | b'.', .., b'#'] if title::is_bare(line) => None,
            [b'0'..=b'9', ..] if line.len() > 44 && title::is_bare(line) => None,
            _ if title::is_trim(line) => Some(Self::Trim),
            // An entity is no word.
            _ if line.starts_with("#&") || line.starts_with("&quot;") => None,
            _ if title::is_prose(line) => Some(Self::Prose),
            _ => (line.len() <= 44
                && numbers.chars().all(is_in_numbers)
                && numbers.contains(|c: char| c.is_ascii_digit()))
            .then_some(Self::Numbers),
        }
    }
}

impl Text<'_> {
    /// What is left when every aside that `may_pass` is peeled off either end.
    #[doc(hidden)]
    pub fn block(&self, may_pass: impl Fn(Line<'_>, Aside, End) -> bool) -> Block<'_> {
        let mut block = Block {
            source: &self.source,
            span: self.titles.start..self.rest.end,
            passed_over: Vec::new(),
        };
        for end in [End::Top, End::Bottom] {
            let (mut lines, mut numbers, above) = (block.lines(), 0, block.passed_over.len());
            let mut before_numbers = None;
            for _ in 0..MAX_TITLES + MOST_ANSWER_LINES {
                let Some(line) = (if end == End::Top { lines.next() } else { lines.next_back() })
                else {
                    break;
                };
                let Some(aside) = Aside::of(line.text()) else { break };
                if aside != Aside::Trim && !may_pass(line, aside, end) {
                    break;
                }
                if aside == Aside::Numbers {
                    let before = before_numbers.get_or_insert_with(|| block.clone());
                    numbers += 1;
                    if numbers > MOST_ANSWER_LINES {
                        block.clone_from(before);
                        break;
                    }
                }
                block.span = lines.unread();
                block.passed_over.extend((aside != Aside::Trim).then_some(line));
            }
            block.passed_over[above..].sort_by_key(|line| line.span().start);
        }
        block
    }

    /// The block of a grid whose cells pass `is_cell`. Prose that could be a damaged row stays in.
    #[doc(hidden)]
    pub fn grid(
        &self,
        is_cell: fn(char) -> bool,
        may_pass: impl Fn(Line<'_>, Aside, End) -> bool,
    ) -> Block<'_> {
        // Code that opens a literal belongs with it, if something closes that.
        let is_code = |line: Line<'_>| {
            let literal = after_code(line.text());
            let mut rest = self.source[line.span().end - literal.len()..].chars();
            let closer = rest.next().map(|opener| match opener {
                '[' => ']',
                '{' => '}',
                quote => quote,
            });
            literal.len() < line.len()
                && closer.is_some_and(|closer| rest.as_str().contains(closer))
        };
        let may_pass =
            |line: Line<'_>, aside: Aside, end: End| may_pass(line, aside, end) && !is_code(line);
        let width = OnceCell::new();
        let first_row = || {
            let inner =
                self.block(|line, aside, end| end == End::Top && may_pass(line, aside, end));
            inner.rows().next().and_then(Result::ok).map_or(0, |row| row.text().len())
        };
        self.block(|line, aside, end| {
            let is_row =
                || title::is_damaged_row(line.text(), *width.get_or_init(first_row), is_cell);
            may_pass(line, aside, end) && (aside != Aside::Prose || !is_row())
        })
    }

    /// The text before line `number`, and from it on.
    #[doc(hidden)]
    pub fn split_at_line(&self, number: usize) -> Option<(&str, Line<'_>, &str)> {
        let start = super::line::start_of(&self.source, number)?;
        let line = Lines::new(&self.source, start..self.source.len()).next()?;
        Some((&self.source[..start], line, &self.source[start..]))
    }
}

impl<'a> Block<'a> {
    /// Its lines.
    pub fn lines(&self) -> Lines<'a> {
        Lines::new(self.source, self.span.clone())
    }

    /// Where it is, and what is around it.
    pub fn survey(&self) -> Survey {
        let number = |line: Option<Line<'_>>| line.map_or(0, |line| line.number());
        Survey {
            lines: [number(self.lines().next()), number(self.lines().next_back())],
            passed_over: self.passed_over.iter().map(Line::number).collect(),
            ..Survey::default()
        }
    }
}
