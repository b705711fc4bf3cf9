//! The facts that are shown when the user points at a cell of the map.

use std::collections::HashMap;

use common::scene::{Moment, Scene};
use common::{Budget, Point, Route, Size};
use engine::draw::Drawing;
use itertools::Itertools;
use mistakes::values::{Choice, Request, Values};

/// The most states that may be expanded to work out one table of values, such as the cells' costs.
/// Pointing at a cell must be quick, so a table that needs more is left out of the cell's facts.
const BUDGET: Budget = Budget::new(250_000);
/// A route may visit a cell many times. Pointing at the cell lists at most this many of the visits.
const MOST_VISITS: usize = 4;

/// Describes the map cell that the user points at. It looks the cell up in the day's tables of
/// values, such as its costs, and keeps each table so as not to work it out again.
#[derive(Default)]
pub struct Pointer {
    /// Tables of a value for each map cell, such as its cost, cached by name. Each has its minute
    /// (0 if it never changes), and its values, or `None` if working them out went over budget.
    tables: HashMap<&'static str, (u64, Option<Values>)>,
}

impl Pointer {
    /// Short facts about `cell` as `scene` shows it at `moment`: its coordinates, its value in each
    /// of the day's tables, and the cost so far each time that the route visits it.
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
        for table in mistakes::tables(drawing.input.day) {
            let minute = match table.varies_by.contains(&Choice::Minute) {
                true if !has_minute => continue,
                true => minute,
                false => 0,
            };
            let size = Some(Size::new(corner.x as u32 + 1, corner.y as u32 + 1));
            let request =
                Request { minute: Some(minute), size, ..Request::new(table.name, drawing.part) };
            let Some(working_values) = mistakes::known(&*drawing.input.puzzle) else { break };
            if self.tables.get(table.name).is_none_or(|&(known, _)| known != minute) {
                self.tables
                    .insert(table.name, (minute, working_values.values(request, BUDGET).ok()));
            }
            let value = match &self.tables[table.name].1 {
                Some(Values::Symbols(symbols)) => symbols.get(cell).and_then(table.in_words),
                Some(Values::Numbers(numbers)) => {
                    numbers.get(cell).map(|number| number.to_string())
                }
                None => None,
            };
            let value = working_values.in_full(request, cell).or(value);
            facts.extend(value.map(|value| format!("{}: {value}", table.label)));
        }
        let route = trace.map_or(drawing.route.as_ref(), |(trace, _)| drawing.route_of(trace));
        let steps = route.into_iter().flat_map(Route::steps).filter(|step| step.point() == cell);
        let mut visits = steps.map(|step| {
            step.cost().to_string()
                + &step.tool().map_or(String::new(), |tool| format!(" ({tool})"))
        });
        let listed = visits.by_ref().take(MOST_VISITS).join(", ");
        let more = Some(visits.count()).filter(|&more| more > 0);
        let more = more.map(|more| format!(", and {more} more")).unwrap_or_default();
        facts.extend((!listed.is_empty()).then(|| format!("on the route at {listed}{more}")));
        facts
    }
}
