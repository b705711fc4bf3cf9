//! A priority queue for costs that mostly rise in small steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many of the next costs have a list that is found by the cost alone.
const SPAN: usize = 32;

/// A priority queue that keeps a list of items for each cost. For the next 32 costs it does a heap's
/// work with no comparisons.
#[derive(Debug)]
pub struct BucketQueue<T> {
    near: [Vec<T>; SPAN],
    /// How many items are in the `near` lists.
    near_count: usize,
    /// The items that were too dear for those when they were added: the cost of each, and its place
    /// among the `parked`. A heap of the items themselves would be compiled again for each `T`.
    far: BinaryHeap<Reverse<(u64, usize)>>,
    parked: Vec<T>,
    /// The cost of the last item taken.
    least: u64,
}

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        let (near, far, parked) = Default::default();
        Self { near, near_count: 0, far, parked, least: 0 }
    }
}

impl<T: Copy> BucketQueue<T> {
    /// Adds an item. If it costs less than the last one taken, it counts as costing the same.
    #[inline]
    pub fn push(&mut self, cost: u64, item: T) {
        if cost.wrapping_sub(self.least) < SPAN as u64 {
            self.near[cost as usize % SPAN].push(item);
            self.near_count += 1;
        } else {
            self.push_out_of_span(cost, item);
        }
    }

    #[cold]
    fn push_out_of_span(&mut self, cost: u64, item: T) {
        if cost < self.least {
            return self.push(self.least, item);
        }
        self.far.push(Reverse((cost, self.parked.len())));
        self.parked.push(item);
    }

    /// Takes out a cheapest item, and returns its cost and the item, or `None` if there is none.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        loop {
            if let Some(item) = self.near[self.least as usize % SPAN].pop() {
                self.near_count -= 1;
                return Some((self.least, item));
            }
            if self.far.is_empty() {
                self.least += (self.near_count > 0).then_some(1)?;
            } else {
                self.move_on_with_far_items();
            }
        }
    }

    #[cold]
    fn move_on_with_far_items(&mut self) {
        let next_far = self.far.peek().map(|&Reverse((cost, _))| cost);
        self.least = next_far.filter(|_| self.near_count == 0).unwrap_or(self.least + 1);
        while let Some(&Reverse((cost, at))) = self.far.peek()
            && cost == self.least
        {
            self.far.pop();
            self.push(cost, self.parked[at]);
        }
        if self.far.is_empty() {
            self.parked.clear();
        }
    }
}
