//! `fast` against the plain search, at every vector level.

use common::{Algorithm, Day, Dice, Grid, Puzzle, Settings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Chiton, parse};

fn scan(width: usize, height: usize, mut risk: impl FnMut(usize, usize) -> u8) -> Scan {
    let cells = (0..width * height).map(|at| risk(at % width, at / width)).collect();
    Scan { risks: Grid::new(width, cells).unwrap() }
}

fn random(width: usize, height: usize, risks: &[u8], seed: u64) -> Scan {
    let mut dice = Dice::new(seed);
    scan(width, height, |_, _| risks[dice.roll(risks.len() as u32) as usize])
}

/// A corridor of ones that runs right and left in turn, between walls too thick to cut through.
fn serpentine(width: usize, height: usize) -> Scan {
    let pitch = width / 4;
    scan(width, height, |x, y| {
        let turn = if (y / pitch).is_multiple_of(2) { width - 1 } else { 0 };
        if y.is_multiple_of(pitch) || x == turn { 1 } else { 9 }
    })
}

/// Checks the answer at every level, and returns how the sweep alone fared, which must be the same
/// at all of them.
fn check(scan: &Scan, part: Part, pace: Pace) -> Result<(), Defeat> {
    let expected =
        scan.solver(Algorithm::Dijkstra, Settings::default()).unwrap().solve(part).outcome();
    let fare = |level| {
        let solver = Solver::new(scan, level);
        assert_eq!(solver.lowest_risk(part), expected, "{level}");
        solver
            .sweep(part, pace, None)
            .map(|total| assert_eq!(Outcome::Solved(total), expected, "{level}"))
    };
    let fared: Vec<_> = VectorLevel::available().into_iter().map(fare).collect();
    assert!(fared.iter().all(|level| *level == fared[0]), "{fared:?}");
    fared[0]
}

/// Sides that put the scan, or its tiling, on either side of a vector's width.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..=9_usize, 12..=13_usize, 15..=17_usize, 31..=33_usize, 63..=65_usize]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_sweep_solves_random_scans(width in side(), height in side(), seed: u64) {
        let scan = random(width, height, &[1, 2, 3, 4, 5, 6, 7, 8, 9], seed);
        for part in Part::BOTH {
            prop_assert_eq!(check(&scan, part, SMALL_PACE), Ok(()));
        }
    }

    /// Ones and nines make long detours pay.
    #[test]
    fn the_pace_never_changes_an_answer(
        width in side(), height in side(), seed: u64, stride in 1..=2_usize, doublings in 2..=6_u32,
    ) {
        let pace = Pace { stride, depth: 1 << doublings, passes: 1000 };
        let fared = check(&random(width, height, &[1, 1, 1, 9, 9], seed), Part::One, pace);
        prop_assert!(fared == Ok(()) || (fared == Err(Defeat::OutranRing) && pace.depth < 64));
    }
}

#[test]
fn real_shapes_need_no_fallback_at_any_level() {
    for (seed, part) in (0..20).flat_map(|seed| Part::BOTH.map(|part| (seed, part))) {
        let scan = parse(Chiton.generate(None, seed).unwrap()).unwrap();
        let expected = buckets::solve(Map::new(&scan, part), |_| {}).outcome();
        for level in VectorLevel::available() {
            let solver = Solver::new(&scan, level);
            let swept = solver.sweep(part, solver.pace(part), None);
            assert_eq!(swept.map(Outcome::Solved), Ok(expected), "seed {seed}, {level}");
        }
    }
}

#[test]
fn totals_past_16_bits_are_rebased() {
    for (width, height) in [(2, 5000), (3000, 7)] {
        assert_eq!(check(&random(width, height, &[7, 8, 9], 1), Part::Two, LARGE_PACE), Ok(()));
    }
}

#[test]
fn a_diagonal_that_no_lane_can_span_is_handed_over() {
    // Ones down the left side, and nines elsewhere: a diagonal's totals spread by 8 a column.
    let scan = scan(3100, 3100, |x, _| if x == 0 { 1 } else { 9 });
    let solver = Solver::new(&scan, VectorLevel::default());
    assert_eq!(solver.sweep(Part::One, LARGE_PACE, None), Err(Defeat::Overflowed));
    assert_eq!(solver.lowest_risk(Part::One), Outcome::Solved(3099 + 3099 * 9));
}

#[test]
fn a_maze_is_handed_over() {
    assert_eq!(
        check(&serpentine(400, 400), Part::One, Pace { passes: 1000, ..SMALL_PACE }),
        Err(Defeat::OutranRing)
    );
    let impatient = Pace { passes: 1, ..SMALL_PACE };
    assert_eq!(check(&serpentine(40, 400), Part::One, impatient), Err(Defeat::TooMuchWork));
}
