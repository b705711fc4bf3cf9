//! Dijkstra on a bucket queue: a move costs at most 9, so ten lists do the work of a heap.

use std::mem;

use common::{Outcome, Solution};

use crate::map::{Map, WALL};

const BUCKETS: usize = 10;

/// Expands each cell at most once, so a map that fits the budget is solved within it.
pub(crate) fn solve(mut map: Map) -> Solution {
    let mut buckets: [Vec<u32>; BUCKETS] = Default::default();
    buckets[0].push(map.start as u32);
    map.risks[map.start] = WALL;

    let (mut total, mut expanded) = (0, 0);
    loop {
        let mut bucket = mem::take(&mut buckets[total % BUCKETS]);
        for cell in bucket.drain(..).map(|cell| cell as usize) {
            if cell == map.exit {
                return Solution::searched(Outcome::Solved(total as u64), expanded);
            }
            expanded += 1;
            // A cell costs the same from every side, so the first to reach it is the cheapest,
            // and it can be walled off at once.
            for next in map.neighbours(cell) {
                let risk = mem::replace(&mut map.risks[next], WALL);
                if risk != WALL {
                    buckets[(total + usize::from(risk)) % BUCKETS].push(next as u32);
                }
            }
        }
        buckets[total % BUCKETS] = bucket;
        total += 1;
    }
}
