//! `fast` against the plain search, at every vector level.

use common::{Algorithm, Dice, Grid, Part, Point, Puzzle, VectorLevel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Blizzards in `percent` of the cells, in the gaps' columns too.
fn valley(
    [width, height]: [u32; 2],
    [entrance, exit]: [u32; 2],
    percent: u32,
    seed: u64,
) -> Valley {
    let mut dice = Dice::new(seed);
    let cell = |_| if dice.roll(100) < percent { b"<>^v"[dice.roll(4) as usize] } else { b'.' };
    Valley {
        inside: Grid::new(width as usize, (0..width * height).map(cell).collect()).unwrap(),
        entrance: Point::new((entrance % width) as i32 + 1, 0),
        exit: Point::new((exit % width) as i32 + 1, height as i32 + 1),
    }
}

fn solve(valley: &Valley, algorithm: Algorithm, settings: Settings) -> [Outcome; 2] {
    let mut solver = valley.solver(algorithm, settings).unwrap();
    Part::BOTH.map(|part| solver.solve(part).outcome())
}

fn check(valley: &Valley) -> [Outcome; 2] {
    let expected = solve(valley, Algorithm::AStar, Settings::default());
    for level in VectorLevel::available() {
        assert_eq!(
            solve(valley, Algorithm::Fast, Settings::default().with_level(level)),
            expected,
            "{level}"
        );
    }
    expected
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

#[test]
fn real_shapes_and_wider() {
    for size @ [width, _] in [[120, 25], [100, 35], [150, 20], [270, 18], [140, 40]] {
        assert!(check(&valley(size, [0, width - 1], 90, 1))[0].number().is_some());
    }
}

/// The first deadline holds for the clearest of these, a later one for the next, none for the last.
#[test]
fn long_valleys_are_tried_against_deadlines() {
    for (size, percent) in [([5000, 3], 0), ([5000, 4], 6), ([1100, 6], 45), ([2, 1500], 2)] {
        for gaps in [[0, size[0] - 1], [size[0] - 20.min(size[0]), 1]] {
            assert!(check(&valley(size, gaps, percent, 2))[1].number().is_some());
        }
    }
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
