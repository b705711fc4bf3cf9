//! Which bug in the search gives the program's wrong numbers.
//!
//! A flaw's number depends on the program's order of neighbours and ties. So it is judged only on
//! inputs where every order that we try gives the same number, and those have to be looked for.

use common::Part;
use common::authoring::flawed::{self, Flaw};
use common::authoring::generate::Dice;
use itertools::Itertools;

use super::Stopped;
use super::causes::said;
use super::inquiry::{Attempt, Inquiry};
use super::schedule::Stage;
use crate::diagnose::case::Case;
use crate::printed::{Answer, may_mean_no_route};

/// The orders that must agree on a number.
pub const ORDERS: u32 = 36;
/// Those that must all fail to give the program's number before that counts against a flaw.
const ORDERS_FOR_A_MISS: u32 = 72;
/// The wrong answers that confirm a flaw, and those that are sought.
const LEAST_HITS: usize = 5;
const HITS_SOUGHT: usize = 8;
/// The program's order may be none of ours, so one miss is forgiven for so many hits.
const HITS_TO_A_MISS: usize = 5;
/// A flaw that shows only in some orders is dropped after so many inputs where it might have.
const BLANKS_TO_A_HIT: usize = 8;
/// The inputs that are looked through at most: for a failure, for a first hit, and for a cause.
const INPUTS_FOR_A_FAILURE: usize = 250;
const INPUTS_FOR_A_HIT: usize = 1500;
const INPUTS_FOR_A_CAUSE: usize = 12_000;

/// A flaw's record so far.
#[derive(Clone, Copy)]
pub struct Score {
    pub flaw: Flaw,
    /// The wrong numbers that it has predicted, and the numbers that it has failed to.
    pub hits: usize,
    pub misses: usize,
    /// The inputs where it shows in some orders, and the program was right.
    pub blanks: usize,
}

/// The flaws that may still be the cause in one part.
pub struct Flaws {
    pub part: Part,
    scores: Vec<Score>,
    /// The attempts that they have been held against.
    judged: usize,
}

impl Flaws {
    pub fn new(inquiry: &Inquiry<'_>, part: Part) -> Self {
        let predictor = inquiry.attempts.first().and_then(|it| it.case.input.puzzle.predictor());
        let flaws = predictor.map(|it| it.flaws(part)).unwrap_or_default();
        let scores =
            flaws.into_iter().map(|flaw| Score { flaw, hits: 0, misses: 0, blanks: 0 }).collect();
        Self { part, scores, judged: 0 }
    }

