//! Dijkstra on a bucket queue: a move costs at most 9, so ten lists do the work of a heap.

use std::mem;

use common::{Outcome, Solution};

use crate::map::{Event, Map, WALL};

const BUCKETS: usize = 10;

/// Expands each cell at most once, so a map that fits the budget is solved within it.
pub(crate) fn solve(Map { mut risks, layout }: Map, mut watch: impl FnMut(Event)) -> Solution {
    let mut buckets: [Vec<u32>; BUCKETS] = Default::default();
    buckets[0].push(layout.start as u32);
    risks[layout.start] = WALL;

    let (mut total, mut expanded) = (0, 0);
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        let mut bucket = mem::take(&mut buckets[total % BUCKETS]);
        for cell in bucket.drain(..).map(|cell| cell as usize) {
            if cell == layout.exit {
                return Solution::searched(Outcome::Solved(total as u64), expanded);
            }
            expanded += 1;
            watch(Event::Expanded(cell));
            // A cell costs the same from every side, so the first to reach it is the cheapest,
            // and it can be walled off at once.
            for (by, next) in (0..).zip(layout.neighbours(cell)) {
                let risk = mem::replace(&mut risks[next], WALL);
                if risk != WALL {
                    let total = total + usize::from(risk);
                    buckets[total % BUCKETS].push(next as u32);
                    watch(Event::Opened { cell: next, total: total as u32, by });
                }
            }
        }
        buckets[total % BUCKETS] = bucket;
        total += 1;
    }
    Solution::searched(Outcome::NoRoute, expanded)
}
