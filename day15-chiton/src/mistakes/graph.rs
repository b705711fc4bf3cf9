//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::buckets::Buckets;
use common::{Budget, Grid, OverBudget, Part, Point, Route, Step};

use crate::scan::{Scan, raise};

/// All that a known mistake can change. The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) moves: Moves,
    pub(super) wrap: Wrap,
    pub(super) pays_start: bool,
    pub(super) waives_exit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Moves {
    #[default]
    Four,
    RightAndDown,
}

/// What becomes of a risk that is raised past 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wrap {
    #[default]
    ToOne,
    Unraised,
    Modulo10,
}

impl Moves {
    fn steps(self) -> &'static [Point] {
        match self {
            Self::Four => &Point::MOVES,
            Self::RightAndDown => &[Point::RIGHT, Point::DOWN],
        }
    }
}

impl Wrap {
    fn raise(self, risk: u8, by: u8) -> u8 {
        match self {
            Self::ToOne => raise(risk, by),
            Self::Unraised => risk,
            Self::Modulo10 => (risk + by) % 10,
        }
    }
}

/// A cheapest route under `rules`.
pub(super) fn route(
    scan: &Scan,
    rules: Rules,
    part: Part,
    budget: Budget,
) -> Result<Route, OverBudget> {
    scan.check_fits(part, budget)?;
    let wrap = if part == Part::One { Wrap::Unraised } else { rules.wrap };
    let risks = scan.tiled_with(part, |risk, by| wrap.raise(risk, by));
    let cells = cheapest_cells(&risks, rules.moves.steps());

    // Every route has the same two ends, so what they cost cannot change which is best.
    let mut total = 0;
    let step = |cell: Point| {
        let is_waived = cell == risks.corner() && rules.waives_exit;
        if !is_waived && (cell != Point::ORIGIN || rules.pays_start) {
            total += u64::from(risks[cell]);
        }
        Step::new(cell, total)
    };
    Ok(cells.into_iter().rev().map(step).collect())
}

/// The cells of a cheapest route, from the exit back to the start.
fn cheapest_cells(risks: &Grid<u8>, moves: &[Point]) -> Vec<Point> {
    const UNSEEN: u8 = u8::MAX;
    let mut entered_by = Grid::filled(risks.corner(), UNSEEN);
    let mut queue = Buckets::new(0);
    queue.push(0, Point::ORIGIN);
    entered_by[Point::ORIGIN] = 0;

    // A cell costs the same from every side, so the first to reach it is the cheapest.
    while let Some((total, cell)) = queue.pop().filter(|&(_, cell)| cell != risks.corner()) {
        for (by, &step) in (0..).zip(moves) {
            let next = cell + step;
            if entered_by.get(next) == Some(UNSEEN) {
                entered_by[next] = by;
                queue.push(total + u64::from(risks[next]), next);
            }
        }
    }
    let before = |&cell: &Point| {
        (cell != Point::ORIGIN).then(|| cell - moves[usize::from(entered_by[cell])])
    };
    std::iter::successors(Some(risks.corner()), before).collect()
}
