//! Each algorithm's course, for drawing.

use common::authoring::meter::{Found, Meter};
use common::authoring::trace::{Recorder, Sweep, Traced};
use common::{Algorithm, Budget, Part, Point, Settings};

use crate::regions::Regions;
use crate::search;
use crate::state::State;
use crate::{Cave, fast};

pub(crate) fn of(cave: &Cave, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        _ if part == Part::One || !cave.has_route() => Ok(None),
        Algorithm::Dijkstra => searched(cave, settings.budget, search::by_dijkstra),
        Algorithm::AStar => searched(cave, settings.budget, search::by_astar),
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

fn searched(
    cave: &Cave,
    budget: Budget,
    search: fn(&Cave, &Meter<State>) -> Found<State>,
) -> Traced {
    let meter = Meter::logging(budget);
    search(cave, &meter);
    let expanded = meter.into_log()?;
    let farthest = expanded.iter().fold(cave.target, |far, state| far.max(state.region()));

    // The frontier lies one region further out.
    let mut recorder = Recorder::new(farthest + Point::new(1, 1));
    let regions = Regions::new(cave).into();
    let moves = |state: State| search::moves(&regions, state);
    recorder.replay(search::START, &expanded, moves, State::region);
    Ok(Some(Box::new(recorder.finish())))
}
