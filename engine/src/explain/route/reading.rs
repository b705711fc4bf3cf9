//! The ways in which a route's records can be meant.

use common::Point;
use common::authoring::referee::{Referee, Waypoint};
use itertools::{Itertools, chain, iproduct};

use super::records::Field;

/// What each field of a record is, and how the steps relate to ours.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The fields of x and y.
    cell: [usize; 2],
    /// What is added to each coordinate.
    shift: i32,
    is_backward: bool,
    cost: Option<usize>,
    /// The field of the tool, and if that is a number, the tools from the lowest.
    tool: Option<(usize, Vec<&'static str>)>,
    /// Whether each leg repeats the step that ended the last.
    repeats_turns: bool,
}

fn number(field: Field) -> Option<i64> {
    if let Field::Number(number) = field { Some(number) } else { None }
}

/// Every reading, the most usual first.
///
/// A field that can be a cost or a tool is always read as one. Otherwise leaving it out would make
/// an illegal route legal, and win.
pub fn all(records: &[Vec<Field>], referee: &dyn Referee, turns: bool) -> Vec<Reading> {
    let column = |at: usize| records.iter().map(|it| number(it[at])).collect::<Option<Vec<i64>>>();
    let (columns, tools) = ((0..records[0].len()).map(column).collect_vec(), referee.tools());
    let shifts = if referee.has_walls() { [0, 1, -1].as_slice() } else { &[0, -1] };
    let mut readings = Vec::new();
    for (first, is_backward) in iproduct!(0..columns.len() - 1, [false, true]) {
        let others = || (0..columns.len()).filter(move |at| !(first..first + 2).contains(at));
        let is_a_cost =
            |&at: &usize| columns[at].as_deref().is_some_and(|it| is_a_cost(it, is_backward));
        let cost = others().rev().find(is_a_cost);
        let is_named = |&at: &usize| records.iter().all(|it| number(it[at]).is_none());
        let is_numbered = |&at: &usize| {
            let is_small = |it: &[i64]| {
                [0..=2, 1..=3].iter().any(|range| it.iter().all(|it| range.contains(it)))
            };
            !tools.is_empty() && Some(at) != cost && columns[at].as_deref().is_some_and(is_small)
        };
        let tools = match (others().find(is_named), others().find(is_numbered)) {
            (Some(at), _) => vec![Some((at, Vec::new()))],
            (_, Some(at)) => {
                tools.iter().copied().permutations(tools.len()).map(|it| Some((at, it))).collect()
            }
            _ => vec![None],
        };
        let is_whole = others().all(|at| columns[at].is_some() || is_named(&at));
        // Steps that are numbered one by one have none twice.
        let is_counter = |it: &[i64]| it.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
        let turns = turns && !others().any(|at| columns[at].as_deref().is_some_and(is_counter));
        if is_whole && columns[first].is_some() && columns[first + 1].is_some() {
            let ways =
                iproduct!([false, true], shifts, [[first, first + 1], [first + 1, first]], tools);
            readings.extend(ways.filter(|it| turns || !it.0).map(
                |(repeats_turns, &shift, cell, tool)| Reading {
                    cell,
                    shift,
                    is_backward,
                    cost,
                    tool,
                    repeats_turns,
                },
            ));
        }
    }
    readings
}

/// Whether a column grows along the route, and is not just the steps' numbers.
fn is_a_cost(column: &[i64], is_backward: bool) -> bool {
    let gains = || {
        column
            .windows(2)
            .map(|it| it[1].saturating_sub(it[0]).saturating_mul(if is_backward { -1 } else { 1 }))
    };
    let is_large =
        column.iter().any(|&it| it > 3) && column.iter().all(|it| (0..1 << 40).contains(it));
    is_large
        && gains().all(|gain| gain >= 0)
        && gains().any(|gain| gain != 1)
        && gains().any(|gain| gain > 0)
}

impl Reading {
    /// How likely its fields are to be the coordinates: in how many of a hundred steps the cell
    /// stays or moves to one that touches it. If that is not half, the first two are likeliest.
    pub fn smoothness(&self, records: &[Vec<Field>]) -> usize {
        let is_near = |pair: &&[Vec<Field>]| {
            self.cell.iter().all(|&at| {
                number(pair[0][at])
                    .zip(number(pair[1][at]))
                    .is_some_and(|(a, b)| a.abs_diff(b) <= 1)
            })
        };
        match 100 * records.windows(2).filter(is_near).count() / records.len() {
            smoothness @ 50.. => smoothness,
            _ => usize::from(self.cell.contains(&0)),
        }
    }

    /// The route, and whether its start had been left out.
    pub fn waypoints(&self, records: &[Vec<Field>], landmarks: &[Point]) -> (Vec<Waypoint>, bool) {
        let tool_numbers = || records.iter().filter_map(|it| number(it[self.tool.as_ref()?.0]));
        let lowest = i64::from(tool_numbers().contains(&3));
        let waypoint = |record: &Vec<Field>| {
            let far = i64::from(i32::MAX / 2);
            let [x, y] = self
                .cell
                .map(|at| number(record[at]).unwrap_or(0).clamp(-far, far) as i32 + self.shift);
            let tool = self.tool.as_ref().map(|(at, tools)| match record[*at] {
                Field::Tool(tool) => tool,
                Field::Number(number) => tools[(number - lowest) as usize],
            });
            Waypoint {
                cell: Point::new(x, y),
                cost: self.cost.and_then(|at| Some(number(record[at])? as u64)),
                tool,
            }
        };
        let mut waypoints = records.iter().map(waypoint).collect_vec();
        if self.is_backward {
            waypoints.reverse();
        }
        let mut turns = landmarks[1..].iter().filter(|_| self.repeats_turns).peekable();
        waypoints.dedup_by(|next, last| {
            next.cell == last.cell && turns.next_if_eq(&&last.cell).is_some()
        });

        let lacks_start = waypoints[0].cell.distance(landmarks[0]) == 1;
        let start = Waypoint { cell: landmarks[0], cost: self.cost.map(|_| 0), tool: None };
        (chain!(lacks_start.then_some(start), waypoints).collect(), lacks_start)
    }

    /// Such as "row,column, from the goal backward".
    pub fn describe(&self, referee: &dyn Referee, lacks_start: bool) -> String {
        let tools = self.tool.as_ref().map(|(_, tools)| match tools[..] {
            [] => "with tools".to_owned(),
            _ => format!("with tools numbered {}", tools.iter().join(", ")),
        });
        chain!(
            [if self.cell[0] < self.cell[1] { "x,y" } else { "row,column" }.to_owned()],
            match self.shift {
                1 => Some("without the walls counted".to_owned()),
                -1 => Some("counted from 1".to_owned()),
                _ => None,
            },
            self.is_backward.then(|| "from the goal backward".to_owned()),
            self.cost.map(|_| "with the cost so far".to_owned()),
            tools.or((!referee.tools().is_empty())
                .then(|| "with the best tools for those regions".to_owned())),
            self.repeats_turns.then(|| "with each turn-round twice".to_owned()),
            lacks_start.then(|| "without the start".to_owned()),
        )
        .join(", ")
    }
}
