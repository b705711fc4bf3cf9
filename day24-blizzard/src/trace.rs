//! Each algorithm's course, for drawing.

use common::authoring::trace::{Ledger, Search, Space, Traced};
use common::{Algorithm, Outcome, Part, Settings, Step};

use crate::journey::{self, Leg};
use crate::search::{self, State};
use crate::{Valley, fast};

pub(crate) fn of(valley: &Valley, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        Algorithm::Dijkstra | Algorithm::AStar => {
            let (mut ledger, weight) =
                (Ledger::default(), (algorithm == Algorithm::AStar).then_some(settings.weight));
            journey::legs(valley, part, |leg| {
                match ledger.search(&Trip { valley, leg }, weight, settings.budget) {
                    Ok(arrival) => arrival.map_or(Outcome::NoRoute, Outcome::Solved),
                    Err(stop) => Outcome::OverBudget(stop),
                }
            })?;
            Ok(Some(Box::new(Search::of(ledger, valley.corner()))))
        }
        Algorithm::Fast => fast::trace(valley, part, settings),
        _ => Ok(None),
    }
}

struct Trip<'a> {
    valley: &'a Valley,
    leg: Leg,
}

impl Space for Trip<'_> {
    type State = State;

    fn start(&self) -> State {
        search::start(self.valley, self.leg)
    }

    fn moves(&self, from: State) -> impl Iterator<Item = (State, u32)> {
        search::moves(self.valley, from)
    }

    fn estimate(&self, state: State) -> u32 {
        search::estimate(state, self.leg)
    }

    fn is_goal(&self, state: State) -> bool {
        state.0 == self.leg.to
    }

    fn step(&self, state: State, cost: u64) -> Step {
        Step::new(state.0, cost)
    }
}
