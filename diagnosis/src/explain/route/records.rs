//! Cutting a route, as a program printed it, into *records*: the numbers and the tool of each step.
//! Only the form of the text decides what is a step. The puzzle's map has no say.
//!
//! No step is added, and a line is a step only if it has the form of the others. A list that was
//! cut short, a move from cell to cell on each line, and an odd step among the others are refused
//! with their line.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use common::Part;
use engine::words;
use itertools::{Itertools, chain, iproduct};
use mistakes::referee::Referee;
use regex_lite::Regex;

use super::NoJudgement;
use super::tokens::{self, Field, Token};
use crate::printed;

/// How many fields a step may have: two coordinates, and perhaps its number, its cost and a tool.
const WIDTHS: RangeInclusive<usize> = 2..=5;
/// The ways in which steps may be set apart. Of two that fit a text as well, the first is taken.
const CUTS: [Cut; 7] = {
    use Cut::{Brackets, Lines, Marks, Spaces};
    [Lines, Brackets(0), Brackets(1), Brackets(2), Brackets(3), Marks, Spaces]
};

/// What a program printed for one step.
pub struct Record {
    pub fields: Vec<Field>,
    /// The bytes of the text that it was read from.
    pub span: Range<usize>,
    /// Whether it comes first in a list of its own, or first below a heading.
    pub opens_a_list: bool,
}

/// A route as it was printed.
pub struct Printed {
    /// At least one, and all with numbers and tools in the same places.
    pub records: Vec<Record>,
    /// The total that stands above or below the steps, if just one does.
    pub total: Option<u64>,
    /// Whether the steps name a `row` before any `col`.
    pub names_row_first: bool,
}

#[derive(Clone, Copy)]
enum Cut {
    Lines,
    /// Each step has brackets of its own, within this many others.
    Brackets(usize),
    /// Arrows, semicolons, quotes and the like.
    Marks,
    Spaces,
}

/// What the steps of one route have in common, and a total or a heading has not.
#[derive(PartialEq, Eq, Hash)]
struct Form {
    /// Whether it has a line to itself, and that opens with a word.
    is_titled: bool,
    depth: usize,
    /// The punctuation between its first two fields, with `w` for words.
    joint: String,
    are_numbers: Vec<bool>,
}

/// A text with its tokens. A *piece* is a range of those, and may or may not be a step.
struct Scanned {
    text: String,
    tokens: Vec<Token>,
}

impl Printed {
    /// Finds the steps in `source`, which is a route for `part`.
    pub fn read(source: &str, referee: &dyn Referee, part: Part) -> Result<Self, NoJudgement> {
        let text = tokens::without_colours(source);
        let scanned = Scanned { tokens: tokens::all(&text, referee), text };
        let Scanned { text, tokens } = &scanned;
        let span = |it: &Range<usize>| tokens[it.start].span.start..tokens[it.end - 1].span.end;
        let place = |it: &Range<usize>| {
            (tokens[it.start].line, words::shorten(&text[span(it)].replace('\0', ""), 40))
        };
        if let Some((line, step)) =
            CUTS.iter().find_map(|&it| scanned.moves(it)).map(|it| place(&it))
        {
            return Err(NoJudgement::Moves { line, step });
        }

        let cuts = CUTS.iter().map(|&cut| scanned.pieces(|at| scanned.is_cut(at, cut)));
        let cuts = cuts.map(|pieces| (scanned.steps(&pieces), pieces));
        let fields = |steps: &[Range<usize>]| steps.iter().map(Range::len).sum::<usize>();
        let (steps, pieces) = cuts
            .min_by_key(|(steps, _)| Reverse((steps.len() > 1, fields(steps))))
            .unwrap_or_default();
        // Without this, `Part 1: 40` would be the route where the true one cannot be read.
        let is_outweighed = pieces.iter().map(Range::len).max() > Some(fields(&steps));
        let is_a_remark = steps.len() == 1 && text.contains(char::is_alphabetic);
        let (Some(first), Some(last), false) =
            (steps.first(), steps.last(), is_outweighed || is_a_remark)
        else {
            return Err(NoJudgement::NoSteps);
        };
        let has_dots = |it: &&Range<usize>| {
            let (gap, depth) = (scanned.gap(it.end), tokens[it.end - 1].depth);
            let dots = gap.find("...").or(gap.find('…'));
            dots.is_some_and(|at| gap[..at].matches([']', ')', '}']).count() < depth)
        };
        if let Some(step) = steps.iter().find(has_dots) {
            return Err(NoJudgement::CutShort(place(step).0));
        }
        if let Some((line, step)) = scanned.odd_step(&pieces, &steps).map(place) {
            return Err(NoJudgement::OddStep { line, step });
        }

        let inner_depth = steps.get(1).map_or(0, |it| tokens[it.start].least_depth);
        let ends = chain!([0], steps.iter().map(|it| it.end));
        let records = steps.iter().zip(ends).map(|(step, end_before)| Record {
            fields: tokens[step.clone()].iter().map(|it| it.field).collect(),
            span: span(step),
            opens_a_list: end_before < step.start
                || tokens[step.start].least_depth < inner_depth
                || scanned.gap(step.start).matches('\n').count() > 1 + 2 * inner_depth,
        });
        let names = &text[span(first).end..span(last).end];
        Ok(Self {
            records: records.collect(),
            total: total([&text[..span(first).start], &text[span(last).end..]], part),
            names_row_first: names.find("row").zip(names.find("col")).is_some_and(|(a, b)| a < b),
        })
    }
}

