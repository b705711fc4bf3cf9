//! Each algorithm's course, for drawing.

use common::trace::{Ledger, Search, Sweep, Traced};
use common::{Algorithm, Part, Settings};

use crate::{Cave, fast, search};

pub(crate) fn of(cave: &Cave, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        _ if part == Part::One || !cave.has_route() => Ok(None),
        Algorithm::Dijkstra | Algorithm::AStar => {
            let mut ledger = Ledger::default();
            let weight = (algorithm == Algorithm::AStar).then_some(settings.weight);
            ledger.search(&search::graph(cave), weight, settings.budget)?;
            let corner = ledger.corner();
            Ok(Some(Box::new(Search::of(ledger, corner))))
        }
        Algorithm::Fast => {
            let (passes, is_solved) = fast::passes(cave, settings.level);
            // Its fallback is A*, on arrays.
            let fallback =
                if is_solved { None } else { of(cave, Algorithm::AStar, part, settings)? };
            Ok(Some(Box::new(Sweep::new(passes, cave.target.x > cave.target.y, fallback))))
        }
        _ => Ok(None),
    }
}
