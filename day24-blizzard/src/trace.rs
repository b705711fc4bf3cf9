//! Each algorithm's course, for drawing.

use common::authoring::meter::{Found, Meter};
use common::authoring::trace::{Recorder, Traced};
use common::{Algorithm, Budget, Part, Settings};

use crate::journey::{self, Leg};
use crate::search::{self, State};
use crate::{Valley, fast};

pub(crate) fn of(valley: &Valley, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
    match algorithm {
        Algorithm::Dijkstra => searched(valley, part, settings.budget, search::by_dijkstra),
        Algorithm::AStar => searched(valley, part, settings.budget, search::by_astar),
        Algorithm::Fast => fast::trace(valley, part, settings),
        _ => Ok(None),
    }
}

fn searched(
    valley: &Valley,
    part: Part,
    budget: Budget,
    search: fn(&Valley, Leg, &Meter<State>) -> Found<State>,
) -> Traced {
    let mut recorder = Recorder::new(valley.corner());
    journey::legs(valley, part, |leg| {
        let meter = Meter::logging(budget);
        let arrival = leg.arrival(&meter, search(valley, leg, &meter));
        if let Ok(expanded) = meter.into_log() {
            let moves = |state: State| search::moves(valley, state);
            recorder.replay(search::start(valley, leg), &expanded, moves, |(cell, _)| cell);
        }
        arrival.outcome()
    })?;
    Ok(Some(Box::new(recorder.finish())))
}
