//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

mod graph;
mod steps;

use common::{Budget, Part, Point, Route};
use day15_chiton::Scan;
use graph::{Applied, Ends, Moves, Rules, Wrap};

use crate::barred::{Barred, DIRECTION_LEFT_OUT, FIRST_ROW_BARRED};
use crate::forms::{Form, FormTable, Prediction, WrongRules};
use crate::mistake::Mistake;
use crate::search_bugs::{Marking, Model, SearchBug, SearchBugs};
use crate::step_kinds::{KindsOfStep, StepSearch};
use crate::values::Shows;

const RIGHT_AND_DOWN_ONLY: Mistake = Mistake::new(
    "right-and-down-only",
    "Let the route move left and up too: the example's best route never does, but yours must.",
);
const START_COUNTED: Mistake = Mistake::new(
    "start-counted",
    "Start from a total of 0: the top left cell is never entered, so it costs nothing.",
);
const START_COUNTED_NOT_END: Mistake = Mistake::new(
    "start-counted-not-end",
    "Pay for the cell that a move enters, not the one that it leaves. This shows only on a map \
     whose start and exit differ in risk.",
);
const WRAPS_TO_ZERO: Mistake = Mistake::new(
    "wraps-to-zero",
    "After 9 comes 1, not 0: in tile (i, j), a risk d becomes (d - 1 + i + j) % 9 + 1.",
);
const TILES_NOT_RAISED: Mistake = Mistake::new(
    "tiles-not-raised",
    "Raise every risk by 1 for each tile that it lies to the right or below the first.",
);

const WRONG_WRAP: Mistake = Mistake::new(
    "wrong-wrap",
    "Take 9 off a risk that passes 9: in tile (i, j), a risk d becomes (d - 1 + i + j) % 9 + 1.",
);
const MOVES_DIAGONALLY: Mistake =
    Mistake::new("moves-diagonally", "Move only to the four neighbours that share a side.");
const NEGATIVE_INDEX_WRAPS: Mistake = Mistake::new(
    "negative-index-wraps",
    "Test that a neighbour's x and y are at least 0: in Python, index -1 is no error, but the last \
     row or column.",
);

/// A way of making `mistake` in tiling the map, which can change only part 2's answer.
const fn of_tiles(mistake: Mistake, detail: &'static str) -> Form {
    Form::new(mistake, detail).only(Part::Two)
}

const FORMS: FormTable<Rules> = FormTable(&[
    (Form::new(RIGHT_AND_DOWN_ONLY, ""), |rules, _| rules.moves = Moves::RightAndDown),
    (Form::new(START_COUNTED, "").giving_away(), |rules, _| rules.ends = Ends::Both),
    (Form::new(START_COUNTED_NOT_END, "").giving_away(), |rules, _| rules.ends = Ends::Start),
    (of_tiles(WRAPS_TO_ZERO, ""), |rules, _| rules.wrap = Wrap::Modulo10),
    (of_tiles(TILES_NOT_RAISED, ""), |rules, _| rules.wrap = Wrap::Unraised),
    (Form::new(WRONG_WRAP, "modulo 9"), |rules, _| rules.wrap = Wrap::Modulo9(Applied::Always)),
    (of_tiles(WRONG_WRAP, "modulo 9, outside the first tile"), |rules, _| {
        rules.wrap = Wrap::Modulo9(Applied::PastTheFirstTile)
    }),
    (Form::new(WRONG_WRAP, "modulo 9, plus 1"), |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::Always)
    }),
    (of_tiles(WRONG_WRAP, "modulo 9, plus 1, outside the first tile"), |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::PastTheFirstTile)
    }),
    (of_tiles(WRONG_WRAP, "modulo 9, plus 1, for anything over 9"), |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::Over9)
    }),
    (of_tiles(WRONG_WRAP, "anything over 9 becomes 1"), |rules, _| rules.wrap = Wrap::AllToOne),
    (of_tiles(WRONG_WRAP, "modulo 10, with 0 made 1"), |rules, _| {
        rules.wrap = Wrap::Modulo10AtLeast1
    }),
    (of_tiles(WRONG_WRAP, "no wrap"), |rules, _| rules.wrap = Wrap::Never),
    (Form::new(MOVES_DIAGONALLY, ""), |rules, _| rules.moves = Moves::Eight),
    (Form::new(DIRECTION_LEFT_OUT, "up"), |rules, _| {
        rules.moves = Moves::Without(Barred::Direction(Point::UP))
    }),
    (Form::new(DIRECTION_LEFT_OUT, "left"), |rules, _| {
        rules.moves = Moves::Without(Barred::Direction(Point::LEFT))
    }),
    (Form::new(FIRST_ROW_BARRED, "the row and the column"), |rules, _| {
        rules.moves = Moves::Without(Barred::FirstRowAndColumn)
    }),
    (Form::new(FIRST_ROW_BARRED, "the row"), |rules, _| {
        rules.moves = Moves::Without(Barred::FirstRow)
    }),
    (Form::new(FIRST_ROW_BARRED, "the column"), |rules, _| {
        rules.moves = Moves::Without(Barred::FirstColumn)
    }),
    (Form::new(NEGATIVE_INDEX_WRAPS, "to the far side"), |rules, _| rules.moves = Moves::Wrapping),
    (Form::new(NEGATIVE_INDEX_WRAPS, "with (-1,-1) as the exit"), |rules, _| {
        rules.moves = Moves::Negative { has_exits: true }
    }),
    (Form::new(NEGATIVE_INDEX_WRAPS, "and back"), |rules, _| {
        rules.moves = Moves::Negative { has_exits: false }
    }),
]);

