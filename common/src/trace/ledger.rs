//! A record of every entry that Dijkstra or A* put in its queue. It lets a picture show the queue
//! at any step, and so why the search expanded the state that it did.
//!
//! The `pathfinding` library hides its queue, so the entries are worked out from the moves that we
//! hand to it.

use pathfinding::prelude::{astar, dijkstra};
use rustc_hash::FxHashMap;

use crate::search::{Meter, Weight};
use crate::{Budget, OverBudget, Point, StateGraph, Step};

/// A state that a search has queued, as seen at one step: still waiting, or already expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The state, with its cost so far.
    pub step: Step,
    /// A*'s estimate of what is still to pay, multiplied by its weight. For Dijkstra it is 0.
    pub estimate: u32,
    /// Whether the search has already taken this state from the queue and tried its moves.
    pub is_expanded: bool,
}

/// One entry of a search's queue, in the compact form in which a ledger stores it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PackedEntry {
    pub cell: Point,
    cost: u32,
    estimate: u32,
    /// The number of the step that queued this entry. `closed` is the step that expanded it or
    /// found a cheaper way to its state, or `u32::MAX` if no step has.
    pub opened: u32,
    closed: u32,
    /// The tool held in this queued state, as an index into `Ledger::tools`.
    tool: u8,
    is_replaced: bool,
    /// Whether this is the first entry for its state. It is false for a leg's start, and for a
    /// cheaper way to a state that was already queued.
    pub is_new: bool,
}

/// A record of every entry that Dijkstra or A* put in its queue, from which the queue can be
/// rebuilt at any step. It can hold several searches in a row, one for each leg of a journey.
#[derive(Debug, Default)]
pub struct Ledger {
    pub(super) packed: Vec<PackedEntry>,
    /// For each step of the search, the index in `packed` of the entry that it expanded.
    pub(super) expanded: Vec<u32>,
    /// Where each leg of the journey begins: the number of steps taken before that leg, and the
    /// index in `packed` of its first entry.
    pub(super) legs: Vec<[usize; 2]>,
    tools: Vec<Option<&'static str>>,
    /// The route found, over all the legs searched so far. It is emptied if a leg has no route.
    route: Vec<Step>,
}

impl Ledger {
    /// Searches `graph` as the next leg of a journey, and records its queue. It uses A* if there is
    /// a `weight`, and otherwise Dijkstra. Returns the total cost of all the legs so far, or `None`
    /// if this leg has no route.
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
            // No state is expanded twice. Only an estimate that is too high can lead to a cheaper
            // way to an expanded state, and expanding that again would undo what the weight saves.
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

    /// The bottom right corner of the rectangle from (0,0) that holds every cell that was queued.
    pub fn corner(&self) -> Point {
        self.packed.iter().fold(Point::ORIGIN, |far, entry| far.max(entry.cell))
    }

    /// The steps of the route that the search found. It is empty if there is no route.
    pub(super) fn route(&self) -> &[Step] {
        &self.route
    }

    /// The front of the queue after `step` steps: up to `most` entries, the next to be taken first.
    pub fn head(&self, step: u64, most: usize) -> Vec<Entry> {
        // Among entries of equal priority, the one that the search really took first comes first.
        let rank = |entry: &PackedEntry| {
            (entry.cost + entry.estimate, entry.is_replaced, entry.closed, entry.estimate)
        };
        let mut queued: Vec<&PackedEntry> =
            self.so_far(step).filter(|entry| u64::from(entry.closed) > step).collect();
        queued.sort_unstable_by_key(|entry| rank(entry));
        queued.into_iter().take(most).map(|entry| self.entry(entry, step)).collect()
    }

    /// The states in `cell` that the search has queued or expanded after `step` steps, the cheapest
    /// first. A cell can have several, such as one for each tool.
    pub fn states_in(&self, step: u64, cell: Point) -> Vec<Entry> {
        let stands = |entry: &&PackedEntry| {
            entry.cell == cell && !(entry.is_replaced && u64::from(entry.closed) <= step)
        };
        let mut entries: Vec<Entry> =
            self.so_far(step).filter(stands).map(|entry| self.entry(entry, step)).collect();
        entries.sort_by_key(|entry| entry.step.cost());
        entries
    }

    /// The entries queued up to and including `step`, on the leg that `step` belongs to. The step
    /// at which one leg ends and the next begins belongs to the earlier leg.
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
