//! Finding an input among what people keep around it.
//!
//! There is one rule. Lines that cannot be the input are peeled off the top and the bottom, and all
//! that is left must be the input: a day reads it strictly. So a doubtful line stays in, and ends
//! in an error, where dropping it could end in a wrong answer.

use std::cell::OnceCell;
use std::ops::Range;

use super::aside::{self, Aside};
use super::copied::{self, after_bullet, after_code, is_gap};
use super::line::{Line, Lines};
use super::rows::{Row, Rows};
use super::{MAX_TITLES, Text};
use crate::ParseError;

/// More lines of bare numbers than this are not somebody's answers.
const MOST_ANSWER_LINES: usize = 4;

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
pub struct Body<'a> {
    source: &'a str,
    span: Range<usize>,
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
    /// If it is valid, how surely it is this day's input.
    pub likeness: Likeness,
    /// If it is not valid, whether it has an input's outline all the same, as a damaged one does.
    pub has_outline: bool,
}

/// How surely a text that a day can parse is that day's input, from the least sure to the surest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// One or two short numbers, which are taken for somebody's answers.
    Answers,
    /// A single row or a few numbers, which are taken for an input only if the path names the day.
    Faint,
    /// Like [`Usual`](Self::Usual), but no real input has its shape.
    Unusual,
    /// Other puzzles have such inputs too, so it is not the day's if its path names another.
    #[default]
    Usual,
    /// No other puzzle has such an input, so its path does not count.
    Unmistakable,
}

impl Text<'_> {
    /// What is left when every aside that `may_pass` is peeled off either end.
    pub fn body(&self, may_pass: impl Fn(Line<'_>, Aside, End) -> bool) -> Body<'_> {
        let mut body =
            Body { source: &self.source, span: self.content.clone(), passed_over: Vec::new() };
        for end in [End::Top, End::Bottom] {
            let (mut lines, mut numbers, above) = (body.lines(), 0, body.passed_over.len());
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
                    let before = before_numbers.get_or_insert_with(|| body.clone());
                    numbers += 1;
                    if numbers > MOST_ANSWER_LINES {
                        body.clone_from(before);
                        break;
                    }
                }
                body.span = lines.unread();
                body.passed_over.extend((aside != Aside::Trim).then_some(line));
            }
            body.passed_over[above..].sort_by_key(|line| line.span().start);
        }
        body
    }

    /// The body of a grid whose cells pass `is_cell`. Prose that could be a damaged row stays in.
    pub fn grid(
        &self,
        is_cell: fn(char) -> bool,
        may_pass: impl Fn(Line<'_>, Aside, End) -> bool,
    ) -> Body<'_> {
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
            let inner = self.body(|line, aside, end| end == End::Top && may_pass(line, aside, end));
            inner.rows().next().and_then(Result::ok).map_or(0, |row| row.text().len())
        };
        self.body(|line, aside, end| {
            let is_row =
                || aside::is_damaged_row(line.text(), *width.get_or_init(first_row), is_cell);
            may_pass(line, aside, end) && (aside != Aside::Prose || !is_row())
        })
    }
}

impl<'a> Body<'a> {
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

    /// Its rows. If the first line is plain, all must be.
    pub fn rows(&self) -> Rows<'a> {
        if self.is_copied() {
            Rows::Copied(copied::rows(self.lines()).into_iter())
        } else {
            Rows::Plain(self.lines())
        }
    }

    /// The error for a `row` that is not as long as the first. The first is to blame if the next
    /// two agree with each other.
    #[cold]
    pub fn ragged(&self, row: &Row<'_>) -> ParseError {
        let opening: Vec<Row<'_>> = self.rows().take(3).map_while(Result::ok).collect();
        match &opening[..] {
            [first, second, third]
                if second.start == row.start && third.length() == row.length() =>
            {
                first.ragged(row.length())
            }
            _ => row.ragged(opening.first().map_or(0, Row::length)),
        }
    }

    /// Whether it has the punctuation of a program or a page.
    pub fn is_copied(&self) -> bool {
        let first = self.lines().next().map_or("", |line| line.text());
        let opening = (253..=256).find_map(|end| first.get(..end)).unwrap_or(first);
        let has_gaps = !aside::is_bare(opening)
            && (opening.contains(is_gap) || after_bullet(opening).len() < opening.len());
        has_gaps || memchr::memchr(b'&', self.source[self.span.clone()].as_bytes()).is_some()
    }
}
