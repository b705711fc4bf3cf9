//! Judging the route that a user's program printed: is it legal and the best, and if not, at which
//! step does it go wrong?

mod reading;
mod records;
mod report;
mod tokens;

use std::cmp::Reverse;
use std::ops::Range;

use common::{Budget, Outcome, OverBudget, ParseError, Part, Settings, Text};
use engine::Input;
use itertools::Itertools;
use mistakes::graph_referee::GraphReferee;
use mistakes::referee::{Referee, Walk, Waypoint};
pub use reading::Order;
use reading::Reading;
use records::Printed;
use report::{Cause, Fault, Report, Rival, Verdict};

/// The size limit for a route's file, which is far more than the route of a real input takes.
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
    /// One step of the user's route has another form than the others.
    #[error("line {line}: the step `{step}` does not have the form of the others")]
    OddStep {
        /// The line of the route's file that holds the unreadable step, counted from 1.
        line: usize,
        /// The unreadable step, as the route's file has it.
        step: String,
    },
    /// The file lists moves from one cell to another, and so has most cells twice.
    #[error(
        "line {line}: `{step}` is a move between two cells: print only the cell that each step reaches"
    )]
    Moves {
        /// The line of the route's file that holds the first move, counted from 1.
        line: usize,
        /// That move, as the route's file has it.
        step: String,
    },
    /// The list has `...` in place of some steps. Holds the line of the step before, counted from 1.
    #[error(
        "line {0}: the list was cut short after this: print all of it, in Node with `JSON.stringify`"
    )]
    CutShort(usize),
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
    route: Followed,
    first_bad_step: Option<usize>,
    report: Report,
}

/// A printed route under one reading, followed by the puzzle's rules.
struct Followed {
    reading: Reading,
    waypoints: Vec<Waypoint>,
    /// For each step, the bytes of the user's text that it was read from. `None` for a start that
    /// they left out.
    spans: Vec<Option<Range<usize>>>,
    walk: Walk,
}

impl Judgement {
    /// Judges `route`, the bytes that a user's program printed. No step is added to it. Where the
    /// text can be read in several ways, the plainest is taken unless the route's own costs, tools
    /// or total point to another, and the report names a reading that would change the verdict.
    pub fn new(
        input: &Input,
        route: &[u8],
        RouteQuestion { part, is_hint, order }: RouteQuestion,
        budget: Budget,
    ) -> Result<Self, NoJudgement> {
        let of_the_graph = GraphReferee::new(&*input.puzzle, budget);
        let referee = match (mistakes::known(&*input.puzzle), &of_the_graph) {
            (Some(known), _) if engine::searches(input.day, part) => known as &dyn Referee,
            (None, Some(referee)) => referee,
            _ => return Err(NoJudgement::NoSearch(part)),
        };
        if route.len() > MOST_BYTES {
            return Err(NoJudgement::TooLarge);
        }
        let printed = Printed::read(Text::decode(route)?.source(), referee, part)?;
        let right = match input.outcome(part, Settings::default().with_budget(budget)) {
            Outcome::OverBudget(stop) => return Err(stop.into()),
            outcome => outcome.number(),
        };
        let landmarks = referee.landmarks(part);
        let follow = |reading: Reading| {
            let steps = reading.waypoints(&printed.records, &landmarks).into_iter();
            let (waypoints, spans): (Vec<_>, _) =
                steps.map(|(step, record)| (step, record.map(|it| it.span.clone()))).unzip();
            let walk = referee.walk(part, &waypoints, budget)?;
            Ok::<_, OverBudget>(Followed { reading, waypoints, spans, walk })
        };
        let mut open: Vec<_> =
            reading::open(&printed, referee, part, order).into_iter().map(follow).try_collect()?;
        let support = |it: &Followed| {
            // In the valley even an illegal route has a total, since each step is a minute.
            let total =
                if referee.has_walls() { Some(it.waypoints.len() as u64 - 1) } else { it.total() };
            let agrees = printed.total.is_some() && printed.total == total;
            // The cave's regions are not random: those along one edge are cheaper than the other's.
            let is_no_chance = referee.tools().is_empty()
                && open.iter().any(|other| it.is_far_cheaper_than(other));
            (it.reading.has_details().then(|| it.legal_steps()), agrees, is_no_chance)
        };
        let taken = open.iter().position_min_by_key(|it| Reverse(support(it)));
        let route = open.remove(taken.ok_or(NoJudgement::NoSteps)?);

        let total = route.total();
        let fault = match route.walk.broken.clone() {
            Some(rule) => Some((route.walk.costs.len() - 1, Cause::Breaks(rule))),
            None if total == right => None,
            None => Some(route.first_loss(referee, part, right, budget)?),
        };
        let is_settled = total.is_some() && total == printed.total;
        let rival =
            open.iter().filter(|it| !is_settled && it.total().is_some() && it.total() != total);
        let report = Report {
            title: format!("{}, {part}", input.day.name()),
            verdict: Verdict::of(total, right),
            right: Some(right),
            total,
            own_total: printed.total,
            is_own_total_wrong: total.zip(printed.total).is_some_and(|(ours, own)| ours != own),
            fault: fault.clone().map(|(index, cause)| Fault::new(&route, index, cause)),
            is_for_part_2: fault.is_some() && part == Part::One && route.fits_part_2(referee),
            reading: route.reading.describe(referee),
            rival: rival.min_by_key(|it| it.total()).map(|it| Rival {
                reading: it.reading.describe(referee),
                verdict: Verdict::of(it.total(), right),
                differs_in_order: it.reading.order() != route.reading.order(),
            }),
        };
        let report = if is_hint { report.into_hint(referee.has_walls()) } else { report };
        Ok(Self { route, first_bad_step: fault.map(|(index, _)| index), report })
    }

