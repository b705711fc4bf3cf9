//! Judging the route that a user's program printed: is it legal and the best, and if not, at which
//! step does it go wrong?

mod reading;
mod records;

use std::cmp::Reverse;
use std::iter::repeat;
use std::ops::Range;

use common::authoring::referee::{Referee, Walk, Waypoint};
use common::{Budget, Outcome, OverBudget, ParseError, Part, Settings, Text};
use itertools::Itertools;
pub use reading::Order;
use serde_json::{Value, json};

use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph};
use crate::{Input, words};

/// The size limit for a route's file, which is far more than the route of a real input takes. The
/// file is gone through once for each of the many ways in which its numbers could be meant.
const MOST_BYTES: usize = 2 << 20;

/// Why a route cannot be judged.
#[derive(Debug, thiserror::Error)]
pub enum NoJudgement {
    /// This part has no route, because it is not a search: day 22's part 1 is a sum.
    #[error("{0} of this puzzle has no route to judge")]
    NoSearch(Part),
    /// The route's file could not be decoded as text.
    #[error(transparent)]
    NoText(#[from] ParseError),
    /// The route's file is larger than the limit of 2 MiB.
    #[error("too large: the limit is 2 MiB for a route")]
    TooLarge,
    /// No steps of a route were found in the file's text.
    #[error(
        "no route was found in it: give one step a line, such as `3,1`, or a list such as `[(0, 0), (1, 0)]`"
    )]
    NoSteps,
    /// One step of the user's route has more or fewer numbers and tool names than the others.
    #[error(
        "line {line}: the step `{step}` cannot be read like the others: it has more or fewer numbers and tools"
    )]
    OddStep {
        /// The line of the route's file that holds the unreadable step, counted from 1.
        line: usize,
        /// The unreadable step, as the route's file has it.
        step: String,
    },
    /// The puzzle is so large that a search needed to judge the route ran over budget.
    #[error("judging it is {0}")]
    OverBudget(#[from] OverBudget),
}

/// The options for judging a user's route: its part, and whether they want only a hint.
#[derive(Clone, Copy, Debug)]
pub struct RouteQuestion {
    /// The part that the route is for.
    pub part: Part,
    /// Whether the user wants only a hint, which must not give the right answer away.
    pub is_hint: bool,
    /// The order of each step's coordinates, or `None` to find that out.
    pub order: Option<Order>,
}

/// The verdict on a user's route: whether it is legal and the best, and where it first goes wrong.
pub struct Judgement {
    title: String,
    /// The right answer, which is the cost of a best route, or `None` if the input has no route.
    right: Option<u64>,
    is_hint: bool,
    /// How the route's numbers were understood, in words, such as "row,column, counted from 1".
    reading: String,
    /// For each step, the bytes of the user's text that it was read from. `None` if we added it.
    spans: Vec<Option<Range<usize>>>,
    /// Whether the first step that the user wrote is in the cell where the puzzle starts.
    has_start: bool,
    waypoints: Vec<Waypoint>,
    walk: Walk,
    /// For a route that is legal but not the best: the index of the first step after which the best
    /// total is out of reach, and the least total still possible then (`None` if the goal cannot be
    /// reached). `None` for a best route, and for an illegal one.
    loss: Option<(usize, Option<u64>)>,
}

