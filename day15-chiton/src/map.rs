//! A part's whole map in one plain array, for the methods that use no hashing.

use common::{Budget, Outcome, OverBudget, Part, Solution};

use crate::scan::{Scan, raise, tiles};

/// The risk of the border, which saves checking each move against the edges.
pub(crate) const WALL: u8 = 0;

/// A state in a plain array takes under a sixteenth of the memory of one in `pathfinding`, so the
/// same budget pays for sixteen times as many.
pub(crate) fn allowance(budget: Budget) -> u64 {
    budget.states().saturating_mul(16)
}

pub(crate) fn over_budget(expanded: u64) -> Solution {
    Solution::searched(Outcome::OverBudget(OverBudget::default()), expanded)
}

/// The risks, row by row, with a wall above, below and between the rows.
pub(crate) struct Map {
    pub risks: Vec<u8>,
    pub start: usize,
    pub exit: usize,
    pub stride: usize,
}

impl Map {
    /// The map, unless it has more cells than the budget allows.
    pub fn within(scan: &Scan, part: Part, budget: Budget) -> Option<Self> {
        (scan.cells(part) as u64 <= allowance(budget)).then(|| Self::new(scan, part))
    }

    pub fn new(scan: &Scan, part: Part) -> Self {
        let tiles = tiles(part);
        let stride = scan.risks.width() * tiles + 1;
        let mut risks = Vec::with_capacity(stride * (scan.risks.height() * tiles + 2));
        risks.resize(stride, WALL);
        for down in 0..tiles as u8 {
            for row in scan.risks.rows() {
                for across in 0..tiles as u8 {
                    risks.extend(row.iter().map(|&risk| raise(risk, down + across)));
                }
                risks.push(WALL);
            }
        }
        let exit = risks.len() - 2;
        risks.resize(risks.len() + stride, WALL);
        Self { risks, start: stride, exit, stride }
    }

    #[inline]
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell + self.stride, cell - 1, cell - self.stride]
    }
}
