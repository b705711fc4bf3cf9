//! The steps that a program might take through the cave, and what can be said of them.

use std::cell::RefCell;

use common::{Point, Step};
use day22_mode_maze::internals::{CHANGE, Regions, Tool};
use day22_mode_maze::{Cave, Kind};

use crate::step_kinds::{Aspect, Fact, Move, Need, StepGraph};

/// The cave, with one more row above it and one more column to its left, where any tool will do. A
/// state is a region and the tool in hand.
pub(super) struct Steps {
    regions: RefCell<Regions>,
    target: Point,
}

#[derive(Clone, Copy)]
pub(super) struct More {
    /// The tool in hand before the step, and after it.
    tools: [Tool; 2],
    /// The kinds of the region that is left and of the one that is entered; `None` in solid rock.
    kinds: [Option<Kind>; 2],
    target: Point,
    /// Whether this is no real step, but the program taking its route to be over.
    is_an_ending: bool,
}

fn is_a_change(step: &Move<More>) -> bool {
    step.heading == Point::ORIGIN && !step.more.is_an_ending
}

/// Whether the region in which the step ends bars the tool that is then in hand.
fn is_barred(step: &Move<More>) -> bool {
    step.more.kinds[1].is_some_and(|kind| !kind.allows(step.more.tools[1]))
}

fn takes_up(step: &Move<More>, tool: Tool) -> bool {
    is_a_change(step) && step.more.tools[1] == tool
}

fn carries(step: &Move<More>, tool: Tool) -> bool {
    !is_a_change(step) && step.more.tools[0] == tool
}

fn leaves(step: &Move<More>, kind: Kind) -> bool {
    step.heading != Point::ORIGIN && step.more.kinds[0] == Some(kind)
}

impl Steps {
    pub fn new(cave: &Cave) -> Self {
        Self { regions: Regions::new(cave).into(), target: cave.target() }
    }
}

impl StepGraph for Steps {
    type State = (Point, Tool);
    type More = More;

    const FACTS: &[Fact<More>] = {
        use Aspect::{Direction, Ground, Offence, Origin, Place};
        use Kind::{Narrow, Rocky, Wet};
        use Tool::{Gear, Neither, Torch};
        type Of = Fact<More>;
        &[
            Of::new(Direction, "in any direction", |it| it.heading != Point::ORIGIN),
            Of::new(Direction, "change to the torch", |it| takes_up(it, Torch)).as_a_verb(),
            Of::new(Direction, "change to the gear", |it| takes_up(it, Gear)).as_a_verb(),
            Of::new(Direction, "change to neither tool", |it| takes_up(it, Neither)).as_a_verb(),
            Of::new(Direction, "change tool", is_a_change).as_a_verb(),
            Of::new(Offence, "into a region that bars the tool in hand", |it| {
                !is_a_change(it) && is_barred(it)
            }),
            Of::new(Offence, "change to a tool that the region bars", |it| {
                is_a_change(it) && is_barred(it)
            })
            .as_a_verb(),
            Of::new(Offence, "into row -1", |it| it.to.y < 0 && it.to.x >= 0),
            Of::new(Offence, "into column -1", |it| it.to.x < 0 && it.to.y >= 0),
            Of::new(Offence, "into row -1 or column -1", |it| it.more.kinds[1].is_none()),
            Of::new(Offence, "end without the torch", |it| it.more.is_an_ending).as_a_verb(),
            Of::new(Origin, "out of a rocky region", |it| leaves(it, Rocky)),
            Of::new(Origin, "out of a wet region", |it| leaves(it, Wet)),
            Of::new(Origin, "out of a narrow region", |it| leaves(it, Narrow)),
            Of::new(Place, "past the target's column", |it| it.to.x > it.more.target.x),
            Of::new(Place, "past the target's row", |it| it.to.y > it.more.target.y),
            Of::new(Place, "past the target", |it| it.to.max(it.more.target) != it.more.target),
            Of::new(Place, "into the target's region", |it| it.to == it.more.target),
            Of::new(Ground, "into a rocky region", |it| it.more.kinds[1] == Some(Rocky)),
            Of::new(Ground, "into a wet region", |it| it.more.kinds[1] == Some(Wet)),
            Of::new(Ground, "into a narrow region", |it| it.more.kinds[1] == Some(Narrow)),
            Of::new(Aspect::Tool, "holding the torch", |it| carries(it, Torch)),
            Of::new(Aspect::Tool, "holding the gear", |it| carries(it, Gear)),
            Of::new(Aspect::Tool, "holding neither tool", |it| carries(it, Neither)),
        ]
    };

    const NEEDS: &[Need] = &[
        Need {
            noun: "a change of tool at the target",
            verb: "changes tool at the target",
            facts: &["change tool", "into the target's region"],
        },
        Need {
            noun: "a region past the target",
            verb: "goes past the target",
            facts: &["past the target"],
        },
        Need::LEFT_OR_UP,
    ];

    fn start(&self) -> Self::State {
        (Point::ORIGIN, Tool::Torch)
    }

    fn steps(
        &self,
        (from, held): Self::State,
        _: usize,
        mut visit: impl FnMut(Self::State, u32, &[Move<More>]),
    ) {
        let kind = |at: Point| (at.x.min(at.y) >= 0).then(|| self.regions.borrow_mut().kind(at));
        let mut step = |heading: Point, tool: Tool, minutes: u32| {
            let (to, is_an_ending) = (from + heading, minutes == 0);
            let kinds = [kind(from), kind(to)];
            let is_legal = !is_an_ending && kinds[1].is_some_and(|kind| kind.allows(tool));
            let more = More { tools: [held, tool], kinds, target: self.target, is_an_ending };
            let corner = Point::new(i32::MAX, i32::MAX);
            visit((to, tool), minutes, &[Move { heading, to, corner, is_legal, more }]);
        };
        for heading in
            Point::MOVES.into_iter().filter(|it| (from.x + it.x).min(from.y + it.y) >= -1)
        {
            step(heading, held, 1);
        }
        for tool in Tool::ALL.into_iter().filter(|&tool| tool != held) {
            step(Point::ORIGIN, tool, CHANGE);
        }
        if from == self.target && held != Tool::Torch {
            step(Point::ORIGIN, Tool::Torch, 0);
        }
    }

    fn to_go(&self, state: Self::State, _: usize) -> Option<u32> {
        (state != (self.target, Tool::Torch)).then(|| state.0.distance(self.target) as u32)
    }

    fn step(&self, (region, tool): Self::State, cost: u64) -> Step {
        Step::new(region, cost).holding(tool.name())
    }
}