impl WrongRules for Scan {
    fn forms(&self) -> Vec<Form> {
        FORMS.forms()
    }

    fn can_combine(&self, forms: [Form; 2]) -> bool {
        FORMS.can_combine(forms)
    }

    fn shows_in(&self, mistake: Mistake) -> Shows {
        if [WRAPS_TO_ZERO, TILES_NOT_RAISED, WRONG_WRAP].contains(&mistake) {
            Shows::Map
        } else {
            Shows::Search
        }
    }

    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction {
        Ok(Some(graph::route(self, FORMS.rules(forms, setting), part, budget)?.cost()))
    }

    fn wrong_route(
        &self,
        forms: &[Form],
        setting: u32,
        part: Part,
        budget: Budget,
    ) -> Option<Route> {
        graph::route(self, FORMS.rules(forms, setting), part, budget).ok()
    }
}

impl KindsOfStep for Scan {
    fn steps(&self, part: Part) -> Option<Box<dyn StepSearch + '_>> {
        Some(Box::new(steps::Steps::new(self, part)))
    }
}

impl SearchBugs for Scan {
    /// The bugs that any search can have. Here a cell costs the same from every side, so it is no
    /// bug for Dijkstra to mark a cell as visited when it is queued.
    fn search_bugs(&self, _: Part) -> Vec<SearchBug> {
        SearchBug::of_any_search(&Marking::ALL, 0)
    }

    fn model(&self, _: SearchBug, part: Part) -> Box<dyn Model + '_> {
        Box::new(day15_chiton::graph(self, part))
    }
}

#[cfg(test)]
mod tests {
    use common::search::Meter;
    use common::{Day, Size};

    use super::*;
    use crate::KnownPuzzle;
    use day15_chiton::{Chiton, parse};

    #[test]
    fn with_no_mistake_the_graph_agrees_with_the_search() {
        for seed in 0..200 {
            let size = Size::new(1 + seed % 13, 1 + seed % 17);
            let scan = parse(Chiton.generate(Some(size), seed.into()).unwrap()).unwrap();
            for part in Part::BOTH {
                let budget = Budget::default();
                let found = common::search::dijkstra(
                    &day15_chiton::graph(&scan, part),
                    &Meter::new(budget),
                );
                assert_eq!(scan.predict(&[], 0, part, budget), Ok(found.map(|(_, total)| total)));
                assert_eq!(scan.evidence(&[], 0, part, budget).breach, None);
            }
        }
    }
}
