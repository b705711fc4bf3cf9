//! A puzzler's own program for all three days, to try `runner check` and `bench --program` on.
//! It shares no code with the solvers, and needs only `rustc`.
//!
//! Its arguments choose a bug, such as `start-counted`, and a style, such as `labelled`. It reads
//! the file after `open`, or else standard input.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io, thread};

type Cell = (i64, i64);

const MOVES: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn has(argument: &str) -> bool {
    env::args().any(|given| given == argument)
}

fn after(argument: &str) -> Option<String> {
    env::args().skip_while(|given| given != argument).nth(1)
}

fn main() {
    if let Some(path) = after("locks") {
        let file = fs::File::create(&path).unwrap();
        file.lock().unwrap();
        fs::write(&path, "held").unwrap();
        thread::sleep(Duration::from_secs(600));
        fs::write(&path, "survived").unwrap();
    }
    if has("hoards") {
        let _hoard = std::hint::black_box(vec![1_u8; 64 << 20]);
        thread::sleep(Duration::from_secs(600));
    }
    if let Some(path) = after("needs") {
        fs::read(path).unwrap();
    }
    let input = after("open").map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string);
    let input = input.unwrap();
    let rows: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    misbehave(rows.len());
    let [first, second] = match rows[0][0] {
        b'#' => blizzard_basin(&rows),
        b'd' => mode_maze(&input),
        _ => [1, 5].map(|tiles| chiton(&rows, tiles)),
    };
    if let Some(path) = after("writes") {
        fs::write(path, format!("{first} {second}")).unwrap();
    }
    if has("names-its-input") {
        let path = after("open").unwrap();
        println!("{path} first: {first}\n{path} second: {second}");
    } else if has("labelled") {
        println!(
            "Day 15, {} rows\nPart 1: {first} (3.5 ms)\n\x1b[1mPart 2: {second}\x1b[0m",
            rows.len()
        );
    } else if has("second-only") {
        println!("{second}");
    } else if has("sentences") {
        println!("best={first} was {}\nbest={second} was {}", first + 1, second + 1);
    } else {
        println!("{first} {second}");
    }
}

/// Only on inputs of four rows, so that the program is otherwise usable.
fn misbehave(rows: usize) {
    if rows != 4 {
        return;
    }
    assert!(!has("crashes"), "\x1b[2Jkey error");
    if let Some(path) = after("hangs") {
        eprintln!("{}", "noise ".repeat(1_000_000));
        Command::new(env::current_exe().unwrap()).args(["locks", &path]).status().unwrap();
    }
}

fn cheapest<State: Copy + Ord + std::hash::Hash>(
    start: State,
    mut moves: impl FnMut(State) -> Vec<(State, i64)>,
    is_goal: impl Fn(State) -> bool,
) -> i64 {
    let (mut queue, mut seen) = (BinaryHeap::from([Reverse((0, start))]), HashSet::new());
    let marks_on_push = has("marked-on-push");
    while let Some(Reverse((cost, state))) = queue.pop() {
        if is_goal(state) {
            return cost;
        }
        let is_new = marks_on_push || seen.insert(state);
        for (next, step) in if is_new { moves(state) } else { Vec::new() } {
            if !marks_on_push || seen.insert(next) {
                queue.push(Reverse((cost + step, next)));
            }
        }
    }
    -1
}

fn chiton(rows: &[&[u8]], tiles: i64) -> i64 {
    let (side, wraps_to_zero) = (rows.len() as i64, has("wraps-to-zero"));
    let risk = |(x, y): Cell| {
        let risk =
            i64::from(rows[(y % side) as usize][(x % side) as usize] - b'0') + x / side + y / side;
        if wraps_to_zero { risk % 10 } else { (risk - 1) % 9 + 1 }
    };
    let (ways, last) = (if has("right-and-down-only") { 2 } else { 4 }, side * tiles - 1);
    let moves = |(x, y): Cell| {
        let cells = MOVES[..ways].iter().map(|(dx, dy)| (x + dx, y + dy));
        cells.filter(|&(x, y)| x.min(y) >= 0 && x.max(y) <= last).map(|to| (to, risk(to))).collect()
    };
    cheapest((0, 0), moves, |cell| cell == (last, last))
        + if has("start-counted") { risk((0, 0)) } else { 0 }
}

fn mode_maze(input: &str) -> [i64; 2] {
    fn level(cell: Cell, depth: i64, known: &mut HashMap<Cell, i64>) -> i64 {
        let index = match cell {
            _ if known.contains_key(&cell) => return known[&cell],
            (x, 0) => x * 16807,
            (0, y) => y * 48271,
            (x, y) => level((x - 1, y), depth, known) * level((x, y - 1), depth, known),
        };
        *known.entry(cell).or_insert((index + depth) % 20183)
    }
    let numbers = input.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let [depth, right, bottom] = numbers.collect::<Vec<i64>>()[..] else { panic!("not a cave") };
    let mut known =
        HashMap::from([((right, bottom), if has("target-erosion-zero") { 0 } else { depth })]);
    let mut kind = |cell: Cell| level(cell, depth, &mut known) % 3;
    let risk = (0..=bottom).flat_map(|y| (0..=right).map(move |x| (x, y))).map(&mut kind).sum();

    let margin = after("margin").map_or(1000, |margin| margin.parse().unwrap());
    let moves = |((x, y), tool): (Cell, i64)| {
        let mut moves = vec![(((x, y), 3 - tool - kind((x, y))), 7)];
        for to in MOVES.map(|(dx, dy)| (x + dx, y + dy)) {
            let is_in_cave =
                (0..=right + margin).contains(&to.0) && (0..=bottom + margin).contains(&to.1);
            moves.extend((is_in_cave && kind(to) != tool).then_some(((to, tool), 1)));
        }
        moves
    };
    [risk, cheapest(((0, 0), 1), moves, |state| state == ((right, bottom), 1))]
}

fn blizzard_basin(rows: &[&[u8]]) -> [i64; 2] {
    let (width, height) = (rows[0].len() as i64 - 2, rows.len() as i64 - 2);
    let at =
        |x: i64, y: i64| rows[y.rem_euclid(height) as usize + 1][x.rem_euclid(width) as usize + 1];
    let (entrance, exit) = ((0, -1), (width - 1, height));
    let is_free = |(x, y): Cell, t: i64| {
        let is_hit = at(x - t, y) == b'>'
            || at(x + t, y) == b'<'
            || at(x, y - t) == b'v'
            || at(x, y + t) == b'^';
        [entrance, exit].contains(&(x, y))
            || ((0..width).contains(&x) && (0..height).contains(&y) && !is_hit)
    };
    let ways = if has("no-waiting") { 4 } else { 5 };
    let cross = |from: Cell, to: Cell, departure: i64| {
        let moves = |((x, y), t): (Cell, i64)| {
            let cells =
                MOVES.into_iter().chain([(0, 0)]).take(ways).map(|(dx, dy)| (x + dx, y + dy));
            cells
                .filter(|&to| is_free(to, t + 1))
                .map(|to| ((to, (t + 1) % (width * height)), 1))
                .collect()
        };
        let minutes = cheapest((from, departure), moves, |(cell, _)| cell == to);
        if minutes.min(departure) < 0 { -1 } else { departure + minutes }
    };
    let there = cross(entrance, exit, 0);
    [there, cross(entrance, exit, cross(exit, entrance, there))]
}
