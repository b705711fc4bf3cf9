//! Bugs in the search itself, such as marking a state as visited too early. They can be tried on
//! any day's puzzle, through a [`Model`] of it.
//!
//! What a program with such a bug prints depends on its *order*: which neighbour it tries first,
//! and how it breaks ties in its queue. So a search bug may give a different number in each order.

mod misstep;
mod order;
mod search;

use common::{Part, Point, StateGraph};
pub use misstep::misstep;
pub use search::search;

use crate::mistake::Mistake;

/// The mistake of marking a state as visited when it joins the queue, not when it leaves.
pub const VISITED_WHEN_QUEUED: Mistake = Mistake::new(
    "visited-when-queued",
    "Mark a state as visited when it leaves the queue, not when it joins: a cheaper way to it may \
     be found in between.",
);
/// The mistake of giving A* a multiple of the distance as its estimate, which can be too high.
pub const ESTIMATE_TOO_HIGH: Mistake = Mistake::new(
    "estimate-too-high",
    "Estimate no more than the distance to the goal: a move can cost as little as 1, and A* is \
     exact only if it never overestimates.",
);
/// The mistake of sorting the queue's costs as text, so that 10 is taken before 9.
pub const COSTS_SORTED_AS_TEXT: Mistake = Mistake::new(
    "costs-sorted-as-text",
    "Sort the queue by number: JavaScript's `sort()` compares text, and takes 10 before 9, unless \
     it is given a function such as `(a, b) => a[0] - b[0]`.",
);
/// The mistake of joining x and y into a key with nothing between, so that (1,11) and (11,1) count
/// as one cell.
pub const KEYS_COLLIDE: Mistake = Mistake::new(
    "keys-collide",
    "Put something between the coordinates in a key: joined as they are, (1,11) and (11,1) are \
     both 111.",
);

/// A cell, and what else a day's search keeps with it: a tool, or a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ModelState {
    /// The cell of the map that the state is in.
    pub cell: Point,
    /// The rest of the state as a number: the tool or the minute, or 0 if a state is just a cell.
    pub extra: u32,
}

/// One part of a puzzle as somebody's program might describe it to a search: its start, its moves,
/// its goal and its estimate.
pub trait Model {
    /// Begins the journey afresh, and returns the state in which its first leg starts.
    fn start(&mut self) -> ModelState;

    /// Begins the next leg of the journey, given the state in which the last leg ended. Returns the
    /// state that it starts in, or `None` if the journey is over.
    fn next_leg(&mut self, _arrival: ModelState) -> Option<ModelState> {
        None
    }

    /// Appends to `moves` each state that is one move away from `from`, with that move's cost.
    fn moves(&mut self, from: ModelState, moves: &mut Vec<(ModelState, u32)>);

    /// `None` unless `state` is a goal of the current leg. For a goal, the cost that the program
    /// adds after its search: mostly 0, but 7 for a last change to the torch.
    fn ending(&self, state: ModelState) -> Option<u32>;

    /// An estimate of what is still to pay from `state` to the goal, which is never too high.
    fn estimate(&self, state: ModelState) -> u32;

    /// The `state` in words for a report, such as "(3,1)" or "(3,1) at minute 5".
    fn name(&self, state: ModelState) -> String {
        state.cell.to_string()
    }
}

/// Any graph whose states are plain cells serves as a model as it is, since programs have no choice
/// in how to model such a puzzle.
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

/// How a search marks states as visited, so as not to repeat work. `WhenTaken` and `ByLeastCost`
/// are right for any puzzle. `WhenQueued` is right only if the first way found to a state is always
/// the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The search marks a state when it takes it from the queue, and skips it if it comes up again.
    WhenTaken,
    /// The search keeps each state's least cost so far, and queues it again on finding a lower one.
    ByLeastCost,
    /// The search marks a state when it queues it, and ignores any later way to it, even a cheaper
    /// one.
    WhenQueued,
}

