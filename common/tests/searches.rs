//! The three searches against each other and a plain relaxation, on random graphs.

use common::generate::Dice;
use common::search::{self, Meter};
use common::{Budget, Outcome, OverBudget, Point, Solution, StateGraph, Step};

/// States are numbers, and the last is the goal.
struct Random {
    moves: Vec<Vec<(usize, u32)>>,
    starts: Vec<usize>,
    estimates: Vec<u32>,
    indices: Vec<Option<usize>>,
}

impl Random {
    /// Also returns the answer, which is found by relaxing every move until nothing improves.
    fn new(seed: u64) -> (Self, Option<u64>) {
        let mut dice = Dice::new(seed);
        let count = 1 + dice.roll(40);
        let prices: &[u32] = [&[1, 2, 9][..], &[0, 0, 1], &[0, 31, 32, 33, 500], &[0, 1, u32::MAX]]
            [seed as usize % 4];
        let a_move = |dice: &mut Dice| {
            (dice.roll(count) as usize, prices[dice.roll(prices.len() as u32) as usize])
        };
        let moves: Vec<Vec<_>> =
            (0..count).map(|_| (0..dice.roll(5)).map(|_| a_move(&mut dice)).collect()).collect();

        let mut to_go = vec![u64::MAX; count as usize];
        to_go[count as usize - 1] = 0;
        for from in (0..count * count).map(|it| (it % count) as usize) {
            let by_a_move =
                moves[from].iter().map(|&(to, price)| to_go[to].saturating_add(price.into()));
            to_go[from] = by_a_move.fold(to_go[from], u64::min);
        }
        // All of the true cost, some of it or none, so that it is seldom consistent.
        let estimate =
            |&cost: &u64| (cost.min(u32::MAX.into()) * u64::from(dice.roll(4)) / 3) as u32;
        let estimates = to_go.iter().map(estimate).collect();
        let index = |state| {
            [Some(state), Some(state), None, Some(usize::MAX - state)][dice.roll(4) as usize]
        };
        let indices = (0..count as usize).map(index).collect();
        let starts: Vec<_> = (0..dice.roll(4)).map(|_| dice.roll(count) as usize).collect();
        let answer = starts.iter().map(|&start| to_go[start]).min().filter(|&it| it < u64::MAX);
        (Self { moves, starts, estimates, indices }, answer)
    }
}

impl StateGraph for Random {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn starts(&self) -> impl Iterator<Item = usize> {
        self.starts.iter().copied()
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, u32)> {
        self.moves[from].iter().copied()
    }

    fn estimate(&self, state: usize) -> u32 {
        self.estimates[state]
    }

    fn is_goal(&self, state: usize) -> bool {
        state + 1 == self.moves.len()
    }

    fn step(&self, state: usize, cost: u64) -> Step {
        Step::new(Point::new(state as i32, 0), cost)
    }

    fn index(&self, state: usize) -> Option<usize> {
        self.indices[state]
    }
}

#[test]
fn buckets_agrees_with_dijkstra_for_any_costs_starts_and_admissible_estimate() {
    let (mut solved, mut beyond_32_bits) = (0, 0);
    for seed in 0..20_000 {
        let ((graph, answer), meter) = (Random::new(seed), Meter::new(Budget::default()));
        let route = search::route(&graph, Budget::default()).unwrap();
        let costs = [
            search::dijkstra(&graph, &meter).map(|it| it.1),
            search::astar(&graph, &meter).map(|it| it.1),
            search::buckets(&graph, |_| 0, &meter),
            search::buckets(&graph, |state| graph.estimate(state), &meter),
            route.as_ref().map(|route| route.cost()),
        ];
        assert_eq!(costs, [answer; 5], "seed {seed}");
        assert!(route.is_none_or(|it| graph.starts.contains(&(it.steps()[0].point().x as usize))));
        solved += u32::from(answer.is_some());
        beyond_32_bits += u32::from(answer > Some(u32::MAX.into()));
    }
    assert!(solved > 5000 && beyond_32_bits > 100, "{solved} {beyond_32_bits}");
}

#[test]
fn each_search_stops_at_the_budget_and_not_before() {
    let moves = (1..=50).map(|next| vec![(next, 2)]).chain([vec![]]).collect();
    let indices = (0..=50).map(Some).collect();
    let road = Random { moves, starts: vec![0], estimates: vec![0; 51], indices };
    let searches: [fn(&Random, &Meter) -> Option<u64>; 3] = [
        |graph, meter| Some(search::dijkstra(graph, meter)?.1),
        |graph, meter| Some(search::astar(graph, meter)?.1),
        |graph, meter| search::buckets(graph, |_| 0, meter),
    ];
    for search in searches {
        for (states, outcome) in
            [(49, Outcome::OverBudget(OverBudget::default())), (50, Outcome::Solved(100))]
        {
            let meter = Meter::new(Budget::new(states));
            assert_eq!(meter.conclude(search(&road, &meter)), Solution::searched(outcome, states));
        }
    }
}
