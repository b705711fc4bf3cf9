//! The puzzle as a graph for `pathfinding`: a state is a cell and a minute. The blizzards repeat,
//! so the minute is kept modulo their period. That makes the graph finite, and a search that runs
//! out of states has proved that there is no route.

use common::search::{Bounded, Graph, Limits, Search};
use common::{OverBudget, Part, Point, Route, Solution, Step};
use pathfinding::prelude::{astar, dijkstra};

use crate::Valley;
use crate::journey::{Leg, legs};

/// The rules that a search plays by. `mistakes.rs` lists the ways to get them wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub waits_inside: Waiting,
    pub waits_in_gaps: Waiting,
    /// Whether a move is checked against the blizzards after they have moved too.
    pub blizzards_move_first: bool,
    pub may_trade_places: bool,
    /// Whether the cell beside this gap counts as always clear on this leg.
    pub is_sheltered: fn(Point, Leg) -> bool,
    pub may_walk_outside: bool,
    pub resets_each_leg: bool,
    /// How many legs, from the last, leave out the step into the gap.
    pub legs_cut_short: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waiting {
    Freely,
    OnlyWhenStuck,
    Never,
}

impl Rules {
    pub const RIGHT: Self = Self {
        waits_inside: Waiting::Freely,
        waits_in_gaps: Waiting::Freely,
        blizzards_move_first: true,
        may_trade_places: true,
        is_sheltered: |_, _| false,
        may_walk_outside: false,
        resets_each_leg: false,
        legs_cut_short: 0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    cell: Point,
    /// The minute, modulo the period.
    phase: u32,
}

/// One leg, begun at a given minute.
pub(crate) struct Crossing<'a> {
    valley: &'a Valley,
    leg: Leg,
    departure: u64,
    period: u32,
    rules: Rules,
}

impl Graph for Crossing<'_> {
    type State = State;

    fn start(&self) -> State {
        State { cell: self.leg.from, phase: (self.departure % u64::from(self.period)) as u32 }
    }

    fn moves(&self, from: State) -> impl Iterator<Item = (State, u64)> {
        let phase = (from.phase + 1) % self.period;
        let moves = Point::MOVES.map(|step| self.may_go(from, step).then_some(from.cell + step));
        let waiting = if self.valley.is_gap(from.cell) {
            self.rules.waits_in_gaps
        } else {
            self.rules.waits_inside
        };
        let may_wait = match waiting {
            Waiting::Freely => true,
            Waiting::OnlyWhenStuck => moves == [None; 4],
            Waiting::Never => false,
        };
        let wait = (may_wait && self.may_go(from, Point::ORIGIN)).then_some(from.cell);
        moves.into_iter().chain([wait]).flatten().map(move |cell| (State { cell, phase }, 1))
    }

    /// Admissible: a minute brings the expedition at most one cell nearer.
    fn estimate(&self, from: State) -> u64 {
        from.cell.distance(self.leg.to)
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell == self.leg.to
    }

    fn point(&self, state: State) -> Point {
        state.cell
    }
}

impl<'a> Crossing<'a> {
    pub fn new(valley: &'a Valley, leg: Leg, departure: u64, rules: Rules) -> Self {
        Self { valley, leg, departure, period: valley.period(), rules }
    }

    pub fn dijkstra(&self, limits: Limits) -> Search<State> {
        let leg = Bounded::new(self, limits);
        leg.conclude(dijkstra(&leg.start(), |&n| leg.successors(n), |&n| leg.success(n)))
    }

    pub fn astar(&self, limits: Limits) -> Search<State> {
        let leg = Bounded::new(self, limits);
        leg.conclude(astar(
            &leg.start(),
            |&n| leg.successors(n),
            |&n| leg.heuristic(n),
            |&n| leg.success(n),
        ))
    }

    /// The minute at which a finished `search` arrives, or at which it stopped.
    pub fn arrival(&self, search: Search<State>) -> Solution {
        let (expanded, minute) = (search.expanded, self.departure + search.last_cost);
        let arrival = search.path.map(|path| path.map(|_| minute));
        Solution::searched(arrival.map_err(|_| OverBudget::at_minute(minute)).into(), expanded)
    }

    fn may_go(&self, from: State, step: Point) -> bool {
        let (valley, rules, to) = (self.valley, &self.rules, from.cell + step);
        if !valley.is_inside(to) {
            return valley.is_gap(to) || (rules.may_walk_outside && self.is_just_outside(to));
        }
        let is_sheltered = |gap| to == valley.beside(gap) && (rules.is_sheltered)(gap, self.leg);
        let is_oncoming = |(_, heading)| to + heading == from.cell && valley.is_inside(from.cell);
        (valley.is_clear(to, from.phase + u32::from(rules.blizzards_move_first))
            || is_sheltered(valley.entrance)
            || is_sheltered(valley.exit))
            && (rules.may_trade_places || !valley.blizzards(to, from.phase).any(is_oncoming))
    }

    /// Whether `point` is on the ring around the wall. Going further out would gain nothing.
    fn is_just_outside(&self, point: Point) -> bool {
        let corner = self.valley.corner();
        !point.is_within(corner) && (point + Point::new(1, 1)).is_within(corner + Point::new(2, 2))
    }
}

/// A whole journey's route. A ceiling in `limits` applies to its last minute.
pub(crate) fn route(
    valley: &Valley,
    part: Part,
    rules: Rules,
    limits: Limits,
) -> Result<Option<Route>, OverBudget> {
    let mut steps = vec![Step::new(valley.entrance, 0)];
    let mut minute = 0;
    let legs = legs(valley, part);
    for (legs_left, leg) in (1..=legs.len()).rev().zip(legs) {
        let uncounted = u64::from(legs_left <= rules.legs_cut_short);
        let limits = limits.ceiling.map_or(limits, |last| {
            limits.up_to(last.saturating_sub(minute).saturating_add(uncounted))
        });
        let crossing =
            Crossing::new(valley, leg, if rules.resets_each_leg { 0 } else { minute }, rules);
        let search = crossing.astar(limits);
        let stopped = OverBudget::at_minute(minute + search.last_cost);
        let Some(path) = search.path.map_err(|_| stopped)? else { return Ok(None) };

        let taken = path.len() as u64 - 1 - uncounted;
        steps.extend(
            path[1..].iter().map(|&(state, cost)| Step::new(state.cell, minute + cost.min(taken))),
        );
        minute += taken;
    }
    Ok(Some(steps.into_iter().collect()))
}
