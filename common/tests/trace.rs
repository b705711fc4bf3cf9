//! A search's queue, step by step.

use common::search::{Graphs, Meter, Searcher};
use common::trace::of_search;
use common::*;

/// A graph of four cells in a row, which holds the x of its start and of its goal. A move to
/// the right costs 1, and a move to the left costs 3.
struct Road([i32; 2]);

impl StateGraph for Road {
    type State = i32;

    fn start(&self) -> i32 {
        self.0[0]
    }

    fn moves(&self, x: i32) -> impl Iterator<Item = (i32, u32)> {
        [(x - 1, 3), (x + 1, 1)].into_iter().filter(|(x, _)| (0..4).contains(x))
    }

    fn estimate(&self, _: i32) -> u32 {
        0
    }

    fn is_goal(&self, x: i32) -> bool {
        x == self.0[1]
    }

    fn step(&self, x: i32, cost: u64) -> Step {
        Step::new(Point::new(x, 0), cost)
    }
}

/// Two legs along the road.
struct ThereAndBack;

impl Graphs for ThereAndBack {
    const SEARCH: Algorithm = Algorithm::Dijkstra;

    fn solver_by(&self, mut searcher: impl Searcher, budget: Budget) -> impl Solver {
        move |_| {
            let meter = Meter::new(budget);
            let legs = [[1, 3], [3, 2]].map(|ends| searcher.cost(&Road(ends), &meter));
            meter.conclude(legs.into_iter().sum())
        }
    }
}

#[test]
fn the_frontier_is_what_was_seen_and_not_yet_expanded() {
    let search = of_search(&ThereAndBack, Algorithm::Dijkstra, Part::One, Settings::default());
    let search = search.unwrap().unwrap();
    let ledger = search.ledger().unwrap();
    assert_eq!(search.route().unwrap().cost(), 5);
    let head = |step| {
        ledger
            .head(step, 9)
            .iter()
            .map(|it| (it.step.point().x, it.step.cost()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [0, 1, 2, 3].map(head),
        [vec![(1, 0)], vec![(2, 1), (0, 3)], vec![(3, 2), (0, 3)], vec![(2, 5)]]
    );

    let glyph = |step, x| ['.', 'o', '#'][search.visit(step, Point::new(x, 0)) as usize];
    let row = |step| (0..5).map(|x| glyph(step, x)).collect::<String>();
    assert_eq!([0, 1, 2, 3].map(row), [".o...", "o#o..", "o##o.", "..o#."]);
}
