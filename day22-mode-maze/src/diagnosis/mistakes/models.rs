//! The ways in which right programs model the cave. A flaw in the search acts differently on each.

use common::Point;
use common::authoring::flawed::{Flaw, Graph, Key, Marking, State, VISITED_WHEN_QUEUED};
use common::mistake::Mistake;

use crate::cave::{CHANGE, Cave, Tool};
use crate::regions::Regions;

const VISITED_WITHOUT_TOOL: Mistake = Mistake::new(
    "visited-without-tool",
    "Keep the tool in what you mark as visited: reaching a region later with another tool can be \
     the better way.",
);

/// When the tool is changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Changing {
    /// As a move of its own.
    Apart,
    /// Together with any move.
    WithAMove,
    /// Together with a move that needs it.
    WhenBarred,
}

/// How the torch is taken up at the target.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    AsAMove,
    OnEntering,
    /// After the first arrival, which is right only if that is the only one.
    Afterwards,
}

#[derive(Clone, Copy)]
struct Model {
    changing: Changing,
    ending: Ending,
    /// Whether the estimate counts a change to the torch.
    counts_torch: bool,
}

const fn model(changing: Changing, ending: Ending) -> Model {
    Model { changing, ending, counts_torch: false }
}

const MODELS: [Model; 8] = [
    model(Changing::Apart, Ending::AsAMove),
    model(Changing::WithAMove, Ending::AsAMove),
    Model { counts_torch: true, ..model(Changing::Apart, Ending::AsAMove) },
    model(Changing::WhenBarred, Ending::AsAMove),
    model(Changing::WithAMove, Ending::OnEntering),
    model(Changing::WhenBarred, Ending::OnEntering),
    model(Changing::WithAMove, Ending::Afterwards),
    model(Changing::WhenBarred, Ending::Afterwards),
];

pub(super) fn flaws() -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (index, model) in MODELS.iter().enumerate() {
        if model.ending != Ending::Afterwards {
            flaws.push(Flaw::new(VISITED_WHEN_QUEUED, Marking::WhenQueued, index));
            flaws.extend(Flaw::of_any_search(&Marking::SOUND, index));
        }
        // With one visit to a region, there is no second state there to change to.
        if model.ending != Ending::AsAMove || index == 0 {
            let flaw = |marking| Flaw {
                key: Key::Cell,
                ..Flaw::new(VISITED_WITHOUT_TOOL, marking, index)
            };
            flaws.extend(Marking::ALL.map(flaw));
        }
    }
    flaws
}

/// The true cave, in one of the models. A state's extra is its tool.
pub(super) struct ModelledCave {
    regions: Regions,
    target: Point,
    model: Model,
}

impl ModelledCave {
    pub fn new(cave: &Cave, flaw: Flaw) -> Self {
        Self { regions: Regions::new(cave), target: cave.target, model: MODELS[flaw.model] }
    }
}

fn state(cell: Point, tool: Tool) -> State {
    State { cell, extra: tool as u32 }
}

fn tool(state: State) -> Tool {
    Tool::ALL[state.extra as usize]
}

fn until_the_torch(tool: Tool) -> u32 {
    if tool == Tool::Torch { 0 } else { CHANGE }
}

impl Graph for ModelledCave {
    fn start(&mut self) -> State {
        state(Point::ORIGIN, Tool::Torch)
    }

    fn moves(&mut self, from: State, moves: &mut Vec<(State, u32)>) {
        let (Model { changing, ending, .. }, held) = (self.model, tool(from));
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

    fn ending(&self, state: State) -> Option<u32> {
        let more = until_the_torch(tool(state));
        (state.cell == self.target && (more == 0 || self.model.ending == Ending::Afterwards))
            .then_some(more)
    }

    fn estimate(&self, state: State) -> u32 {
        let change = if self.model.counts_torch { until_the_torch(tool(state)) } else { 0 };
        state.cell.distance(self.target) as u32 + change
    }

    fn name(&self, state: State) -> String {
        format!("{} with `{}`", state.cell, tool(state).name())
    }
}

#[cfg(test)]
mod tests {
    use common::authoring::flawed::search;

    use super::*;

    #[test]
    fn with_no_flaw_each_model_is_right_in_any_order() {
        for seed in 0..40 {
            let cave = Cave {
                depth: 3 * 67 * seed as u64,
                target: Point::new(1 + seed % 7, 1 + seed % 19),
            };
            for (model, _) in
                MODELS.iter().enumerate().filter(|(_, it)| it.ending != Ending::Afterwards)
            {
                for (marking, tenths) in Marking::SOUND.into_iter().zip([0, 10]) {
                    let flaw = Flaw { tenths, ..Flaw::new(VISITED_WITHOUT_TOOL, marking, model) };
                    let found = search(&mut ModelledCave::new(&cave, flaw), flaw, seed as u32);
                    assert_eq!(found, Ok(crate::part2(&cave).number()), "{cave} {model}");
                }
            }
        }
    }
}
