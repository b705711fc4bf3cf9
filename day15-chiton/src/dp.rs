//! The right-and-down table. It never moves left or up, so it finds a route, but not always the
//! best: its result is only an upper bound.

use common::{Outcome, Solution};

use crate::map::Map;

/// Visits each cell once, so a map that fits the budget is solved within it.
pub(crate) fn solve(Map { risks, layout }: &Map) -> Solution {
    let width = layout.stride - 1;
    let mut above = vec![u32::MAX; width];
    above[0] = 0;

    let mut expanded = 0;
    for row in risks[layout.start..=layout.exit].chunks(layout.stride) {
        let mut left = u32::MAX;
        for (total, &risk) in above.iter_mut().zip(row) {
            left = left.min(*total) + u32::from(risk);
            *total = left;
        }
        expanded += width as u64;
    }
    let bound = above[width - 1] - u32::from(risks[layout.start]);
    Solution::searched(Outcome::UpperBound(bound.into()), expanded)
}
