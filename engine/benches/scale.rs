//! How `fast` scales: at ten times the usual side, and on mazes that defeat sweeping.
//!
//! Run it with `cargo bench -p engine --bench scale`. Each ratio compares two timings taken in
//! turns, and each answer is checked against a method that shares no code with `fast`.

mod flags;
mod race;

use std::hint::black_box;
use std::process::Command;
use std::{env, fs};

use common::{Algorithm, Budget, Day, Outcome, Part, Puzzle, Settings, Size, Text, VectorLevel};
use day15_chiton::Chiton;
use day22_mode_maze::ModeMaze;
use day24_blizzard::BlizzardBasin;
use flags::simulate;
use race::{race, report};

/// Each day, its usual size, and the algorithm that checks it, if one has the memory.
const CASES: [(&dyn Day, Size, Option<Algorithm>); 3] = [
    (&Chiton, Size::new(100, 100), Some(Algorithm::Buckets)),
    (&ModeMaze, Size::new(12, 750), Some(Algorithm::AStar)),
    (&BlizzardBasin, Size::new(120, 25), None),
];

/// Makes this program solve one large case and print its peak memory, which is per process.
const PEAK_FLAG: &str = "--peak-of";

fn main() {
    if let Some(case) = env::args().skip_while(|argument| argument != PEAK_FLAG).nth(1) {
        let (day, size, _) = CASES[case.parse::<usize>().unwrap()];
        solve(day, &generate(day, size, 10), Algorithm::Fast, VectorLevel::default());
        return print!("{}", peak_memory().unwrap_or_else(|| "unknown".to_owned()));
    }
    println!("Ten times the usual side");
    (0..CASES.len()).for_each(ten_times);
    println!("\nWinding mazes: `fast` against `buckets`, on part 1");
    for (width, height, pitch) in
        [(165, 160, 40), (500, 500, 125), (2000, 2000, 500), (60, 2000, 15), (12, 20_000, 3)]
    {
        winding(width, height, pitch);
    }
}

fn ten_times(case: usize) {
    let (day, size, checker) = CASES[case];
    let (usual, large) = (generate(day, size, 1), generate(day, size, 10));
    let expected = checker.map_or_else(
        || simulate(&large),
        |checker| solve(day, &large, checker, VectorLevel::default()),
    );
    let peak = Command::new(env::current_exe().unwrap())
        .args([PEAK_FLAG, &case.to_string()])
        .output()
        .unwrap();
    println!("{}, from {size}; peak memory {}", day.name(), String::from_utf8_lossy(&peak.stdout));

    for level in VectorLevel::available() {
        let fast = |input| solve(day, input, Algorithm::Fast, level);
        assert_eq!(fast(&large), expected);
        report(level.name(), race(|| fast(&usual), || fast(&large)));
    }
}

/// A corridor of ones that runs right and left in turn, between walls too thick to cut through.
fn winding(width: usize, height: usize, pitch: usize) {
    let digit = |x: usize, y: usize| {
        let turn = if (y / pitch).is_multiple_of(2) { width - 1 } else { 0 };
        if y.is_multiple_of(pitch) || x == turn { '1' } else { '9' }
    };
    let maze: String =
        (0..height).flat_map(|y| (0..width).map(move |x| digit(x, y)).chain(['\n'])).collect();
    let scan = day15_chiton::parse(maze).unwrap();
    println!("{width}x{height}");
    // `fast` hands most of these to `buckets`, so that can check nothing.
    let mut search = scan.solver(Algorithm::Dijkstra, Settings::default()).unwrap();
    let expected = search.solve(Part::One).outcome();

    for level in VectorLevel::available() {
        let by = |algorithm| {
            let solver = scan.solver(algorithm, Settings::default().with_level(level));
            solver.unwrap().solve(Part::One).outcome()
        };
        assert_eq!([by(Algorithm::Fast), by(Algorithm::Buckets)], [expected; 2]);
        report(level.name(), race(|| by(Algorithm::Buckets), || by(Algorithm::Fast)));
    }
}

fn generate(day: &dyn Day, size: Size, times: u32) -> String {
    day.generate(Some(Size::new(size.width * times, size.height * times)), 1).unwrap()
}

fn solve(day: &dyn Day, input: &str, algorithm: Algorithm, level: VectorLevel) -> [Outcome; 2] {
    let puzzle = day.parse(&Text::decode(black_box(input.as_bytes())).unwrap()).unwrap();
    let settings = Settings::default().with_level(level).with_budget(Budget::new(100_000_000));
    let mut solver = puzzle.solver(algorithm, settings).unwrap();
    Part::BOTH.map(|part| solver.solve(part).outcome())
}

/// Linux only.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(format!("{} MiB", kibibytes.parse::<u64>().ok()?.div_ceil(1024)))
}
