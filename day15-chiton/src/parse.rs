//! Reading a scan: rows of digits, all of one length.

use common::text::{ANSWER_DIGITS, Aside, Body, End, Likeness, Row, Survey, is_an_answer};
use common::{Cause, Grid, ParseError, Text};

use crate::Scan;

pub(crate) const MAX_CELLS: usize = 4_000_000;
/// The width and the height of every real scan.
const REAL_SIDE: usize = 100;
pub(crate) const LIMIT: &str = "4 million cells for a scan";

/// Numbers beside a scan could be its rows, so they always stay in. So do answers in words below
/// it.
fn body<'a>(text: &'a Text<'_>) -> Body<'a> {
    text.grid(
        |c| c.is_ascii_digit(),
        |line, aside, end| aside == Aside::Prose && (end == End::Top || !is_an_answer(line.text())),
    )
}

/// Whether the text is mostly digits, and not a few numbers that could be another day's.
pub(crate) fn recognise(text: &Text<'_>) -> bool {
    let lines = text.sample();
    let bytes = lines.concat();
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let lists_numbers = lines.len() <= 3 && bytes.iter().any(|byte| b", \t".contains(byte));
    if digits * 2 > bytes.len() && !lists_numbers {
        return true;
    }
    // It may be copied from a program, or have much prose below it. Three numbers are a cave,
    // unless they are quoted rows.
    let body = body(text);
    let cells: String =
        body.rows().take(16).map_while(Result::ok).map(|row| row.text().to_owned()).collect();
    let runs =
        body.lines().take(16).flat_map(|line| line.text().split(|c: char| !c.is_ascii_digit()));
    let lengths: Vec<usize> = runs.map(str::len).filter(|&length| length > 0).take(4).collect();
    let is_a_cave = lengths.len() == 3 && !bytes.iter().any(|byte| b"\"'".contains(byte));
    let is_digits = cells.bytes().filter(u8::is_ascii_digit).count() * 4 > cells.len() * 3;
    !(is_a_cave && body.is_copied()) && cells.len() > 3 && is_digits
}

pub(crate) fn scan(text: &Text<'_>) -> Result<Scan, ParseError> {
    let body = body(text);
    read(&body).map_err(|error| stray_answer(&body).unwrap_or(error))
}

fn read(body: &Body<'_>) -> Result<Scan, ParseError> {
    let missing = || Cause::Missing("the grid of risk levels");
    let mut rows = body.rows();
    let first = rows.next().ok_or_else(missing)??;
    let width = first.text().len();

    let mut risks = Vec::with_capacity(width.saturating_mul(width).min(MAX_CELLS));
    let mut add = |row: &Row<'_>| {
        let digits = row.text().as_bytes();
        // No early exit, so that the check compiles to vector instructions.
        if !digits.iter().fold(true, |valid, &digit| valid & is_risk(digit)) {
            return Err(bad_risk(row));
        } else if digits.len() != width {
            return Err(body.ragged(row));
        } else if risks.len() + width > MAX_CELLS {
            return Err(Cause::TooLarge(LIMIT).into());
        }
        risks.extend(digits.iter().map(|digit| digit - b'0'));
        Ok(())
    };
    add(&first)?;
    rows.try_for_each(|row| add(&row?))?;
    Ok(Scan { risks: Grid::new(width, risks).ok_or_else(missing)? })
}

/// The error for a line at either end that is like an answer, and unlike the rows.
#[cold]
fn stray_answer(body: &Body<'_>) -> Option<ParseError> {
    const REMARK: &str =
        "It may be a damaged row, or an answer kept beside the scan: mend it, or remove it";
    let count = body.lines().count();
    let usual = Row::from(body.lines().nth(count / 2)?).length();
    let is_answer = |line: &str| line.chars().count() != usual && is_an_answer(line);
    let first = body.lines().next().filter(|line| is_answer(line.text()));
    let below = body
        .lines()
        .rev()
        .take_while(|line| is_answer(line.text()) || Aside::of(line.text()) == Some(Aside::Trim));
    let stray = first.or(below.take(4).filter(|line| is_answer(line.text())).last())?;
    (count > 2).then(|| Row::from(stray).ragged(usual).with_remark(REMARK))
}

pub(crate) fn survey(text: &Text<'_>) -> Survey {
    let body = body(text);
    let mut survey = body.survey();
    let widths: Vec<usize> = body
        .lines()
        .filter(|line| Aside::of(line.text()) != Some(Aside::Prose))
        .take(3)
        .map(|line| line.text().len())
        .collect();
    survey.is_slight = widths.len() <= 2 && widths.iter().all(|&width| width <= ANSWER_DIGITS);
    let (width, height) =
        (body.rows().flatten().next().map_or(0, |row| row.text().len()), body.rows().count());
    survey.likeness = match (width, height) {
        (REAL_SIDE, REAL_SIDE) => Likeness::Unmistakable,
        (2, 2) => Likeness::Usual,
        (..=ANSWER_DIGITS, ..=2) if !body.is_copied() => Likeness::Answers,
        (_, 1) => Likeness::Faint,
        _ if width == height => Likeness::Usual,
        _ => Likeness::Unusual,
    };
    survey.has_outline = has_outline(&body, height);

    // A blank line after every row is only double spacing.
    let gaps =
        || body.lines().zip(body.lines().skip(1)).map(|(above, line)| line.distance_from(above));
    let least = gaps().min();
    let blocks = 1 + gaps().filter(|&gap| Some(gap) > least).count();
    if blocks > 1 {
        survey.notes.push(format!(
            "blank lines split it into {blocks} blocks of digits, which are read as one scan"
        ));
    }
    survey
}

/// Whether a `body` of this `height` is a block of risks, faults apart. A list of numbers is not:
/// it is far taller than it is wide, or has spaces between them.
fn has_outline(body: &Body<'_>, height: usize) -> bool {
    let rows: Vec<Row<'_>> = body.rows().take(4).flatten().collect();
    let cells = || rows.iter().flat_map(|row| row.text().bytes());
    let width = rows.iter().map(|row| row.text().len()).max().unwrap_or(0);
    (2..=2 * width).contains(&height)
        && cells().filter(|&it| is_risk(it)).count() * 2 > cells().count()
}

fn is_risk(digit: u8) -> bool {
    (b'1'..=b'9').contains(&digit)
}

fn bad_risk(row: &Row<'_>) -> ParseError {
    let offset = row.text().bytes().take_while(|&digit| is_risk(digit)).count();
    if row.text()[offset..].starts_with('0') {
        row.error(
            offset,
            Cause::Forbidden("a risk level cannot be zero: each is a digit from 1 to 9"),
        )
    } else {
        row.unexpected(offset, "a digit from 1 to 9")
    }
}
