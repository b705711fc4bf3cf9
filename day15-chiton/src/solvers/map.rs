//! A part's whole map in one plain array, for the methods that use no hashing.

use common::{Budget, Outcome, OverBudget, Part, Point, Solution};

use crate::scan::{Scan, raise};

/// The risk of the border, which saves checking each move against the edges.
pub(crate) const WALL: u8 = u8::MAX;

pub(crate) fn over_budget(expanded: u64) -> Solution {
    Solution::searched(Outcome::OverBudget(OverBudget::default()), expanded)
}

/// What a method tells whoever watches it, for a route or a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// `cell` joins the queue with this `total`, by the move with this index.
    Opened {
        cell: usize,
        total: u32,
        by: u8,
    },
    Expanded(usize),
}

/// The risks, row by row, with a wall above, below and between the rows.
pub(crate) struct Map {
    pub risks: Vec<u8>,
    pub layout: Layout,
}

/// Where the cells are in a [`Map`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub start: usize,
    pub exit: usize,
    pub stride: usize,
}

impl Map {
    /// The map, unless it has more cells than the budget allows.
    pub fn within(scan: &Scan, part: Part, budget: Budget) -> Result<Self, OverBudget> {
        scan.check_fits(part, budget).map(|()| Self::new(scan, part))
    }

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
