//! Refusing a file that holds several inputs. A day's parser would blame some symbol in such a file,
//! which is not the real cause.

use common::text::{Likeness, Line, is_an_answer};
use common::{Cause, ParseError, Text};
use itertools::Itertools;

use crate::Days;

/// A file is cut into pieces at separators such as blank lines, and only about this many pieces are
/// searched for a second input.
const MOST_PIECES: usize = 32;

/// Fails if `text` holds several whole inputs, with an error that points to the start of the
/// second. Inputs are found if separators, such as blank lines, stand between them, or if the
/// second begins at one of the line numbers in `lines`.
pub fn refuse_several(
    days: Days,
    text: &Text<'_>,
    lines: impl Iterator<Item = usize>,
) -> Result<(), ParseError> {
    let separated = || {
        // With no punctuation between, the pieces may be those of one input with a damaged row.
        let may_be_odd = text.all_lines().any(|line| is_punctuation(&line));
        let mut inputs =
            pieces(text).into_iter().filter(|(_, piece)| is_an_input(days, piece, may_be_odd));
        let ((second, _), third) = (inputs.nth(1)?, inputs.next());
        Some((second, third.is_some()))
    };
    let mut splits = lines.unique().filter_map(|line| text.split_at_line(line));
    let mut halved = || {
        splits.find(|(above, _, below)| {
            is_an_input(days, above, true) && is_an_input(days, below, true)
        })
    };
    // A scan that is merely taken for another day would split into two.
    let is_one = || {
        days.0.iter().any(|day| day.parse(text).is_ok() && day.survey(text).passed_over.is_empty())
    };
    let found = halved().map(|(_, second, _)| (second, false)).or_else(separated);
    let Some((second, has_more)) = found.filter(|_| !is_one()) else { return Ok(()) };
    Err(second.error(0, Cause::Forbidden(match has_more {
        true => "this file holds several inputs, and the second begins here: give each a file of its own",
        false => "this file holds two inputs, and the second begins here: give each a file of its own",
    })))
}

/// Cuts `text` into pieces at separators, and returns the first line and the text of each piece. A
/// separator is a blank line, a line of punctuation, or an answer that differs in length from the
/// lines on either side. A piece also begins where rows of another length begin.
fn pieces<'a>(text: &'a Text<'_>) -> Vec<(Line<'a>, String)> {
    let (mut pieces, mut before) = (Vec::<(Line<'_>, String)>::new(), None::<Line<'_>>);
    let (mut lines, mut is_apart) = (text.all_lines().peekable(), true);
    let spacing = text
        .all_lines()
        .take(MOST_PIECES)
        .tuple_windows()
        .map(|(above, line)| line.distance_from(above));
    let spacing = spacing.min().unwrap_or(1);
    while let Some(line) = lines.next().filter(|_| pieces.len() <= MOST_PIECES) {
        let is_unlike =
            |other: Option<Line<'_>>| other.is_none_or(|it| it.text().len() != line.text().len());
        let separates = is_punctuation(&line)
            || (is_an_answer(line.text()) && is_unlike(before) && is_unlike(lines.peek().copied()));
        let is_a_new_grid = is_unlike(before) && !is_unlike(lines.peek().copied());
        is_apart |=
            is_a_new_grid || before.is_some_and(|before| line.distance_from(before) > spacing);
        match pieces.last_mut().filter(|_| !is_apart) {
            _ if separates => {}
            Some((_, piece)) => piece.extend(["\n", line.text()]),
            None => pieces.push((line, line.text().to_owned())),
        }
        (before, is_apart) = (Some(line), separates);
    }
    pieces
}

fn is_punctuation(line: &Line<'_>) -> bool {
    line.text().bytes().all(|byte| b"-=*_~+/".contains(&byte))
}

/// Whether `piece` of a file is by itself a valid input of one of the `days`. Unless `may_be_odd`
/// is true, it must also have a real input's shape: a scan must be square, for example.
fn is_an_input(days: Days, piece: &str, may_be_odd: bool) -> bool {
    // A stray row or two, or a pair of answers, would pass for a scan.
    let numbers = piece.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let is_too_little = (1..=2).contains(&numbers.take(3).count());
    let Ok(piece) = Text::decode(piece.as_bytes()) else { return false };
    days.0.iter().filter(|day| day.recognise(&piece) && day.parse(&piece).is_ok()).any(|day| {
        let survey = day.survey(&piece);
        let has_three_lines = survey.lines[1] - survey.lines[0] >= 2;
        (may_be_odd || survey.likeness >= Likeness::Usual)
            && (!is_too_little || (has_three_lines && !survey.is_slight))
            && (!survey.is_slight || survey.passed_over.is_empty())
    })
}
