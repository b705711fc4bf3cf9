//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

mod graph;
mod models;
mod steps;

use common::{Budget, Part, Point, Route};
use day22_mode_maze::Cave;
use graph::{Arrival, End, Risk, Rules, Start, Target, WrongCave};
use models::ModelledCave;

use super::check_fits;
use crate::barred::{Barred, DIRECTION_LEFT_OUT, FIRST_ROW_BARRED};
use crate::forms::{Form, FormTable, Prediction, WrongRules};
use crate::mistake::Mistake;
use crate::parameter::Parameter;
use crate::search_bugs::{Model, SearchBug, SearchBugs};
use crate::step_kinds::{KindsOfStep, StepSearch};
use crate::values::Shows;

const AXES_SWAPPED: Mistake = Mistake::new(
    "axes-swapped",
    "Check which number is x: the target is X,Y, and 16807 multiplies x along the top row; the \
     example's target, 10,10, hides a swap.",
);
const RECTANGLE_EXCLUDES_EDGE: Mistake = Mistake::new(
    "rectangle-excludes-edge",
    "Include the target's own row and column: x runs from 0 to X and y from 0 to Y.",
);
const TARGET_INDEX_NOT_ZERO: Mistake = Mistake::new(
    "target-index-not-zero",
    "Give the target a geologic index of 0 before working out the regions beyond it.",
);
const CAVE_CUT_OFF: Mistake = Mistake::new(
    "cave-cut-off",
    "Grow the cave as the search asks for regions: the best route can stray further past the \
     target than any fixed margin allows.",
);
const NO_TORCH_AT_TARGET: Mistake = Mistake::new(
    "no-torch-at-target",
    "Finish with the torch in hand: arriving with another tool takes 7 minutes more.",
);
const TOOL_BARRED_HERE: Mistake = Mistake::new(
    "tool-barred-here",
    "Change only to a tool that the region where you stand allows, not just the next one.",
);
const CHANGE_INCLUDES_MOVE: Mistake = Mistake::new(
    "change-includes-move",
    "Count 8 minutes for changing tool and then moving: 7 for the change and 1 for the move.",
);
const TARGET_EROSION_ZERO: Mistake = Mistake::new(
    "target-erosion-zero",
    "Give the target a geologic index of 0, not an erosion level of 0: its level is then the \
     depth modulo 20183, and the regions beyond it depend on that.",
);
const TARGET_FORCED_ROCKY: Mistake = Mistake::new(
    "target-forced-rocky",
    "Set the target's geologic index to 0 as you reach it, not afterwards: the regions beyond it \
     depend on its erosion level.",
);
const STARTS_WITHOUT_TORCH: Mistake = Mistake::new(
    "starts-without-torch",
    "Begin at the mouth with the torch in hand, and no other tool.",
);
const FIRST_ARRIVAL_TAKEN: Mistake = Mistake::new(
    "first-arrival-taken",
    "Search on until the target is reached with the torch: a later arrival that holds it can beat \
     the first one plus 7.",
);
const CHANGE_COSTS_EIGHT: Mistake = Mistake::new(
    "change-costs-eight",
    "Count 7 minutes for a change of tool: it is no move, so no minute comes on top.",
);
const TOOLS_SWAPPED: Mistake = Mistake::new(
    "tools-swapped",
    "Check which region bars which tool: a wet one (1) bars the torch, and a narrow one (2) the gear.",
);
const RISKS_SWAPPED: Mistake = Mistake::new(
    "risks-swapped",
    "Count a wet region as 1 and a narrow one as 2: a region adds its erosion level modulo 3.",
);
const LEVELS_SUMMED: Mistake = Mistake::new(
    "levels-summed",
    "Take each erosion level modulo 3 before you add it: a region's risk is 0, 1 or 2.",
);
const INDICES_MULTIPLIED: Mistake = Mistake::new(
    "indices-multiplied",
    "Multiply the erosion levels of the regions to the left and above, not their geologic indices.",
);

