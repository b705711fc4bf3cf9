//! Solving an input with one kind of step allowed or barred.

use std::hash::Hash;

use common::search::Meter;
use common::{Budget, OverBudget, Route, Step};
use pathfinding::prelude::astar;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fact, Move, Need, StepKind, Way};

/// One part of an input as a graph that has illegal steps too, and describes each step.
pub trait StepGraph {
    /// A cell, and all else that the search keeps with it.
    type State: Copy + Eq + Hash;
    /// What the day knows about a step, beyond what every [`Move`] has.
    type More: Copy + 'static;

    /// What can be said of a step on this day only, such as that it meets a blizzard.
    const FACTS: &[Fact<Self::More>];

    /// What an input of this day may need. The narrower come first.
    const NEEDS: &[Need] = &[Need::LEFT_OR_UP];

    /// How many legs a route has, each of which begins where the last one ended.
    fn legs(&self) -> usize {
        1
    }

    /// The state in which every route begins.
    fn start(&self) -> Self::State;

    /// Calls `visit` for each step that a program might take `from` a state on this `leg`, with the
    /// state that the step leads to, its cost, and its description. A step that breaks several
    /// rules at once has one description for each.
    fn steps(
        &self,
        from: Self::State,
        leg: usize,
        visit: impl FnMut(Self::State, u32, &[Move<Self::More>]),
    );

    /// The least that can be left to pay on this `leg`, even with illegal steps. It is `None` if the
    /// leg ends in this state.
    fn to_go(&self, state: Self::State, leg: usize) -> Option<u32>;

    /// The state as a step of a route, at this `cost`.
    fn step(&self, state: Self::State, cost: u64) -> Step;
}

/// Imitates a faulty program: one that always makes, or never makes, some kind of move on the map,
/// such as walking into the right wall. It hides each day's own types from the code that calls it.
pub trait StepSearch {
    /// Every kind of step that could make this input's answer wrong if it is wrongly taken or
    /// missed, as `way` says. Those with the shortest list of facts come first.
    fn kinds(&self, way: Way, budget: Budget) -> Vec<StepKind>;

    /// What an input may need, each with its kind of step. The input needs it if barring that kind
    /// changes the [`answer`](Self::answer).
    ///
    /// There are none for a route of several legs. Each leg is searched on its own, so that would
    /// overlook a best route that avoids the step by taking longer over an earlier leg.
    fn needs(&self) -> Vec<(Need, StepKind)>;

    /// The answer of a program that gets this `kind` of step wrong. It is `None` if no route costs
    /// `limit` or less. The limit is what ends the search of a map without end.
    fn answer(
        &self,
        kind: &StepKind,
        limit: u64,
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget>;

    /// A route with a step of this `kind`, and the index of its first step that is of that kind and
    /// of all the `others` too. If the kind is illegal, it is the route of a program that takes
    /// such steps. Otherwise it is a best route.
    fn example(
        &self,
        kind: &StepKind,
        others: &[StepKind],
        budget: Budget,
    ) -> Option<(Route, usize)>;
}

/// The states of a route, each with the leg on which it is reached and the cost so far.
type Path<G> = Vec<(<G as StepGraph>::State, usize, u64)>;

/// A test of whether a search may take a step, given the step's descriptions.
type IsOpen<'a, G> = dyn FnMut(&[Move<<G as StepGraph>::More>]) -> bool + 'a;

impl<G: StepGraph> StepSearch for G {
    fn kinds(&self, way: Way, budget: Budget) -> Vec<StepKind> {
        let (all, mut seen) = (facts::<G>(), FxHashSet::default());
        let mut note = |moves: &[Move<G::More>]| {
            let true_of = |it: &Move<G::More>| -> Vec<usize> {
                (0..all.len()).filter(|&index| (all[index].holds)(it)).collect()
            };
            seen.extend(moves.iter().map(true_of));
        };
        // A cheaper route must leave the legal states by a step that the true search could see. A
        // dearer one must have lost a step of the best route.
        let is_open = &mut |moves: &[Move<G::More>]| {
            if way == Way::Takes && !moves[0].is_legal {
                note(moves);
            }
            moves[0].is_legal
        };
        let best = search(self, is_open, u64::MAX, budget).ok().flatten().unwrap_or_default();
        if way == Way::Misses {
            (1..best.len()).for_each(|index| note(&described(self, &best, index)));
        }

        let all: Vec<Fact<()>> = all.iter().map(Fact::without_its_test).collect();
        StepKind::all(way, seen, &all)
    }

