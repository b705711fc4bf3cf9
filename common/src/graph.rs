//! A puzzle as a graph, for a search of your own.

use std::fmt::Debug;
use std::hash::Hash;

use crate::Step;

/// All that a shortest-path search needs to know about a puzzle. Each day's `graph` function
/// returns one, and our own searches run on just that.
///
/// The answer is the least total cost of the moves from [`start`](Self::start) to a state that
/// [`is_goal`](Self::is_goal). If there is no route, a search runs out of states.
pub trait StateGraph {
    /// All that you must know to go on from where you are: a cell, and perhaps a tool or a minute.
    type State: Copy + Eq + Hash + Debug;

    /// The state in which a route begins.
    fn start(&self) -> Self::State;

    /// Every state in which a route may begin, for a puzzle that gives a choice. The searches begin
    /// at these, which by default is just [`start`](Self::start).
    fn starts(&self) -> impl Iterator<Item = Self::State> {
        std::iter::once(self.start())
    }

    /// Each state that is one move `from` this one, with the cost of that move.
    fn moves(&self, from: Self::State) -> impl Iterator<Item = (Self::State, u32)>;

    /// A guess at the cost that is left to pay from this state. It is never too high, which is what
    /// A* needs in order to find a cheapest route.
    fn estimate(&self, state: Self::State) -> u32;

    /// Whether a route may end in this state.
    fn is_goal(&self, state: Self::State) -> bool;

    /// The state as a step of a [`Route`](crate::Route): its cell, its tool if the puzzle has
    /// tools, and the `cost` that you have paid to get there.
    fn step(&self, state: Self::State, cost: u64) -> Step;

    /// A small number that no other state has, such as [`Grid::index_of`](crate::Grid::index_of) of its
    /// cell. With it `buckets` keeps the state in a plain array, which is quicker than a hash map.
    fn index(&self, _state: Self::State) -> Option<usize> {
        None
    }
}
