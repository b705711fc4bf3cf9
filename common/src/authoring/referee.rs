//! Judging a route by the true rules.

use crate::mistake::Breach;
use crate::{Budget, OverBudget, Part, Point, Route, Step};

/// A step as a program gives it, which may leave things out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// The cell.
    pub cell: Point,
    /// The cost so far.
    pub cost: Option<u64>,
    /// One of the [`Referee::tools`].
    pub tool: Option<&'static str>,
}

/// How far a route keeps to the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The cost so far at each waypoint, up to any that breaks a rule.
    pub costs: Vec<u64>,
    /// The rule that the last of those breaks, as a clause.
    pub broken: Option<String>,
    /// Whether that is only that the route ends there.
    pub ends_early: bool,
}

/// A puzzle whose parts are routes.
pub trait Referee {
    /// Where a route begins, each place where it turns round, and where it ends.
    fn landmarks(&self, part: Part) -> Vec<Point>;

    /// The names of the tools, if there are any.
    fn tools(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether there is a wall around the map, which a program may not count.
    fn has_walls(&self) -> bool {
        false
    }

    /// Follows some `waypoints`, of which there is at least one.
    fn walk(&self, part: Part, waypoints: &[Waypoint], budget: Budget) -> Result<Walk, OverBudget>;

    /// The least total of a route that begins with these `legal` waypoints.
    fn least_total(
        &self,
        part: Part,
        legal: &[Waypoint],
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget>;
}

impl Walk {
    /// Gives `step` each waypoint, after the one before with its cost. That says the cost so far,
    /// and any rule that is broken.
    pub fn along(
        waypoints: &[Waypoint],
        mut step: impl FnMut(Option<(Waypoint, u64)>, Waypoint) -> (u64, Option<String>),
    ) -> Self {
        let (mut costs, mut before) = (Vec::new(), None);
        for &waypoint in waypoints {
            let (cost, broken) = step(before, waypoint);
            costs.push(cost);
            if broken.is_some() {
                return Self { costs, broken, ends_early: false };
            }
            before = Some((waypoint, cost));
        }
        Self { costs, broken: None, ends_early: false }
    }

    /// This walk, which if it is legal so far, may still end as it must not.
    pub fn or_bad_ending(self, rule: Option<String>) -> Self {
        if self.broken.is_some() {
            self
        } else {
            Self { ends_early: rule.is_some(), broken: rule, ..self }
        }
    }
}

impl From<Step> for Waypoint {
    fn from(step: Step) -> Self {
        Self { cell: step.point(), cost: Some(step.cost()), tool: step.tool() }
    }
}

/// Why no move leads from one cell `to` another, unless one does or they are the same.
pub fn too_far(from: Point, to: Point) -> Option<String> {
    match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, 0 | 1) | (1, 0) => None,
        (1, 1) => Some("it moves diagonally".to_owned()),
        _ => Some(format!("it jumps there from {from}")),
    }
}

/// The first step of a whole `route` that breaks a rule.
pub(crate) fn breach(
    referee: &(impl Referee + ?Sized),
    part: Part,
    route: &Route,
    budget: Budget,
) -> Option<Breach> {
    let waypoints: Vec<Waypoint> = route.steps().iter().map(|&step| step.into()).collect();
    let Walk { costs, broken, .. } = referee.walk(part, &waypoints, budget).ok()?;
    let index = costs.len() - 1;
    Some(Breach { index, step: route.steps()[index], rule: broken? })
}
