//! Limits for `pathfinding`'s searches. A `Meter` does with less.
//!
//! A day states its rules as a [`Graph`], wraps that in [`Bounded`], and hands the wrapper's
//! methods to `dijkstra` or `astar`.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use crate::{Budget, OverBudget, Point, Solution};

/// A puzzle's rules, as states and the moves between them.
pub trait Graph {
    /// All that the rest of a route depends on.
    type State: Copy + Eq + Hash;

    /// Where the route begins.
    fn start(&self) -> Self::State;

    /// The states one move away, each with the move's cost.
    fn moves(&self, from: Self::State) -> impl Iterator<Item = (Self::State, u64)>;

    /// A*'s heuristic: never more than the true cost from `state` to a goal.
    fn estimate(&self, state: Self::State) -> u64;

    /// Whether the route may end here.
    fn is_goal(&self, state: Self::State) -> bool;

    /// The cell that a state is drawn in.
    fn point(&self, state: Self::State) -> Point;
}

/// When a search stops, and what it keeps.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The most states to expand.
    pub budget: Budget,
    /// Routes that cost more than this count as no route.
    pub ceiling: Option<u64>,
    /// Whether to fill [`Search::spread`].
    pub traced: bool,
}

impl Limits {
    /// No limit but the budget.
    pub fn new(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// These limits, stopping once the cost passes `ceiling`.
    pub fn up_to(self, ceiling: u64) -> Self {
        Self { ceiling: Some(ceiling), ..self }
    }

    /// These limits, keeping the order in which cells are expanded.
    pub fn traced(self) -> Self {
        Self { traced: true, ..self }
    }
}

/// A route's states, each with the cost so far.
pub type Path<State> = Vec<(State, u64)>;

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search<State> {
    /// A best route, or `None` if there is none.
    pub path: Result<Option<Path<State>>, OverBudget>,
    /// The cost of the state at which the search ended, also if that was at the budget.
    pub last_cost: u64,
    /// The number of states expanded.
    pub expanded: u64,
    /// The cell of each state expanded, in order, if the search was traced.
    pub spread: Vec<Point>,
}

impl<State> Search<State> {
    /// The best route's cost, and the states that finding it took.
    pub fn solution(self) -> Solution {
        let cost = self.path.map(|path| path.and_then(|path| path.last().map(|&(_, cost)| cost)));
        Solution::searched(cost.into(), self.expanded)
    }
}

/// A state, or `None` for giving up.
///
/// `pathfinding` never tells its callbacks the cost so far. So giving up is a goal, one move from
/// the start, that costs just over the ceiling: the search takes it once nothing cheaper is left.
pub type Node<G> = Option<<G as Graph>::State>;

/// A [`Graph`] under [`Limits`], in the shape that `pathfinding` calls.
#[derive(Debug)]
pub struct Bounded<'a, G> {
    graph: &'a G,
    limits: Limits,
    expanded: Cell<u64>,
    spread: RefCell<Vec<Point>>,
}

impl<'a, G: Graph> Bounded<'a, G> {
    /// Ready for one search.
    pub fn new(graph: &'a G, limits: Limits) -> Self {
        Self { graph, limits, expanded: Cell::new(0), spread: RefCell::default() }
    }

    /// The search's `start`.
    pub fn start(&self) -> Node<G> {
        Some(self.graph.start())
    }

    /// The search's `successors`.
    pub fn successors(&self, node: Node<G>) -> impl Iterator<Item = (Node<G>, u64)> {
        // Giving up ends the search, so it is never expanded.
        let state = node.unwrap_or_else(|| self.graph.start());
        let is_first = self.expanded.replace(self.expanded.get() + 1) == 0;
        if self.limits.traced {
            self.spread.borrow_mut().push(self.graph.point(state));
        }
        let ceiling = self.limits.ceiling.filter(|_| is_first);
        let give_up = ceiling.map(|ceiling| (None, ceiling.saturating_add(1)));
        self.graph.moves(state).map(|(next, cost)| (Some(next), cost)).chain(give_up)
    }

    /// The search's `heuristic`.
    pub fn heuristic(&self, node: Node<G>) -> u64 {
        node.map_or(0, |state| self.graph.estimate(state))
    }

    /// The search's `success`, which is also the only way to stop it at the budget.
    pub fn success(&self, node: Node<G>) -> bool {
        node.is_none_or(|state| self.graph.is_goal(state))
            || self.expanded.get() >= self.limits.budget.states()
    }

    /// Interprets what the search returned.
    pub fn conclude(&self, found: Option<(Vec<Node<G>>, u64)>) -> Search<G::State> {
        let under_ceiling = |&(_, cost): &(_, u64)| self.limits.ceiling.is_none_or(|c| cost <= c);
        let (nodes, last_cost) = found.filter(under_ceiling).unwrap_or_default();
        let path = match nodes.last() {
            None | Some(None) => Ok(None),
            Some(&Some(end)) if self.graph.is_goal(end) => Ok(Some(self.with_costs(&nodes))),
            Some(_) => Err(OverBudget::default()),
        };
        Search { path, last_cost, expanded: self.expanded.get(), spread: self.spread.take() }
    }

    fn with_costs(&self, nodes: &[Node<G>]) -> Path<G::State> {
        let mut path = Path::with_capacity(nodes.len());
        for &state in nodes.iter().flatten() {
            let cost = path.last().and_then(|&(previous, so_far)| {
                let moves = self.graph.moves(previous).filter(|&(next, _)| next == state);
                moves.map(|(_, cost)| so_far + cost).min()
            });
            path.push((state, cost.unwrap_or(0)));
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra;

    use super::*;
    use crate::Outcome;

    /// An endless road, at 2 a step, with the goal at this step.
    struct Road(i32);

    impl Graph for Road {
        type State = i32;

        fn start(&self) -> i32 {
            0
        }
        fn moves(&self, from: i32) -> impl Iterator<Item = (i32, u64)> {
            [(from + 1, 2)].into_iter()
        }
        fn estimate(&self, _: i32) -> u64 {
            0
        }
        fn is_goal(&self, state: i32) -> bool {
            state == self.0
        }
        fn point(&self, state: i32) -> Point {
            Point::new(state, 0)
        }
    }

    fn drive(goal: i32, limits: Limits) -> Search<i32> {
        let road = Road(goal);
        let road = Bounded::new(&road, limits);
        road.conclude(dijkstra(&road.start(), |&n| road.successors(n), |&n| road.success(n)))
    }

    #[test]
    fn a_path_carries_its_costs() {
        let search = drive(2, Limits::default().traced());
        assert_eq!(search.path, Ok(Some(vec![(0, 0), (1, 2), (2, 4)])));
        assert_eq!(search.spread, [Point::new(0, 0), Point::new(1, 0)]);
    }

    #[test]
    fn the_budget_stops_an_endless_search() {
        let over = Outcome::OverBudget(OverBudget::default());
        let solution = drive(-1, Limits::new(Budget::new(50))).solution();
        assert_eq!(solution, Solution::searched(over, 50));
    }

    #[test]
    fn the_ceiling_stops_a_search_just_past_it() {
        let under = |goal, ceiling| drive(goal, Limits::default().up_to(ceiling)).solution();
        assert_eq!(under(5, 10).outcome(), Outcome::Solved(10));
        assert_eq!(under(5, 9).outcome(), Outcome::NoRoute);
        assert_eq!(under(5, u64::MAX).outcome(), Outcome::Solved(10));
        assert_eq!(under(-1, 10), Solution::searched(Outcome::NoRoute, 6));
    }
}
