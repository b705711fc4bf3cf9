//! A journey as legs between the gaps: one for part 1, and three for part 2.
//!
//! The expedition can wait in a gap for ever, so arriving earlier never hurts, and the earliest
//! arrival on each leg is the best.

use common::{Outcome, Part, Point, Solution, Solver};

use crate::Valley;

/// One crossing of the valley.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub from: Point,
    pub to: Point,
}

pub(crate) fn legs(valley: &Valley, part: Part) -> impl ExactSizeIterator<Item = Leg> {
    let there = Leg { from: valley.entrance, to: valley.exit };
    let back = Leg { from: valley.exit, to: valley.entrance };
    [there, back, there].into_iter().take(if part == Part::One { 1 } else { 3 })
}

/// A solver that crosses each leg once, so that part 2 goes on from part 1. `cross` is given a
/// leg and the minute at which it begins, and solves for the minute at which it ends.
pub(crate) fn solver(valley: &Valley, mut cross: impl FnMut(Leg, u64) -> Solution) -> impl Solver {
    let mut arrivals = [None; 3];
    move |part| {
        let (mut outcome, mut states) = (Outcome::Solved(0), None);
        for (leg, arrival) in legs(valley, part).zip(&mut arrivals) {
            let Outcome::Solved(minute) = outcome else { break };
            outcome = *arrival.get_or_insert_with(|| {
                let solution = cross(leg, minute);
                states = solution.states().map(|more| states.unwrap_or(0) + more);
                solution.outcome()
            });
        }
        states.map_or(outcome.into(), |states| Solution::searched(outcome, states))
    }
}
