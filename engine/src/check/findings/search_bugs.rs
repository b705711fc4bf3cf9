//! Which bug in the search gives the program's wrong numbers.
//!
//! A bug's number depends on the program's order of neighbours and ties. So it is judged only on
//! inputs where every order that we try gives the same number, and those have to be looked for.

use std::rc::Rc;

use common::Part;
use common::authoring::search_bugs::{self, SearchBug};
use itertools::Itertools;

use super::candidates::said;
use crate::check::log::{Attempts, Log};
use crate::diagnose::case::Case;
use crate::printed::{Answer, may_mean_no_route};

/// The orders that must agree on a number.
pub const ORDERS: u32 = 36;
/// Those that must all fail to give the program's number before that counts against a bug.
const ORDERS_FOR_A_MISS: u32 = 72;
/// The wrong answers that confirm a bug, and those that are sought.
const LEAST_HITS: usize = 5;
const HITS_SOUGHT: usize = 8;
/// The program's order may be none of ours, so one miss is forgiven for so many hits.
const HITS_TO_A_MISS: usize = 5;
/// A bug that shows only in some orders is dropped after so many inputs where it might have.
const BLANKS_TO_A_HIT: usize = 8;

/// A bug's record so far.
#[derive(Clone)]
pub struct Score {
    pub bug: SearchBug,
    /// The attempts whose wrong numbers it has predicted.
    pub hits: Attempts,
    /// How many numbers it has failed to predict.
    pub misses: usize,
    /// The inputs where it shows in some orders, and the program was right.
    blanks: usize,
}

/// The bugs that may still be the cause in one part.
pub struct SearchBugs {
    pub part: Part,
    scores: Vec<Score>,
    /// The serial number of the first attempt that they have not been tested against.
    next_serial: usize,
}

impl SearchBugs {
    pub fn new(log: &Log, part: Part) -> Self {
        let wrong_rules =
            log.all().first().and_then(|it| it.case.input.puzzle.extras().wrong_rules);
        let bugs = wrong_rules.map(|it| it.search_bugs(part)).unwrap_or_default().into_iter();
        let scores = bugs.map(|bug| Score { bug, hits: Vec::new(), misses: 0, blanks: 0 });
        Self { part, scores: scores.collect(), next_serial: 0 }
    }

    /// The bugs that have not been ruled out.
    pub fn standing(&self) -> impl Iterator<Item = SearchBug> {
        self.scores.iter().map(|it| it.bug)
    }

    /// Whether one bug has all the hits that are sought, and no rival.
    pub fn is_settled(&self) -> bool {
        self.leader().is_some_and(|it| it.hits.len() >= HITS_SOUGHT)
            && self.rivals().next().is_none()
    }

    /// Whether a run on this case could give a bug a hit that it needs, or tell two bugs apart.
    pub fn would_learn_from(&self, case: &Case) -> bool {
        let shows = |score: &Score| shows(case, score.bug, self.part).is_some();
        match self.leader().filter(|it| it.hits.len() >= 2) {
            None => self.scores.iter().any(shows),
            Some(leader) if leader.hits.len() < HITS_SOUGHT => shows(leader),
            Some(leader) => self.rivals().any(|it| self.tells_apart(case, [leader.bug, it.bug])),
        }
    }

    /// Whether the orders of one bug agree on a number that those of the other do not give.
    fn tells_apart(&self, case: &Case, bugs: [SearchBug; 2]) -> bool {
        let numbers = |bug: SearchBug, orders: u32, of_interest: &dyn Fn(&[Answer]) -> bool| {
            numbers(case, bug, self.part, orders, of_interest)
        };
        let [Some(own), Some(other)] = bugs.map(|bug| numbers(bug, 1, &|_| true)) else {
            return false;
        };
        let stands_out = |[sure, rival]: [SearchBug; 2], number: Answer| {
            numbers(sure, ORDERS, &|all| all.len() == 1).is_some()
                && numbers(rival, ORDERS, &|all| !all.contains(&number)).is_some()
        };
        own != other && (stands_out(bugs, own[0]) || stands_out([bugs[1], bugs[0]], other[0]))
    }

