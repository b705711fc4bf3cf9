//! Our `dijkstra` and `astar` against a plain call of `pathfinding`, with no budget and no count.
//!
//! Run it with `cargo bench -p engine --bench plain`. Each side goes from the text to part 2's
//! answer. The plain side shares no code with ours, and builds its map in advance.

mod race;

use std::hash::Hash;

use common::{Algorithm, Part, Settings};
use engine::{DEFAULT_SEED, Days, Input};
use pathfinding::prelude::{astar, dijkstra};
use race::{race, report};

const MOVES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() {
    let plain_solvers: [fn(&str, Algorithm) -> u32; 3] = [chiton, mode_maze, blizzard_basin];
    for (&day, plain) in Days::ALL.0.iter().zip(plain_solvers) {
        println!("{}: ours / plain", day.name());
        let text = day.generate(None, DEFAULT_SEED).unwrap();
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let ours = || {
                let input = Input::parse(day, text.as_bytes()).unwrap();
                let mut solver = input.puzzle.solver(algorithm, Settings::default()).unwrap();
                solver.solve(Part::Two).outcome().number().unwrap() as u32
            };
            assert_eq!(ours(), plain(&text, algorithm));
            report(algorithm.name(), race(|| plain(&text, algorithm), ours));
        }
    }
}

fn search<N: Copy + Eq + Hash, Moves: IntoIterator<Item = (N, u32)>>(
    algorithm: Algorithm,
    start: N,
    moves: impl Fn(&N) -> Moves,
    estimate: impl Fn(&N) -> u32,
    is_goal: impl Fn(&N) -> bool,
) -> u32 {
    let found = match algorithm {
        Algorithm::AStar => astar(&start, moves, estimate, is_goal),
        _ => dijkstra(&start, moves, is_goal),
    };
    found.unwrap().1
}

fn chiton(text: &str, algorithm: Algorithm) -> u32 {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let (side, last) = (rows.len(), rows.len() as i32 * 5 - 1);
    let risk = |x: usize, y: usize| {
        (rows[y % side][x % side] - b'1' + (x / side + y / side) as u8) % 9 + 1
    };
    let map: Vec<Vec<u8>> =
        (0..side * 5).map(|y| (0..side * 5).map(|x| risk(x, y)).collect()).collect();
    let map = &map;
    let moves = |&(x, y): &(i32, i32)| {
        let cells = MOVES.into_iter().map(move |(dx, dy)| (x + dx, y + dy));
        cells.filter_map(move |(x, y)| {
            Some(((x, y), (*map.get(y as usize)?.get(x as usize)?).into()))
        })
    };
    search(algorithm, (0, 0), moves, |&(x, y)| (2 * last - x - y) as u32, |&at| at == (last, last))
}

fn mode_maze(text: &str, algorithm: Algorithm) -> u32 {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let [depth, target_x, target_y] = numbers.collect::<Vec<usize>>()[..] else { panic!("{text}") };
    // As far as each search gets in this cave; indexing would panic if it got further.
    let (width, height) = if algorithm == Algorithm::AStar { (200, 850) } else { (950, 950) };
    let mut levels = vec![vec![0_u16; width]; height];
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let index = match (x, y) {
            at if at == (target_x, target_y) => 0,
            (_, 0) => x * 16807,
            (0, _) => y * 48271,
            _ => usize::from(levels[y - 1][x]) * usize::from(levels[y][x - 1]),
        };
        levels[y][x] = ((index + depth) % 20183) as u16;
    }
    let kind = |x: i32, y: i32| (levels[y as usize][x as usize] % 3) as u8;
    let moves = |&(x, y, tool): &(i32, i32, u8)| {
        let walks = MOVES.into_iter().map(move |(dx, dy)| ((x + dx, y + dy, tool), 1));
        let walks = walks.filter(move |&((x, y, _), _)| x >= 0 && y >= 0 && kind(x, y) != tool);
        [((x, y, 3 - tool - kind(x, y)), 7)].into_iter().chain(walks)
    };
    let goal = (target_x as i32, target_y as i32, 1);
    let estimate = |&(x, y, tool): &(i32, i32, u8)| {
        x.abs_diff(goal.0) + y.abs_diff(goal.1) + if tool == 1 { 0 } else { 7 }
    };
    search(algorithm, (0, 0, 1), moves, estimate, |&state| state == goal)
}

fn blizzard_basin(text: &str, algorithm: Algorithm) -> u32 {
    let rows: Vec<&[u8]> = text.lines().map(|row| &row.as_bytes()[1..row.len() - 1]).collect();
    let (rows, width, height) = (&rows[1..], rows[0].len() as i32, rows.len() as i32 - 2);
    let period = (1..).map(|laps| laps * width).find(|minutes| minutes % height == 0).unwrap();
    let (entrance, exit) = ((0, -1), (width - 1, height));
    let at = |x: i32, y: i32| rows[y as usize][x as usize];
    let is_clear = |x: i32, y: i32, minute: i32| {
        (0..width).contains(&x)
            && (0..height).contains(&y)
            && at((x - minute).rem_euclid(width), y) != b'>'
            && at((x + minute) % width, y) != b'<'
            && at(x, (y - minute).rem_euclid(height)) != b'v'
            && at(x, (y + minute) % height) != b'^'
    };
    let moves = |&(x, y, minute): &(i32, i32, i32)| {
        let minute = (minute + 1) % period;
        let cells = MOVES.into_iter().chain([(0, 0)]).map(move |(dx, dy)| (x + dx, y + dy));
        let cells = cells
            .filter(move |&(x, y)| is_clear(x, y, minute) || [entrance, exit].contains(&(x, y)));
        cells.map(move |(x, y)| ((x, y, minute), 1))
    };
    [(entrance, exit), (exit, entrance), (entrance, exit)].iter().fold(0, |minute, &(from, to)| {
        let estimate = |&(x, y, _): &(i32, i32, i32)| x.abs_diff(to.0) + y.abs_diff(to.1);
        let start = (from.0, from.1, minute as i32 % period);
        minute + search(algorithm, start, moves, estimate, |&(x, y, _)| (x, y) == to)
    })
}