const MULTIPLE: Parameter = Parameter { lowest: 2, is_margin: false };

/// A way of making `mistake` that affects only the route, and so only part 2's answer.
const fn of_route(mistake: Mistake, detail: &'static str) -> Form {
    Form::new(mistake, detail).only(Part::Two)
}

const FORMS: FormTable<Rules> = FormTable(&[
    (Form::new(AXES_SWAPPED, ""), |rules, _| rules.swaps_axes = true),
    (Form::new(RECTANGLE_EXCLUDES_EDGE, "").only(Part::One), |rules, _| rules.excludes_edge = true),
    // In part 1 the answer is too high by the target's risk, which the program's author can look
    // up.
    (Form::new(TARGET_INDEX_NOT_ZERO, "").only(Part::One).giving_away(), |rules, _| {
        rules.target = Target::Nothing
    }),
    (of_route(TARGET_INDEX_NOT_ZERO, ""), |rules, _| rules.target = Target::Nothing),
    (
        of_route(CAVE_CUT_OFF, "at a margin of {} past the target")
            .with(Parameter { lowest: 0, is_margin: true }),
        |rules, margin| rules.end = End::Margin(margin as i32),
    ),
    (of_route(CAVE_CUT_OFF, "at {} times the target's X and Y").with(MULTIPLE), |rules, times| {
        rules.end = End::Multiple { times: times as i32, more: 0 }
    }),
    (
        of_route(CAVE_CUT_OFF, "just short of {} times the target's X and Y").with(MULTIPLE),
        |rules, times| rules.end = End::Multiple { times: times as i32, more: -1 },
    ),
    (
        of_route(CAVE_CUT_OFF, "at {} times the rectangle up to the target").with(MULTIPLE),
        |rules, times| rules.end = End::Multiple { times: times as i32, more: times as i32 - 1 },
    ),
    (of_route(NO_TORCH_AT_TARGET, "").giving_away(), |rules, _| {
        rules.arrival = Arrival::WithAnyTool
    }),
    (of_route(TOOL_BARRED_HERE, ""), |rules, _| rules.changes_where_barred = true),
    (of_route(CHANGE_INCLUDES_MOVE, ""), |rules, _| rules.change_includes_move = true),
    (Form::new(TARGET_EROSION_ZERO, ""), |rules, _| rules.target = Target::LevelZero),
    (Form::new(TARGET_FORCED_ROCKY, ""), |rules, _| rules.target = Target::RockyAfterwards),
    (of_route(STARTS_WITHOUT_TORCH, "with the gear"), |rules, _| rules.start = Start::Gear),
    (of_route(STARTS_WITHOUT_TORCH, "with neither tool"), |rules, _| rules.start = Start::Neither),
    (of_route(STARTS_WITHOUT_TORCH, "with the torch or the gear"), |rules, _| {
        rules.start = Start::Either
    }),
    (of_route(FIRST_ARRIVAL_TAKEN, "the torch winning a tie"), |rules, _| {
        rules.arrival = Arrival::First { ties_to_torch: true }
    }),
    (of_route(FIRST_ARRIVAL_TAKEN, "the torch losing a tie"), |rules, _| {
        rules.arrival = Arrival::First { ties_to_torch: false }
    }),
    (of_route(CHANGE_COSTS_EIGHT, ""), |rules, _| rules.change_takes_longer = true),
    (of_route(DIRECTION_LEFT_OUT, "up"), |rules, _| {
        rules.end = End::Without(Barred::Direction(Point::UP))
    }),
    (of_route(DIRECTION_LEFT_OUT, "left"), |rules, _| {
        rules.end = End::Without(Barred::Direction(Point::LEFT))
    }),
    (of_route(FIRST_ROW_BARRED, "the row and the column"), |rules, _| {
        rules.end = End::Without(Barred::FirstRowAndColumn)
    }),
    (of_route(FIRST_ROW_BARRED, "the row"), |rules, _| rules.end = End::Without(Barred::FirstRow)),
    (of_route(FIRST_ROW_BARRED, "the column"), |rules, _| {
        rules.end = End::Without(Barred::FirstColumn)
    }),
    (of_route(TOOLS_SWAPPED, ""), |rules, _| rules.swaps_tools = true),
    (Form::new(RISKS_SWAPPED, "").only(Part::One), |rules, _| {
        rules.risk = Risk::WetAndNarrowSwapped
    }),
    (Form::new(LEVELS_SUMMED, "").only(Part::One), |rules, _| rules.risk = Risk::WholeLevel),
    (Form::new(INDICES_MULTIPLIED, ""), |rules, _| rules.multiplies_indices = true),
]);