    /// Tries an input on which each flaw would show, and says whether the program failed.
    pub fn expose(inquiry: &mut Inquiry<'_>, part: Part) -> Result<bool, Stopped> {
        let mut flaws = Self::new(inquiry, part).scores.into_iter().map(|it| it.flaw).collect_vec();
        // The others show on most inputs that are large enough.
        flaws.retain(|flaw| flaw.mistake == flawed::KEYS_COLLIDE);
        for case in inputs(inquiry).take(INPUTS_FOR_A_FAILURE) {
            if flaws.is_empty() || !inquiry.schedule.allows(Stage::KnownMistakes) {
                break;
            }
            let shown =
                flaws.extract_if(.., |&mut flaw| shows(&case, flaw, part).is_some()).count();
            if shown > 0 && inquiry.try_generated(&case.text(), Stage::KnownMistakes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs the program on inputs that test the flaws, until one stands alone or none is left.
    pub fn investigate(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
        self.update(inquiry);
        for (seen, case) in inputs(inquiry).take(INPUTS_FOR_A_CAUSE).enumerate() {
            let is_hopeless =
                self.scores.is_empty() || (seen > INPUTS_FOR_A_HIT && self.leader().is_none());
            let is_settled = self.leader().is_some_and(|it| it.hits >= HITS_SOUGHT)
                && self.rivals().next().is_none();
            if is_settled || is_hopeless || !inquiry.schedule.allows(Stage::Causes) {
                break;
            }
            if self.is_telling(&case) {
                inquiry.try_generated(&case.text(), Stage::Causes)?;
                self.update(inquiry);
            }
        }
        Ok(())
    }

    fn is_telling(&self, case: &Case) -> bool {
        let shows = |score: &Score| shows(case, score.flaw, self.part);
        match self.leader().filter(|it| it.hits >= 2) {
            None => self.scores.iter().any(|it| shows(it).is_some()),
            Some(leader) if leader.hits < HITS_SOUGHT => shows(&leader).is_some(),
            Some(leader) => {
                self.rivals().any(|&rival| self.tells_apart(case, [leader.flaw, rival.flaw]))
            }
        }
    }

    /// Whether the orders of one flaw agree on a number that those of the other do not give.
    fn tells_apart(&self, case: &Case, flaws: [Flaw; 2]) -> bool {
        let numbers = |flaw: Flaw, orders: u32, of_interest: &dyn Fn(&[Answer]) -> bool| {
            numbers(case, flaw, self.part, orders, of_interest)
        };
        let [Some(own), Some(other)] = flaws.map(|flaw| numbers(flaw, 1, &|_| true)) else {
            return false;
        };
        let stands_out = |[sure, rival]: [Flaw; 2], number: Answer| {
            numbers(sure, ORDERS, &|all| all.len() == 1).is_some()
                && numbers(rival, ORDERS, &|all| !all.contains(&number)).is_some()
        };
        own != other && (stands_out(flaws, own[0]) || stands_out([flaws[1], flaws[0]], other[0]))
    }

    /// Holds the flaws against the newest attempts: wrong answers first, which rule out the most.
    pub fn update(&mut self, inquiry: &Inquiry<'_>) {
        let part = self.part;
        let attempts =
            inquiry.attempts[self.judged..].iter().filter(|it| !inquiry.is_real_size(&it.case));
        let answered = attempts.filter_map(|it| Some((it, said(inquiry, it, part)?)));
        for (Attempt { case, .. }, said) in
            answered.sorted_by_key(|(it, said)| (*said == it.expected(part), it.case.extent()))
        {
            let is_said =
                |number: &Answer| *number == said || (number.is_none() && may_mean_no_route(said));
            for score in
                self.scores.iter_mut().filter(|_| inquiry.schedule.allows(Stage::Shrinking))
            {
                let flaw = score.flaw;
                // With only two numbers among so many orders, a third is hardly another order's.
                let misses = |all: &[Answer]| all.len() <= 2 && !all.iter().any(is_said);
                if numbers(case, flaw, part, ORDERS_FOR_A_MISS, misses).is_some() {
                    score.misses += 1;
                } else if said != case.right(part)
                    && shows(case, flaw, part).is_some_and(|it| is_said(&it))
                {
                    score.hits += 1;
                } else if flaw.is_all_order && shows(case, flaw, part).is_some() {
                    score.blanks += 1;
                }
            }
            self.scores.retain(|it| {
                it.misses < 2 + it.hits / HITS_TO_A_MISS
                    && it.blanks < BLANKS_TO_A_HIT * (1 + it.hits)
            });
        }
        self.judged = inquiry.attempts.len();
    }

    /// The one with the best record, if any has predicted a wrong answer.
    pub fn leader(&self) -> Option<Score> {
        let standing = self.scores.iter().rev().filter(|it| it.hits > 0);
        standing.max_by_key(|it| it.hits as isize - 3 * it.misses as isize).copied()
    }

    /// Those of other names whose record comes near the leader's.
    pub fn rivals(&self) -> impl Iterator<Item = &Score> {
        let leader = self.leader();
        self.scores.iter().filter(move |it| {
            leader.is_some_and(|leader| {
                it.flaw.mistake != leader.flaw.mistake
                    && 2 * it.hits >= leader.hits
                    && it.misses <= leader.misses + 1
            })
        })
    }

    pub fn confirmed(&self) -> Option<Score> {
        let is_proven = |it: &Score| it.hits >= LEAST_HITS && it.misses * HITS_TO_A_MISS <= it.hits;
        self.leader().filter(is_proven).filter(|_| self.rivals().next().is_none())
    }
}

/// Where a search with this `flaw` goes wrong, in an order that gives what the program `got`.
pub fn misstep(case: &Case, flaw: Flaw, part: Part, got: Answer) -> Option<String> {
    let predictor = case.input.puzzle.predictor()?;
    let (mut graph, mut sound) =
        (predictor.graph(flaw, part), predictor.graph(flaw.mended(), part));
    let gives = |&order: &u32| {
        flawed::search(&mut *graph, flaw, order).is_ok_and(|it| it.map(i128::from) == got)
    };
    let order = (0..ORDERS).find(gives)?;
    flawed::misstep([&mut *graph, &mut *sound], flaw, order)
}

/// Plain fair inputs without end, of the sizes that leave a search room to go wrong.
fn inputs(inquiry: &Inquiry<'_>) -> impl Iterator<Item = Case> + use<> {
    let (day, exercises, mut dice) =
        (inquiry.day, inquiry.exercises, Dice::new(inquiry.options.seed ^ 0xF1A3));
    let sizes = exercises.sizes();
    let sizes = sizes.small[sizes.small.len() / 2..].iter().chain(sizes.medium);
    // Each size takes about as much of the time as any other.
    let cells = |size: &common::Size| size.width * size.height;
    let turns = sizes
        .flat_map(move |size| std::iter::repeat_n(*size, (300 / cells(size)).clamp(1, 8) as usize));
    let is_free = inquiry.built_in.is_none();
    turns
        .filter(move |_| is_free)
        .cycle()
        .map_while(move |size| Case::fair(day, &exercises.fair(size, 0, &mut dice)))
}

/// How many numbers the orders may give on an input that counts. Where the order is all that there
/// is to a flaw, they are the right one and one wrong one.
fn spread(flaw: Flaw) -> usize {
    1 + usize::from(flaw.is_all_order)
}

/// The one wrong number that the `flaw` gives here, if the orders agree on it.
fn shows(case: &Case, flaw: Flaw, part: Part) -> Option<Answer> {
    let right = case.right(part);
    let has_one_wrong = |all: &[Answer]| match *all {
        [only] => flaw.is_all_order || only != right,
        _ => all.len() <= spread(flaw) && all.contains(&right),
    };
    // A look at a few orders spares most inputs the rest. A stuck program would take long to say so.
    let wrong = |orders: u32| {
        numbers(case, flaw, part, orders, has_one_wrong)?
            .into_iter()
            .find(|it| *it != right && it.is_some())
    };
    wrong(3).and_then(|_| wrong(ORDERS))
}

/// The different numbers that so many `orders` give, as long as they stay `of_interest`.
fn numbers(
    case: &Case,
    flaw: Flaw,
    part: Part,
    orders: u32,
    of_interest: impl Fn(&[Answer]) -> bool,
) -> Option<Vec<Answer>> {
    let (mut graph, mut numbers) = (case.input.puzzle.predictor()?.graph(flaw, part), Vec::new());
    for order in 0..orders {
        let number = flawed::search(&mut *graph, flaw, order).ok()?.map(i128::from);
        if !numbers.contains(&number) {
            numbers.push(number);
            of_interest(&numbers).then_some(())?;
        }
    }
    Some(numbers)
}
