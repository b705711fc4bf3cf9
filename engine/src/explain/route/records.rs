//! Cutting a route, as a program printed it, into *records*: the numbers and the tool of each step.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use common::authoring::referee::Referee;
use itertools::Itertools;
use regex_lite::Regex;

/// How many fields a step may have: two coordinates, and perhaps its number, its cost and a tool.
const WIDTHS: RangeInclusive<usize> = 2..=5;

/// One of the things that a program printed for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number(i64),
    Tool(&'static str),
}

/// One way to cut a printed route into steps, each with equally many numbers and tool names.
#[derive(Default)]
pub struct Cut {
    pub records: Vec<Vec<Field>>,
    /// For each step of a printed route, the bytes of the text that it was read from.
    pub spans: Vec<Range<usize>>,
}

/// A number or a tool's name in a printed route, and where it stands in the text.
#[derive(Clone)]
struct Token {
    field: Field,
    span: Range<usize>,
    line: usize,
    /// How many brackets are open at this point in the printed route.
    depth: usize,
}

/// Each way to cut `text` into steps. The error is the place of a step that has more or fewer fields
/// than the others.
pub fn cuts(text: &str, referee: &dyn Referee) -> Result<Vec<Cut>, Range<usize>> {
    let (tokens, list_depth) = tokens(text, referee);
    let lines = tokens.chunk_by(|a, b| a.line == b.line).collect_vec();
    let usual = lines
        .iter()
        .map(|it| it.len())
        .counts()
        .into_iter()
        .max_by_key(|&(width, count)| (width * count, width));

    // One step a line. Lines above and below may be anything, such as the total. A line among the
    // steps must be a heading, such as `Leg 2:`, unless the steps are a list that merely wraps.
    if let Some((width, 2..)) = usual.filter(|(width, _)| WIDTHS.contains(width)) {
        let (first, last) = lines
            .iter()
            .positions(|it| it.len() == width)
            .minmax()
            .into_option()
            .unwrap_or_default();
        let mut steps = lines[first..=last].iter().copied().filter(|it| it.len() > 1);
        match steps.clone().find(|it| it.len() != width) {
            None => return Ok(vec![cut(&mut steps)]),
            Some(odd) if odd[0].depth == 0 && list_depth == 0 && odd.len() < width => {
                return Err(span(odd));
            }
            Some(_) => {}
        }
    }

    // One or more lists. What stands outside them is a heading or a total, as in `(40, [...])`.
    let is_listed = |it: &Token| it.depth >= list_depth;
    let (first, last) = tokens
        .iter()
        .positions(|it| it.depth > 0)
        .minmax()
        .into_option()
        .unwrap_or((0, usize::MAX));
    let bracketed = tokens.iter().enumerate().filter(|(at, _)| (first..=last).contains(at));
    let listed = bracketed.map(|(_, it)| it.clone()).filter(is_listed).collect_vec();
    let widths = WIDTHS.filter(|&width| !listed.is_empty() && listed.len().is_multiple_of(width));
    // Where each step has brackets of its own, they say how wide it is.
    let is_one_step = |a: &Token, b: &Token| {
        let mut depth = a.depth;
        text[a.span.end..b.span.start.max(a.span.end)].chars().all(|c| {
            depth = depth.saturating_add_signed(opens(c));
            depth > list_depth
        })
    };
    if list_depth > 0 && listed.iter().all(|it| it.depth > list_depth) {
        let steps = listed.chunk_by(is_one_step).collect_vec();
        let usual = steps
            .iter()
            .map(|it| it.len())
            .counts()
            .into_iter()
            .max_by_key(|&(width, count)| (count, width));
        if let Some(odd) = steps.iter().find(|it| Some(it.len()) != usual.map(|it| it.0)) {
            return Err(span(odd));
        }
    }
    Ok(widths.map(|width| cut(&mut listed.chunks(width))).collect())
}

fn cut(steps: &mut dyn Iterator<Item = &[Token]>) -> Cut {
    let (records, spans) =
        steps.map(|it| (it.iter().map(|it| it.field).collect(), span(it))).unzip();
    Cut { records, spans }
}

fn span(step: &[Token]) -> Range<usize> {
    step[0].span.start..step[step.len() - 1].span.end
}

/// 1 for an opening bracket, -1 for a closing one, and 0 for any other character.
fn opens(c: char) -> isize {
    isize::from("[({".contains(c)) - isize::from("])}".contains(c))
}

/// The numbers and tool names in a printed route, and how many brackets are open directly inside
/// its longest list. That is 0 if more things stand side by side outside all brackets.
fn tokens(text: &str, referee: &dyn Referee) -> (Vec<Token>, usize) {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[A-Za-z_]\w*|-?\d+(\.\d+)?j?|[\[\](){}\n\r]").expect("it is valid")
    });
    let (mut tokens, mut line) = (Vec::<Token>::new(), 0);
    // For each open bracket, and for the text itself, how many things stand directly in it.
    let (mut lengths, mut longest) = (vec![0], (0, 0));
    for found in WORD.find_iter(text) {
        let (word, depth) = (found.as_str(), lengths.len() - 1);
        let number = word
            .trim_end_matches('j')
            .parse::<f64>()
            .ok()
            .filter(|_| !word.starts_with(char::is_alphabetic));
        let field = number
            .map(|it| Field::Number(it as i64))
            .or_else(|| referee.tool_named(&word.to_lowercase()).map(Field::Tool));
        let token = |field: Field| Token { field, span: found.range(), line, depth };
        match (field, word.chars().next().map_or(0, opens)) {
            // `climbing gear` is one tool.
            (Some(tool @ Field::Tool(_)), _)
                if tokens.last().is_some_and(|it| it.field == tool) =>
            {
                continue;
            }
            (Some(field), _) => {
                // Python writes a point on its imaginary axis without the other coordinate.
                let follows_a_real_part =
                    text[..found.start()].ends_with(|c: char| c == '+' || c.is_ascii_digit());
                tokens.extend(
                    (word.ends_with('j') && !follows_a_real_part).then(|| token(Field::Number(0))),
                );
                tokens.push(token(field));
            }
            (None, 1) => lengths.push(0),
            (None, opens) => {
                line += usize::from(word == "\n" || word == "\r");
                lengths.pop_if(|_| opens < 0 && depth > 0);
                continue;
            }
        }
        lengths[depth] += 1;
        // Of two lists that are as long, the outer one counts.
        longest = std::cmp::max_by_key(longest, (lengths[depth], depth), |it| {
            (it.0, std::cmp::Reverse(it.1))
        });
    }
    (tokens, longest.1)
}