impl WrongRules for Cave {
    fn forms(&self) -> Vec<Form> {
        FORMS.forms()
    }

    fn can_combine(&self, forms: [Form; 2]) -> bool {
        FORMS.can_combine(forms)
    }

    fn shows_in(&self, mistake: Mistake) -> Shows {
        let of_the_map = [
            AXES_SWAPPED,
            TARGET_INDEX_NOT_ZERO,
            TARGET_EROSION_ZERO,
            TARGET_FORCED_ROCKY,
            INDICES_MULTIPLIED,
        ];
        let of_the_total =
            [RECTANGLE_EXCLUDES_EDGE, RISKS_SWAPPED, LEVELS_SUMMED, NO_TORCH_AT_TARGET];
        if of_the_map.contains(&mistake) {
            Shows::Map
        } else if of_the_total.contains(&mistake) {
            Shows::Nowhere
        } else {
            Shows::Search
        }
    }

    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction {
        check_fits(self.target(), budget)?;
        let mut cave = WrongCave::new(self, FORMS.rules(forms, setting));
        match part {
            Part::One => Ok(Some(cave.risk())),
            Part::Two => Ok(cave.route(budget)?.map(|route| route.cost())),
        }
    }

    fn wrong_route(
        &self,
        forms: &[Form],
        setting: u32,
        part: Part,
        budget: Budget,
    ) -> Option<Route> {
        (part == Part::Two)
            .then(|| WrongCave::new(self, FORMS.rules(forms, setting)).route(budget).ok()?)?
    }
}

impl KindsOfStep for Cave {
    fn steps(&self, part: Part) -> Option<Box<dyn StepSearch + '_>> {
        (part == Part::Two).then(|| Box::new(steps::Steps::new(self)) as _)
    }
}

impl SearchBugs for Cave {
    fn search_bugs(&self, part: Part) -> Vec<SearchBug> {
        if part == Part::Two { models::search_bugs() } else { Vec::new() }
    }

    fn model(&self, bug: SearchBug, _: Part) -> Box<dyn Model + '_> {
        Box::new(ModelledCave::new(self, bug))
    }
}

#[cfg(test)]
mod tests {
    use common::search::Meter;

    use day22_mode_maze::internals::cave_of;

    use super::*;
    use crate::KnownPuzzle;
    use day22_mode_maze::internals::Regions;

    #[test]
    fn with_no_mistake_the_graph_agrees_with_the_search() {
        for seed in 0..300 {
            let cave = cave_of(seed as u64 * 67, Point::new(seed % 13, seed % 61));
            let budget = Budget::default();
            let found = common::search::astar(&day22_mode_maze::graph(&cave), &Meter::new(budget));
            let expected = [Some(Regions::new(&cave).risk(cave.target())), found.map(|f| f.1)];
            assert_eq!(Part::BOTH.map(|part| cave.predict(&[], 0, part, budget)), expected.map(Ok));
            assert_eq!(cave.evidence(&[], 0, Part::Two, budget).breach, None);
        }
    }
}
