//! `fast` against the plain search, at every vector level.

use common::generate::Dice;
use common::{Algorithm, Day, Grid, Puzzle, Settings};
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

/// Checks the answer at every level, in bytes too wherever they give one and with waves followed as
/// on a wide map, and returns how the sweep in 16 bits fared at each.
fn check(scan: &Scan, part: Part, pace: Pace) -> Vec<Result<(), SweepError>> {
    let expected =
        scan.solver(Algorithm::Dijkstra, Settings::default()).unwrap().solve(part).outcome();
    let fare = |level| {
        let solver = Solver::new(scan, level);
        let is_right = |total| assert_eq!(Outcome::Solved(total), expected, "{level}");
        assert_eq!(solver.lowest_risk(part), expected, "{level}");
        solver.sweep_in::<i8>(part, pace, None).into_iter().for_each(is_right);
        let fared = solver.sweep_in::<i16>(part, pace, None).map(is_right);
        let followed = Solver { wide: 0, ..solver }.sweep_in::<i16>(part, pace, None).map(is_right);
        assert!(followed.is_ok() || fared.is_err(), "{level}");
        fared
    };
    let mut fared: Vec<_> = VectorLevel::available().into_iter().map(fare).collect();
    fared.dedup();
    fared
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
            prop_assert_eq!(check(&scan, part, SMALL_PACE), [Ok(())]);
        }
    }

    /// Ones and nines make long detours pay.
    #[test]
    fn the_pace_never_changes_an_answer(
        width in side(), height in side(), seed: u64, stride in 1..=2_usize, doublings in 3..=6_u32,
    ) {
        let pace = Pace { stride, depth: 1 << doublings, passes: 1000 };
        let fared = check(&random(width, height, &[1, 1, 1, 9, 9], seed), Part::One, pace);
        let is_shallow = |fared| fared == Err(SweepError::WaveTooDeep) && pace.depth < 64;
        prop_assert!(fared.into_iter().all(|fared| fared.is_ok() || is_shallow(fared)));
    }
}

#[test]
fn bytes_are_enough_for_real_shapes_at_any_level() {
    for (seed, part) in (0..20).flat_map(|seed| Part::BOTH.map(|part| (seed, part))) {
        let scan = parse(Chiton.generate(None, seed).unwrap()).unwrap();
        let expected = buckets::solve(Map::new(&scan, part), |_| {}).outcome();
        for level in VectorLevel::available() {
            let solver = Solver::new(&scan, level);
            let swept = solver.sweep_in::<i8>(part, solver.pace(part), None);
            assert_eq!(swept.map(Outcome::Solved), Ok(expected), "seed {seed}, {level}");
        }
    }
}

#[test]
fn waves_are_followed_across_a_wide_map() {
    for (seed, risks) in [&[1, 2, 3, 4, 5, 6, 7, 8, 9][..], &[1, 1, 9]].into_iter().enumerate() {
        let scan = random(830, 830, risks, seed as u64);
        let expected = buckets::solve(Map::new(&scan, Part::Two), |_| {}).outcome();
        for level in VectorLevel::available() {
            let swept = Solver::new(&scan, level).sweep(Part::Two, LARGE_PACE, None);
            assert_eq!(swept.map(Outcome::Solved), Ok(expected), "{risks:?}, {level}");
        }
    }
}

#[test]
fn totals_past_16_bits_are_rebased() {
    for (width, height) in [(2, 5000), (3000, 7)] {
        assert_eq!(check(&random(width, height, &[7, 8, 9], 1), Part::Two, LARGE_PACE), [Ok(())]);
    }
}

/// The best route pays for `toll` nines and then runs along ones, down the left side and along the
/// bottom. Until the end it is far behind the route along the top, which has only nines to go on
/// by.
fn late_winner(side: usize, toll: usize) -> Scan {
    scan(side, side, |x, y| match (x, y) {
        (0, y) if y <= toll => 9,
        _ if x == 0 || y == 0 || y == side - 1 => 1,
        _ => 9,
    })
}

#[test]
fn a_best_route_that_falls_further_behind_than_a_byte_spans_is_found_in_16_bits() {
    let scan = late_winner(100, 30);
    for level in VectorLevel::available() {
        let bytes = Solver::new(&scan, level).sweep_in::<i8>(Part::One, SMALL_PACE, None);
        assert_eq!(bytes, Err(SweepError::Overflowed), "{level}");
    }
    assert_eq!(check(&scan, Part::One, Pace { depth: 64, passes: 1000, ..SMALL_PACE }), [Ok(())]);
}

#[test]
fn a_wave_that_undercuts_the_base_is_noticed() {
    // A long stride lets the bases rise with the nines, before a wave finds the way round them.
    let pace = Pace { stride: 16, depth: 128, passes: 1000 };
    for seed in 0..100 {
        assert_eq!(check(&random(40, 40, &[1, 1, 9], seed), Part::One, pace), [Ok(())]);
    }
    for width in 8..40 {
        assert_eq!(check(&serpentine(width, 60), Part::One, pace), [Ok(())]);
    }
}

#[test]
fn a_maze_is_handed_over() {
    assert_eq!(
        check(&serpentine(400, 400), Part::One, Pace { passes: 1000, ..SMALL_PACE }),
        [Err(SweepError::WaveTooDeep)]
    );
    let impatient = Pace { passes: 1, ..SMALL_PACE };
    assert_eq!(check(&serpentine(40, 400), Part::One, impatient), [Err(SweepError::TooMuchWork)]);
}
