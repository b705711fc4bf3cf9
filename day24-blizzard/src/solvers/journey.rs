//! A journey as legs between the gaps: one for part 1, and three for part 2.
//!
//! The expedition can wait in a gap for ever, so arriving earlier never hurts, and the earliest
//! arrival on each leg is the best.

use common::search::{Graphs, Meter, Searcher};
use common::{Algorithm, Budget, Outcome, OverBudget, Part, Point, Solution, Solver};

use crate::Valley;
use crate::search::{Leg, LegGraph};

impl Graphs for Valley {
    const SEARCH: Algorithm = Algorithm::AStar;

    fn solver_by(&self, mut searcher: impl Searcher, budget: Budget) -> impl Solver {
        solver(self, move |leg| {
            let meter = Meter::new(budget);
            leg.arrival(&meter, searcher.cost(&LegGraph::new(self, leg), &meter))
        })
    }
}

impl Leg {
    /// The minute at which a search of this leg arrives after so many `minutes`, or was stopped.
    pub fn arrival(self, meter: &Meter, minutes: Option<u64>) -> Solution {
        let outcome = match minutes.map(|minutes| self.departure + minutes) {
            Some(minute) if meter.has_stopped() => {
                Outcome::OverBudget(OverBudget::at_minute(minute))
            }
            Some(minute) => Outcome::Solved(minute),
            None => Outcome::NoRoute,
        };
        Solution::searched(outcome, meter.expanded())
    }
}

/// The gaps at which each leg begins and ends.
pub fn gaps(valley: &Valley, part: Part) -> impl ExactSizeIterator<Item = (Point, Point)> {
    let (there, back) = ((valley.entrance, valley.exit), (valley.exit, valley.entrance));
    [there, back, there].into_iter().take(if part == Part::One { 1 } else { 3 })
}

/// A solver that crosses each leg once, so that part 2 goes on from part 1. `cross` solves for the
/// minute at which a leg ends.
pub(crate) fn solver(valley: &Valley, mut cross: impl FnMut(Leg) -> Solution) -> impl Solver {
    let mut arrivals = [None; 3];
    move |part| {
        let (mut outcome, mut states) = (Outcome::Solved(0), None);
        for ((from, to), arrival) in gaps(valley, part).zip(&mut arrivals) {
            let Outcome::Solved(departure) = outcome else { break };
            outcome = *arrival.get_or_insert_with(|| {
                let solution = cross(Leg { from, to, departure });
                states = solution.states().map(|more| states.unwrap_or(0) + more);
                solution.outcome()
            });
        }
        states.map_or(outcome.into(), |states| Solution::searched(outcome, states))
    }
}

/// The legs that a part sets out on, each with its arrival if it has a route.
pub fn legs(
    valley: &Valley,
    part: Part,
    mut cross: impl FnMut(Leg) -> Outcome,
) -> Result<Vec<(Leg, Option<u64>)>, OverBudget> {
    let mut legs = Vec::new();
    let note = |leg: Leg| {
        let outcome = cross(leg);
        legs.push((leg, outcome.number()));
        outcome.into()
    };
    let outcome = solver(valley, note).solve(part).outcome();
    if let Outcome::OverBudget(stop) = outcome { Err(stop) } else { Ok(legs) }
}
