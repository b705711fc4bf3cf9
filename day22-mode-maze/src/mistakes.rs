//! The ways that people get this puzzle wrong, each as a change to the [`Rules`].

use common::mistake::{Claim, Evidence, Misreading, Mistake, Trial};
use common::search::Limits;
use common::{Budget, OverBudget, Part, Point, Route, Step};

use crate::cave::{CHANGE, Cave, Regions, Tool};
use crate::search::{Rescue, Rules, Shortcut};

const MISTAKES: &[Misreading<Rules>] = &[
    Misreading {
        mistake: Mistake::new(
            "axes-swapped",
            "Check which number is x: the target is X,Y, and 16807 multiplies x along the top row; \
             the example's target, 10,10, hides a swap.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { swaps_axes: true, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "rectangle-excludes-edge",
            "Include the target's own row and column: x runs from 0 to X and y from 0 to Y.",
        ),
        parts: &[Part::One],
        rules: &[Rules { includes_edge: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "target-index-not-zero",
            "Give the target a geologic index of 0 before working out the regions beyond it.",
        ),
        parts: &Part::BOTH,
        rules: &[Rules { zeroes_target: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "cave-cut-off",
            "Grow the cave as the search asks for regions: the best route strays further past \
             the target than your margin allows.",
        ),
        parts: &[Part::Two],
        // `trial` looks for the margin, from this one upward.
        rules: &[Rules { margin: Some(0), ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "no-torch-at-target",
            "Finish with the torch in hand: arriving with another tool takes 7 minutes more.",
        ),
        parts: &[Part::Two],
        rules: &[Rules { ends_with_torch: false, ..Rules::RIGHT }],
    },
    Misreading {
        mistake: Mistake::new(
            "tool-barred-here",
            "Change only to a tool that the region where you stand allows, not just the next one.",
        ),
        parts: &[Part::Two],
        rules: &[Rules {
            shortcut: Some(Shortcut { minutes: CHANGE + 1, checks_here: false }),
            ..Rules::RIGHT
        }],
    },
    Misreading {
        mistake: Mistake::new(
            "change-includes-move",
            "Count 8 minutes for changing tool and then moving: 7 for the change and 1 for the move.",
        ),
        parts: &[Part::Two],
        rules: &[Rules {
            shortcut: Some(Shortcut { minutes: CHANGE, checks_here: true }),
            ..Rules::RIGHT
        }],
    },
];

pub(crate) fn list(part: Part) -> Vec<Mistake> {
    Misreading::list(MISTAKES, part)
}

pub(crate) fn trial(cave: &Cave, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
    let limits = Limits::new(budget).up_to(claim.answer);
    Misreading::try_each(MISTAKES, mistake, claim.part, |&rules| match claim.part {
        Part::One => Ok((Rescue::new(cave, rules).risk() == claim.answer).then(Evidence::default)),
        Part::Two if rules.margin.is_some() => margins(cave, claim.answer, limits),
        Part::Two => {
            let route = Rescue::new(cave, rules).route(limits)?;
            Ok(route.filter(|route| route.cost() == claim.answer).map(|route| replay(cave, &route)))
        }
    })
}

/// The margins at which a cave that is cut off gives `answer`, where a whole cave does not.
fn margins(cave: &Cave, answer: u64, limits: Limits) -> Trial {
    let route = |margin, ceiling| {
        Rescue::new(cave, Rules { margin, ..Rules::RIGHT }).route(limits.up_to(ceiling))
    };
    let Some(best) = route(None, answer)?.filter(|best| best.cost() < answer) else {
        return Ok(None);
    };
    let farthest =
        best.steps().iter().fold(cave.target, |far, step| far.max(step.point())) - cave.target;

    // A wider margin never makes the route slower, and one that holds the best route is enough.
    let least_margin_for = |ceiling| -> Result<u64, OverBudget> {
        let (mut low, mut high) = (0, farthest.x.max(farthest.y));
        while low < high {
            let middle = low.midpoint(high);
            match route(Some(middle), ceiling)? {
                Some(_) => high = middle,
                None => low = middle + 1,
            }
        }
        Ok(low as u64)
    };
    let (first, past_last) = (least_margin_for(answer)?, least_margin_for(answer - 1)?);
    Ok((first < past_last).then(|| Evidence::cut_off(first..=past_last - 1)))
}

fn replay(cave: &Cave, route: &Route) -> Evidence {
    let mut regions = Regions::new(cave);
    let evidence = Evidence::replay(route, |from, to| broken_rule(&mut regions, from?, to));
    match route.steps().last() {
        Some(end) if end.point() != cave.target => {
            evidence.or_bad_ending(route, "it ends away from the target")
        }
        Some(end) if end.tool() != Some(Tool::Torch.name()) => {
            evidence.or_bad_ending(route, "it ends without the torch")
        }
        _ => evidence,
    }
}

fn broken_rule(regions: &mut Regions, from: Step, to: Step) -> Option<String> {
    let tool = Tool::ALL.into_iter().find(|tool| Some(tool.name()) == to.tool())?;
    let mut barring = |region: Point| Some(regions.kind(region)).filter(|kind| !kind.allows(tool));
    let (name, took) = (tool.name(), to.cost() - from.cost());
    let due = from.point().distance(to.point()) + if from.tool() == to.tool() { 0 } else { CHANGE };

    if let Some(kind) = barring(from.point()) {
        Some(format!(
            "it changes to `{name}` at {}, where the {} region bars it",
            from.point(),
            kind.name()
        ))
    } else if let Some(kind) = barring(to.point()) {
        Some(format!("it enters a {} region holding `{name}`", kind.name()))
    } else {
        (took != due)
            .then(|| format!("it takes {took} minutes, not {due}, to change to `{name}` and move"))
    }
}
