//! Every entry that Dijkstra or A* put in its queue, which says why it took the cell that it did.
//!
//! `pathfinding` hides its queue, but that follows from the moves that it is given.

use pathfinding::prelude::{astar, dijkstra};
use rustc_hash::FxHashMap;

use crate::authoring::meter::Meter;
use crate::authoring::weight::Weight;
use crate::{Budget, OverBudget, Point, StateGraph, Step};

/// A state in the queue, or one that has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The state, with its cost so far.
    pub step: Step,
    /// The estimate of the cost to go, with its weight.
    pub estimate: u32,
    /// Whether it has been expanded.
    pub is_expanded: bool,
}

/// An entry, in a third of the memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct PackedEntry {
    pub cell: Point,
    cost: u32,
    estimate: u32,
    /// The step that queued it, and the one that expanded it or found a cheaper way.
    pub opened: u32,
    closed: u32,
    /// Its place among the ledger's tools.
    tool: u8,
    is_replaced: bool,
    /// Whether a move has just put its state in the queue for the first time.
    pub is_new: bool,
}

/// The entries of a search, leg after leg.
#[derive(Debug, Default)]
pub struct Ledger {
    pub(super) packed: Vec<PackedEntry>,
    /// For each step, the entry that it expanded.
    pub(super) expanded: Vec<u32>,
    /// For each leg, the steps and the packed before it.
    pub(super) legs: Vec<[usize; 2]>,
    tools: Vec<Option<&'static str>>,
    /// The route so far, until a leg has none.
    route: Vec<Step>,
}

impl Ledger {
    /// Searches the next leg, by A* at some `weight` or else by Dijkstra. Gives the total so far.
    pub fn search(
        &mut self,
        graph: &impl StateGraph,
        weight: Option<Weight>,
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget> {
        let estimate = |state| weight.map_or(0, |weight| weight.times(graph.estimate(state)));
        let (start, departure) = (graph.start(), self.route.pop().map_or(0, Step::cost));
        self.legs.push([self.expanded.len(), self.packed.len()]);
        let mut latest = FxHashMap::from_iter([(start, self.packed.len())]);
        self.open(graph.step(start, departure), estimate(start), false);

        let meter = Meter::new(budget);
        let moves = |&from: &_| {
            let at = latest[&meter.count(from)];
            self.expanded.push(at as u32);
            self.packed[at].closed = self.expanded.len() as u32;
            let (so_far, mut cheaper) = (self.packed[at].cost, Vec::new());
            // No state is expanded twice. Only an estimate that is too high could ask for that, and
            // it would undo what the weight saves.
            for (to, price) in graph.moves(from) {
                let old = latest.get(&to).map(|&old| &mut self.packed[old]);
                if old
                    .as_ref()
                    .is_none_or(|old| old.closed == u32::MAX && so_far + price < old.cost)
                {
                    let is_new = old.is_none();
                    old.into_iter().for_each(|old| {
                        (old.closed, old.is_replaced) = (self.expanded.len() as u32, true)
                    });
                    latest.insert(to, self.packed.len());
                    self.open(graph.step(to, (so_far + price).into()), estimate(to), is_new);
                    cheaper.push((to, price));
                }
            }
            cheaper
        };
        let is_last = |&state: &_| graph.is_goal(state) || meter.is_spent();
        let found = match weight {
            Some(_) => astar(&start, moves, |&state| estimate(state), is_last),
            None => dijkstra(&start, moves, is_last),
        };
        if meter.has_stopped() {
            return Err(OverBudget::default());
        }
        let Some((states, _)) = found else {
            self.route.clear();
            return Ok(None);
        };
        self.route.extend(
            states.into_iter().map(|it| graph.step(it, self.packed[latest[&it]].cost.into())),
        );
        Ok(self.route.last().map(|step| step.cost()))
    }

    fn open(&mut self, step: Step, estimate: u32, is_new: bool) {
        let tool = self.tools.iter().position(|&it| it == step.tool()).unwrap_or_else(|| {
            self.tools.push(step.tool());
            self.tools.len() - 1
        });
        let (cell, cost, opened) = (step.point(), step.cost() as u32, self.expanded.len() as u32);
        self.packed.push(PackedEntry {
            cell,
            cost,
            estimate,
            opened,
            closed: u32::MAX,
            tool: tool as u8,
            is_replaced: false,
            is_new,
        });
    }

    /// The bottom right of all the cells that were queued.
    pub fn corner(&self) -> Point {
        self.packed.iter().fold(Point::ORIGIN, |far, entry| far.max(entry.cell))
    }

    /// The steps of the route that was found, if any was.
    pub(super) fn route(&self) -> &[Step] {
        &self.route
    }

    /// The `most` entries that are next in line after `step`.
    pub fn head(&self, step: u64, most: usize) -> Vec<Entry> {
        // Of equals, the one that is in fact taken first comes first.
        let rank = |entry: &PackedEntry| {
            (entry.cost + entry.estimate, entry.is_replaced, entry.closed, entry.estimate)
        };
        let mut queued: Vec<&PackedEntry> =
            self.so_far(step).filter(|entry| u64::from(entry.closed) > step).collect();
        queued.sort_unstable_by_key(|entry| rank(entry));
        queued.into_iter().take(most).map(|entry| self.entry(entry, step)).collect()
    }

    /// Each state in a `cell` that has been reached by `step`, the cheapest first.
    pub fn states_in(&self, step: u64, cell: Point) -> Vec<Entry> {
        let stands = |entry: &&PackedEntry| {
            entry.cell == cell && !(entry.is_replaced && u64::from(entry.closed) <= step)
        };
        let mut entries: Vec<Entry> =
            self.so_far(step).filter(stands).map(|entry| self.entry(entry, step)).collect();
        entries.sort_by_key(|entry| entry.step.cost());
        entries
    }

    /// The packed of the leg that `step` is on, up to then. A leg keeps its last step.
    fn so_far(&self, step: u64) -> impl Iterator<Item = &PackedEntry> {
        let leg = self.legs.partition_point(|&[steps, _]| (steps as u64) < step).saturating_sub(1);
        let [first, end] =
            [leg, leg + 1].map(|leg| self.legs.get(leg).map_or(self.packed.len(), |it| it[1]));
        self.packed[first..end].iter().take_while(move |entry| u64::from(entry.opened) <= step)
    }

    fn entry(&self, entry: &PackedEntry, step: u64) -> Entry {
        let state = Step::new(entry.cell, entry.cost.into());
        Entry {
            step: self.tools[usize::from(entry.tool)].map_or(state, |tool| state.holding(tool)),
            estimate: entry.estimate,
            is_expanded: u64::from(entry.closed) <= step,
        }
    }
}
