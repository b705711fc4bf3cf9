//! The ways to understand the numbers in a printed route: x,y or row,column, counted from 0 or 1,
//! forward or backward, and so on. Each such way is a *reading*. A *record* is what was printed for
//! one step, and its *fields* are the numbers and the tool in it.

use std::str::FromStr;

use common::Point;
use common::authoring::referee::{Referee, Waypoint};
use itertools::{Itertools, chain, iproduct};

use super::records::Field;

/// One way to understand a printed route: which of each step's fields (its numbers and names) are
/// x, y, the cost and the tool, and how its coordinates and its direction relate to ours.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The positions of x and of y among the fields that were printed for a step.
    cell: [usize; 2],
    /// What is added to each printed coordinate to get ours: -1 if the program counts from 1, 1 if
    /// it does not count the wall around the map, and otherwise 0.
    shift: i32,
    is_backward: bool,
    cost: Option<usize>,
    /// The position of the tool among a step's fields, and, if tools are printed as numbers, their
    /// names from the lowest number up (otherwise an empty list). `None` if no tool is printed.
    tool: Option<(usize, Vec<&'static str>)>,
    /// Whether the step at which the route turns round is printed twice: as the end of one leg of
    /// the journey, and as the start of the next.
    repeats_turns: bool,
    /// Whether a printed route that begins in the start's cell means a wait there, not the start.
    opens_with_a_wait: bool,
}

/// In which order a program prints a cell's two coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The column, and then the row.
    XThenY,
    /// The row, and then the column.
    RowThenColumn,
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "xy" => Ok(Self::XThenY),
            "rc" => Ok(Self::RowThenColumn),
            _ => Err("give `xy` for x,y, or `rc` for row,column"),
        }
    }
}

fn number(field: Field) -> Option<i64> {
    if let Field::Number(number) = field { Some(number) } else { None }
}

/// Every way to understand `records`, the fields printed for each step, with the most usual way
/// first. `turns` says whether the route has several legs, and so turns round.
///
/// A field that can be a cost or a tool is always read as one. Otherwise a reading that ignored the
/// field could make an illegal route legal, and would be chosen for that.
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
                    opens_with_a_wait: false,
                },
            ));
        }
    }
    // Only in the valley may a route stand still. One that counts its minutes from 0 has its start.
    let counts_from_0 = |it: &Reading| {
        let first = &records[if it.is_backward { records.len() - 1 } else { 0 }];
        (0..first.len()).any(|at| !it.cell.contains(&at) && first[at] == Field::Number(0))
    };
    let waiting = readings.iter().filter(|it| referee.has_walls() && !counts_from_0(it));
    let waiting = waiting.map(|it| Reading { opens_with_a_wait: true, ..it.clone() }).collect_vec();
    [readings, waiting].concat()
}

/// Whether `column`, which is one field's value at every step, looks like the cost so far: it grows
/// along the route, and does not just number the steps. `is_backward` means that the route is
/// listed from the goal.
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
    /// A score for how likely it is that the right printed numbers are taken for x and y. It is the
    /// percentage of steps that stay in their cell or move to a touching one. If that is under 50,
    /// the score is 1 if the coordinates come first in each step, and otherwise 0.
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

    /// Whether the first coordinate that is printed is x, or else the row.
    pub fn order(&self) -> Order {
        if self.cell[0] < self.cell[1] { Order::XThenY } else { Order::RowThenColumn }
    }

    /// The printed route's steps in our coordinates, from the start, each with its index in
    /// `records`. If the program left the start out, that is put first, with no index.
    pub fn waypoints(
        &self,
        records: &[Vec<Field>],
        landmarks: &[Point],
    ) -> Vec<(Waypoint, Option<usize>)> {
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
        let mut waypoints = records.iter().map(waypoint).zip((0..).map(Some)).collect_vec();
        if self.is_backward {
            waypoints.reverse();
        }
        let mut turns = landmarks[1..].iter().filter(|_| self.repeats_turns).peekable();
        waypoints.dedup_by(|(next, _), (last, _)| {
            next.cell == last.cell && turns.next_if_eq(&&last.cell).is_some()
        });

        let lacks_start = waypoints[0].0.cell.distance(landmarks[0]) == 1
            || (self.opens_with_a_wait && waypoints[0].0.cell == landmarks[0]);
        let start = Waypoint { cell: landmarks[0], cost: self.cost.map(|_| 0), tool: None };
        chain!(lacks_start.then_some((start, None)), waypoints).collect()
    }

    /// How the user's route was understood, in words such as "row,column, from the goal backward".
    pub fn describe(&self, referee: &dyn Referee, lacks_start: bool) -> String {
        let tools = self.tool.as_ref().map(|(_, tools)| match tools[..] {
            [] => "with tools".to_owned(),
            _ => format!("with tools numbered {}", tools.iter().join(", ")),
        });
        chain!(
            [if self.order() == Order::XThenY { "x,y" } else { "row,column" }.to_owned()],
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
