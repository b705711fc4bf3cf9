//! Each algorithm's course, for drawing.

use common::trace::{Ledger, Search, Traced};
use common::{Algorithm, Outcome, Part, Settings};

use crate::search::LegGraph;
use crate::solvers::journey;
use crate::{Valley, fast};

pub(crate) fn of(valley: &Valley, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        Algorithm::Dijkstra | Algorithm::AStar => {
            let (mut ledger, weight) =
                (Ledger::default(), (algorithm == Algorithm::AStar).then_some(settings.weight));
            journey::legs(valley, part, |leg| {
                match ledger.search(&LegGraph { valley, leg }, weight, settings.budget) {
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
