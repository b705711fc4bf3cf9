//! Each algorithm's course, for drawing.

use common::trace::{Sweep, Traced, of_search};
use common::{Algorithm, Part, Settings};

use crate::{Cave, fast};

pub(crate) fn of(cave: &Cave, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        _ if part == Part::One || !cave.has_route() => Ok(None),
        Algorithm::Fast => {
            let (passes, is_solved) = fast::passes(cave, settings.level);
            // Its fallback is A*, on arrays.
            let fallback =
                if is_solved { None } else { of(cave, Algorithm::AStar, part, settings)? };
            Ok(Some(Box::new(Sweep::new(passes, cave.target.x > cave.target.y, fallback))))
        }
        _ => of_search(cave, algorithm, part, settings),
    }
}
