//! A route, step by step.

use crate::Point;

/// Where a route stands after a move, a wait or a change of tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    point: Point,
    cost: u64,
    tool: Option<&'static str>,
}

impl Step {
    /// Standing at `point`, having spent `cost`.
    pub fn new(point: Point, cost: u64) -> Self {
        Self { point, cost, tool: None }
    }

    /// This step with a tool in hand.
    pub fn holding(self, tool: &'static str) -> Self {
        Self { tool: Some(tool), ..self }
    }

    /// The cell.
    pub fn point(self) -> Point {
        self.point
    }

    /// The cost from the start up to here.
    pub fn cost(self) -> u64 {
        self.cost
    }

    /// The tool in hand, in a puzzle that has tools.
    pub fn tool(self) -> Option<&'static str> {
        self.tool
    }
}

/// Every step from the start to the goal, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    steps: Vec<Step>,
}

impl Route {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The cost of the whole route.
    pub fn cost(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.cost)
    }
}

impl FromIterator<Step> for Route {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self { steps: steps.into_iter().collect() }
    }
}
