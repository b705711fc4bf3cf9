//! Words for the algorithms and their queues, for a student who is watching one at work.

use common::Algorithm;
use common::trace::Entry;

/// A few sentences that tell a student how `algorithm` works.
pub fn about(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Dijkstra => {
            "Dijkstra always expands the cheapest state on its frontier, the states that it has \
             reached but not yet looked beyond. It does not know where the goal is, so it grows \
             in every direction."
        }
        Algorithm::AStar => {
            "A* adds an estimate of the cost still to come, so it leans towards the goal. The \
             closer the estimate is to the truth, the fewer states it expands."
        }
        Algorithm::Buckets => {
            "Buckets is the day's Dijkstra or A* with a list for each cost in place of a heap. It \
             expands nearly the same states, each for far less work."
        }
        Algorithm::Bfs => {
            "BFS takes cells in the order that they were reached, whatever they cost. A cell joins \
             the queue again each time that it gets cheaper, so waves pass over it many times."
        }
        Algorithm::Dp => {
            "DP fills a table row by row, looking only up and left. That is one step a cell, but it \
             can miss the best route. The route drawn is its own."
        }
        Algorithm::Own(own) => own.about(),
        _ => {
            "Fast has no queue, and one vector instruction updates many cells at once. They are a \
             diagonal, swept to and fro until nothing improves, or all the cells in reach at one minute. \
             Its steps are not a search's, so it is paced to end with the other."
        }
    }
}

/// An entry of a search's queue as the four cells of a table row: the state, its cost so far, the
/// estimate of the cost to come, and the sum of those two numbers.
pub fn describe_entry(Entry { step, estimate, .. }: Entry) -> [String; 4] {
    let state =
        step.point().to_string() + &step.tool().map_or(String::new(), |tool| format!(" {tool}"));
    [
        state,
        step.cost().to_string(),
        estimate.to_string(),
        (step.cost() + u64::from(estimate)).to_string(),
    ]
}
