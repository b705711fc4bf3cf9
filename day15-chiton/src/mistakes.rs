//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

use common::mistake::{Claim, Evidence, Misreading, Mistake, Trial};
use common::search::Limits;
use common::{Budget, Part, Point, Step};

use crate::Scan;
use crate::search::{Cavern, Rules};

const MISTAKES: &[Misreading<Rules>] = &[
    Misreading {
        mistake: Mistake::new(
            "right-and-down-only",
            "Let the route move left and up too: the example's best route never does, \
             but yours must.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { moves: &[Point::RIGHT, Point::DOWN], ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "start-counted",
            "Start from a total of 0: the top left cell is never entered, so it costs nothing.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { pays_for_start: true, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "start-counted-not-end",
            "Pay for the cell that a move enters, not the one that it leaves; the example hides \
             this, since its two corners have the same risk.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { pays_for_start: true, pays_for_exit: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "wraps-to-zero",
            "After 9 comes 1, not 0: in tile (i, j), a risk d becomes (d - 1 + i + j) % 9 + 1.",
        ),
        parts: &[Part::Two],
        rules: &[Rules { raise: |risk, by| (risk + by) % 10, least_risk: 0, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "tiles-not-raised",
            "Raise every risk by 1 for each tile that it lies to the right or below the first.",
        ),
        parts: &[Part::Two],
        rules: &[Rules { raise: |risk, _| risk, ..Rules::RIGHT }],
    },
];

pub(crate) fn list(part: Part) -> Vec<Mistake> {
    Misreading::list(MISTAKES, part)
}

pub(crate) fn trial(scan: &Scan, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
    Misreading::try_each(MISTAKES, mistake, claim.part, |&rules| {
        // The search itself always pays for the exit, at most 9.
        let waived = if rules.pays_for_exit { 0 } else { 9 };
        let limits = Limits::new(budget).up_to(claim.answer.saturating_add(waived));
        let route = Cavern::new(scan, claim.part, rules).route(limits)?;
        let route = route.filter(|route| route.cost() == claim.answer);
        Ok(route.map(|route| Evidence::replay(&route, |from, to| broken_rule(scan, from, to))))
    })
}

fn broken_rule(scan: &Scan, from: Option<Step>, to: Step) -> Option<String> {
    let Some(from) = from else {
        return (to.cost() > 0)
            .then(|| format!("it pays {} for the start, which is free", to.cost()));
    };
    let (paid, risk) = (to.cost() - from.cost(), scan.risk(to.point()));
    (paid != u64::from(risk)).then(|| format!("it pays {paid} for a cell whose risk is {risk}"))
}
