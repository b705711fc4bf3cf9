//! Judging a route by the true rules.

use common::{Budget, OverBudget, Part, Point, Route, Step};

use crate::mistake::Breach;

/// One step of a route as somebody's program printed it: a cell, and perhaps a cost and a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// The cell that the route is in at this step.
    pub cell: Point,
    /// The route's cost up to this step, if the program gave it.
    pub cost: Option<u64>,
    /// The tool held at this step, if the program gave it: one of the [`Referee::tools`].
    pub tool: Option<&'static str>,
}

/// The result of following a route by the puzzle's rules: its costs, and any rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The cost so far at each waypoint, up to and including the first that breaks a rule.
    pub costs: Vec<u64>,
    /// How the route first breaks a rule, as a clause such as "it moves diagonally", or `None` if
    /// it is legal. That happens at the last waypoint in `costs`.
    pub broken: Option<String>,
    /// Whether the route's only fault is that it ends before the puzzle's goal is met.
    pub ends_early: bool,
}

/// An input that can judge somebody's route: whether it keeps to the rules, and what it costs.
pub trait Referee {
    /// The cells that a route must visit, in order: its start, any where it turns back, and its
    /// end.
    fn landmarks(&self, part: Part) -> Vec<Point>;

    /// The cells in which a route may begin. Most puzzles have only the first landmark.
    fn starts(&self, part: Part) -> Vec<Point> {
        self.landmarks(part)[..1].to_vec()
    }

    /// The names of the tools that can be held on a route. It is empty if the puzzle has no tools.
    fn tools(&self) -> &'static [&'static str] {
        &[]
    }

    /// The one of the [`tools`](Self::tools) that a program means by this `word`, which is in lower
    /// case: `climbing_gear`, `gear` and `g` may all be the same tool.
    fn tool_named(&self, _word: &str) -> Option<&'static str> {
        None
    }

    /// Whether the map has a wall around it, which a program's coordinates may or may not count.
    fn has_walls(&self) -> bool {
        false
    }

    /// Follows a route by the true rules, and returns its costs and the first rule that it breaks.
    /// There must be at least one waypoint.
    fn walk(&self, part: Part, waypoints: &[Waypoint], budget: Budget) -> Result<Walk, OverBudget>;

    /// The least total cost of a whole route that begins with the waypoints `legal`, which must
    /// break no rule. `None` if the goal cannot be reached from the last of them.
    fn least_total(
        &self,
        part: Part,
        legal: &[Waypoint],
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget>;
}

impl Walk {
    /// Follows `waypoints` until one breaks a rule. The function `step` judges each. It is given
    /// the previous waypoint with its cost so far (`None` at the start), and the new waypoint. It
    /// returns the new cost so far, and a clause for any rule that is broken.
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

    /// This walk, with its ending judged too. `rule` says what is wrong with where the route ends,
    /// or is `None` if nothing is. A rule that was broken earlier on the route takes precedence.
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

/// A clause on why one move cannot lead from `from` to `to`, such as "it moves diagonally". `None`
/// if the cells share a side, or are the same cell.
pub fn too_far(from: Point, to: Point) -> Option<String> {
    match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, 0 | 1) | (1, 0) => None,
        (1, 1) => Some("it moves diagonally".to_owned()),
        _ => Some(format!("it jumps there from {from}")),
    }
}

/// The first step of `route` that breaks a rule, and that rule. `None` if the route is legal, or if
/// judging it would go over the budget.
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
