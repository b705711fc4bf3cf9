//! Bugs in the search itself, over any day's model.
//!
//! A *bug* is such a bug. What a buggy program prints depends on its *order*: which neighbour it
//! tries first, and how it breaks ties in its queue. So a bug has a number for each order.

mod misstep;
mod order;
mod search;

pub use misstep::misstep;
pub use search::search;

use crate::mistake::Mistake;
use crate::{Point, StateGraph};

/// Marks a state when it joins the queue.
pub const VISITED_WHEN_QUEUED: Mistake = Mistake::new(
    "visited-when-queued",
    "Mark a state as visited when it leaves the queue, not when it joins: a cheaper way to it may \
     be found in between.",
);
/// A* with a multiple of the distance.
pub const ESTIMATE_TOO_HIGH: Mistake = Mistake::new(
    "estimate-too-high",
    "Estimate no more than the distance to the goal: a move can cost as little as 1, and A* is \
     exact only if it never overestimates.",
);
/// Takes 10 before 9.
pub const COSTS_SORTED_AS_TEXT: Mistake = Mistake::new(
    "costs-sorted-as-text",
    "Sort the queue by number: JavaScript's `sort()` compares text, and takes 10 before 9, unless \
     it is given a function such as `(a, b) => a[0] - b[0]`.",
);
/// Takes (1,11) for (11,1).
pub const KEYS_COLLIDE: Mistake = Mistake::new(
    "keys-collide",
    "Put something between the coordinates in a key: joined as they are, (1,11) and (11,1) are \
     both 111.",
);

/// A cell, and what else a day's search keeps with it: a tool, or a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModelState {
    /// The cell.
    pub cell: Point,
    /// The rest; 0 if there is none.
    pub extra: u32,
}

/// One part of a puzzle, as a program might model it.
pub trait Model {
    /// Begins the first leg.
    fn start(&mut self) -> ModelState;

    /// Begins the leg after the one that has just ended in a state, if there is one.
    fn next_leg(&mut self, _arrival: ModelState) -> Option<ModelState> {
        None
    }

    /// Adds each state that is one move `from` this one, with the move's cost.
    fn moves(&mut self, from: ModelState, moves: &mut Vec<(ModelState, u32)>);

    /// If the leg ends in this state, the cost that is still added.
    fn ending(&self, state: ModelState) -> Option<u32>;

    /// A true lower bound on the cost to go.
    fn estimate(&self, state: ModelState) -> u32;

    /// Such as "(3,1) with the torch".
    fn name(&self, state: ModelState) -> String {
        state.cell.to_string()
    }
}

/// A graph whose states are plain cells leaves programs no choice in how to model it.
impl<G: StateGraph<State = Point>> Model for G {
    fn start(&mut self) -> ModelState {
        ModelState { cell: StateGraph::start(self), extra: 0 }
    }

    fn moves(&mut self, from: ModelState, moves: &mut Vec<(ModelState, u32)>) {
        let as_state = |(cell, cost)| (ModelState { cell, extra: 0 }, cost);
        moves.extend(StateGraph::moves(self, from.cell).map(as_state));
    }

    fn ending(&self, state: ModelState) -> Option<u32> {
        self.is_goal(state.cell).then_some(0)
    }

    fn estimate(&self, state: ModelState) -> u32 {
        StateGraph::estimate(self, state.cell)
    }
}

/// How a search knows where it has been. Without a bug, only the last is ever wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// It takes each state from the queue once.
    WhenTaken,
    /// It queues a state whenever it finds a cheaper way to it.
    ByLeastCost,
    /// It queues each state once.
    WhenQueued,
}

impl Marking {
    /// Those that are right on any model.
    pub const SOUND: [Self; 2] = [Self::WhenTaken, Self::ByLeastCost];
    /// Every one.
    pub const ALL: [Self; 3] = [Self::WhenTaken, Self::ByLeastCost, Self::WhenQueued];
}

/// What a search takes two states to be the same by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitKey {
    /// All of the state.
    Whole,
    /// Its cell alone.
    Cell,
    /// Its cell's digits in a row, and the rest apart.
    Joined {
        /// Whether y comes first.
        is_row_first: bool,
        /// The cell that the program calls (0,0) is this far across and down.
        origin: i32,
    },
}

