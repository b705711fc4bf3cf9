//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

mod graph;

use common::authoring::predict::{Change, Prediction, WrongRules};
use common::mistake::{Evidence, Mistake};
use common::{Budget, Part, Step};
use graph::{Applied, Ends, Moves, Rules, Wrap};

use crate::Scan;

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
    "Pay for the cell that a move enters, not the one that it leaves; the example hides this, \
     since its two corners have the same risk.",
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

pub(crate) const OF_THE_MAP: [Mistake; 3] = [WRAPS_TO_ZERO, TILES_NOT_RAISED, WRONG_WRAP];

/// A change to part 2 alone.
const fn of_tiles(
    mistake: Mistake,
    detail: &'static str,
    apply: fn(&mut Rules, u32),
) -> Change<Rules> {
    Change::new(mistake, detail, apply).only(Part::Two)
}

const CHANGES: &[Change<Rules>] = &[
    Change::new(RIGHT_AND_DOWN_ONLY, "", |rules, _| rules.moves = Moves::RightAndDown),
    Change::new(START_COUNTED, "", |rules, _| rules.ends = Ends::Both),
    Change::new(START_COUNTED_NOT_END, "", |rules, _| rules.ends = Ends::Start),
    of_tiles(WRAPS_TO_ZERO, "", |rules, _| rules.wrap = Wrap::Modulo10),
    of_tiles(TILES_NOT_RAISED, "", |rules, _| rules.wrap = Wrap::Unraised),
    Change::new(WRONG_WRAP, "modulo 9", |rules, _| rules.wrap = Wrap::Modulo9(Applied::Always)),
    of_tiles(WRONG_WRAP, "modulo 9, outside the first tile", |rules, _| {
        rules.wrap = Wrap::Modulo9(Applied::PastTheFirstTile);
    }),
    Change::new(WRONG_WRAP, "modulo 9, plus 1", |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::Always)
    }),
    of_tiles(WRONG_WRAP, "modulo 9, plus 1, outside the first tile", |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::PastTheFirstTile);
    }),
    of_tiles(WRONG_WRAP, "modulo 9, plus 1, for anything over 9", |rules, _| {
        rules.wrap = Wrap::Modulo9Plus1(Applied::Over9);
    }),
    of_tiles(WRONG_WRAP, "anything over 9 becomes 1", |rules, _| rules.wrap = Wrap::AllToOne),
    of_tiles(WRONG_WRAP, "modulo 10, with 0 made 1", |rules, _| {
        rules.wrap = Wrap::Modulo10AtLeast1
    }),
    of_tiles(WRONG_WRAP, "no wrap", |rules, _| rules.wrap = Wrap::Never),
    Change::new(MOVES_DIAGONALLY, "", |rules, _| rules.moves = Moves::Eight),
];

impl WrongRules for Scan {
    type Rules = Rules;

    const CHANGES: &[Change<Rules>] = CHANGES;

    fn solve(&self, rules: &Rules, part: Part, budget: Budget) -> Prediction {
        Ok(Some(graph::route(self, *rules, part, budget)?.cost()))
    }

    fn replay(&self, rules: &Rules, part: Part, budget: Budget) -> Evidence {
        let replay = |route| Evidence::replay(&route, |from, to| broken_rule(self, from, to));
        graph::route(self, *rules, part, budget).map(replay).unwrap_or_default()
    }
}

fn broken_rule(scan: &Scan, from: Option<Step>, to: Step) -> Option<String> {
    let Some(from) = from else {
        return (to.cost() > 0)
            .then(|| format!("it pays {} for the start, which is free", to.cost()));
    };
    if from.point().distance(to.point()) > 1 {
        return Some("it moves diagonally".to_owned());
    }
    let (paid, risk) = (to.cost() - from.cost(), scan.tiled_risk(to.point()));
    (paid != u64::from(risk)).then(|| format!("it pays {paid} for a cell whose risk is {risk}"))
}

#[cfg(test)]
mod tests {
    use common::authoring::meter::Meter;
    use common::{Day, Size};

    use super::*;
    use crate::{Chiton, parse, search};

    #[test]
    fn with_no_mistake_the_graph_agrees_with_the_search() {
        for seed in 0..200 {
            let size = Size::new(1 + seed % 13, 1 + seed % 17);
            let scan = parse(Chiton.generate(Some(size), seed.into()).unwrap()).unwrap();
            for part in Part::BOTH {
                let (rules, budget) = (Rules::default(), Budget::default());
                let found = search::by_dijkstra(&scan.map(part), &Meter::new(budget));
                assert_eq!(
                    scan.solve(&rules, part, budget),
                    Ok(found.map(|(_, total)| total.into()))
                );
                assert_eq!(scan.replay(&rules, part, budget), Evidence::default());
            }
        }
    }
}