    /// The steps of the user's route, in our coordinates and from the start. A step has a cost so
    /// far if the route is legal up to there, or if the user's file gave one.
    pub fn steps(&self) -> impl Iterator<Item = Waypoint> {
        let cost = |index: usize| self.route.walk.costs.get(index).copied();
        let steps = self.route.waypoints.iter().enumerate();
        steps.map(move |(index, &step)| Waypoint { cost: cost(index).or(step.cost), ..step })
    }

    /// The index of the first illegal step, or in a legal route, of the first step after which the
    /// best total is out of reach. The start is step 0. `None` if the route is a best one.
    pub fn first_bad_step(&self) -> Option<usize> {
        self.first_bad_step
    }

    /// The bytes of the user's text that hold the first bad step, if there is such a step.
    pub fn first_bad_span(&self) -> Option<Range<usize>> {
        self.route.spans[self.first_bad_step?].clone()
    }
}

impl Followed {
    /// The total cost of the route, or `None` if the route is illegal.
    fn total(&self) -> Option<u64> {
        self.walk.costs.last().copied().filter(|_| self.walk.broken.is_none())
    }

    /// How many steps keep to the rules, with one more if the route also ends as it must.
    fn legal_steps(&self) -> usize {
        let Walk { costs, broken, ends_early } = &self.walk;
        costs.len() - 1 + usize::from(*ends_early) + 2 * usize::from(broken.is_none())
    }

    /// Whether this costs less than `other`, as far as both go, by more than chance can explain. A
    /// search keeps to cheap cells, and with x and y mixed up its route meets cells at random. The
    /// totals of n random risks differ with a standard deviation of under 4√n, and three of those
    /// are asked for.
    fn is_far_cheaper_than(&self, other: &Self) -> bool {
        let steps = self.walk.costs.len().min(other.walk.costs.len());
        let saving = other.walk.costs[steps - 1].saturating_sub(self.walk.costs[steps - 1]);
        saving > 3 * (16 * steps as u64).isqrt()
    }

    /// Whether the route visits all that part 2 asks for, where that differs from part 1.
    fn fits_part_2(&self, referee: &dyn Referee) -> bool {
        let (landmarks, mut cells) =
            (referee.landmarks(Part::Two), self.waypoints.iter().map(|it| it.cell));
        landmarks != referee.landmarks(Part::One)
            && cells.clone().next_back() == landmarks.last().copied()
            && landmarks.iter().all(|landmark| cells.contains(landmark))
    }

    /// The index of the first step after which the `right` total is out of reach. Once it is out of
    /// reach it stays so, which lets bisection find that step.
    fn first_loss(
        &self,
        referee: &dyn Referee,
        part: Part,
        right: Option<u64>,
        budget: Budget,
    ) -> Result<(usize, Cause), OverBudget> {
        // Where there is a choice of starts, the first step may be the wrong one already.
        if referee.starts(part).len() > 1 {
            let least = referee.least_total(part, &self.waypoints[..1], budget)?;
            if least != right {
                return Ok((0, Cause::Loses { least, right }));
            }
        }
        let (mut kept, mut lost) = (0, (self.waypoints.len() - 1, self.total()));
        while kept + 1 < lost.0 {
            // A route may stray without limit, and a search from far away is dear. So no step is
            // tried that is more than twice as far along as one that is known to be good.
            let middle = kept.midpoint(lost.0).min(2 * kept + 1);
            match referee.least_total(part, &self.waypoints[..=middle], budget)? {
                least if least == right => kept = middle,
                least => lost = (middle, least),
            }
        }
        Ok((lost.0, Cause::Loses { least: lost.1, right }))
    }
}
