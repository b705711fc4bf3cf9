//! A search that the crate does not have: Dijkstra from both ends, meeting in the middle.
//!
//! ```sh
//! cargo run --example both_ends inputs/day15-example.txt > route.txt
//! cargo run -p runner -- show inputs/day15-example.txt --part 1 --route route.txt
//! ```

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::error::Error;
use std::iter::successors;

use day15_chiton::{Chiton, Day, Part, Point, StateGraph};

fn main() -> Result<(), Box<dyn Error>> {
    let scan = match std::env::args_os().nth(1) {
        Some(path) => day15_chiton::parse(std::fs::read(path)?)?,
        None => day15_chiton::parse(Chiton.generate(None, 1)?)?,
    };
    let graph = day15_chiton::graph(&scan, Part::One);
    let ends = [graph.start(), scan.exit(Part::One)];

    // Side 0 searches from the start, and side 1 from the exit. Each keeps the cells that it has
    // reached, with their least cost so far and the cell that led to them.
    let mut reached = ends.map(|end| HashMap::from([(end, (0, None::<Point>))]));
    let mut queues = ends.map(|end| BinaryHeap::from([Reverse((0, end.x, end.y))]));
    let mut best = if ends[0] == ends[1] { 0 } else { u32::MAX };
    let (mut meeting, mut expanded) = (ends[0], 0);
    while let [Some(&Reverse((ahead, ..))), Some(&Reverse((behind, ..)))] =
        [queues[0].peek(), queues[1].peek()]
        // A route that is still to be found costs at least the two cheapest entries together.
        && ahead + behind < best
    {
        let side = usize::from(behind < ahead);
        let Some(Reverse((cost, x, y))) = queues[side].pop() else { break };
        let cell = Point::new(x, y);
        if cost > reached[side][&cell].0 {
            continue;
        }
        expanded += 1;
        for (next, risk) in graph.moves(cell) {
            // Side 1 follows each move backward, so it pays for the cell that it leaves.
            let risk =
                if side == 0 { risk } else { scan.risk(Part::One, cell).map_or(0, u32::from) };
            if reached[side].get(&next).is_none_or(|&(known, _)| cost + risk < known) {
                reached[side].insert(next, (cost + risk, Some(cell)));
                queues[side].push(Reverse((cost + risk, next.x, next.y)));
            }
            if let Some(total) = reached[1 - side].get(&next).map(|it| it.0 + cost + risk)
                && total < best
            {
                (best, meeting) = (total, next);
            }
        }
    }

    assert_eq!(day15_chiton::part1(&scan).number(), Some(best.into()));
    eprintln!("The lowest total risk is {best}, with {expanded} states expanded.");
    let back_from_meeting = |side: usize| {
        successors(Some(meeting), |cell| reached[side][cell].1).collect::<Vec<Point>>()
    };
    for cell in back_from_meeting(0).iter().rev().chain(&back_from_meeting(1)[1..]) {
        println!("{},{}", cell.x, cell.y);
    }
    Ok(())
}
