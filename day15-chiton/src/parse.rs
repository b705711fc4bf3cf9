//! Reading a scan: rows of digits, all of one length.

use common::{Cause, Grid, Line, ParseError, Text};

use crate::Scan;

pub(crate) const MAX_CELLS: usize = 4_000_000;
pub(crate) const LIMIT: &str = "4 million cells for a scan";

/// Whether the text is mostly digits, and not a few numbers that could be another day's.
pub(crate) fn recognise(text: &Text<'_>) -> bool {
    let lines = text.sample();
    let bytes = lines.concat();
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let lists_numbers = lines.len() <= 3 && bytes.iter().any(|byte| b", \t".contains(byte));
    digits * 2 > bytes.len() && !lists_numbers
}

pub(crate) fn scan(text: &Text<'_>) -> Result<Scan, ParseError> {
    let missing = || Cause::Missing("the grid of risk levels");
    let mut rows = text.rows(|c| c.is_ascii_digit()).peekable();
    let first = *rows.peek().ok_or_else(missing)?;
    let width = first.text().len();

    let mut risks = Vec::with_capacity(width.saturating_mul(width).min(MAX_CELLS));
    while let Some(row) = rows.next() {
        let digits = row.text().as_bytes();
        // No early exit, so that the check compiles to vector instructions.
        if !digits.iter().fold(true, |valid, &digit| valid & is_risk(digit)) {
            return Err(bad_risk(row));
        }
        if digits.len() != width {
            return Err(row.ragged(first, rows.next()));
        }
        if risks.len() + width > MAX_CELLS {
            return Err(Cause::TooLarge(LIMIT).into());
        }
        risks.extend(digits.iter().map(|digit| digit - b'0'));
    }
    Ok(Scan { risks: Grid::new(width, risks).ok_or_else(missing)? })
}

fn is_risk(digit: u8) -> bool {
    (b'1'..=b'9').contains(&digit)
}

fn bad_risk(row: Line<'_>) -> ParseError {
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
