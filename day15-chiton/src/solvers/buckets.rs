//! Dijkstra on a bucket queue: a move costs little, so a few lists do the work of a heap.

use std::mem;

use common::search::BucketQueue;
use common::{Outcome, Point, Solution};

use crate::solvers::map::{Event, Map, WALL};

/// Expands each cell at most once, so a map that fits the budget is solved within it.
pub fn solve(Map { mut risks, layout }: Map, mut watch: impl FnMut(Event)) -> Solution {
    let (mut queue, mut expanded) = (BucketQueue::default(), 0);
    queue.push(0, layout.start as u32);
    risks[layout.start] = WALL;

    while let Some((total, cell)) = queue.pop().map(|(total, cell)| (total, cell as usize)) {
        if cell == layout.exit {
            return Solution::searched(Outcome::Solved(total), expanded);
        }
        expanded += 1;
        watch(Event::Expanded(cell));
        // A cell costs the same from every side, so the first to reach it is the cheapest, and it
        // can be walled off at once.
        for (by, next) in (0..).zip(Point::MOVES.map(|step| layout.moved(cell, step))) {
            let risk = mem::replace(&mut risks[next], WALL);
            if risk != WALL {
                let total = total + u64::from(risk);
                queue.push(total, next as u32);
                watch(Event::Opened { cell: next, total: total as u32, by });
            }
        }
    }
    Solution::searched(Outcome::NoRoute, expanded)
}
