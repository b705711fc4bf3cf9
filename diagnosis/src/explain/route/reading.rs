//! How to understand the numbers in a printed route: x,y or row,column, counted from 0 or 1,
//! forward or backward, and so on. Each such way is a *reading*. It is settled by where the route
//! begins and ends, and never by whether the route would then be legal.
//!
//! Between x,y and row,column, these decide: `--order`; the labels `row` and `col`; the route's
//! ends; its own costs, tools or total; or on day 15, its being far cheaper one way than chance
//! allows. Failing those, it is x,y.
//!
//! A route that opens with the start is at minute 0 there, unless its own minutes or total say
//! otherwise. A gap that is listed twice, where day 24's route turns round, is a wait, unless the
//! minutes or the total say otherwise, or each leg is listed by itself. If day 22's tools are not
//! given, the best are assumed, within the route's own minutes.

use std::str::FromStr;

use common::{Part, Point};
use itertools::{Itertools, chain, iproduct};
use mistakes::referee::{Referee, Waypoint};

use super::records::{Printed, Record};
use super::tokens::Field;

/// One way to understand a printed route: which of each step's fields (its numbers and names) are
/// x, y, the cost and the tool, and how its coordinates and its direction relate to ours.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The positions of x and of y among the fields that were printed for a step.
    cell: [usize; 2],
    /// What is added to each printed coordinate to get ours: -1 if the program counts from 1, 1 if
    /// it does not count the wall around the map, and otherwise 0.
    shift: i32,
    is_backward: bool,
    /// Of the cells in which a route may begin, the nearest to where this one does.
    start: Point,
    cost: Option<usize>,
    /// The position of the tool among a step's fields, and, if tools are printed as numbers, their
    /// names from the lowest number up (otherwise an empty list). `None` if no tool is printed.
    tool: Option<(usize, Vec<&'static str>)>,
    /// Whether the step at which the route turns round is printed twice: as the end of one leg of
    /// the journey, and as the start of the next.
    repeats_turns: bool,
    /// Whether the first thing printed is the first step taken, and not the start.
    lacks_start: bool,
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

/// The readings that the text of a route leaves open, the plainest first. They can differ in the
/// order of x and y if the route's ends fit both, in the numbering of tools, and in whether a gap of
/// the valley that is printed once more is a wait.
pub fn open(
    printed: &Printed,
    referee: &dyn Referee,
    part: Part,
    order: Option<Order>,
) -> Vec<Reading> {
    let (records, landmarks, starts) =
        (&printed.records[..], &referee.landmarks(part), referee.starts(part));
    let is_number = |at: usize| records[0].fields[at].number().is_some();
    let pairs = (1..records[0].fields.len()).filter(|&at| is_number(at - 1) && is_number(at));
    let shifts = if referee.has_walls() { [0, 1, -1].as_slice() } else { &[0, -1] };
    let order = order.or(printed.names_row_first.then_some(Order::RowThenColumn));
    let frames = iproduct!(pairs, [false, true], shifts).flat_map(|(at, is_backward, &shift)| {
        [[at - 1, at], [at, at - 1]].map(|cell| Reading {
            cell,
            shift,
            is_backward,
            ..Reading::default()
        })
    });
    let frames = frames.filter(|it| order.is_none_or(|order| order == it.order()));
    let frames = frames.filter_map(|it| {
        let first = it.cell(it.forward(records)[0]);
        Some(Reading { start: *starts.iter().min_by_key(|start| start.distance(first))?, ..it })
    });
    let frames = frames.max_set_by_key(|it| it.fit(records, landmarks));
    let frames = frames.into_iter().unique_by(|it| it.order() == Order::XThenY);
    frames.flat_map(|it| it.completed(records, referee, landmarks)).collect()
}

impl Reading {
    fn cell(&self, record: &Record) -> Point {
        let far = i64::from(i32::MAX / 2);
        let coordinate = |at: usize| record.fields[at].number().unwrap_or(0).clamp(-far, far);
        let [x, y] = self.cell.map(|at| coordinate(at) as i32 + self.shift);
        Point::new(x, y)
    }

    /// The `records` from the start to the goal.
    fn forward<'a>(&self, records: &'a [Record]) -> Vec<&'a Record> {
        if self.is_backward { records.iter().rev().collect() } else { records.iter().collect() }
    }

    /// How well this reading's cells fit a route: how near its ends are to the start and the goal,
    /// and then how many of its steps stay in their cell or move to the next.
    fn fit(&self, records: &[Record], landmarks: &[Point]) -> (u64, usize) {
        let cells = self.forward(records).into_iter().map(|it| self.cell(it)).collect_vec();
        let nearness = |a: Point, b: Point| 2_u64.saturating_sub(a.distance(b));
        let goal = nearness(cells[cells.len() - 1], landmarks[landmarks.len() - 1]);
        let smooth = cells.windows(2).filter(|it| it[0].distance(it[1]) <= 1).count();
        (nearness(cells[0], self.start) + goal, smooth)
    }

    /// This reading, which so far knows only the cells, with each meaning left for all else. A field
    /// that can be a cost or a tool is always read as one, since to ignore it could hide a fault.
    fn completed(
        self,
        records: &[Record],
        referee: &dyn Referee,
        landmarks: &[Point],
    ) -> Vec<Self> {
        let (records, tools) = (self.forward(records), referee.tools());
        let column = |at: usize| records.iter().filter_map(move |it| it.fields[at].number());
        let others = || (0..records[0].fields.len()).filter(|at| !self.cell.contains(at));
        // Only in the valley is every step a minute, and a wait a step.
        let (is_valley, from_start) =
            (referee.has_walls(), self.cell(records[0]).distance(self.start));
        let cost = others().rev().find(|&at| {
            let steps = || column(at).tuple_windows();
            let grows = column(at).all(|it| (0..1 << 40).contains(&it))
                && steps().all(|(a, b)| a <= b)
                && steps().any(|(a, b)| a < b);
            // A field that goes up by one may merely number the steps, and a small one be a tool.
            match grows && steps().all(|(a, b)| a + 1 == b) {
                true => is_valley && (from_start == 0 || column(at).next() != Some(0)),
                false => grows && column(at).any(|it| it > 3),
            }
        });
        let is_numbered = |&at: &usize| {
            let is_small =
                [0..=2, 1..=3].iter().any(|range| column(at).all(|it| range.contains(&it)));
            !tools.is_empty() && Some(at) != cost && is_small
        };
        let numberings = tools.iter().copied().permutations(tools.len());
        let tool =
            match (others().find(|&at| column(at).next().is_none()), others().find(is_numbered)) {
                (Some(at), _) => vec![Some((at, Vec::new()))],
                (_, Some(at)) => numberings.map(|it| Some((at, it))).collect(),
                _ => vec![None],
            };

        // The start is minute 0, unless the route's own minutes say that it has stood there.
        let has_stood =
            (is_valley || !tools.is_empty()) && cost.is_some_and(|at| column(at).next() > Some(0));
        let lacks_start = from_start == 1 || (from_start == 0 && has_stood);
        // Likewise a leg that is listed by itself opens with its start, if the first leg does.
        let repeats_turns = landmarks.len() > 2
            && match cost {
                Some(at) => column(at).tuple_windows().any(|(a, b)| a == b),
                None => !lacks_start && records.iter().filter(|it| it.opens_a_list).count() > 1,
            };
        let ways = |plain: bool, is_open: bool| {
            chain!([plain], (is_open && is_valley && cost.is_none()).then_some(!plain))
        };
        iproduct!(
            ways(repeats_turns, landmarks.len() > 2),
            ways(lacks_start, from_start == 0),
            tool
        )
        .map(|(repeats_turns, lacks_start, tool)| Self {
            cost,
            tool,
            repeats_turns,
            lacks_start,
            ..self
        })
        .collect()
    }

    /// Whether the first coordinate that is printed is x, or else the row.
    pub fn order(&self) -> Order {
        if self.cell[0] < self.cell[1] { Order::XThenY } else { Order::RowThenColumn }
    }

    /// Whether the steps hold costs or tools, which can be checked against the map.
    pub fn has_details(&self) -> bool {
        self.cost.is_some() || self.tool.is_some()
    }

    /// The printed route's steps in our coordinates, from the start, each with its record. If the
    /// program left the start out, that is put first, with no record.
    pub fn waypoints<'a>(
        &self,
        records: &'a [Record],
        landmarks: &[Point],
    ) -> Vec<(Waypoint, Option<&'a Record>)> {
        let tool_numbers =
            records.iter().filter_map(|it| it.fields[self.tool.as_ref()?.0].number());
        let lowest = i64::from(tool_numbers.max() == Some(3));
        let waypoint = |record: &'a Record| {
            let tool = self.tool.as_ref().map(|(at, tools)| match record.fields[*at] {
                Field::Tool(tool) => tool,
                Field::Number(number) => tools[(number - lowest) as usize],
            });
            let cost = self.cost.and_then(|at| Some(record.fields[at].number()? as u64));
            (Waypoint { cell: self.cell(record), cost, tool }, Some(record))
        };
        let mut waypoints = self.forward(records).into_iter().map(waypoint).collect_vec();
        let mut turns = landmarks[1..].iter().filter(|_| self.repeats_turns).peekable();
        waypoints.dedup_by(|(next, _), (last, _)| {
            next == last && turns.next_if_eq(&&last.cell).is_some()
        });
        let start = Waypoint { cell: self.start, cost: self.cost.map(|_| 0), tool: None };
        chain!(self.lacks_start.then_some((start, None)), waypoints).collect()
    }

    /// How the user's route was understood, in words such as "row,column, from the goal backward".
    pub fn describe(&self, referee: &dyn Referee) -> String {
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
            self.lacks_start.then(|| "without the start".to_owned()),
        )
        .join(", ")
    }
}
