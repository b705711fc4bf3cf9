//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

mod cells;
mod graph;
mod keys;
mod rules;
mod sky;
mod steps;

use common::{Budget, Part, Route};
use day24_blizzard::Valley;
use graph::WrongJourney;
use keys::KeyedJourney;
use rules::{Ground, Merging, Period, Rules, Shelter, Side, Timing, Turning, Waiting, Wrapping};

use crate::forms::{Form, FormTable, Prediction, WrongRules};
use crate::mistake::Mistake;
use crate::search_bugs::{Model, SearchBug, SearchBugs};
use crate::step_kinds::{KindsOfStep, StepSearch};
use crate::values::Shows;

const NO_WAITING: Mistake = Mistake::new(
    "no-waiting",
    "Let the expedition stand still, as a fifth move: inside the valley, and in both gaps.",
);
const WAITS_ONLY_WHEN_STUCK: Mistake = Mistake::new(
    "waits-only-when-stuck",
    "Always try waiting too: it can be the best choice even when a move is open.",
);
const LAST_STEP_UNCOUNTED: Mistake = Mistake::new(
    "last-step-uncounted",
    "Count the minute that steps into the gap: a leg ends there, not in the cell beside it.",
);
const CHECKED_BEFORE_MOVING: Mistake = Mistake::new(
    "blizzards-checked-before-moving",
    "Check a move against where the blizzards are at the end of that minute, not at its start.",
);
const NO_TRADING_PLACES: Mistake = Mistake::new(
    "no-trading-places",
    "Let the expedition swap cells with an oncoming blizzard: only where the minute ends counts.",
);
const RESET_EACH_LEG: Mistake = Mistake::new(
    "blizzards-reset-each-leg",
    "Begin each leg at the minute when the last one ended: the blizzards keep moving.",
);
const FIRST_CELL_ALWAYS_FREE: Mistake = Mistake::new(
    "first-cell-always-free",
    "Check the cell beside a gap for blizzards like any other, and wait in the gap until it is \
     clear.",
);
const WALKS_OUTSIDE: Mistake = Mistake::new(
    "walks-outside",
    "Stop at the gaps: with no bounds check, the route leaves the map and goes around the wall.",
);
const WALKS_IN_WALLS: Mistake = Mistake::new(
    "walks-in-walls",
    "Check your bounds: the walls are closed but for the two gaps, and no blizzard blows along them.",
);
const WRAP_WRONGLY: Mistake = Mistake::new(
    "blizzards-wrap-wrongly",
    "Wrap every blizzard within the inside: from the last cell before one wall to the first after \
     the other. In JavaScript, C and Rust, `%` of a negative number is negative.",
);
const MERGE: Mistake = Mistake::new(
    "blizzards-merge",
    "Keep the blizzards in a list, not one to a cell: several can share a cell, and all move on.",
);
const A_MINUTE_AHEAD: Mistake = Mistake::new(
    "blizzards-a-minute-ahead",
    "Check the move that ends minute t against the blizzards of minute t: the input is minute 0.",
);
const WRONG_PERIOD: Mistake = Mistake::new(
    "wrong-period",
    "Take the minute modulo the least common multiple of the inside's width and height.",
);
const THIRD_LEG_FORGOTTEN: Mistake = Mistake::new(
    "third-leg-forgotten",
    "Go to the exit, back to the entrance, and to the exit again.",
);
const ARRIVALS_SUMMED: Mistake = Mistake::new(
    "arrivals-summed",
    "Give the minute of the last arrival: each leg's search already counts from the first departure.",
);
const VISITED_WITHOUT_MINUTE: Mistake = Mistake::new(
    "visited-without-minute",
    "Keep the minute in what you mark as visited: the best route may come back to a cell later.",
);
const WINDS_REVERSED: Mistake = Mistake::new(
    "winds-reversed",
    "Check each blizzard's direction: `>` adds 1 to x, and `v` adds 1 to y, since y grows downward.",
);
const STAYS_WHEN_CORNERED: Mistake = Mistake::new(
    "stays-when-cornered",
    "Drop a state that has no move left: waiting, too, is allowed only where no blizzard will be.",
);
const MINUTE_BETWEEN_LEGS: Mistake = Mistake::new(
    "minute-between-legs",
    "Begin each leg at the very minute when the last one ended, with that minute's blizzards.",
);

