//! Breadth-first relaxation: whenever a cell gets cheaper, it joins the queue again. That is
//! exact, but nothing puts the cheap cells first, so each is expanded many times over.

use std::collections::VecDeque;

use common::{Budget, Outcome, Solution};

use crate::map::{Map, WALL, allowance, over_budget};

pub(crate) fn solve(map: &Map, budget: Budget) -> Solution {
    let mut totals = vec![u32::MAX; map.risks.len()];
    let mut is_queued = vec![false; map.risks.len()];
    let mut queue = VecDeque::from([map.start as u32]);
    totals[map.start] = 0;

    let mut expanded = 0;
    while let Some(cell) = queue.pop_front().map(|cell| cell as usize) {
        if expanded == allowance(budget) {
            return over_budget(expanded);
        }
        expanded += 1;
        is_queued[cell] = false;
        for next in map.neighbours(cell) {
            let total = totals[cell] + u32::from(map.risks[next]);
            if map.risks[next] != WALL && total < totals[next] {
                totals[next] = total;
                if !is_queued[next] {
                    is_queued[next] = true;
                    queue.push_back(next as u32);
                }
            }
        }
    }
    Solution::searched(Outcome::Solved(totals[map.exit].into()), expanded)
}
