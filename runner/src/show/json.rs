//! A route for programs. They depend on these fields, so add to them, but never rename or remove
//! one.

use std::cell::RefCell;

use common::Part;
use engine::Input;
use mistakes::referee::Waypoint;
use serde::{Serialize, Serializer};
use serde_json::Value;

#[derive(Serialize)]
pub struct RouteJson<'a> {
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
    route: Steps<'a>,
}

/// A route's steps, which are made one by one as they are written. They can be written only once.
struct Steps<'a>(RefCell<Box<dyn Iterator<Item = StepJson> + 'a>>);

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

#[derive(Serialize)]
struct StepJson {
    x: i32,
    y: i32,
    cost: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
}

impl<'a> RouteJson<'a> {
    /// With no answer as yet.
    pub fn new(
        name: String,
        input: &Input,
        part: Part,
        steps: impl Iterator<Item = Waypoint> + 'a,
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
            route: Steps(RefCell::new(Box::new(steps.map(step)))),
        }
    }
}