    fn needs(&self) -> Vec<(Need, StepKind)> {
        let all: Vec<Fact<()>> = facts::<G>().iter().map(Fact::without_its_test).collect();
        let with_its_kind = |&need: &Need| {
            let index = |&words: &&str| all.iter().position(|it| it.words == words);
            let indices = need.facts.iter().map(index).collect::<Option<Vec<usize>>>()?;
            Some((need, StepKind::new(Way::Misses, indices, &all)))
        };
        G::NEEDS.iter().filter(|_| self.legs() == 1).filter_map(with_its_kind).collect()
    }

    fn answer(
        &self,
        kind: &StepKind,
        limit: u64,
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget> {
        let path = search(self, &mut is_open_with::<G>(kind), limit, budget)?;
        Ok(path.and_then(|path| Some(path.last()?.2)))
    }

    fn example(
        &self,
        kind: &StepKind,
        others: &[StepKind],
        budget: Budget,
    ) -> Option<(Route, usize)> {
        let is_open = is_open_with::<G>(kind);
        let is_on_the_route = &mut |moves: &[Move<G::More>]| {
            moves[0].is_legal || (kind.way == Way::Takes && is_open(moves))
        };
        let path = search(self, is_on_the_route, u64::MAX, budget).ok()??;
        let is_of_the_kind = |&index: &usize| {
            let moves = described(self, &path, index);
            others.iter().chain([kind]).all(|it| is_open_with::<G>(it)(&moves) != moves[0].is_legal)
        };
        let route = path.iter().map(|&(state, _, cost)| self.step(state, cost)).collect();
        Some((route, (1..path.len()).find(is_of_the_kind)?))
    }
}

/// All that can be said of a day's steps, in the order that [`StepKind::facts`] refers to.
fn facts<G: StepGraph>() -> Vec<Fact<G::More>> {
    [&Fact::SHARED[..], G::FACTS].concat()
}

/// A test of whether a program would take a step, if it gets this `kind` of step wrong.
fn is_open_with<G: StepGraph>(kind: &StepKind) -> impl Fn(&[Move<G::More>]) -> bool {
    let all = facts::<G>();
    let facts: Vec<Fact<G::More>> = kind.facts.iter().map(|&index| all[index]).collect();
    move |moves| {
        let is_of_the_kind = || moves.iter().all(|it| facts.iter().all(|fact| (fact.holds)(it)));
        match kind.way {
            Way::Takes => moves[0].is_legal || is_of_the_kind(),
            Way::Misses => moves[0].is_legal && !is_of_the_kind(),
        }
    }
}

/// The description of the step that leads to the state at `index` of a `path`.
fn described<G: StepGraph>(graph: &G, path: &Path<G>, index: usize) -> Vec<Move<G::More>> {
    let ((from, _, before), (to, leg, after), mut found) =
        (path[index - 1], path[index], Vec::new());
    graph.steps(from, leg, |next, cost, moves| {
        if next == to && before + u64::from(cost) == after && found.is_empty() {
            found = moves.to_vec();
        }
    });
    found
}

/// A cheapest route by steps that `is_open` allows, if one costs `limit` or less. Each leg of the
/// journey is searched on its own, as programs do it.
fn search<G: StepGraph>(
    graph: &G,
    is_open: &mut IsOpen<'_, G>,
    limit: u64,
    budget: Budget,
) -> Result<Option<Path<G>>, OverBudget> {
    let (mut path, meter) = (vec![(graph.start(), 0, 0)], Meter::new(budget));
    for leg in 0..graph.legs() {
        let (start, _, departure) = path[path.len() - 1];
        // `astar` does not say what a state has cost so far, so that is kept here too.
        let mut least = FxHashMap::from_iter([(start, departure)]);
        let moves = |&from: &G::State| {
            let (so_far, mut moves) = (least[&meter.count(from)], Vec::new());
            graph.steps(from, leg, |to, price, described| {
                let cost = so_far + u64::from(price);
                let is_in_reach = cost + u64::from(graph.to_go(to, leg).unwrap_or(0)) <= limit;
                if is_open(described) && is_in_reach && least.get(&to).is_none_or(|&it| cost < it) {
                    least.insert(to, cost);
                    moves.push((to, price));
                }
            });
            moves
        };
        let to_go = |&state: &G::State| graph.to_go(state, leg);
        let is_last = |state: &G::State| to_go(state).is_none() || meter.is_spent();
        let found = astar(&start, moves, |state| to_go(state).unwrap_or(0), is_last);
        if meter.has_stopped() {
            return Err(OverBudget::default());
        }
        let Some((states, _)) = found else { return Ok(None) };
        path.extend(states[1..].iter().map(|state| (*state, leg, least[state])));
    }
    Ok(Some(path))
}
