//! What there is to say about the cell that somebody points at.

use std::collections::HashMap;

use common::authoring::trace::Entry;
use common::authoring::values::{Choice, Request, Values};
use common::scene::{Moment, Scene};
use common::{Budget, Point, Size};
use itertools::Itertools;

use super::Drawing;

/// Pointing must be quick, so a table that takes more than this is left out.
const BUDGET: Budget = Budget::new(250_000);
/// The most visits of the route to one cell that are listed.
const MOST_VISITS: usize = 4;

/// Looks cells up in the day's tables, each of which it works out once.
#[derive(Default)]
pub struct Pointer {
    /// By name: the minute that it is for, and the values.
    tables: HashMap<&'static str, (u64, Option<Values>)>,
}

impl Pointer {
    /// A few facts about a `cell` in one picture of a `scene`.
    pub fn describe(
        &mut self,
        drawing: &Drawing<'_>,
        scene: &dyn Scene,
        moment: Moment,
        cell: Point,
    ) -> Vec<String> {
        let (corner, minute, trace) =
            (scene.corner(), scene.minute(moment), scene.trace_at(moment));
        // A search's states are of many minutes, so no one minute's weather would be true of it.
        let has_minute = trace.is_none_or(|(trace, step)| trace.minute(step).is_some());
        let mut facts = vec![cell.to_string()];
        for table in drawing.input.day.extras().tables {
            let minute = match table.varies_by.contains(&Choice::Minute) {
                true if !has_minute => continue,
                true => minute,
                false => 0,
            };
            if self.tables.get(table.name).is_none_or(|&(known, _)| known != minute) {
                let size = Some(Size::new(corner.x as u32 + 1, corner.y as u32 + 1));
                let request = Request {
                    minute: Some(minute),
                    size,
                    ..Request::new(table.name, drawing.part)
                };
                self.tables.insert(
                    table.name,
                    (
                        minute,
                        drawing.input.puzzle.extras().working_values.values(request, BUDGET).ok(),
                    ),
                );
            }
            let value = match &self.tables[table.name].1 {
                Some(Values::Symbols(symbols)) => symbols.get(cell).and_then(table.in_words),
                Some(Values::Numbers(numbers)) => {
                    numbers.get(cell).map(|number| number.to_string())
                }
                None => None,
            };
            facts.extend(value.map(|value| format!("{}: {value}", table.label)));
        }
        let own = trace.and_then(|(trace, _)| drawing.dearer_route(trace));
        let steps = own
            .or(drawing.route.as_ref())
            .into_iter()
            .flat_map(|route| route.steps())
            .filter(|step| step.point() == cell);
        let visits = steps.map(|step| {
            step.cost().to_string()
                + &step.tool().map_or(String::new(), |tool| format!(" ({tool})"))
        });
        let visits = visits.take(MOST_VISITS).join(", ");
        facts.extend((!visits.is_empty()).then(|| format!("on the route at {visits}")));
        facts
    }
}

/// An entry of a queue as the cells of a row: its state, cost so far, estimate, and their sum.
pub fn describe_entry(Entry { step, estimate, .. }: Entry) -> [String; 4] {
    let state =
        step.point().to_string() + &step.tool().map_or(String::new(), |tool| format!(" {tool}"));
    [
        state,
        step.cost().to_string(),
        estimate.to_string(),
        (step.cost() + u64::from(estimate)).to_string(),
    ]
}
