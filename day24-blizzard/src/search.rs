//! The puzzle as a graph, which is all that Dijkstra and A* need to solve it.

use common::{Point, StateGraph, Step};

use crate::Valley;
use crate::choices::Choices;

/// Which way a leg crosses the valley.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trip {
    /// From the entrance to the exit.
    There,
    /// From the exit to the entrance.
    Back,
}

/// One leg as a graph: the `trip` that sets out at this `minute`. A state is a cell and a minute,
/// and a route's cost is the minutes that this leg takes.
///
/// The blizzards repeat, so a state keeps its minute modulo their period. That makes the graph
/// finite, and a search that runs out of states has proved that there is no route.
///
/// ```
/// use day24_blizzard::{StateGraph, Trip};
///
/// let valley = day24_blizzard::parse("#.###\n#.<.#\n###.#\n")?;
/// let mut minute = 0;
/// for trip in [Trip::There, Trip::Back, Trip::There] {
///     let graph = day24_blizzard::graph(&valley, trip, minute);
///     let found = pathfinding::prelude::astar(
///         &graph.start(),
///         |&state| graph.moves(state),
///         |&state| graph.estimate(state),
///         |&state| graph.is_goal(state),
///     );
///     minute += u64::from(found.expect("this valley has a route").1);
/// }
/// assert_eq!(day24_blizzard::part2(&valley).number(), Some(minute));
/// # Ok::<(), day24_blizzard::ParseError>(())
/// ```
pub fn graph(valley: &Valley, trip: Trip, minute: u64) -> impl StateGraph {
    let (from, to) = match trip {
        Trip::There => (valley.entrance, valley.exit),
        Trip::Back => (valley.exit, valley.entrance),
    };
    LegGraph::new(valley, Leg { from, to, departure: minute })
}

/// One crossing of the valley.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// The gap that it leaves.
    pub from: Point,
    /// The gap that it makes for.
    pub to: Point,
    /// The minute at which it begins.
    pub departure: u64,
}

/// What [`graph`] returns.
pub struct LegGraph<'a> {
    pub(crate) valley: &'a Valley,
    pub(crate) leg: Leg,
    choices: Choices<'a>,
    /// A whole number of periods, less the minute at which the leg would end with no delay.
    on_time: u32,
}

impl<'a> LegGraph<'a> {
    /// The graph of this `leg` across the `valley`.
    pub fn new(valley: &'a Valley, leg: Leg) -> Self {
        let period = u64::from(valley.period);
        let on_time = (period - (leg.departure + leg.from.distance(leg.to)) % period) as u32;
        Self { valley, leg, choices: Choices::new(valley), on_time }
    }
}

impl StateGraph for LegGraph<'_> {
    type State = (Point, u32);

    fn start(&self) -> Self::State {
        (self.leg.from, (self.leg.departure % u64::from(self.valley.period)) as u32)
    }

    /// The same as [`moves`], which has the rule, but from a table.
    #[inline(always)]
    fn moves(&self, (here, minute): Self::State) -> impl Iterator<Item = (Self::State, u32)> {
        let minute = if minute + 1 == self.valley.period { 0 } else { minute + 1 };
        self.choices.open(here, minute).map(move |to| ((to, minute), 1))
    }

    /// Never too high: a minute brings the expedition at most one cell nearer.
    fn estimate(&self, (cell, _): Self::State) -> u32 {
        cell.distance(self.leg.to) as u32
    }

    fn is_goal(&self, (cell, _): Self::State) -> bool {
        cell == self.leg.to
    }

    fn step(&self, (cell, _): Self::State, cost: u64) -> Step {
        Step::new(cell, cost)
    }

    /// By the minutes that have been lost to waits and detours, and then row by row. A* takes the
    /// states in order of those minutes, so it stays in one small part of the array at a time.
    #[inline]
    fn index(&self, (cell, minute): Self::State) -> Option<usize> {
        let lost = (minute + self.estimate((cell, minute)) + self.on_time) % self.valley.period;
        let sides = self.valley.corner() + Point::new(1, 1);
        let row = u64::from(lost) * sides.y as u64 + cell.y as u64;
        (row * sides.x as u64 + cell.x as u64).try_into().ok()
    }
}

/// In a minute the expedition moves or waits, and must end in a gap or on a cell with no blizzard.
#[inline]
pub fn moves(
    valley: &Valley,
    (here, minute): (Point, u32),
) -> impl Iterator<Item = ((Point, u32), u32)> {
    let minute = if minute + 1 == valley.period { 0 } else { minute + 1 };
    let choices = Point::MOVES.map(|step| here + step).into_iter().chain([here]);
    let is_clear = valley.clear_at(minute);
    choices.filter(move |&to| is_clear(to) || valley.is_gap(to)).map(move |to| ((to, minute), 1))
}
