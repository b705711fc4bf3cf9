//! Recording `dijkstra`, `astar` or `buckets` at work on an input's graphs.
//!
//! The `pathfinding` library hides its queue, so the queue is worked out from the moves that a
//! search asks for.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{Ledger, Search, Traced};
use crate::search::{Graphs, Meter, Plain, Searcher, Weight};
use crate::{Algorithm, Outcome, OverBudget, Part, Settings, Solver, StateGraph, Step};

/// The trace of `dijkstra`, `astar` or `buckets` on a part of `input`. `None` for any other
/// algorithm, if the part takes no search, or if the search goes left of or above (0,0).
pub fn of_search<G: Graphs>(
    input: &G,
    algorithm: Algorithm,
    part: Part,
    settings: Settings,
) -> Traced {
    let Some(search) = Plain::of::<G>(algorithm) else { return Ok(None) };
    let weight = if algorithm == Algorithm::AStar { settings.weight } else { Weight::ONE };
    let ledger = RefCell::default();
    let watcher = Watcher { search, weight, ledger: &ledger };
    if let Outcome::OverBudget(stop) =
        input.solver_by(watcher, settings.budget).solve(part).outcome()
    {
        return Err(stop);
    }
    let ledger = ledger.into_inner();
    let corner = ledger.corner();
    let cells = (corner.x as u64 + 1) * (corner.y as u64 + 1);
    if ledger.legs.is_empty() || ledger.packed.iter().any(|entry| !entry.cell.is_within(corner)) {
        return Ok(None);
    } else if cells > settings.budget.array_states() || ledger.is_too_costly() {
        return Err(OverBudget::default());
    }
    Ok(Some(Box::new(Search::of(ledger, corner))))
}

#[derive(Clone, Copy)]
struct Watcher<'a> {
    search: Plain,
    weight: Weight,
    ledger: &'a RefCell<Ledger>,
}

impl Searcher for Watcher<'_> {
    fn cost(&mut self, graph: &impl StateGraph, meter: &Meter) -> Option<u64> {
        let (latest, goal) = Default::default();
        let watched = Watched { graph, watcher: *self, latest, goal };
        let departure = self.ledger.borrow_mut().begin_leg();
        for (count, start) in graph.starts().enumerate() {
            if !watched.latest.borrow().contains_key(&start) {
                watched.open(start, departure, None, count > 0);
            }
        }
        let cost = self.search.cost(&watched, meter);
        self.ledger.borrow_mut().end_leg(watched.goal.get());
        cost
    }
}

/// A graph that notes in a ledger what a search asks of it.
struct Watched<'a, G: StateGraph> {
    graph: &'a G,
    watcher: Watcher<'a>,
    /// Each state's cheapest entry in the ledger.
    latest: RefCell<FxHashMap<G::State, usize>>,
    /// The entry at which the search ended.
    goal: Cell<Option<usize>>,
}

impl<G: StateGraph> Watched<'_, G> {
    fn open(&self, state: G::State, cost: u64, source: Option<usize>, is_new: bool) {
        let (step, estimate) = (self.graph.step(state, cost), self.estimate(state));
        let at = self.watcher.ledger.borrow_mut().open(step, estimate, source, is_new);
        self.latest.borrow_mut().insert(state, at);
    }
}

impl<G: StateGraph> StateGraph for Watched<'_, G> {
    type State = G::State;

    fn start(&self) -> G::State {
        self.graph.start()
    }

    fn starts(&self) -> impl Iterator<Item = G::State> {
        self.graph.starts()
    }

    /// Only the moves that put a state in the queue.
    fn moves(&self, from: G::State) -> impl Iterator<Item = (G::State, u32)> {
        let (ledger, source) = (self.watcher.ledger, self.latest.borrow()[&from]);
        let so_far = ledger.borrow_mut().expand(source);
        self.graph.moves(from).filter(move |&(to, price)| {
            let (cost, old) = (so_far + u64::from(price), self.latest.borrow().get(&to).copied());
            let (is_queued, known) =
                old.map_or((false, u64::MAX), |it| ledger.borrow().standing(it));
            // A weight above 1 often leads to a cheaper way to a state that was expanded, and
            // expanding that again would undo what the weight saves.
            let may_queue = old.is_none() || is_queued || self.watcher.weight <= Weight::ONE;
            if cost < known && may_queue {
                old.filter(|_| is_queued).inspect(|&old| ledger.borrow_mut().replace(old));
                self.open(to, cost, Some(source), !is_queued);
            }
            cost < known && may_queue
        })
    }

    fn estimate(&self, state: G::State) -> u32 {
        let Watcher { search, weight, .. } = self.watcher;
        if search.is_estimating { weight.times(self.graph.estimate(state)) } else { 0 }
    }

    fn is_goal(&self, state: G::State) -> bool {
        let is_goal = self.graph.is_goal(state);
        self.goal.set(is_goal.then(|| self.latest.borrow()[&state]));
        is_goal
    }

    fn step(&self, state: G::State, cost: u64) -> Step {
        self.graph.step(state, cost)
    }
}
