//! The parsed input, and how it is tiled.

use std::fmt;

use common::{Budget, Grid, OverBudget, Part, Point, Size};

/// A rectangle of risk levels, each from 1 to 9. It is displayed as input text.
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
pub fn raise(risk: u8, by: u8) -> u8 {
    if risk + by > 9 { risk + by - 9 } else { risk + by }
}

impl Scan {
    /// The width and the height, before tiling.
    pub fn size(&self) -> Size {
        Size::new(self.risks.width() as u32, self.risks.height() as u32)
    }

    /// The risks as they were scanned, before tiling.
    pub fn risks(&self) -> &Grid<u8> {
        &self.risks
    }

    /// The risk of a `cell` of a part's map, or `None` outside it. Part 1's map is the scan.
    pub fn risk(&self, part: Part, cell: Point) -> Option<u8> {
        cell.is_within(self.exit(part)).then(|| self.tiled_risk(cell))
    }

    /// The bottom right cell of a part's map, where the route ends.
    pub fn exit(&self, part: Part) -> Point {
        let last = |side: usize| (side * tiles(part)) as i32 - 1;
        Point::new(last(self.risks.width()), last(self.risks.height()))
    }

    /// The number of cells in a part's map.
    pub(crate) fn cells(&self, part: Part) -> usize {
        self.risks.cells().len() * tiles(part).pow(2)
    }

    /// The risk of a `cell` within the tiled map.
    pub(crate) fn tiled_risk(&self, cell: Point) -> u8 {
        let (width, height) = (self.risks.width() as i32, self.risks.height() as i32);
        let scanned = self.risks[Point::new(cell.x % width, cell.y % height)];
        raise(scanned, (cell.x / width + cell.y / height) as u8)
    }

    /// All the risks of a part's map.
    pub fn map(&self, part: Part) -> Grid<u8> {
        tiled_with(self, part, raise)
    }

    /// Appends row `y` of a part's map to `risks`, where `raise` is as for [`tiled_with`].
    pub(crate) fn write_row(
        &self,
        part: Part,
        y: i32,
        raise: impl Fn(u8, u8) -> u8,
        risks: &mut Vec<u8>,
    ) {
        let (width, height, y) = (self.risks.width(), self.risks.height(), y as usize);
        let row = &self.risks.cells()[y % height * width..][..width];
        for distance in (y / height..).take(tiles(part)) {
            risks.extend(row.iter().map(|&risk| raise(risk, distance as u8)));
        }
    }
}

/// Refuses a part whose map is too large for a search on plain arrays.
pub fn check_fits(scan: &Scan, part: Part, budget: Budget) -> Result<(), OverBudget> {
    let fits = scan.cells(part) as u64 <= budget.array_states();
    if fits { Ok(()) } else { Err(OverBudget::default()) }
}

/// A part's map, where `raise` is given each risk and its tile's distance from the first.
pub fn tiled_with(scan: &Scan, part: Part, raise: impl Fn(u8, u8) -> u8) -> Grid<u8> {
    let mut risks = Vec::with_capacity(scan.cells(part));
    (0..=scan.exit(part).y).for_each(|y| scan.write_row(part, y, &raise, &mut risks));
    Grid::new(scan.risks.width() * tiles(part), risks).expect("the rows are whole")
}

impl fmt::Display for Scan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.risks.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|risk| char::from(b'0' + risk)).collect::<String>())
        })
    }
}
