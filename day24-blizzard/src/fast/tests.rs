//! `fast` against the plain search, at every vector level.

use common::search::{Graphs, Plain};
use common::{Algorithm, Puzzle, VectorLevel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::day::generate::unchecked as valley;

fn solve(valley: &Valley, algorithm: Algorithm, settings: Settings) -> [Outcome; 2] {
    let mut solver = valley.solver(algorithm, settings).unwrap();
    Part::BOTH.map(|part| solver.solve(part).outcome())
}

fn check(valley: &Valley) -> [Outcome; 2] {
    // By Dijkstra, so that a wrong estimate fails its own test and none of these.
    let mut dijkstra =
        valley.solver_by(Plain { is_estimating: false, is_on_buckets: true }, Budget::default());
    let expected = Part::BOTH.map(|part| dijkstra.solve(part).outcome());
    for level in VectorLevel::available() {
        assert_eq!(
            solve(valley, Algorithm::Fast, Settings::default().with_level(level)),
            expected,
            "{level}"
        );
        // The best-first search never contradicts the minutes, which are right without it.
        let kernels = kernels(valley, Settings::default().with_level(level));
        let by_minutes = |leg| {
            let (best_first, arrival) = (kernels.best_first(leg), kernels.by_minutes(leg));
            assert!(best_first.is_none() || best_first == arrival.number(), "{level}");
            arrival.into()
        };
        assert_eq!(journey::solver(valley, by_minutes).solve(Part::Two).outcome(), expected[1]);

        let route = route(valley, Part::Two, Settings::default().with_level(level)).unwrap();
        assert_eq!(route.as_ref().map(Route::cost), expected[1].number(), "{level}");
        route.iter().for_each(|route| replay(valley, route));
    }
    expected
}

/// Checks each minute against the moves of the plain search, and the order of the gaps.
fn replay(valley: &Valley, route: &Route) {
    let mut goals = vec![valley.exit, valley.entrance, valley.exit];
    for pair in route.steps().windows(2) {
        let from = (pair[0].point(), pair[0].cost() as u32 % valley.period);
        let mut moves = crate::search::moves(valley, from);
        assert!(moves.any(|((to, _), _)| to == pair[1].point()), "{pair:?}");
        assert_eq!(pair[1].cost(), pair[0].cost() + 1);
        goals.pop_if(|goal| *goal == pair[1].point());
    }
    assert!(goals.is_empty() && route.steps()[0] == Step::new(valley.entrance, 0));
}

/// Sides on either side of a word's width and a vector's.
fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..=9_u32, 15..=17_u32, 31..=33_u32, 63..=66_u32, 127..=130_u32]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn valleys_of_every_shape(size in [side(), side()], gaps: [u32; 2], percent in 0..70_u32, seed: u64) {
        check(&valley(size, gaps, percent, seed));
    }

    /// Many of these have no route, or no way back.
    #[test]
    fn crowded_valleys(size in [1..20_u32, 1..20_u32], gaps: [u32; 2], percent in 70..=100_u32, seed: u64) {
        check(&valley(size, gaps, percent, seed));
    }
}

fn check_that_best_first_is_enough(valley: &Valley) {
    let expected = check(valley)[1];
    for level in VectorLevel::available() {
        let kernels = kernels(valley, Settings::default().with_level(level));
        let best_first = |leg| Outcome::Solved(kernels.best_first(leg).unwrap()).into();
        assert_eq!(
            journey::solver(valley, best_first).solve(Part::Two).outcome(),
            expected,
            "{level}"
        );
    }
}

#[test]
fn real_shapes_and_wider() {
    for size @ [width, _] in [[120, 25], [100, 35], [150, 20], [270, 18], [140, 40]] {
        check_that_best_first_is_enough(&valley(size, [0, width - 1], 90, 1));
    }
}

#[test]
fn long_valleys() {
    for (size, percent) in [([2000, 3], 0), ([1200, 4], 6), ([600, 6], 45), ([2, 1500], 2)] {
        for gaps in [[0, size[0] - 1], [size[0] - 20.min(size[0]), 1]] {
            check_that_best_first_is_enough(&valley(size, gaps, percent, 2));
        }
    }
}

#[test]
fn the_best_first_search_keeps_to_the_budget() {
    let valley = valley([1100, 6], [0, 1099], 45, 2);
    let leg = Leg { from: valley.entrance, to: valley.exit, departure: 0 };
    let best_first =
        |budget| kernels(&valley, Settings::default().with_budget(budget)).best_first(leg);
    assert!(best_first(Budget::default()).is_some() && best_first(Budget::new(1)).is_none());
}

#[test]
fn a_proof_of_no_route_stops_at_the_budget() {
    let mut blocked = valley([101, 100], [0, 100], 0, 0);
    (0..101).for_each(|x| blocked.inside[Point::new(x, 50)] = b'>');
    assert_eq!(solve(&blocked, Algorithm::Fast, Settings::default()), [Outcome::NoRoute; 2]);

    for algorithm in [Algorithm::Fast, Algorithm::Dijkstra, Algorithm::AStar] {
        for outcome in solve(&blocked, algorithm, Settings::default().with_budget(Budget::new(100)))
        {
            let Outcome::OverBudget(stop) = outcome else { panic!("{algorithm}: {outcome}") };
            assert!((1..10_100).contains(&stop.minute().unwrap()), "{algorithm}: {stop}");
        }
    }
}
