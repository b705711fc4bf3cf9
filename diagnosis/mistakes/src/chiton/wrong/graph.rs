//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::search::BucketQueue;
use common::{Budget, Grid, OverBudget, Part, Point, Route};
use day15_chiton::Scan;
use day15_chiton::internals::{check_fits, paying, raise, tiled_with};

use crate::barred::Barred;

/// The rules as a program has them, with a field for each thing that a known mistake can change.
/// The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) moves: Moves,
    pub(super) wrap: Wrap,
    pub(super) ends: Ends,
}

/// Which of the route's two ends a program pays the risk of. By the true rules, only the exit.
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
    Without(Barred),
    /// A step off the top or the left lands on the far side.
    Wrapping,
    /// A step off the top or the left lands in a copy of the map, at negative coordinates. With
    /// `has_exits`, the bottom right of a copy, such as (-1,-1), counts as the exit too.
    Negative {
        has_exits: bool,
    },
}

/// How a program raises a risk for part 2's tiles, and wraps one that passes 9. By the true rules,
/// 10 wraps to 1.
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

/// Which risks a program applies its wrong wrapping formula to: all, those outside the first tile,
/// or those that have been raised past 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Applied {
    Always,
    PastTheFirstTile,
    Over9,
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

/// A cheapest route through the part's map under `rules`, which may be wrong.
pub(super) fn route(
    scan: &Scan,
    rules: Rules,
    part: Part,
    budget: Budget,
) -> Result<Route, OverBudget> {
    let is_negative = matches!(rules.moves, Moves::Negative { .. });
    check_fits(scan, part, Budget::new(budget.states() / if is_negative { 16 } else { 4 }))?;
    let risks = tiled_with(scan, part, |risk, by| rules.wrap.raise(risk, by));
    let (exit, sides) = (risks.corner(), risks.corner() + Point::new(1, 1));
    let wrapped = |cell: Point| {
        let wrap = |at: i32, side: i32| if at < 0 { at + side } else { at };
        Point::new(wrap(cell.x, sides.x), wrap(cell.y, sides.y))
    };
    let around: [Point; 9] =
        std::array::from_fn(|at| Point::new(at as i32 % 3 - 1, at as i32 / 3 - 1));
    let steps = match rules.moves {
        Moves::RightAndDown => &[Point::RIGHT, Point::DOWN],
        Moves::Eight => &around[..],
        _ => &Point::MOVES,
    };
    let lands = |from: Point, step: Point| match rules.moves {
        Moves::Without(barred) => Some(from + step).filter(|&to| barred.allows(step, to)),
        Moves::Wrapping => Some(wrapped(from + step)),
        _ => Some(from + step),
    };
    let has_exits = rules.moves == Moves::Negative { has_exits: true };

    // A cell costs the same from every side, so the first way to reach it is the cheapest.
    let margin = if is_negative { sides } else { Point::ORIGIN };
    let (mut entered_by, mut queue) = (Grid::filled(exit + margin, None), BucketQueue::default());
    entered_by[margin] = Some(0);
    let (mut total, mut last) = (0, Point::ORIGIN);
    while last != exit && !(has_exits && wrapped(last) == exit) {
        for (by, &step) in (0_u8..).zip(steps) {
            if let Some(to) =
                lands(last, step).filter(|&to| entered_by.get(to + margin) == Some(None))
            {
                entered_by[to + margin] = Some(by);
                queue.push(total + u64::from(risks[wrapped(to)]), to);
            }
        }
        (total, last) = queue.pop().expect("right and down always lead to the exit");
    }
    let before = |&cell: &Point| {
        let back =
            cell - steps[usize::from(entered_by[cell + margin].filter(|_| cell != Point::ORIGIN)?)];
        Some(if is_negative { back } else { Point::new(back.x % sides.x, back.y % sides.y) })
    };
    let mut cells: Vec<Point> = std::iter::successors(Some(last), before).collect();
    cells.reverse();

    // Every route has the same two ends, so what they cost cannot change which is best.
    let free = match rules.ends {
        Ends::Exit => Some(Point::ORIGIN),
        Ends::Start => Some(last),
        Ends::Both => None,
    };
    Ok(paying(cells, |cell| if Some(cell) == free { 0 } else { risks[wrapped(cell)] }))
}