impl Judgement {
    /// Judges `route`, the bytes that a user's program printed. They can be read in several ways,
    /// such as x,y or row,column. The reading that stays legal longest is taken. Of several that do,
    /// it is the one that is cheapest, or that could still end cheapest where it breaks a rule.
    pub fn new(
        input: &Input,
        route: &[u8],
        RouteQuestion { part, is_hint, order }: RouteQuestion,
        budget: Budget,
    ) -> Result<Self, NoJudgement> {
        let referee = input.puzzle.extras().referee.filter(|_| crate::searches(input.day, part));
        let referee = referee.ok_or(NoJudgement::NoSearch(part))?;
        if route.len() > MOST_BYTES {
            return Err(NoJudgement::TooLarge);
        }
        let right = match input.outcome(part, Settings::default().with_budget(budget)) {
            Outcome::OverBudget(stop) => return Err(stop.into()),
            outcome => outcome.number(),
        };
        let (text, landmarks) = (Text::decode(route)?, referee.landmarks(part));
        let cuts = records::cuts(text.source(), referee).map_err(|odd| NoJudgement::OddStep {
            line: text.source()[..odd.start].matches('\n').count() + 1,
            step: words::shorten(&text.source()[odd], 40),
        })?;
        let readings = cuts
            .iter()
            .flat_map(|it| repeat(it).zip(reading::all(&it.records, referee, landmarks.len() > 2)));
        let readings = readings.filter(|(_, it)| order.is_none_or(|order| order == it.order()));

        let mut longest: Vec<Self> = Vec::new();
        for (cut, reading) in readings.max_set_by_key(|(cut, it)| it.smoothness(&cut.records)) {
            let (waypoints, records): (Vec<_>, Vec<_>) =
                reading.waypoints(&cut.records, &landmarks).into_iter().unzip();
            let this = Self {
                title: format!("{}, {part}", input.day.name()),
                right,
                is_hint,
                reading: reading.describe(referee, records[0].is_none()),
                spans: records.iter().map(|&record| Some(cut.spans[record?].clone())).collect(),
                has_start: waypoints[usize::from(records[0].is_none())].cell == landmarks[0],
                walk: referee.walk(part, &waypoints, budget)?,
                waypoints,
                loss: None,
            };
            longest.push(this);
            longest = longest.into_iter().max_set_by_key(Self::merit);
        }
        let is_a_tie = longest.len() > 1;
        let outlook = |it: &Self| {
            let legal = &it.waypoints[..it.walk.costs.len() - 1];
            let is_due = is_a_tie && it.walk.broken.is_some() && !legal.is_empty();
            is_due.then(|| {
                referee.least_total(part, legal, budget).ok().flatten().unwrap_or(u64::MAX)
            })
        };
        let different =
            longest.into_iter().unique_by(|it| it.waypoints.iter().map(|it| it.cell).collect_vec());
        let mut best = different.min_by_key(outlook).ok_or(NoJudgement::NoSteps)?;
        if best.walk.broken.is_none() && best.total() != right {
            best.loss = Some(best.first_loss(referee, part, budget)?);
        }
        Ok(best)
    }

    fn merit(&self) -> impl Ord + use<> {
        let Walk { costs, broken, ends_early } = &self.walk;
        let is_legal = broken.is_none();
        let legal = &self.spans[..costs.len() - usize::from(!is_legal && !ends_early)];
        // Only the steps that the user wrote count.
        let legal_steps = legal.iter().flatten().count();
        (is_legal, self.has_start, if is_legal { 0 } else { legal_steps }, Reverse(self.total()))
    }

    /// The total cost of the user's route, or `None` if the route is illegal.
    fn total(&self) -> Option<u64> {
        self.walk.costs.last().copied().filter(|_| self.walk.broken.is_none())
    }

    /// The index of the first step after which the best total is out of reach, and the least total
    /// still possible then (`None` if the goal cannot be reached). Once the best is out of reach it
    /// stays so, which lets bisection find that step.
    fn first_loss(
        &self,
        referee: &dyn Referee,
        part: Part,
        budget: Budget,
    ) -> Result<(usize, Option<u64>), OverBudget> {
        let (mut kept, mut lost) = (0, (self.waypoints.len() - 1, self.total()));
        while kept + 1 < lost.0 {
            let middle = kept.midpoint(lost.0);
            match referee.least_total(part, &self.waypoints[..=middle], budget)? {
                least if least == self.right => kept = middle,
                least => lost = (middle, least),
            }
        }
        Ok(lost)
    }

