//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

mod cells;
mod graph;
mod rules;
mod sky;

use common::authoring::predict::{Change, Prediction, WrongRules};
use common::mistake::{Evidence, Mistake};
use common::{Budget, Part, Step};
use graph::WrongJourney;
use rules::{Ground, Merging, Period, Rules, Shelter, Side, Timing, Waiting, Wrapping};

use crate::Valley;

const NO_WAITING: Mistake = Mistake::new(
    "no-waiting",
    "Let the expedition stand still inside the valley, as a fifth move.",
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

pub(crate) const OF_THE_MAP: [Mistake; 5] =
    [WRAP_WRONGLY, MERGE, A_MINUTE_AHEAD, WRONG_PERIOD, RESET_EACH_LEG];

const CHANGES: &[Change<Rules>] = &[
    Change::new(NO_WAITING, "except in the gaps", |rules, _| rules.waiting = Waiting::InGaps),
    Change::new(NO_WAITING, "not even in the gaps", |rules, _| rules.waiting = Waiting::Never),
    Change::new(WAITS_ONLY_WHEN_STUCK, "everywhere", |rules, _| rules.waiting = Waiting::WhenStuck),
    Change::new(WAITS_ONLY_WHEN_STUCK, "inside the valley", |rules, _| {
        rules.waiting = Waiting::InGapsOrWhenStuck;
    }),
    Change::new(LAST_STEP_UNCOUNTED, "on every leg", |rules, _| rules.legs_cut_short = 3),
    Change::new(LAST_STEP_UNCOUNTED, "on the last leg", |rules, _| rules.legs_cut_short = 1),
    Change::new(CHECKED_BEFORE_MOVING, "", |rules, _| rules.timing = Timing::AtItsStart),
    Change::new(NO_TRADING_PLACES, "", |rules, _| rules.bars_trading_places = true),
    Change::<Rules>::new(RESET_EACH_LEG, "", |rules, _| rules.resets_each_leg = true)
        .only(Part::Two),
    Change::new(FIRST_CELL_ALWAYS_FREE, "on every leg", |rules, _| {
        rules.shelter = Shelter::EachLegsFirst
    }),
    Change::new(FIRST_CELL_ALWAYS_FREE, "below the entrance", |rules, _| {
        rules.shelter = Shelter::BelowTheEntrance;
    }),
    Change::new(WALKS_OUTSIDE, "", |rules, _| rules.ground = Ground::Outside),
    Change::new(WALKS_IN_WALLS, "the bottom and the right one", |rules, _| {
        rules.ground = Ground::BottomAndRightWalls
    }),
    Change::new(WALKS_IN_WALLS, "all four", |rules, _| rules.ground = Ground::AllWalls),
    Change::new(WRAP_WRONGLY, "never", |rules, _| rules.wrapping = Wrapping::Never),
    Change::new(WRAP_WRONGLY, "never for `<` and `^`", |rules, _| {
        rules.wrapping = Wrapping::NeverBackward
    }),
    Change::new(WRAP_WRONGLY, "a cell early", |rules, _| rules.wrapping = Wrapping::Early),
    Change::new(WRAP_WRONGLY, "a cell early for `>` and `v`", |rules, _| {
        rules.wrapping = Wrapping::EarlyForward
    }),
    Change::new(WRAP_WRONGLY, "over the walls", |rules, _| {
        rules.wrapping = Wrapping::OverBothWalls
    }),
    Change::new(WRAP_WRONGLY, "onto the far wall", |rules, _| {
        rules.wrapping = Wrapping::OntoTheFarWall
    }),
    Change::new(MERGE, "in a dictionary", |rules, _| rules.merging = Merging::InADictionary),
    Change::new(MERGE, "in a grid", |rules, _| rules.merging = Merging::InAGrid),
    Change::new(A_MINUTE_AHEAD, "", |rules, _| rules.timing = Timing::AMinuteLater),
    Change::new(WRONG_PERIOD, "the width", |rules, _| rules.period = Period::Sky(Side::Width)),
    Change::new(WRONG_PERIOD, "the height", |rules, _| rules.period = Period::Sky(Side::Height)),
    Change::new(WRONG_PERIOD, "the width, for visited states", |rules, _| {
        rules.period = Period::Visited(Side::Width)
    }),
    Change::new(WRONG_PERIOD, "the height, for visited states", |rules, _| {
        rules.period = Period::Visited(Side::Height)
    }),
    Change::<Rules>::new(THIRD_LEG_FORGOTTEN, "", |rules, _| rules.forgets_third_leg = true)
        .only(Part::Two),
    Change::<Rules>::new(ARRIVALS_SUMMED, "", |rules, _| rules.sums_arrivals = true)
        .only(Part::Two),
];

impl WrongRules for Valley {
    type Rules = Rules;

    const CHANGES: &[Change<Rules>] = CHANGES;

    fn solve(&self, rules: &Rules, part: Part, budget: Budget) -> Prediction {
        WrongJourney::new(self, *rules, budget).minutes(part)
    }

    fn replay(&self, rules: &Rules, part: Part, budget: Budget) -> Evidence {
        let Some(route) = WrongJourney::new(self, *rules, budget).route(part) else {
            return Evidence::default();
        };
        let evidence = Evidence::replay(&route, |from, to| broken_rule(self, from?, to));
        let is_short = rules.forgets_third_leg && part == Part::Two;
        if is_short { evidence.or_bad_ending(&route, "it ends at the entrance") } else { evidence }
    }
}

/// The answer of a program that takes each leg's first cell to be always clear.
pub(crate) fn with_first_cell_free(valley: &Valley, part: Part) -> Prediction {
    let rules = Rules { shelter: Shelter::EachLegsFirst, ..Rules::default() };
    valley.solve(&rules, part, Budget::default())
}

fn broken_rule(valley: &Valley, from: Step, to: Step) -> Option<String> {
    let (cell, minute) = (to.point(), to.cost());
    if minute == from.cost() {
        Some("it steps into the gap without counting the minute".to_owned())
    } else if !cell.is_within(valley.corner()) {
        Some("it goes beyond a gap, out of the valley".to_owned())
    } else if !valley.is_inside(cell) && !valley.is_gap(cell) {
        Some("it walks into the wall".to_owned())
    } else {
        let (symbol, _) = valley.blizzards_in(cell, minute).next()?;
        Some(format!("it ends minute {minute} on a `{}` blizzard", char::from(symbol)))
    }
}

#[cfg(test)]
mod tests {
    use common::{Algorithm, Puzzle, Settings};

    use super::*;
    use crate::generate::unchecked;

    #[test]
    fn with_no_mistake_the_graph_agrees_with_the_search() {
        let mut without_route = 0;
        for seed in 0..400 {
            let valley =
                unchecked([1 + seed % 23, 1 + seed % 7], [seed, seed / 3], 60, seed.into());
            let mut search = valley.solver(Algorithm::AStar, Settings::default()).unwrap();
            for part in Part::BOTH {
                let (rules, budget) = (Rules::default(), Budget::default());
                let expected = search.solve(part).outcome().number();
                assert_eq!(valley.solve(&rules, part, budget), Ok(expected), "{valley}");
                assert_eq!(valley.replay(&rules, part, budget), Evidence::default());
                without_route += u32::from(expected.is_none());
            }
        }
        assert!((50..700).contains(&without_route), "{without_route}");
    }
}
