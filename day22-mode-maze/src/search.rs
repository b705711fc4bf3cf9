//! The puzzle as a graph, which is all that Dijkstra and A* need to solve it.

use std::cell::RefCell;

use common::search::{Graphs, Meter, Searcher};
use common::{Algorithm, Budget, Outcome, Part, Point, Solver, StateGraph, Step};

use crate::cave::{CHANGE, Cave, Tool};
use crate::regions::Regions;
use crate::state::State;

/// At the mouth, with the torch.
pub const START: State = State::new(Point::ORIGIN, Tool::Torch);

/// Part 2 as a graph. A state is a region and the tool in hand, and the route runs from the mouth
/// to the target, with the torch at both ends.
///
/// The cave has no end, and needs no margin: the graph works each region out when it is first asked
/// about it. If the mouth is wet, the start has no moves, so a search ends at once.
///
/// ```
/// use day22_mode_maze::StateGraph;
///
/// let cave = day22_mode_maze::parse("depth: 510\ntarget: 10,10\n")?;
/// let graph = day22_mode_maze::graph(&cave);
/// let found = pathfinding::prelude::astar(
///     &graph.start(),
///     |&state| graph.moves(state),
///     |&state| graph.estimate(state),
///     |&state| graph.is_goal(state),
/// );
/// assert_eq!(found.map(|(_states, minutes)| minutes), Some(45));
/// # Ok::<(), day22_mode_maze::ParseError>(())
/// ```
pub fn graph(cave: &Cave) -> impl StateGraph + use<> {
    CaveGraph::new(cave)
}

impl Graphs for Cave {
    const SEARCH: Algorithm = Algorithm::AStar;

    fn solver_by(&self, mut searcher: impl Searcher, budget: Budget) -> impl Solver {
        move |part| match part {
            Part::One => Outcome::Solved(Regions::new(self).risk(self.target)).into(),
            Part::Two => {
                let meter = Meter::new(budget);
                meter.conclude(searcher.cost(&graph(self), &meter))
            }
        }
    }
}

/// What [`graph`] returns.
pub struct CaveGraph {
    /// In a cell, so that it can grow while a search only reads the graph.
    regions: RefCell<Regions>,
    target: Point,
    has_route: bool,
    /// The cave has no end, so only the states in this many columns have an index. A search that
    /// strays further is slower there, and no less exact.
    strip: usize,
}

impl CaveGraph {
    /// The graph of this `cave`.
    pub fn new(cave: &Cave) -> Self {
        Self {
            regions: Regions::new(cave).into(),
            target: cave.target,
            has_route: cave.has_route(),
            strip: (cave.target.x + cave.target.y / 3 + 16) as usize,
        }
    }
}

impl StateGraph for CaveGraph {
    type State = State;

    fn start(&self) -> State {
        START
    }

    /// You may change to this region's other tool, or walk to a neighbour that allows yours.
    #[inline(always)]
    fn moves(&self, from: State) -> impl Iterator<Item = (State, u32)> {
        let (here, tool) = (from.region(), from.tool());
        let mut regions = self.regions.borrow_mut();
        let mut moves = [(State::new(here, regions.kind(here).other_than(tool)), CHANGE); 5];
        let mut count = 1;
        for to in Point::MOVES.map(|step| here + step) {
            // Each is written down, and counted only if it is open. Which are is as good as random,
            // so that is quicker than a branch.
            moves[count] = (State::new(to, tool), 1);
            count += usize::from(regions.allows(to, tool));
        }
        moves.into_iter().take(if self.has_route { count } else { 0 })
    }

    /// Never too high: each region on the way takes a minute, and without the torch a change of
    /// tool comes on top.
    fn estimate(&self, state: State) -> u32 {
        let change = if state.tool() == Tool::Torch { 0 } else { CHANGE };
        state.region().distance(self.target) as u32 + change
    }

    fn is_goal(&self, state: State) -> bool {
        state == State::new(self.target, Tool::Torch) && self.has_route
    }

    fn step(&self, state: State, cost: u64) -> Step {
        Step::new(state.region(), cost).holding(state.tool().name())
    }

    #[inline]
    fn index(&self, state: State) -> Option<usize> {
        let (x, y) = (state.region().x as usize, state.region().y as usize);
        (x < self.strip).then(|| (y * self.strip + x) * 3 + state.tool() as usize)
    }
}