    /// The index of the route's first wrong step, and a clause that says what is wrong with it.
    /// `None` if the route is legal and the best.
    fn fault(&self) -> Option<(usize, String)> {
        let illegal = self.walk.broken.clone().map(|rule| (self.walk.costs.len() - 1, rule));
        illegal.or(self.loss.map(|(index, least)| match self.is_hint {
            true => (index, "after it the best total is out of reach".to_owned()),
            false => (
                index,
                format!(
                    "after it the least total is {}, not {}",
                    in_words(least),
                    in_words(self.right)
                ),
            ),
        }))
    }

    /// The steps of the user's route, in our coordinates and from the start. A step has a cost so
    /// far if the route is legal up to there, or if the user's file gave one.
    pub fn steps(&self) -> impl Iterator<Item = Waypoint> {
        let cost = |index: usize| self.walk.costs.get(index).copied();
        let steps = self.waypoints.iter().enumerate();
        steps.map(move |(index, &step)| Waypoint { cost: cost(index).or(step.cost), ..step })
    }

    /// The index of the first illegal step, or in a legal route, of the first step after which the
    /// best total is out of reach. The start is step 0. `None` if the route is a best one.
    pub fn first_bad_step(&self) -> Option<usize> {
        self.fault().map(|(index, _)| index)
    }

    /// The bytes of the user's text that hold the first bad step, if there is such a step.
    pub fn first_bad_span(&self) -> Option<Range<usize>> {
        self.spans[self.first_bad_step()?].clone()
    }

    /// The verdict in one line, for a picture of the route.
    pub fn caption(&self) -> String {
        match self.fault() {
            Some((index, rule)) => {
                format!(
                    "Your route goes wrong at step {index}, {}: {rule}",
                    self.waypoints[index].cell
                )
            }
            None => "Your route is a best one".to_owned(),
        }
    }

    /// The verdict on the route as JSON. Other programs depend on these fields, so add to them, but
    /// never rename or remove one.
    pub fn json(&self) -> Value {
        let step = self.fault().map(|(index, rule)| {
            let (cell, cost) = (self.waypoints[index].cell, self.walk.costs[index]);
            json!({"index": index, "x": cell.x, "y": cell.y, "cost": cost, "rule": rule})
        });
        let verdict = match (&self.walk.broken, self.loss) {
            (Some(_), _) => "illegal",
            (_, Some(_)) => "not-best",
            _ => "best",
        };
        // A best route's total is the answer.
        let total = self.total().filter(|_| !self.is_hint || self.loss.is_some());
        let mut json =
            json!({"verdict": verdict, "step": step, "total": total, "reading": self.reading});
        if !self.is_hint {
            json["answer"] = json!(self.right);
        }
        json
    }

    /// The verdict on the route as text: whether it is legal and the best, where it first goes
    /// wrong, and how its numbers were read.
    pub fn text(&self) -> Vec<Passage> {
        let verdict = match (self.total(), self.loss) {
            (None, _) => "the route is illegal.".to_owned(),
            (Some(_), None) if self.is_hint => "the route is a best one.".to_owned(),
            (Some(_), Some(_)) if self.is_hint => {
                "the route is legal, but is not a best one.".to_owned()
            }
            (Some(total), None) => {
                format!("the route is legal, and its total of {total} is the best.")
            }
            (Some(total), Some(_)) => {
                format!("the route is legal, but its total of {total} is not the best.")
            }
        };
        let fault = self.fault().map(|(index, rule)| {
            let (cell, cost) = (self.waypoints[index].cell, self.walk.costs[index]);
            // A route that goes wrong only at its very end has spent the answer by then.
            let spent = if self.is_hint { String::new() } else { format!(", with {cost} spent") };
            Paragraph(format!("It first goes wrong at step {index}, {cell}{spent}: {rule}."))
        });
        let reading = format!(
            "It was read as {}. Here the start is step 0, and a cell is (x,y) with (0,0) in the top left corner.",
            self.reading
        );
        [Paragraph(format!("{}: {verdict}", self.title))]
            .into_iter()
            .chain(fault)
            .chain([Detail(reading)])
            .collect()
    }
}
