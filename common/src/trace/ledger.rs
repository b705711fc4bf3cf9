//! A record of every entry that Dijkstra or A* put in its queue. It lets a picture show the queue
//! at any step, and so why the search expanded the state that it did.

use crate::{Point, Step};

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
    /// The index of the entry from which this one was reached. A start has its own.
    source: u32,
    /// The tool held in this queued state, as an index into `Ledger::tools`.
    tool: u8,
    is_replaced: bool,
    /// Whether this entry adds a state to the queue. It is false for a leg's first start, and for a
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
    /// Begins the next leg of a journey, and returns the total cost of the legs before it.
    pub(super) fn begin_leg(&mut self) -> u64 {
        self.legs.push([self.expanded.len(), self.packed.len()]);
        self.route.pop().map_or(0, Step::cost)
    }

    /// Ends the leg at the entry with this index, or with no route.
    pub(super) fn end_leg(&mut self, goal: Option<usize>) {
        let source = |&at: &usize| Some(self.packed[at].source as usize).filter(|&it| it != at);
        let entries: Vec<usize> = std::iter::successors(goal, source).collect();
        let steps = entries.into_iter().rev().map(|at| self.entry(&self.packed[at], 0).step);
        let steps: Vec<Step> = steps.collect();
        if goal.is_some() { self.route.extend(steps) } else { self.route.clear() }
    }

    /// Takes the next step, which expands the entry with this index. Returns its cost so far.
    pub(super) fn expand(&mut self, at: usize) -> u64 {
        self.expanded.push(at as u32);
        self.packed[at].closed = self.expanded.len() as u32;
        self.packed[at].cost.into()
    }

    /// Whether the entry with this index is still queued, and its cost so far.
    pub(super) fn standing(&self, at: usize) -> (bool, u64) {
        (self.packed[at].closed == u32::MAX, self.packed[at].cost.into())
    }

    /// Takes an entry out of the queue, since a cheaper way to its state has been found.
    pub(super) fn replace(&mut self, at: usize) {
        (self.packed[at].closed, self.packed[at].is_replaced) = (self.expanded.len() as u32, true);
    }

    /// Queues an entry that is reached from the entry at `source`, or else is a start, and returns
    /// its index.
    pub(super) fn open(
        &mut self,
        step: Step,
        estimate: u32,
        source: Option<usize>,
        is_new: bool,
    ) -> usize {
        let tool = self.tools.iter().position(|&it| it == step.tool()).unwrap_or_else(|| {
            self.tools.push(step.tool());
            self.tools.len() - 1
        });
        let (cell, cost, opened) =
            (step.point(), step.cost().try_into().unwrap_or(u32::MAX), self.expanded.len() as u32);
        self.packed.push(PackedEntry {
            cell,
            cost,
            estimate,
            opened,
            closed: u32::MAX,
            tool: tool as u8,
            is_replaced: false,
            is_new,
            source: source.unwrap_or(self.packed.len()) as u32,
        });
        self.packed.len() - 1
    }

    /// Whether some cost did not fit in the 32 bits that an entry has, so that the record is wrong.
    pub(super) fn is_too_costly(&self) -> bool {
        self.packed.iter().any(|entry| entry.cost == u32::MAX)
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
            (
                u64::from(entry.cost) + u64::from(entry.estimate),
                entry.is_replaced,
                entry.closed,
                entry.estimate,
            )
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
