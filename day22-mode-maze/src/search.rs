//! The puzzle as a graph for `pathfinding`: a state is a region and the tool in hand. From there
//! one moves to a neighbour that allows the tool, or changes to the region's other tool.

use std::cell::RefCell;

use common::search::{Bounded, Graph, Limits, Search};
use common::{OverBudget, Point, Route, Step};
use pathfinding::prelude::{astar, dijkstra};

use crate::cave::{CHANGE, Cave, Kind, Regions, Tool};

/// The rules that a search plays by. `mistakes.rs` lists the ways to get them wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub swaps_axes: bool,
    pub zeroes_target: bool,
    /// Whether part 1 counts the target's own row and column.
    pub includes_edge: bool,
    /// How far past the target the cave goes.
    pub margin: Option<i32>,
    pub ends_with_torch: bool,
    /// Whether one may change tool and move in a single step.
    pub shortcut: Option<Shortcut>,
}

/// A change of tool that is part of a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut {
    pub minutes: u64,
    /// Whether the region that is left must allow the new tool too.
    pub checks_here: bool,
}

impl Rules {
    pub const RIGHT: Self = Self {
        swaps_axes: false,
        zeroes_target: true,
        includes_edge: true,
        margin: None,
        ends_with_torch: true,
        shortcut: None,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub region: Point,
    pub tool: Tool,
}

/// The way to the target, through a cave that grows as it is explored.
pub(crate) struct Rescue {
    target: Point,
    regions: RefCell<Regions>,
    rules: Rules,
}

impl Graph for Rescue {
    type State = State;

    fn start(&self) -> State {
        State { region: Point::ORIGIN, tool: Tool::Torch }
    }

    fn moves(&self, from: State) -> impl Iterator<Item = (State, u64)> {
        let here = self.kind(from.region);
        let changes =
            Tool::ALL.into_iter().filter(move |&tool| tool != from.tool && here.allows(tool));
        let changes = changes.map(move |tool| (State { tool, ..from }, CHANGE));

        let neighbours = Point::MOVES.into_iter().map(move |step| from.region + step);
        let walks = neighbours
            .filter(move |&region| self.has(region) && self.kind(region).allows(from.tool))
            .map(move |region| (State { region, ..from }, 1));

        changes.chain(walks).chain(self.shortcuts(from, here))
    }

    /// Admissible: each region on the way takes a minute, and without the torch, at least one
    /// change of tool comes on top.
    fn estimate(&self, from: State) -> u64 {
        let change =
            self.rules.shortcut.map_or(CHANGE, |shortcut| CHANGE.min(shortcut.minutes - 1));
        from.region.distance(self.target) + if self.may_end_with(from.tool) { 0 } else { change }
    }

    fn is_goal(&self, state: State) -> bool {
        state.region == self.target && self.may_end_with(state.tool)
    }

    fn point(&self, state: State) -> Point {
        state.region
    }
}

impl Rescue {
    pub fn new(cave: &Cave, rules: Rules) -> Self {
        let Point { x, y } = cave.target;
        let target = if rules.swaps_axes { Point::new(y, x) } else { cave.target };
        let zeroed = if rules.zeroes_target { target } else { Point::ORIGIN };
        let regions = RefCell::new(Regions::new(&Cave { target: zeroed, ..*cave }));
        Self { target, regions, rules }
    }

    /// Part 1, which needs no search.
    pub fn risk(&self) -> u64 {
        let edge = i32::from(!self.rules.includes_edge);
        self.regions.borrow_mut().risk(self.target - Point::new(edge, edge))
    }

    pub fn dijkstra(&self, limits: Limits) -> Search<State> {
        self.search(limits, |cave| {
            dijkstra(&cave.start(), |&n| cave.successors(n), |&n| cave.success(n))
        })
    }

    pub fn astar(&self, limits: Limits) -> Search<State> {
        self.search(limits, |cave| {
            astar(
                &cave.start(),
                |&n| cave.successors(n),
                |&n| cave.heuristic(n),
                |&n| cave.success(n),
            )
        })
    }

    pub fn route(&self, limits: Limits) -> Result<Option<Route>, OverBudget> {
        let step =
            |(state, cost): (State, u64)| Step::new(state.region, cost).holding(state.tool.name());
        Ok(self.astar(limits).path?.map(|path| path.into_iter().map(step).collect()))
    }

    pub fn kind(&self, region: Point) -> Kind {
        self.regions.borrow_mut().kind(region)
    }

    /// Any two kinds share a tool, so only a torch that cannot be held at either end leaves no
    /// route. That is checked first, since the search would wander the endless cave for ever.
    fn search(
        &self,
        limits: Limits,
        run: impl FnOnce(&Bounded<'_, Self>) -> Option<(Vec<Option<State>>, u64)>,
    ) -> Search<State> {
        let holds_torch = |region| self.kind(region).allows(Tool::Torch);
        let has_route =
            holds_torch(Point::ORIGIN) && (holds_torch(self.target) || !self.rules.ends_with_torch);
        let cave = Bounded::new(self, limits);
        cave.conclude(has_route.then(|| run(&cave)).flatten())
    }

    fn has(&self, region: Point) -> bool {
        let far_corner = self.rules.margin.map(|margin| self.target + Point::new(margin, margin));
        region.is_within(far_corner.unwrap_or(Point::new(i32::MAX, i32::MAX)))
    }

    fn may_end_with(&self, tool: Tool) -> bool {
        tool == Tool::Torch || !self.rules.ends_with_torch
    }

    /// The moves that change tool on the way. Under the right rules there are none.
    fn shortcuts(&self, from: State, here: Kind) -> Vec<(State, u64)> {
        let Some(shortcut) = self.rules.shortcut else { return Vec::new() };
        let regions = Point::MOVES.map(|step| from.region + step);
        itertools::iproduct!(regions, Tool::ALL)
            .filter(|&(region, tool)| self.has(region) && self.kind(region).allows(tool))
            .filter(|&(_, tool)| tool != from.tool && (here.allows(tool) || !shortcut.checks_here))
            .map(|(region, tool)| (State { region, tool }, shortcut.minutes))
            .collect()
    }
}
