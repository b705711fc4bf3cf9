//! The puzzle under rules that may be wrong, solved on plain arrays.

use common::{Budget, OverBudget, Part, Point, Route};

use crate::map::Map;
use crate::route::{cheapest_cells, paying};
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
    let raise = |risk: u8, by: u8| rules.wrap.raise(risk, by);
    let map = Map::tiled_with(scan, part, raise);
    let cells = match rules.moves {
        Moves::Four => cheapest_cells(Point::MOVES, map),
        Moves::RightAndDown => cheapest_cells([Point::RIGHT, Point::DOWN], map),
        Moves::Eight => {
            let around = |at: usize| Point::new(at as i32 % 3 - 1, at as i32 / 3 - 1);
            cheapest_cells::<9>(std::array::from_fn(around), map)
        }
    };
    // Every route has the same two ends, so what they cost cannot change which is best.
    let free = match rules.ends {
        Ends::Exit => Some(Point::ORIGIN),
        Ends::Start => Some(scan.exit(part)),
        Ends::Both => None,
    };
    Ok(paying(cells, |cell| if Some(cell) == free { 0 } else { scan.risk_with(cell, raise) }))
}
