//! Each algorithm's course, for drawing.

use std::cell::RefCell;

use common::authoring::trace::{Ledger, Search, Space, Sweep, Traced};
use common::{Algorithm, Part, Point, Settings, Step};

use crate::cave::Tool;
use crate::regions::Regions;
use crate::search;
use crate::state::State;
use crate::{Cave, fast};

pub(crate) fn of(cave: &Cave, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        _ if part == Part::One || !cave.has_route() => Ok(None),
        Algorithm::Dijkstra | Algorithm::AStar => {
            let (regions, mut ledger) = (Regions::new(cave).into(), Ledger::default());
            let weight = (algorithm == Algorithm::AStar).then_some(settings.weight);
            ledger.search(&Descent { regions, target: cave.target }, weight, settings.budget)?;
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

struct Descent {
    regions: RefCell<Regions>,
    target: Point,
}

impl Space for Descent {
    type State = State;

    fn start(&self) -> State {
        search::START
    }

    fn moves(&self, from: State) -> impl Iterator<Item = (State, u32)> {
        search::moves(&self.regions, from)
    }

    fn estimate(&self, state: State) -> u32 {
        search::estimate(state, self.target)
    }

    fn is_goal(&self, state: State) -> bool {
        state == State::new(self.target, Tool::Torch)
    }

    fn step(&self, state: State, cost: u64) -> Step {
        Step::new(state.region(), cost).holding(state.tool().name())
    }
}
