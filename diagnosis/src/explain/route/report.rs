//! What is said about a route that was judged: as text, as JSON and as a picture's caption. All
//! three are made from one [`Report`], so a hint has only that to clear of the answer.

use common::Point;
use itertools::chain;
use regex_lite::Regex;
use serde_json::{Value, json};

use super::{Followed, Judgement};
use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph};

pub(super) struct Report {
    pub title: String,
    pub verdict: Verdict,
    /// The right answer, which is itself `None` if the input has no route. `None` in a hint.
    pub right: Option<Option<u64>>,
    pub total: Option<u64>,
    /// The total that the user's program printed beside its route.
    pub own_total: Option<u64>,
    pub is_own_total_wrong: bool,
    pub fault: Option<Fault>,
    /// Whether a route that was judged as part 1's goes where part 2's must.
    pub is_for_part_2: bool,
    /// How the route's numbers were understood, in words, such as "row,column, counted from 1".
    pub reading: String,
    pub rival: Option<Rival>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Best,
    NotBest,
    Illegal,
}

/// The first step at which a route goes wrong.
pub(super) struct Fault {
    index: Option<usize>,
    cell: Point,
    /// How many of the route's steps, up to and including this one, are in its cell.
    visit: usize,
    cost: Option<u64>,
    cause: Cause,
}

#[derive(Clone)]
pub(super) enum Cause {
    /// Holds a clause such as "it moves diagonally".
    Breaks(String),
    /// After this step the `least` total is no longer the `right` one.
    Loses { least: Option<u64>, right: Option<u64> },
}

/// Another way to read the text, under which the route is legal and has another total.
pub(super) struct Rival {
    pub reading: String,
    pub verdict: Verdict,
    pub differs_in_order: bool,
}

impl Report {
    /// This report without any number that could be the answer, which any cost so far could be. If
    /// `steps_are_minutes`, so could a step's index. What is left out never depends on whether it
    /// is the answer, since the gap would then give that away.
    pub fn into_hint(self, steps_are_minutes: bool) -> Self {
        // A cell has no space before its numbers, and what a single step should cost has one digit.
        let costs = Regex::new(r"(minute) \d+| \d\d+").expect("it is valid");
        let fault = self.fault.map(|fault| Fault {
            index: fault.index.filter(|_| !steps_are_minutes),
            cost: None,
            cause: Cause::Breaks(match &fault.cause {
                Cause::Breaks(rule) => costs.replace_all(rule, "$1 …").into_owned(),
                Cause::Loses { .. } => "after it the best total is out of reach".to_owned(),
            }),
            ..fault
        });
        let total = self.total.filter(|_| self.verdict == Verdict::NotBest);
        Self { right: None, total, own_total: None, fault, ..self }
    }
}

impl Verdict {
    /// The verdict on a route with this `total`, which is `None` if the route is illegal.
    pub fn of(total: Option<u64>, right: Option<u64>) -> Self {
        match total {
            None => Self::Illegal,
            _ if total == right => Self::Best,
            _ => Self::NotBest,
        }
    }

    /// Its name in JSON, and its words in a sentence.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Best => ["best", "a best one"],
            Self::NotBest => ["not-best", "legal, but not a best one"],
            Self::Illegal => ["illegal", "illegal"],
        }
    }
}

impl Fault {
    pub fn new(route: &Followed, index: usize, cause: Cause) -> Self {
        let cell = route.waypoints[index].cell;
        let visit = route.waypoints[..=index].iter().filter(|it| it.cell == cell).count();
        Self { index: Some(index), cell, visit, cost: Some(route.walk.costs[index]), cause }
    }

    fn place(&self) -> String {
        match self.index {
            Some(index) => format!("step {index}, {}", self.cell),
            None => format!("{}, on visit {} to that cell", self.cell, self.visit),
        }
    }

    fn rule(&self) -> String {
        match self.cause {
            Cause::Breaks(ref rule) => rule.clone(),
            Cause::Loses { least, right } => {
                format!("after it the least total is {}, not {}", in_words(least), in_words(right))
            }
        }
    }
}

impl Judgement {
    /// The verdict in one line, for a picture of the route.
    pub fn caption(&self) -> String {
        match &self.report.fault {
            Some(fault) => format!("Your route goes wrong at {}: {}", fault.place(), fault.rule()),
            None => "Your route is a best one".to_owned(),
        }
    }

    /// The verdict on the route as JSON. Other programs depend on these fields, so add to them, but
    /// never rename or remove one.
    pub fn json(&self) -> Value {
        let Report { verdict, right, total, own_total, fault, reading, rival, .. } = &self.report;
        let step = fault.as_ref().map(|it| {
            json!({"index": it.index, "x": it.cell.x, "y": it.cell.y, "cost": it.cost, "rule": it.rule()})
        });
        let rival = rival
            .as_ref()
            .map(|it| json!({"reading": it.reading, "verdict": it.verdict.names()[0]}));
        let mut json = json!({
            "verdict": verdict.names()[0],
            "step": step,
            "total": total,
            "own_total": own_total,
            "reading": reading,
            "other_reading": rival,
        });
        if let Some(right) = right {
            json["answer"] = json!(right);
        }
        json
    }

    /// The verdict on the route as text: whether it is legal and the best, where it first goes
    /// wrong, and how its numbers were read.
    pub fn text(&self) -> Vec<Passage> {
        let report = &self.report;
        let own_total =
            report.is_own_total_wrong.then(|| match report.own_total.zip(report.total) {
                Some((own, ours)) => {
                    format!("Your own total is {own}, but this route costs {ours}.")
                }
                None => "Your own total is not what this route costs.".to_owned(),
            });
        let verdict = match (report.verdict, report.total) {
            (Verdict::Best, Some(total)) => format!("legal, and its total of {total} is the best"),
            (_, Some(total)) => format!("legal, but its total of {total} is not the best"),
            (verdict, None) => verdict.names()[1].to_owned(),
        };
        let verdict = format!("{}: the route is {verdict}.", report.title);
        let fault = report.fault.as_ref().map(|fault| {
            let spent = fault.cost.map(|cost| format!(", with {cost} spent")).unwrap_or_default();
            format!("It first goes wrong at {}{spent}: {}.", fault.place(), fault.rule())
        });
        let reading = format!(
            "It was read as {}. Here the start is step 0, and a cell is (x,y) with (0,0) in the top left corner.",
            report.reading
        );
        chain!(own_total, [verdict], fault, self.doubts())
            .map(Paragraph)
            .chain([Detail(reading)])
            .collect()
    }

    /// Sentences on how the route may have been meant otherwise than it was judged.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let part = "It ends at part 2's exit, so it may be a route for part 2.";
        let rival =
            self.report.rival.as_ref().map(|Rival { reading, verdict, differs_in_order }| {
                let remedy = match differs_in_order {
                    true => "give the order, `xy` or `rc`",
                    false => "print each step's minute",
                };
                format!(
                    "Read as {reading}, it would be {}: {remedy}, to settle that.",
                    verdict.names()[1]
                )
            });
        chain!(self.report.is_for_part_2.then(|| part.to_owned()), rival)
    }
}
