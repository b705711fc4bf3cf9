//! `fast` against the plain search, at every vector level.

use common::search::{Graphs, Plain};
use common::{Budget, Day, Point, Solver, StateGraph};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::cave::MODULUS;
use crate::search::{CaveGraph, START};

fn cave(depth: u64, x: i32, y: i32) -> Cave {
    Cave { depth, target: Point::new(x, y) }
}

/// Without the graph's estimate, so that a wrong one fails its own test and none of these. Dijkstra
/// would take long over a far target, so there it is the search for routes, which has its own.
fn searched(cave: &Cave, part: Part) -> Outcome {
    if part == Part::Two && cave.target.x + cave.target.y > 300 {
        let route = route::best(cave, Budget::default()).unwrap();
        return route.map_or(Outcome::NoRoute, |route| Outcome::Solved(route.cost()));
    }
    let dijkstra = Plain { is_estimating: false, is_on_buckets: true };
    cave.solver_by(dijkstra, Budget::default()).solve(part).outcome()
}

/// Checks both parts, and that the sweep itself gave the answer, in bytes and in 16 bits.
fn check(cave: &Cave) {
    let risk = searched(cave, Part::One);
    let minutes = searched(cave, Part::Two);
    for level in VectorLevel::available() {
        let settings = Settings::default().with_level(level);
        assert_eq!(
            Part::BOTH.map(|part| solve(cave, part, settings)),
            [risk, minutes],
            "{cave:?} {level}"
        );
        for in_bytes in [true, false].into_iter().filter(|_| minutes != Outcome::NoRoute) {
            let swept = Attempt { in_bytes, ..Attempt::FIRST }.until_proved(
                &TallCave::new(cave),
                level,
                None,
            );
            assert_eq!(swept, minutes.number(), "{cave:?} {level} {in_bytes}");
        }
    }
}

/// Coordinates on either side of a vector's width.
fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![0..=9, 14..=17, 30..=33, 62..=65, 126..=129]
}

/// Depths whose mouth is rocky or narrow.
fn dry_depth() -> impl Strategy<Value = u64> {
    (0..u64::from(MODULUS)).prop_filter("wet", |depth| depth % 3 != 1)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn small_caves(depth: u64, x in coordinate(), y in coordinate()) {
        check(&cave(depth, x, y));
    }

    /// Long enough for the reach to narrow, and for delays to outgrow a byte.
    #[test]
    fn caves_of_real_shape(depth in dry_depth(), x in 0..20, y in 600..900) {
        check(&cave(depth, x, y));
    }

    #[test]
    fn the_pace_never_changes_an_answer(depth in dry_depth(), y in 0..300, stride in 1..=4_usize) {
        let cave = cave(depth, 5, y);
        let attempt = Attempt { pace: Pace { stride, depth: 8, passes: 1024 }, ..Attempt::FIRST };
        let swept = attempt.until_proved(&TallCave::new(&cave), VectorLevel::default(), None);
        prop_assert_eq!(swept, searched(&cave, Part::Two).number());
    }

    #[test]
    fn a_cave_that_is_cut_off(depth in dry_depth(), x in 0..20, y in 0..300, margin in 0..40) {
        let cave = cave(depth, x, y);
        let (graph, corner) = (CaveGraph::new(&cave), cave.target + Point::new(margin, margin));
        let moves = |&from: &_| graph.moves(from).filter(|(to, _)| to.region().is_within(corner));
        let found = pathfinding::prelude::dijkstra(&START, moves, |&state| graph.is_goal(state));
        let expected = found.map(|(_, minutes)| u64::from(minutes));
        prop_assert_eq!(minutes_within(&cave, margin as usize, VectorLevel::default()), expected);
    }
}

#[test]
fn real_shapes_need_no_fallback_at_any_level() {
    for seed in 0..20 {
        let cave = crate::parse(crate::ModeMaze.generate(None, seed).unwrap()).unwrap();
        let minutes = route::best(&cave, Budget::default()).unwrap().unwrap().cost();
        for level in VectorLevel::available() {
            // With no budget, the fallback could give no answer.
            let settings = Settings::default().with_level(level).with_budget(Budget::new(0));
            assert_eq!(solve(&cave, Part::Two, settings), Outcome::Solved(minutes), "{level}");
        }
    }
}

#[test]
fn a_forecast_that_is_too_low_proves_nothing() {
    // With no caution at all, the forecast is that the rest of the way has no delay.
    let reckless = Attempt { caution: 0, ..Attempt::FIRST };
    assert_eq!(
        reckless.run(&TallCave::new(&cave(510, 10, 100)), VectorLevel::default(), None),
        Ok(None)
    );
}

#[test]
fn bytes_are_enough_for_real_shapes_at_any_level() {
    for cave in [3000, 6002, 9171].map(|depth| cave(depth, 12, 790)) {
        let minutes = route::best(&cave, Budget::default()).unwrap().unwrap().cost();
        let (attempt, delay) = (Attempt::FIRST, minutes as u32 - 802);
        assert!(delay > 255, "a delay that fits a byte shows nothing");
        for level in VectorLevel::available() {
            assert_eq!(attempt.run(&TallCave::new(&cave), level, None), Ok(Some(delay)), "{level}");
        }
    }
}

#[test]
fn a_far_target_outgrows_bytes() {
    let cave = cave(9171, 20, 2500);
    assert_eq!(
        Attempt::FIRST.run(&TallCave::new(&cave), VectorLevel::default(), None),
        Err(SweepError::Overflowed)
    );
    check(&cave);
}

/// At a depth of 0, one level of 0 makes all beyond it rocky: a highway, far from the target.
#[test]
fn caves_with_highways() {
    for (x, y) in [(0, 0), (3, 400), (12, 750), (700, 5), (200, 200)] {
        check(&cave(0, x, y));
    }
}
