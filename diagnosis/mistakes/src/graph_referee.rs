//! Judging a route by nothing but its graph's own moves, for a day with no referee of its own.
//!
//! A printed route gives cells, and a cell may stand for several states, such as one for each
//! heading. So the route is followed in all the states that it can be in at once. A move that passes
//! several cells in a line may be printed as its last cell, or as each of them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use common::search::{Meter, NumberedGraph};
use common::{Budget, OverBudget, Part, Point, Puzzle};
use pathfinding::prelude::dijkstra;

use crate::referee::{Referee, Walk, Waypoint};

/// The least cost of each state, by its number.
type Costs = BTreeMap<usize, u64>;

/// A [`Referee`] for any puzzle that has a [`numbered_graph`](Puzzle::numbered_graph).
pub struct GraphReferee<'a> {
    graphs: [RefCell<Box<dyn NumberedGraph + 'a>>; 2],
    /// For each part, where a best route begins and ends.
    ends: [[Point; 2]; 2],
}

/// How far a route can be followed.
struct Followed {
    /// For each waypoint that can be reached, the states that it can be. There are none in the
    /// middle of a long move.
    reached: Vec<Costs>,
    /// The states at the ends of the long moves in whose middle the route stops.
    beyond: Costs,
}

impl<'a> GraphReferee<'a> {
    /// The referee for `puzzle`, or `None` if it has no graph.
    pub fn new(puzzle: &'a dyn Puzzle, budget: Budget) -> Option<Self> {
        let ends = Part::BOTH.map(|part| {
            let route = puzzle.route(part, budget).ok().flatten();
            let cells = || route.iter().flat_map(|route| route.steps()).map(|step| step.point());
            [cells().next(), cells().next_back()].map(Option::unwrap_or_default)
        });
        let graphs = [puzzle.numbered_graph(Part::One)?, puzzle.numbered_graph(Part::Two)?];
        Some(Self { graphs: graphs.map(RefCell::new), ends })
    }

    fn graph(&self, part: Part) -> &RefCell<Box<dyn NumberedGraph + 'a>> {
        &self.graphs[usize::from(part == Part::Two)]
    }

    fn follow(
        &self,
        part: Part,
        waypoints: &[Waypoint],
        meter: &Meter,
    ) -> Result<Followed, OverBudget> {
        let graph = &mut **self.graph(part).borrow_mut();
        let starts = graph.starts().into_iter().filter(|&it| graph.cell(it) == waypoints[0].cell);
        let mut reached = vec![starts.map(|start| (start, 0)).collect::<Costs>()];
        let (mut beyond, mut at) = (Costs::new(), 0);
        while at < reached.len() && at + 1 < waypoints.len() {
            let rest = || waypoints[at + 1..].iter().map(|it| it.cell);
            for (from, so_far) in reached[at].clone() {
                if meter.is_spent() {
                    return Err(OverBudget::default());
                }
                for (to, price) in graph.moves(meter.count(from)) {
                    let (line, cost) =
                        (waypoints[at].cell.line_to(graph.cell(to)), so_far + u64::from(price));
                    let passed = line.clone().zip(rest()).take_while(|(a, b)| a == b).count();
                    let is_whole = passed == line.count();
                    let steps = if rest().next() == Some(graph.cell(to)) {
                        Some(1)
                    } else {
                        is_whole.then_some(passed)
                    };
                    reached
                        .resize(reached.len().max(at + 1 + steps.unwrap_or(passed)), Costs::new());
                    match steps {
                        Some(steps) => lower(&mut reached[at + steps], to, cost),
                        None if at + 1 + passed == waypoints.len() => lower(&mut beyond, to, cost),
                        None => {}
                    }
                }
            }
            at += 1;
        }
        Ok(Followed { reached, beyond })
    }
}

fn lower(costs: &mut Costs, state: usize, cost: u64) {
    costs.entry(state).and_modify(|known| *known = cost.min(*known)).or_insert(cost);
}

impl Referee for GraphReferee<'_> {
    fn landmarks(&self, part: Part) -> Vec<Point> {
        self.ends[usize::from(part == Part::Two)].to_vec()
    }

    fn starts(&self, part: Part) -> Vec<Point> {
        let graph = &mut **self.graph(part).borrow_mut();
        graph.starts().into_iter().map(|start| graph.cell(start)).collect()
    }

    fn walk(&self, part: Part, waypoints: &[Waypoint], budget: Budget) -> Result<Walk, OverBudget> {
        let Followed { reached, .. } = self.follow(part, waypoints, &Meter::new(budget))?;
        let mut layers = reached.iter();
        let mut walk = Walk::along(waypoints, |before, to| {
            let (costs, so_far) = (layers.next(), before.map_or(0, |(_, cost)| cost));
            let least = costs.and_then(|costs| costs.values().min().copied());
            let broken = match (before, costs, to.cost.zip(least)) {
                (None, ..) if least.is_none() => Some("no route begins there".to_owned()),
                (Some((from, _)), None, _) => {
                    Some(format!("no move leads there from {}", from.cell))
                }
                (_, Some(costs), Some((own, least))) if costs.values().all(|&it| it != own) => {
                    Some(format!("its cost so far is {own}, but its moves cost {least}"))
                }
                _ => None,
            };
            (to.cost.or(least).unwrap_or(so_far), broken)
        });
        let graph = self.graph(part).borrow();
        let at_a_goal =
            reached[reached.len() - 1].iter().filter(|&(&state, _)| graph.is_goal(state));
        let total = at_a_goal.map(|(_, &cost)| cost).min();
        if let (Some(total), None, Some(last)) = (total, &walk.broken, walk.costs.last_mut()) {
            *last = total;
        }
        Ok(walk
            .or_bad_ending(total.is_none().then(|| "it ends there, short of the goal".to_owned())))
    }

    fn least_total(
        &self,
        part: Part,
        legal: &[Waypoint],
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget> {
        let meter = Meter::new(budget);
        let Followed { reached, beyond } = self.follow(part, legal, &meter)?;
        let graph = self.graph(part);
        // `None` stands before all the states that the route can be in.
        let moves = |&from: &Option<usize>| -> Vec<(Option<usize>, u64)> {
            let Some(from) = meter.count(from) else {
                let states = reached[reached.len() - 1].iter().chain(&beyond);
                return states.map(|(&state, &cost)| (Some(state), cost)).collect();
            };
            let moves = graph.borrow_mut().moves(from).into_iter();
            moves.map(|(to, price)| (Some(to), price.into())).collect()
        };
        let is_last = |state: &Option<usize>| {
            state.is_some_and(|it| graph.borrow().is_goal(it)) || meter.is_spent()
        };
        let found = dijkstra(&None, moves, is_last);
        if meter.has_stopped() { Err(OverBudget::default()) } else { Ok(found.map(|it| it.1)) }
    }
}
