//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

use common::mistake::{Claim, Evidence, Misreading, Mistake, Trial};
use common::search::Limits;
use common::{Budget, Part, Step};

use crate::Valley;
use crate::search::Waiting::{Never, OnlyWhenStuck};
use crate::search::{self, Rules};

pub(crate) const FIRST_CELL_FREE: Rules =
    Rules { is_sheltered: |gap, leg| gap == leg.from, ..Rules::RIGHT };

const MISTAKES: &[Misreading<Rules>] = &[
    Misreading {
        mistake: Mistake::new(
            "no-waiting",
            "Let the expedition stand still inside the valley, as a fifth move.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { waits_inside: Never, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "waits-only-when-stuck",
            "Always try waiting too: it can be the best choice even when a move is open.",
        ),
        parts: &Part::BOTH,
        rules: &[
            Rules { waits_inside: OnlyWhenStuck, waits_in_gaps: OnlyWhenStuck, ..Rules::RIGHT },
            Rules { waits_inside: OnlyWhenStuck, ..Rules::RIGHT },
        ],
    },
    Misreading {
        mistake: Mistake::new(
            "last-step-uncounted",
            "Count the minute that steps into the gap: a leg ends there, \
             not in the cell beside it.",
        ),
        parts: &Part::BOTH,
        rules: &[
            Rules { legs_cut_short: 3, ..Rules::RIGHT },
            Rules { legs_cut_short: 1, ..Rules::RIGHT },
        ],
    },
    Misreading {
        mistake: Mistake::new(
            "blizzards-checked-before-moving",
            "Check a move against where the blizzards are at the end of that minute, \
             not at its start.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { blizzards_move_first: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "no-trading-places",
            "Let the expedition swap cells with an oncoming blizzard: \
             only where the minute ends counts.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { may_trade_places: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "blizzards-reset-each-leg",
            "Begin each leg at the minute when the last one ended: the blizzards keep moving.",
        ),
        parts: &[Part::Two],
        rules: &[Rules { resets_each_leg: true, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "first-cell-always-free",
            "Check the cell beside a gap for blizzards like any other, and wait in the gap \
             until it is clear.",
        ),
        parts: &Part::BOTH,
        rules: &[FIRST_CELL_FREE, Rules { is_sheltered: |gap, _| gap.y == 0, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "walks-outside",
            "Stop at the gaps: with no bounds check, the route leaves the map \
             and goes around the wall.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { may_walk_outside: true, ..Rules::RIGHT }],
    },
];

pub(crate) fn list(part: Part) -> Vec<Mistake> {
    Misreading::list(MISTAKES, part)
}

pub(crate) fn trial(valley: &Valley, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
    Misreading::try_each(MISTAKES, mistake, claim.part, |&rules| {
        let route =
            search::route(valley, claim.part, rules, Limits::new(budget).up_to(claim.answer))?;
        let route = route.filter(|route| route.cost() == claim.answer);
        Ok(route.map(|route| Evidence::replay(&route, |from, to| broken_rule(valley, from?, to))))
    })
}

fn broken_rule(valley: &Valley, from: Step, to: Step) -> Option<String> {
    let (cell, minute) = (to.point(), to.cost());
    if minute == from.cost() {
        Some("it steps into the gap without counting the minute".to_owned())
    } else if !valley.is_inside(cell) && !valley.is_gap(cell) {
        Some("it goes beyond a gap, out of the valley".to_owned())
    } else {
        let (symbol, _) = valley.blizzards(cell, minute as u32).next()?;
        Some(format!("it ends minute {minute} on a `{}` blizzard", char::from(symbol)))
    }
}
