//! A priority queue for costs that rise in small steps.

/// How many lists the queue has. A new item may cost at most `SPAN - 1` more than the last taken.
const SPAN: usize = 32;

/// A priority queue that keeps a list of items for each of the next 32 costs. It does a heap's work
/// with no comparisons.
#[derive(Debug)]
pub struct Buckets<T> {
    lists: [Vec<T>; SPAN],
    least: u64,
    length: usize,
}

impl<T> Buckets<T> {
    /// An empty queue, in which nothing will cost less than `least`.
    pub fn new(least: u64) -> Self {
        Self { lists: Default::default(), least, length: 0 }
    }

    /// Adds an item that costs from 0 to 31 more than the last one taken.
    #[inline]
    pub fn push(&mut self, cost: u64, item: T) {
        debug_assert!((self.least..self.least + SPAN as u64).contains(&cost));
        self.lists[cost as usize % SPAN].push(item);
        self.length += 1;
    }

    /// Takes out a cheapest item, and returns its cost and the item, or `None` if there is none.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        self.length = self.length.checked_sub(1)?;
        loop {
            if let Some(item) = self.lists[self.least as usize % SPAN].pop() {
                return Some((self.least, item));
            }
            self.least += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_comes_first_across_the_wrap() {
        let mut queue = Buckets::new(30);
        [(61, 'c'), (30, 'a'), (33, 'b')].into_iter().for_each(|(cost, c)| queue.push(cost, c));
        let taken: Vec<_> = std::iter::from_fn(|| queue.pop()).collect();
        assert_eq!(taken, [(30, 'a'), (33, 'b'), (61, 'c')]);
    }
}