/// A search with a bug, as a setting of its switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBug {
    /// The bug.
    pub mistake: Mistake,
    /// How it knows where it has been.
    pub marking: Marking,
    /// The estimate's weight, in tenths: 0 for Dijkstra, and 10 for A*.
    pub tenths: u32,
    /// Whether its queue is sorted as text.
    pub sorts_as_text: bool,
    /// What it tells states apart by.
    pub key: VisitKey,
    /// Which of the day's ways to model the puzzle it searches.
    pub model: usize,
    /// Whether it is only ever a matter of the order, so that no input shows it in all of them.
    pub is_all_order: bool,
}

impl SearchBug {
    /// Dijkstra, with every switch in the right position as yet.
    pub const fn new(mistake: Mistake, marking: Marking, model: usize) -> Self {
        Self {
            mistake,
            marking,
            tenths: 0,
            sorts_as_text: false,
            key: VisitKey::Whole,
            model,
            is_all_order: false,
        }
    }

    /// The forms of the bugs that any search by cost can have, in one `model`. `markings` are the
    /// ones that are right in Dijkstra there.
    pub fn of_any_search(markings: &[Marking], model: usize) -> Vec<Self> {
        let mut bugs =
            vec![Self { tenths: 10, ..Self::new(VISITED_WHEN_QUEUED, Marking::WhenQueued, model) }];
        for marking in Marking::SOUND {
            let weights = [20, 15, 30, 40, 50, 60, 70, 80, 90, 100];
            bugs.extend(
                weights
                    .map(|tenths| Self { tenths, ..Self::new(ESTIMATE_TOO_HIGH, marking, model) }),
            );
        }
        for &marking in markings {
            bugs.push(Self {
                sorts_as_text: true,
                ..Self::new(COSTS_SORTED_AS_TEXT, marking, model)
            });
            let weights = if marking == Marking::WhenQueued { &[0][..] } else { &[0, 10] };
            for &tenths in weights {
                bugs.extend(VisitKey::joined(0).map(|key| Self {
                    key,
                    tenths,
                    ..Self::new(KEYS_COLLIDE, marking, model)
                }));
            }
        }
        bugs
    }

    /// The same search of the same model, mended.
    pub fn mended(self) -> Self {
        Self::new(self.mistake, Marking::WhenTaken, self.model)
    }
}

impl VisitKey {
    /// With x first, and with y first.
    pub fn joined(origin: i32) -> [Self; 2] {
        [false, true].map(|is_row_first| Self::Joined { is_row_first, origin })
    }

    /// A number that two states share if this key takes them to be the same.
    pub fn of(self, ModelState { cell, extra }: ModelState) -> (u64, u32) {
        let whole = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
        match self {
            Self::Whole => (whole, extra),
            Self::Cell => (whole, 0),
            Self::Joined { is_row_first, origin } => {
                let (first, second) =
                    if is_row_first { (cell.y, cell.x) } else { (cell.x, cell.y) };
                (appended(appended(1, first - origin), second - origin), extra)
            }
        }
    }
}

/// `text` with the characters of `number` after it. Each takes four bits.
fn appended(text: u64, number: i32) -> u64 {
    const MINUS: u64 = 10;
    match number {
        ..0 => appended(text << 4 | MINUS, -number),
        0..10 => text << 4 | number as u64,
        _ => appended(text, number / 10) << 4 | (number % 10) as u64,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_keys_are_equal_just_where_their_text_is() {
        let cells = || Point::up_to(Point::new(23, 13));
        let key = |cell| {
            VisitKey::Joined { is_row_first: false, origin: 1 }.of(ModelState { cell, extra: 0 })
        };
        let text = |cell: Point| format!("{}{}", cell.x - 1, cell.y - 1);
        for (a, b) in cells().flat_map(|a| cells().map(move |b| (a, b))) {
            assert_eq!(key(a) == key(b), text(a) == text(b), "{a} {b}");
        }
    }
}
