//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::authoring::buckets::Buckets;
use common::{Budget, Grid, OverBudget, Part, Point, Route, Step};

use crate::scan::{Scan, raise};

/// All that a known mistake can change. The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) moves: Moves,
    pub(super) wrap: Wrap,
    pub(super) ends: Ends,
}

/// Which ends of the route are paid for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ends {
    #[default]
    Exit,
    Start,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Moves {
    #[default]
    Four,
    RightAndDown,
    Eight,
}

/// What becomes of a risk that is raised past 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wrap {
    #[default]
    ToOne,
    Unraised,
    Modulo10,
    Modulo10AtLeast1,
    Modulo9(Applied),
    Modulo9Plus1(Applied),
    AllToOne,
    Never,
}

/// Which risks a formula is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Applied {
    Always,
    PastTheFirstTile,
    Over9,
}

impl Moves {
    fn steps(self) -> Vec<Point> {
        match self {
            Self::Four => Point::MOVES.to_vec(),
            Self::RightAndDown => vec![Point::RIGHT, Point::DOWN],
            Self::Eight => {
                Point::up_to(Point::new(2, 2)).map(|step| step - Point::new(1, 1)).collect()
            }
        }
    }
}

impl Wrap {
    fn raise(self, risk: u8, by: u8) -> u8 {
        let sum = risk + by;
        let applies = |applied: Applied| match applied {
            Applied::Always => true,
            Applied::PastTheFirstTile => by > 0,
            Applied::Over9 => sum > 9,
        };
        match self {
            Self::ToOne => raise(risk, by),
            Self::Unraised => risk,
            Self::Modulo10 => sum % 10,
            Self::Modulo10AtLeast1 => (sum % 10).max(1),
            Self::Modulo9(applied) if applies(applied) => sum % 9,
            Self::Modulo9Plus1(applied) if applies(applied) => sum % 9 + 1,
            Self::AllToOne if sum > 9 => 1,
            _ => sum,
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
    let risks = scan.tiled_with(part, |risk, by| rules.wrap.raise(risk, by));
    let cells = cheapest_cells(&risks, &rules.moves.steps());

    // Every route has the same two ends, so what they cost cannot change which is best.
    let mut total = 0;
    let step = |cell: Point| {
        let is_waived = cell == risks.corner() && rules.ends == Ends::Start;
        if !is_waived && (cell != Point::ORIGIN || rules.ends != Ends::Exit) {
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
