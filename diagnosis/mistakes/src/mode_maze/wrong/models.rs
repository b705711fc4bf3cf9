//! The different ways in which programs turn the cave into states and moves, such as whether a
//! change of tool is a move of its own. A bug in the search acts differently on each such model.

use common::Point;
use day22_mode_maze::Cave;
use day22_mode_maze::internals::{CHANGE, Regions, Tool};

use crate::mistake::Mistake;
use crate::search_bugs::{Marking, Model, ModelState, SearchBug, VISITED_WHEN_QUEUED, VisitKey};

const VISITED_WITHOUT_TOOL: Mistake = Mistake::new(
    "visited-without-tool",
    "Keep the tool in what you mark as visited: reaching a region later with another tool can be \
     the better way.",
);

/// When a program lets the tool be changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Changing {
    /// A change of tool is a move of its own, which stays in the same region.
    Apart,
    /// A change of tool is made together with a step, and is tried with every step.
    WithAMove,
    /// A change of tool is made together with a step, only if the next region bars the tool in
    /// hand.
    WhenBarred,
}

/// How a program counts the last change to the torch, at the target: as a move of its own, as part
/// of the step into the target, or after the search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    AsAMove,
    OnEntering,
    /// The search stops at its first arrival at the target, and then adds any change to the torch.
    /// That can miss a later arrival with the torch, so it is tried only where a region is visited
    /// once.
    Afterwards,
}

#[derive(Clone, Copy)]
struct Habits {
    changing: Changing,
    ending: Ending,
    /// Whether A*'s estimate adds 7 minutes when the tool in hand is not the torch.
    counts_torch: bool,
}

const fn habits(changing: Changing, ending: Ending) -> Habits {
    Habits { changing, ending, counts_torch: false }
}

const HABITS: [Habits; 8] = [
    habits(Changing::Apart, Ending::AsAMove),
    habits(Changing::WithAMove, Ending::AsAMove),
    Habits { counts_torch: true, ..habits(Changing::Apart, Ending::AsAMove) },
    habits(Changing::WhenBarred, Ending::AsAMove),
    habits(Changing::WithAMove, Ending::OnEntering),
    habits(Changing::WhenBarred, Ending::OnEntering),
    habits(Changing::WithAMove, Ending::Afterwards),
    habits(Changing::WhenBarred, Ending::Afterwards),
];

pub(super) fn search_bugs() -> Vec<SearchBug> {
    let mut bugs = Vec::new();
    for (index, habits) in HABITS.iter().enumerate() {
        if habits.ending != Ending::Afterwards {
            bugs.push(SearchBug::new(VISITED_WHEN_QUEUED, Marking::WhenQueued, index));
            bugs.extend(SearchBug::of_any_search(&Marking::SOUND, index));
        }
        // A search that visits each region once cannot change tool without leaving the region.
        if habits.ending != Ending::AsAMove || index == 0 {
            let bug = |marking| SearchBug {
                key: VisitKey::Cell,
                ..SearchBug::new(VISITED_WITHOUT_TOOL, marking, index)
            };
            bugs.extend(Marking::ALL.map(bug));
        }
    }
    bugs
}

/// The cave under the true rules, with its states and moves as one kind of program models them. A
/// state's `extra` is the tool in hand.
pub(super) struct ModelledCave {
    regions: Regions,
    target: Point,
    habits: Habits,
}

impl ModelledCave {
    pub fn new(cave: &Cave, bug: SearchBug) -> Self {
        Self { regions: Regions::new(cave), target: cave.target(), habits: HABITS[bug.model] }
    }
}

fn state(cell: Point, tool: Tool) -> ModelState {
    ModelState { cell, extra: tool as u32 }
}

fn tool(state: ModelState) -> Tool {
    Tool::ALL[state.extra as usize]
}

fn until_the_torch(tool: Tool) -> u32 {
    if tool == Tool::Torch { 0 } else { CHANGE }
}

impl Model for ModelledCave {
    fn start(&mut self) -> ModelState {
        state(Point::ORIGIN, Tool::Torch)
    }

    fn moves(&mut self, from: ModelState, moves: &mut Vec<(ModelState, u32)>) {
        let (Habits { changing, ending, .. }, held) = (self.habits, tool(from));
        let other = self.regions.kind(from.cell).other_than(held);
        if changing == Changing::Apart || from.cell == self.target {
            moves.push((state(from.cell, other), CHANGE));
        }
        for to in Point::MOVES
            .map(|step| from.cell + step)
            .into_iter()
            .filter(|to| to.x >= 0 && to.y >= 0)
        {
            let kind = self.regions.kind(to);
            let may_change = changing == Changing::WithAMove
                || (changing == Changing::WhenBarred && !kind.allows(held));
            for (tool, minutes) in [(held, 1), (other, CHANGE + 1)] {
                if kind.allows(tool) && (tool == held || may_change) {
                    moves.push(match to == self.target && ending == Ending::OnEntering {
                        true => (state(to, Tool::Torch), minutes + until_the_torch(tool)),
                        false => (state(to, tool), minutes),
                    });
                }
            }
        }
    }

    fn ending(&self, state: ModelState) -> Option<u32> {
        let more = until_the_torch(tool(state));
        (state.cell == self.target && (more == 0 || self.habits.ending == Ending::Afterwards))
            .then_some(more)
    }

    fn estimate(&self, state: ModelState) -> u32 {
        let change = if self.habits.counts_torch { until_the_torch(tool(state)) } else { 0 };
        state.cell.distance(self.target) as u32 + change
    }

    fn name(&self, state: ModelState) -> String {
        format!("{} with `{}`", state.cell, tool(state).name())
    }
}

#[cfg(test)]
mod tests {
    use crate::search_bugs::search;

    use day22_mode_maze::internals::cave_of;

    use super::*;

    #[test]
    fn with_no_bug_each_model_is_right_in_any_order() {
        for seed in 0..40 {
            let cave = cave_of(3 * 67 * seed as u64, Point::new(1 + seed % 7, 1 + seed % 19));
            for (model, _) in
                HABITS.iter().enumerate().filter(|(_, it)| it.ending != Ending::Afterwards)
            {
                for (marking, tenths) in Marking::SOUND.into_iter().zip([0, 10]) {
                    let bug = SearchBug {
                        tenths,
                        ..SearchBug::new(VISITED_WITHOUT_TOOL, marking, model)
                    };
                    let found = search(&mut ModelledCave::new(&cave, bug), bug, seed as u32);
                    assert_eq!(found, Ok(day22_mode_maze::part2(&cave).number()), "{cave} {model}");
                }
            }
        }
    }
}
