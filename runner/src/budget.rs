//! One budget for the whole process, so that memory does not grow with the number of threads.
//!
//! Searches that run at the same time each get a share of it, and one that needs more starts again
//! alone with the whole budget. Files over 512 KiB are solved one at a time.

use std::sync::{PoisonError, RwLock};

use common::Budget;

/// More than any search of a real input takes, and little to throw away.
const MAX_SHARE: u64 = 2_000_000;

/// Lets searches run side by side on a share of the budget each. One that needs more starts
/// again, alone, with all of it. So a result never depends on the number of threads, and no time
/// spent waiting is counted as solving.
pub struct SharedBudget {
    share: Option<Budget>,
    turn: RwLock<()>,
}

impl SharedBudget {
    /// For up to `searches` at a time.
    pub fn among(searches: usize) -> Self {
        let share = (Budget::default().states() / searches.max(1) as u64).min(MAX_SHARE);
        Self { share: (searches > 1).then_some(Budget::new(share)), turn: RwLock::new(()) }
    }

    /// `search` must not itself use `rayon`, which could run another search under this one's lock.
    pub fn run<T>(&self, search: impl Fn(Budget) -> T, ran_out: impl Fn(&T) -> bool) -> T {
        if let Some(share) = self.share {
            let _beside_others = self.turn.read().unwrap_or_else(PoisonError::into_inner);
            let result = search(share);
            if !ran_out(&result) {
                return result;
            }
        }
        let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        search(Budget::default())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
    use std::thread;

    use super::*;

    #[test]
    fn every_search_gets_the_whole_budget_but_never_two_at_once() {
        let (shared, whole) = (SharedBudget::among(16), Budget::default());
        let (in_use, peak) = (AtomicU64::new(0), AtomicU64::new(0));
        let search = |budget: Budget| {
            peak.fetch_max(in_use.fetch_add(budget.states(), SeqCst) + budget.states(), SeqCst);
            thread::sleep(std::time::Duration::from_millis(2));
            in_use.fetch_sub(budget.states(), SeqCst);
            budget
        };
        thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| assert_eq!(shared.run(search, |&given| given != whole), whole));
            }
        });
        assert_eq!(peak.into_inner(), whole.states());
    }
}
