//! Breadth-first relaxation: whenever a cell gets cheaper, it joins the queue again. That is
//! exact, but nothing puts the cheap cells first, so each is expanded many times over.

use std::collections::VecDeque;

use common::{Outcome, Point, Solution};

use crate::solvers::map::{Event, Map, WALL, over_budget};

/// Gives up after `most` expansions.
pub(crate) fn solve(
    Map { risks, layout }: Map,
    most: u64,
    mut watch: impl FnMut(Event),
) -> Solution {
    let mut totals = vec![u32::MAX; risks.len()];
    let mut is_queued = vec![false; risks.len()];
    let mut queue = VecDeque::from([layout.start as u32]);
    totals[layout.start] = 0;

    let mut expanded = 0;
    while let Some(cell) = queue.pop_front().map(|cell| cell as usize) {
        if expanded == most {
            return over_budget(expanded);
        }
        expanded += 1;
        watch(Event::Expanded(cell));
        is_queued[cell] = false;
        for (by, next) in (0..).zip(Point::MOVES.map(|step| layout.moved(cell, step))) {
            let total = totals[cell] + u32::from(risks[next]);
            if risks[next] != WALL && total < totals[next] {
                totals[next] = total;
                if !is_queued[next] {
                    is_queued[next] = true;
                    queue.push_back(next as u32);
                    watch(Event::Opened { cell: next, total, by });
                }
            }
        }
    }
    Solution::searched(Outcome::Solved(totals[layout.exit].into()), expanded)
}
