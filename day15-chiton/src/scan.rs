//! The parsed input, and how it is tiled.

use common::{Cause, Grid, Line, ParseError, Part, Point, Text};

pub(crate) const MAX_CELLS: usize = 4_000_000;
pub(crate) const LIMIT: &str = "4 million cells for a scan";

/// A rectangle of risk levels, each from 1 to 9.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scan {
    pub(crate) risks: Grid<u8>,
}

/// How many times a part repeats the scan, each way.
pub(crate) fn tiles(part: Part) -> usize {
    match part {
        Part::One => 1,
        Part::Two => 5,
    }
}

/// A risk raised by up to 9: after 9 comes 1.
#[inline]
pub(crate) fn raise(risk: u8, by: u8) -> u8 {
    if risk + by > 9 { risk + by - 9 } else { risk + by }
}

impl Scan {
    /// Whether the text is mostly digits, and not a few numbers that could be another day's.
    pub(crate) fn recognise(text: &Text<'_>) -> bool {
        let lines = text.sample();
        let bytes = lines.concat();
        let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
        let lists_numbers = lines.len() <= 3 && bytes.iter().any(|byte| b", \t".contains(byte));
        digits * 2 > bytes.len() && !lists_numbers
    }

    pub(crate) fn parse(text: &Text<'_>) -> Result<Self, ParseError> {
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
        Ok(Self { risks: Grid::new(width, risks).ok_or_else(missing)? })
    }

    /// The number of cells in a part's map.
    pub(crate) fn cells(&self, part: Part) -> usize {
        self.risks.cells().len() * tiles(part).pow(2)
    }

    /// The bottom right cell of a part's map, where the route ends.
    pub(crate) fn exit(&self, part: Part) -> Point {
        let last = |side: usize| (side * tiles(part)) as i32 - 1;
        Point::new(last(self.risks.width()), last(self.risks.height()))
    }

    /// The scanned risk that `point` repeats, and how many tiles it lies from the first.
    pub(crate) fn tiled(&self, point: Point) -> (u8, u8) {
        let (width, height) = (self.risks.width() as i32, self.risks.height() as i32);
        let scanned = self.risks[Point::new(point.x % width, point.y % height)];
        (scanned, (point.x / width + point.y / height) as u8)
    }

    /// The risk at any `point` of the tiled map.
    pub(crate) fn risk(&self, point: Point) -> u8 {
        let (scanned, distance) = self.tiled(point);
        raise(scanned, distance)
    }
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
