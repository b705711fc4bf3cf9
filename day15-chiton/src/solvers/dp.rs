//! The right-and-down table. It never moves left or up, so it finds a route, but not always the
//! best: its result is only an upper bound.

use common::{Grid, Outcome, Point, Route, Solution};

use crate::solvers::map::Map;
use crate::solvers::route::paying;

/// Visits each cell once, so a map that fits the budget is solved within it.
pub fn solve(Map { risks, layout }: &Map) -> Solution {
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

/// The route that gives that bound. It takes the whole table, where the bound takes one row.
pub(crate) fn route(risks: &Grid<u8>) -> Route {
    let risk = |cell: Point| if cell == Point::ORIGIN { 0 } else { risks[cell] };
    let source = |totals: &Grid<u32>, cell: Point| {
        [cell + Point::UP, cell + Point::LEFT]
            .into_iter()
            .filter(|&it| risks.get(it).is_some())
            .min_by_key(|&it| totals[it])
    };
    let mut totals = Grid::filled(risks.corner(), 0);
    for cell in Point::up_to(risks.corner()) {
        totals[cell] = source(&totals, cell).map_or(0, |it| totals[it]) + u32::from(risk(cell));
    }
    let mut cells: Vec<Point> =
        std::iter::successors(Some(risks.corner()), |&cell| source(&totals, cell)).collect();
    cells.reverse();
    paying(cells, risk)
}