impl Scanned {
    /// The text before the token `at`, back to the token before that.
    fn gap(&self, at: usize) -> &str {
        let start = self.tokens[..at].last().map_or(0, |it| it.span.end);
        let end = self.tokens.get(at).map_or(self.text.len(), |it| it.span.start);
        &self.text[start..end.max(start)]
    }

    /// Whether a new piece begins at the token `at`.
    fn is_cut(&self, at: usize, cut: Cut) -> bool {
        let Some([before, token]) = self.tokens.get(at.max(1) - 1..=at) else { return true };
        match cut {
            _ if before.span == token.span => false,
            Cut::Lines => before.line < token.line && token.least_depth == 0,
            Cut::Brackets(depth) => token.least_depth <= depth,
            Cut::Marks => self.gap(at).contains(['\n', '>', '→', ';', '|', '"', '\'', '[', ']']),
            Cut::Spaces => self.gap(at).contains(char::is_whitespace),
        }
    }

    fn pieces(&self, is_cut: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let starts =
            (0..=self.tokens.len()).filter(|&at| at % self.tokens.len().max(1) == 0 || is_cut(at));
        starts.tuple_windows().map(|(start, end)| start..end).collect()
    }

    fn form(&self, piece: &Range<usize>) -> Form {
        let (tokens, gap) = (&self.tokens[piece.clone()], self.gap(piece.start + 1));
        let is_alone = [piece.start, piece.end].iter().all(|&at| self.is_cut(at, Cut::Lines));
        let marks = gap.chars().filter(|&c| !c.is_whitespace() && !"\0\"'".contains(c));
        Form {
            is_titled: is_alone && tokens[0].is_titled,
            depth: tokens[0].depth,
            joint: marks.map(|c| if c.is_alphabetic() { 'w' } else { c }).dedup().collect(),
            are_numbers: tokens.iter().map(|it| it.field.number().is_some()).collect(),
        }
    }

    /// The `pieces` that have the commonest form that a step can have.
    fn steps(&self, pieces: &[Range<usize>]) -> Vec<Range<usize>> {
        let possible = pieces.iter().filter(|it| WIDTHS.contains(&it.len())).cloned();
        let alike = possible.into_group_map_by(|it| self.form(it)).into_values();
        alike.max_by_key(|it| (it.len(), Reverse(it[0].start))).unwrap_or_default()
    }

    /// The first piece that is not one of the `steps`, and yet cannot be passed over: it stands
    /// among them and is no heading, or it stands next to them and begins as they do.
    fn odd_step<'a>(
        &self,
        pieces: &'a [Range<usize>],
        steps: &[Range<usize>],
    ) -> Option<&'a Range<usize>> {
        let (usual, route) = (self.form(&steps[0]), steps[0].start..steps[steps.len() - 1].end);
        let near = pieces.iter().filter(|it| it.end >= route.start && it.start <= route.end);
        near.into_iter().find(|piece| {
            let Err(next) = steps.binary_search_by_key(&piece.start, |it| it.start) else {
                return false;
            };
            let (form, token) = (self.form(piece), &self.tokens[piece.start]);
            let begins_alike =
                piece.len() > 1 && (form.depth, &form.joint) == (usual.depth, &usual.joint);
            if route.contains(&piece.start) {
                let shares_a_line = self.tokens[steps[next - 1].end - 1].line == token.line;
                begins_alike || shares_a_line || !token.is_titled
            } else {
                begins_alike && !form.is_titled
            }
        })
    }

    /// The first piece, if most pieces are moves such as `0,0 -> 0,1`: each holds two cells, and
    /// the next piece holds one of them again.
    fn moves(&self, cut: Cut) -> Option<Range<usize>> {
        let pieces = self.pieces(|at| self.is_cut(at, cut) && !self.gap(at).contains(['>', '→']));
        let pieces = pieces.into_iter().filter(|it| it.len() >= 4).collect_vec();
        let cell = |piece: &Range<usize>, at: usize| {
            let tokens = self.tokens[piece.clone()].get(at..at + 2)?;
            tokens[0].field.number().zip(tokens[1].field.number())
        };
        let is_linked = |(here, next): (usize, usize)| {
            let links = pieces.iter().tuple_windows().filter(|(a, b)| {
                let is_short = a.len().max(b.len()) < 2 * WIDTHS.end();
                is_short && cell(a, here).is_some() && cell(a, here) == cell(b, next)
            });
            here.abs_diff(next) > 1 && 4 * links.count() > 3 * pieces.len().saturating_sub(1)
        };
        iproduct!(0..=5, 0..=5).any(is_linked).then(|| pieces[0].clone())
    }
}

/// The one total in the texts `beside` a route for `part`: a number that stands alone, or by a word
/// that makes it a total. A leg's minutes and a time with a unit are none.
fn total(beside: [&str; 2], part: Part) -> Option<u64> {
    let (number, part) = (r"(\d+(?:,\d{3})*)", part.number());
    let label = format!(r"(?:total|risk|cost|answer|minutes|part ?{part}\b)(?: is| of| time)?");
    let total = format!(r"^\W*{number}\W*$|{label}[ :=]+{number}(\.\d| ?[mµn]?s\b)?|{number} min");
    let (total, other_part) =
        (Regex::new(&total).expect("it is valid"), format!("part {}", 3 - part));
    let lines =
        beside.into_iter().flat_map(str::lines).map(|it| it.to_lowercase().replace('\0', ""));
    let totals =
        lines.filter(|it| !it.contains("leg") && !it.contains(&other_part)).filter_map(|line| {
            let found = total.captures(&line).filter(|it| it.get(3).is_none())?;
            printed::parse_answer(found.iter().skip(1).flatten().next()?.as_str())
                .ok()??
                .try_into()
                .ok()
        });
    totals.unique().exactly_one().ok()
}
