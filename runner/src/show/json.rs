//! A route for programs. They depend on these fields, so add to them, but never rename or remove
//! one.

use common::Part;
use common::authoring::referee::Waypoint;
use engine::Input;
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct RouteJson {
    input: String,
    year: u16,
    day: u8,
    part: u8,
    pub answer: Option<u64>,
    pub upper_bound: bool,
    /// For the user's own route, what `explain --route` says of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgement: Option<Value>,
    /// Empty for a part that has no route.
    route: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    x: i32,
    y: i32,
    cost: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
}

impl RouteJson {
    /// With no answer as yet.
    pub fn new(
        name: String,
        input: &Input,
        part: Part,
        steps: impl Iterator<Item = Waypoint>,
    ) -> Self {
        let step = |Waypoint { cell, cost, tool }| StepJson { x: cell.x, y: cell.y, cost, tool };
        Self {
            input: name,
            year: input.day.year(),
            day: input.day.day(),
            part: part.number(),
            answer: None,
            upper_bound: false,
            judgement: None,
            route: steps.map(step).collect(),
        }
    }
}