/// A way of making `mistake` that mostly shifts the answer by a minute or two, whatever the input.
/// Naming it would give the right answer away, so it is marked as one that hints must not name.
const fn shifting(mistake: Mistake, detail: &'static str) -> Form {
    Form::new(mistake, detail).giving_away()
}

const FORMS: FormTable<Rules> = FormTable(&[
    (Form::new(NO_WAITING, "except in the gaps"), |rules, _| rules.waiting = Waiting::InGaps),
    (Form::new(NO_WAITING, "not even in the gaps"), |rules, _| rules.waiting = Waiting::Never),
    (Form::new(WAITS_ONLY_WHEN_STUCK, "everywhere"), |rules, _| rules.waiting = Waiting::WhenStuck),
    (Form::new(WAITS_ONLY_WHEN_STUCK, "inside the valley"), |rules, _| {
        rules.waiting = Waiting::InGapsOrWhenStuck
    }),
    (shifting(LAST_STEP_UNCOUNTED, "on every leg"), |rules, _| rules.legs_cut_short = 3),
    (shifting(LAST_STEP_UNCOUNTED, "on the last leg"), |rules, _| rules.legs_cut_short = 1),
    (shifting(CHECKED_BEFORE_MOVING, ""), |rules, _| rules.timing = Timing::AtItsStart),
    (Form::new(NO_TRADING_PLACES, ""), |rules, _| rules.bars_trading_places = true),
    (Form::new(RESET_EACH_LEG, "").only(Part::Two), |rules, _| rules.resets_each_leg = true),
    (Form::new(FIRST_CELL_ALWAYS_FREE, "on every leg"), |rules, _| {
        rules.shelter = Shelter::EachLegsFirst
    }),
    (Form::new(FIRST_CELL_ALWAYS_FREE, "below the entrance"), |rules, _| {
        rules.shelter = Shelter::BelowTheEntrance
    }),
    (Form::new(WALKS_OUTSIDE, ""), |rules, _| rules.ground = Ground::Outside),
    (Form::new(WALKS_IN_WALLS, "the bottom and the right one"), |rules, _| {
        rules.ground = Ground::BottomAndRightWalls
    }),
    (Form::new(WALKS_IN_WALLS, "all four"), |rules, _| rules.ground = Ground::AllWalls),
    (Form::new(WRAP_WRONGLY, "never"), |rules, _| rules.wrapping = Wrapping::Never),
    (Form::new(WRAP_WRONGLY, "never for `<` and `^`"), |rules, _| {
        rules.wrapping = Wrapping::NeverBackward
    }),
    (Form::new(WRAP_WRONGLY, "a cell early"), |rules, _| rules.wrapping = Wrapping::Early),
    (Form::new(WRAP_WRONGLY, "a cell early for `>` and `v`"), |rules, _| {
        rules.wrapping = Wrapping::EarlyForward
    }),
    (Form::new(WRAP_WRONGLY, "over the walls"), |rules, _| {
        rules.wrapping = Wrapping::OverBothWalls
    }),
    (Form::new(WRAP_WRONGLY, "onto the far wall"), |rules, _| {
        rules.wrapping = Wrapping::OntoTheFarWall
    }),
    (Form::new(MERGE, "in a dictionary"), |rules, _| rules.merging = Merging::InADictionary),
    (Form::new(MERGE, "in a grid"), |rules, _| rules.merging = Merging::InAGrid),
    (shifting(A_MINUTE_AHEAD, ""), |rules, _| rules.timing = Timing::AMinuteLater),
    (Form::new(WRONG_PERIOD, "the width"), |rules, _| rules.period = Period::Sky(Side::Width)),
    (Form::new(WRONG_PERIOD, "the height"), |rules, _| rules.period = Period::Sky(Side::Height)),
    (Form::new(WRONG_PERIOD, "the width, for visited states"), |rules, _| {
        rules.period = Period::Visited(Side::Width)
    }),
    (Form::new(WRONG_PERIOD, "the height, for visited states"), |rules, _| {
        rules.period = Period::Visited(Side::Height)
    }),
    (Form::new(THIRD_LEG_FORGOTTEN, "").only(Part::Two), |rules, _| rules.forgets_third_leg = true),
    (Form::new(ARRIVALS_SUMMED, "").only(Part::Two), |rules, _| rules.sums_arrivals = true),
    (Form::new(VISITED_WITHOUT_MINUTE, ""), |rules, _| rules.enters_once = true),
    (Form::new(WINDS_REVERSED, "`^` and `v`"), |rules, _| rules.reverses = [false, true]),
    (Form::new(WINDS_REVERSED, "`<` and `>`"), |rules, _| rules.reverses = [true, false]),
    (Form::new(WINDS_REVERSED, "all four"), |rules, _| rules.reverses = [true, true]),
    (Form::new(STAYS_WHEN_CORNERED, ""), |rules, _| rules.waiting = Waiting::EvenInABlizzard),
    (shifting(MINUTE_BETWEEN_LEGS, "gained").only(Part::Two), |rules, _| {
        rules.turning = Turning::Gained
    }),
    (shifting(MINUTE_BETWEEN_LEGS, "lost").only(Part::Two), |rules, _| {
        rules.turning = Turning::Lost
    }),
    (shifting(MINUTE_BETWEEN_LEGS, "gained, in the count alone").only(Part::Two), |rules, _| {
        rules.turning = Turning::Counted(1)
    }),
    (shifting(MINUTE_BETWEEN_LEGS, "lost, in the count alone").only(Part::Two), |rules, _| {
        rules.turning = Turning::Counted(-1)
    }),
]);