impl Marking {
    /// The ways of marking states as visited that are right for any puzzle.
    pub const SOUND: [Self; 2] = [Self::WhenTaken, Self::ByLeastCost];
    /// Every way of marking states as visited, whether or not it is always right.
    pub const ALL: [Self; 3] = [Self::WhenTaken, Self::ByLeastCost, Self::WhenQueued];
}

/// The key under which a search marks a state as visited. States with equal keys count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitKey {
    /// The key is the whole state, which is right.
    Whole,
    /// The key is the state's cell alone, without its tool or its minute.
    Cell,
    /// The key joins the digits of x and y with nothing between, so that (1,11) and (11,1) have the
    /// same key. The tool or the minute is rightly kept apart.
    Joined {
        /// Whether the key has y before x.
        is_row_first: bool,
        /// The x and the y of the cell that the program calls (0,0): 1 if it does not count a wall
        /// around the map, and otherwise 0.
        origin: i32,
    },
}

/// Describes a search that has a bug: how it marks visited states, orders its queue, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBug {
    /// The known mistake that this search makes, with its name and advice.
    pub mistake: Mistake,
    /// How the search marks states as visited.
    pub marking: Marking,
    /// What the search multiplies its estimate by, in tenths: 0 for Dijkstra, and 10 for A*.
    pub tenths: u32,
    /// Whether the search sorts its queue's costs as text, and so takes 10 before 9.
    pub sorts_as_text: bool,
    /// The key under which the search marks a state as visited.
    pub key: VisitKey,
    /// Which of the day's models of the puzzle is searched, as an index that the day chooses.
    /// Models differ in such things as whether a change of tool is a move of its own.
    pub model: usize,
    /// Whether this bug does harm only if the program is unlucky in its order: which neighbour it
    /// tries first, and how it breaks ties. If so, no input gives a wrong answer in every order.
    pub needs_unlucky_order: bool,
}

impl SearchBug {
    /// A plain Dijkstra search of `model` with this `marking`, under the name of `mistake`. The
    /// caller then sets whichever other fields make the bug.
    pub const fn new(mistake: Mistake, marking: Marking, model: usize) -> Self {
        Self {
            mistake,
            marking,
            tenths: 0,
            sorts_as_text: false,
            key: VisitKey::Whole,
            model,
            needs_unlucky_order: false,
        }
    }

    /// Every form of the bugs that Dijkstra or A* can have on any puzzle, for the day's model with
    /// the index `model`. `markings` are the ways of marking visited states with which Dijkstra is
    /// right on that model.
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

    /// A search of the same model without the bug: plain Dijkstra, marking states as it takes them.
    pub fn mended(self) -> Self {
        Self::new(self.mistake, Marking::WhenTaken, self.model)
    }
}

impl VisitKey {
    /// Both keys that join a cell's digits with nothing between: x before y, and y before x. The
    /// program counts its coordinates from the cell (`origin`, `origin`).
    pub fn joined(origin: i32) -> [Self; 2] {
        [false, true].map(|is_row_first| Self::Joined { is_row_first, origin })
    }

    /// A state's key, as a pair of numbers: one for its cell, and one for its tool or minute. Two
    /// states get the same pair just when the search would take them to be the same.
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

/// Appends the decimal digits of `number`, and any minus sign, to `text`: a string that is packed
/// into an integer at four bits a character.
fn appended(text: u64, number: i32) -> u64 {
    const MINUS: u64 = 10;
    match number {
        ..0 => appended(text << 4 | MINUS, -number),
        0..10 => text << 4 | number as u64,
        _ => appended(text, number / 10) << 4 | (number % 10) as u64,
    }
}

/// An input that can be searched as a program with a bug in its search would.
pub trait SearchBugs {
    /// Every bug that a search for this part can have, in each of its forms.
    fn search_bugs(&self, part: Part) -> Vec<SearchBug>;

    /// The states and moves of this `part`, as a program with this search `bug` describes them.
    fn model(&self, bug: SearchBug, part: Part) -> Box<dyn Model + '_>;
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
