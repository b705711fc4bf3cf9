//! A part's whole map in one plain array, for the methods that use no hashing.

use common::{Budget, Outcome, OverBudget, Part, Point, Solution};

use crate::scan::{Scan, check_fits, raise};

/// The risk of the border, which saves checking each move against the edges.
pub(crate) const WALL: u8 = u8::MAX;

pub(crate) fn over_budget(expanded: u64) -> Solution {
    Solution::searched(Outcome::OverBudget(OverBudget::default()), expanded)
}

/// What a method tells whoever watches it, for a route or a picture.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// A cell joins the queue.
    Opened {
        /// Its index in the map.
        cell: usize,
        /// The total risk of the route to it.
        total: u32,
        /// The move that enters it, as an index into [`Point::MOVES`].
        by: u8,
    },
    /// The cell with this index leaves the queue, and its neighbours are tried.
    Expanded(usize),
}

/// The risks, row by row, with a wall above, below and between the rows.
pub struct Map {
    /// The risk of each cell, or `WALL`.
    pub risks: Vec<u8>,
    /// Where the cells are among those.
    pub layout: Layout,
}

/// Where the cells are in a [`Map`].
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub start: usize,
    pub exit: usize,
    pub stride: usize,
}

impl Map {
    /// The map, unless it has more cells than the budget allows.
    pub fn within(scan: &Scan, part: Part, budget: Budget) -> Result<Self, OverBudget> {
        check_fits(scan, part, budget).map(|()| Self::new(scan, part))
    }

    /// The map of this `part`, however large.
    pub fn new(scan: &Scan, part: Part) -> Self {
        let corner = scan.exit(part);
        let stride = corner.x as usize + 2;
        let mut risks = Vec::with_capacity(stride * (corner.y as usize + 3));
        risks.resize(stride, WALL);
        for y in 0..=corner.y {
            scan.write_row(part, y, raise, &mut risks);
            risks.push(WALL);
        }
        let exit = risks.len() - 2;
        risks.resize(risks.len() + stride, WALL);
        Self { risks, layout: Layout { start: stride, exit, stride } }
    }
}

impl Layout {
    #[inline]
    pub fn moved(self, cell: usize, step: Point) -> usize {
        cell.wrapping_add_signed(step.y as isize * self.stride as isize + step.x as isize)
    }

    pub fn point(self, cell: usize) -> Point {
        let index = cell - self.start;
        Point::new((index % self.stride) as i32, (index / self.stride) as i32)
    }
}