    /// Tests the bugs against the log's newest attempts, while it `has_time`. Wrong answers go
    /// first, since they rule out the most.
    pub fn update(&mut self, log: &Log, has_time: &dyn Fn() -> bool) {
        let part = self.part;
        let new =
            log.attempts().filter(|it| it.serial >= self.next_serial && !it.case.is_real_size());
        let answered = new.filter_map(|it| Some((it, said(log, it, part)?)));
        let answered =
            answered.sorted_by_key(|(it, said)| (*said == it.expected(part), it.case.extent()));
        for (attempt, said) in answered.take_while(|_| has_time()) {
            let case = &attempt.case;
            let is_said =
                |number: &Answer| *number == said || (number.is_none() && may_mean_no_route(said));
            for score in self.scores.iter_mut().take_while(|_| has_time()) {
                let bug = score.bug;
                // With only two numbers among so many orders, a third is hardly another order's.
                let misses = |all: &[Answer]| all.len() <= 2 && !all.iter().any(is_said);
                if numbers(case, bug, part, ORDERS_FOR_A_MISS, misses).is_some() {
                    score.misses += 1;
                } else if said != case.right(part)
                    && shows(case, bug, part).is_some_and(|it| is_said(&it))
                {
                    score.hits.push(Rc::clone(attempt));
                } else if bug.is_all_order && shows(case, bug, part).is_some() {
                    score.blanks += 1;
                }
            }
            self.scores.retain(|it| {
                it.misses < 2 + it.hits.len() / HITS_TO_A_MISS
                    && it.blanks < BLANKS_TO_A_HIT * (1 + it.hits.len())
            });
        }
        self.next_serial = log.all().last().map_or(0, |last| last.serial + 1);
    }

    /// The one with the best record, if any has predicted a wrong answer.
    pub fn leader(&self) -> Option<&Score> {
        let standing = self.scores.iter().rev().filter(|it| !it.hits.is_empty());
        standing.max_by_key(|it| it.hits.len() as isize - 3 * it.misses as isize)
    }

    /// The bugs with other names than the leader's that may yet be the cause: those whose record
    /// comes near the leader's, and those that have predicted something and missed less often.
    pub fn rivals(&self) -> impl Iterator<Item = &Score> {
        let leader = self.leader();
        self.scores.iter().filter(move |it| {
            leader.is_some_and(|leader| {
                let comes_near =
                    2 * it.hits.len() >= leader.hits.len() && it.misses <= leader.misses + 1;
                let is_cleaner = !it.hits.is_empty() && it.misses < leader.misses;
                it.bug.mistake != leader.bug.mistake && (comes_near || is_cleaner)
            })
        })
    }

    pub fn confirmed(&self) -> Option<&Score> {
        let is_proven = |it: &&Score| {
            it.hits.len() >= LEAST_HITS && it.misses * HITS_TO_A_MISS <= it.hits.len()
        };
        self.leader().filter(is_proven).filter(|_| self.rivals().next().is_none())
    }
}

/// Where a search with this `bug` goes wrong, in an order that gives what the program `got`.
pub fn misstep(case: &Case, bug: SearchBug, part: Part, got: Answer) -> Option<String> {
    let wrong_rules = case.input.puzzle.extras().wrong_rules?;
    let (mut graph, mut sound) =
        (wrong_rules.model(bug, part), wrong_rules.model(bug.mended(), part));
    let gives = |&order: &u32| {
        search_bugs::search(&mut *graph, bug, order).is_ok_and(|it| it.map(i128::from) == got)
    };
    let order = (0..ORDERS).find(gives)?;
    search_bugs::misstep([&mut *graph, &mut *sound], bug, order)
}

/// How many numbers the orders may give on an input that counts. Where the order is all that there
/// is to a bug, they are the right one and one wrong one.
fn spread(bug: SearchBug) -> usize {
    1 + usize::from(bug.is_all_order)
}

/// The one wrong number that the `bug` gives here, if the orders agree on it.
pub fn shows(case: &Case, bug: SearchBug, part: Part) -> Option<Answer> {
    let right = case.right(part);
    let has_one_wrong = |all: &[Answer]| match *all {
        [only] => bug.is_all_order || only != right,
        _ => all.len() <= spread(bug) && all.contains(&right),
    };
    // A look at a few orders spares most inputs the rest. A stuck program would take long to say so.
    let wrong = |orders: u32| {
        numbers(case, bug, part, orders, has_one_wrong)?
            .into_iter()
            .find(|it| *it != right && it.is_some())
    };
    wrong(3).and_then(|_| wrong(ORDERS))
}

/// The different numbers that so many `orders` give, as long as they stay `of_interest`.
fn numbers(
    case: &Case,
    bug: SearchBug,
    part: Part,
    orders: u32,
    of_interest: impl Fn(&[Answer]) -> bool,
) -> Option<Vec<Answer>> {
    let (mut graph, mut numbers) =
        (case.input.puzzle.extras().wrong_rules?.model(bug, part), Vec::new());
    for order in 0..orders {
        let number = search_bugs::search(&mut *graph, bug, order).ok()?.map(i128::from);
        if !numbers.contains(&number) {
            numbers.push(number);
            of_interest(&numbers).then_some(())?;
        }
    }
    Some(numbers)
}
