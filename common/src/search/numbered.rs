//! A graph for code that cannot know the type of its states.

use rustc_hash::FxHashMap;

use crate::{Point, StateGraph};

/// A [`StateGraph`] whose states are known by numbers, which are given out as they are met.
pub trait NumberedGraph {
    /// Every state in which a route may begin.
    fn starts(&mut self) -> Vec<usize>;

    /// Each state that is one move `from` this one, with the cost of that move.
    fn moves(&mut self, from: usize) -> Vec<(usize, u32)>;

    /// Whether a route may end in this state.
    fn is_goal(&self, state: usize) -> bool;

    /// The cell that this state is in.
    fn cell(&self, state: usize) -> Point;
}

/// `graph` with numbers for its states.
pub fn numbered<G: StateGraph>(graph: G) -> impl NumberedGraph {
    Numbered { graph, states: Vec::new(), numbers: FxHashMap::default() }
}

struct Numbered<G: StateGraph> {
    graph: G,
    states: Vec<G::State>,
    numbers: FxHashMap<G::State, usize>,
}

impl<G: StateGraph> Numbered<G> {
    fn number(&mut self, state: G::State) -> usize {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() - 1
        })
    }
}

impl<G: StateGraph> NumberedGraph for Numbered<G> {
    fn starts(&mut self) -> Vec<usize> {
        let starts: Vec<G::State> = self.graph.starts().collect();
        starts.into_iter().map(|start| self.number(start)).collect()
    }

    fn moves(&mut self, from: usize) -> Vec<(usize, u32)> {
        let moves: Vec<(G::State, u32)> = self.graph.moves(self.states[from]).collect();
        moves.into_iter().map(|(to, price)| (self.number(to), price)).collect()
    }

    fn is_goal(&self, state: usize) -> bool {
        self.graph.is_goal(self.states[state])
    }

    fn cell(&self, state: usize) -> Point {
        self.graph.step(self.states[state], 0).point()
    }
}
