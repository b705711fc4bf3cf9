//! What there is to say about the cell that somebody points at.

use std::collections::HashMap;

use common::authoring::values::{Choice, Request, Values};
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
    /// A few facts about a `cell` of a map that ends at `corner`, at a `minute` if the map moves.
    pub fn describe(
        &mut self,
        drawing: &Drawing<'_>,
        corner: Point,
        cell: Point,
        minute: u64,
    ) -> Vec<String> {
        let mut facts = vec![cell.to_string()];
        for table in drawing.input.day.tables() {
            let minute = if table.varies_by.contains(&Choice::Minute) { minute } else { 0 };
            if self.tables.get(table.name).is_none_or(|&(known, _)| known != minute) {
                let size = Some(Size::new(corner.x as u32 + 1, corner.y as u32 + 1));
                let request = Request {
                    minute: Some(minute),
                    size,
                    ..Request::new(table.name, drawing.part)
                };
                self.tables.insert(
                    table.name,
                    (minute, drawing.input.puzzle.values(request, BUDGET).ok()),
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
        let steps = drawing
            .route
            .iter()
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