impl WrongRules for Valley {
    fn forms(&self) -> Vec<Form> {
        FORMS.forms()
    }

    fn can_combine(&self, forms: [Form; 2]) -> bool {
        FORMS.can_combine(forms)
    }

    fn shows_in(&self, mistake: Mistake) -> Shows {
        if [WRAP_WRONGLY, MERGE, WINDS_REVERSED].contains(&mistake) {
            Shows::Map
        } else if [LAST_STEP_UNCOUNTED, THIRD_LEG_FORGOTTEN, ARRIVALS_SUMMED].contains(&mistake) {
            Shows::Nowhere
        } else {
            Shows::Search
        }
    }

    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction {
        WrongJourney::new(self, FORMS.rules(forms, setting), budget).minutes(part)
    }

    fn wrong_route(
        &self,
        forms: &[Form],
        setting: u32,
        part: Part,
        budget: Budget,
    ) -> Option<Route> {
        WrongJourney::new(self, FORMS.rules(forms, setting), budget).route(part)
    }
}

impl KindsOfStep for Valley {
    fn steps(&self, part: Part) -> Option<Box<dyn StepSearch + '_>> {
        Some(Box::new(steps::Steps::new(self, part)))
    }
}

impl SearchBugs for Valley {
    fn search_bugs(&self, _: Part) -> Vec<SearchBug> {
        keys::search_bugs()
    }

    fn model(&self, bug: SearchBug, part: Part) -> Box<dyn Model + '_> {
        Box::new(KeyedJourney::new(self, bug, part))
    }
}

#[cfg(test)]
mod tests {
    use common::{Algorithm, Puzzle, Settings};

    use super::*;
    use crate::KnownPuzzle;
    use day24_blizzard::internals::unchecked;

    #[test]
    fn with_no_mistake_the_graph_agrees_with_the_search() {
        let mut without_route = 0;
        for seed in 0..400 {
            let valley =
                unchecked([1 + seed % 23, 1 + seed % 7], [seed, seed / 3], 60, seed.into());
            let mut search = valley.solver(Algorithm::AStar, Settings::default()).unwrap();
            for part in Part::BOTH {
                let budget = Budget::default();
                let expected = search.solve(part).outcome().number();
                assert_eq!(valley.predict(&[], 0, part, budget), Ok(expected), "{valley}");
                assert_eq!(valley.evidence(&[], 0, part, budget).breach, None);
                without_route += u32::from(expected.is_none());
            }
        }
        assert!((50..700).contains(&without_route), "{without_route}");
    }
}
