//! Finding which search bug, such as `visited-when-queued`, gives the wrong numbers that the user's
//! program prints.
//!
//! The number that a buggy search gives depends on its *order*: which neighbour it tries first, and
//! how it breaks ties. The program's order is unknown, so each bug is simulated in many orders, and
//! judged only on inputs where those orders agree. Such inputs have to be looked for.
//!
//! A *hit* is an input on which the bug predicts the program's wrong number. A *miss* is an input
//! on which the bug cannot account for what the program printed.

use std::cmp::Reverse;
use std::rc::Rc;

use common::Part;
use mistakes::search_bugs::{self, SearchBug};

use super::candidates::said;
use crate::check::log::{Attempt, Attempts, Log};
use crate::diagnose::case::Case;
use crate::printed::{Answer, may_mean_no_route};

/// How many orders (ways to choose among neighbours and to break ties) a search bug is simulated
/// in, to predict a wrong number. The prediction stands only if they all give that same number,
/// since the order of the user's program is unknown. For a bug that shows only in some orders, the
/// rest may give the right answer instead.
pub const ORDERS: u32 = 36;
/// How many orders (ways to choose among neighbours and to break ties) a search bug is simulated in
/// before an input counts against it as a *miss*. It is a miss only if none of these orders gives
/// the number that the user's program printed, and they give at most two different numbers. With
/// more variety than that, an order that was not tried might well give the program's number.
const ORDERS_FOR_A_MISS: u32 = 72;
/// The fewest *hits* with which a search bug can be confirmed. A hit is an input on which the bug
/// predicts exactly the wrong number that the user's program printed.
const LEAST_HITS: usize = 5;
/// How many of the program's wrong answers the leading search bug must predict before the check
/// stops looking for more. This is more than the `LEAST_HITS` that can confirm a bug, which will do
/// if the time or the inputs run out.
const HITS_SOUGHT: usize = 8;
/// A search bug is forgiven one *miss* (a number of the user's program that it cannot account for)
/// for every this many *hits* (wrong numbers that it predicts), since the program may try
/// neighbours and break ties in an order that is not simulated. A bug with one miss more than is
/// forgiven stays in the running but cannot be confirmed. With two more, it is ruled out.
const HITS_TO_A_MISS: usize = 5;
/// A search bug that shows only in some orders of neighbours and ties is ruled out once it has this
/// many *blanks*: inputs on which it could have given a wrong number, but the user's program did
/// not print that number. Each wrong number that the bug does predict allows it this many more.
const BLANKS_TO_A_HIT: usize = 8;

/// How well one search bug has predicted the numbers of the user's program so far.
#[derive(Clone)]
pub struct Score {
    pub bug: SearchBug,
    /// The attempts in which the program printed exactly the wrong number that this bug predicts.
    pub hits: Attempts,
    /// On how many inputs the program printed a number that this bug gave in no simulated order.
    pub misses: usize,
    /// For a bug that shows only in some orders of neighbours and ties, the number of inputs on
    /// which it could have given a wrong number, but the program did not print that number.
    blanks: usize,
}

/// The search bugs that may still be the cause of the program's wrong answers to one part, each
/// with its record of predictions.
pub struct SearchBugs {
    pub part: Part,
    scores: Vec<Score>,
    /// The serial number of the first logged run of the program that has not been looked at yet.
    next_serial: usize,
    /// The logged runs that search bugs have yet to be scored on, each with the program's answer.
    waiting: Vec<(Rc<Attempt>, Answer)>,
}

impl SearchBugs {
    pub fn new(log: &Log, part: Part) -> Self {
        let known = log.all().first().and_then(|it| mistakes::known(&*it.case.input.puzzle));
        let bugs = known.map(|it| it.search_bugs(part)).unwrap_or_default().into_iter();
        let scores = bugs.map(|bug| Score { bug, hits: Vec::new(), misses: 0, blanks: 0 });
        Self { part, scores: scores.collect(), next_serial: 0, waiting: Vec::new() }
    }

    /// The search bugs that the program's answers have not ruled out.
    pub fn standing(&self) -> impl Iterator<Item = SearchBug> {
        self.scores.iter().map(|it| it.bug)
    }

    /// Whether testing can stop: the leading search bug has predicted `HITS_SOUGHT` of the
    /// program's wrong answers, and no other bug rivals it.
    pub fn is_settled(&self) -> bool {
        self.leader().is_some_and(|it| it.hits.len() >= HITS_SOUGHT)
            && self.rivals().next().is_none()
    }

    /// Whether running the program on this `case` is worth the time: a search bug that needs more
    /// evidence predicts a wrong answer for it, or it tells the leading bug from a rival.
    pub fn would_learn_from(&self, case: &Case) -> bool {
        let shows = |score: &Score| shows(case, score.bug, self.part).is_some();
        match self.leader().filter(|it| it.hits.len() >= 2) {
            None => self.scores.iter().any(shows),
            Some(leader) if leader.hits.len() < HITS_SOUGHT => shows(leader),
            Some(leader) => self.rivals().any(|it| self.tells_apart(case, [leader.bug, it.bug])),
        }
    }

    /// Whether a run on this `case` could tell two search `bugs` apart: one of them gives the same
    /// number in every simulated order of neighbours and ties, and the other never gives that
    /// number.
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

    /// Scores the search bugs against the attempts logged since the last update, and drops the bugs
    /// that are ruled out. Inputs of real size are skipped. Attempts that are left when `has_time`
    /// turns false wait for the next update. Wrong answers go first, since they rule out the most.
    pub fn update(&mut self, log: &Log, has_time: &dyn Fn() -> bool) {
        let part = self.part;
        let new =
            log.attempts().filter(|it| it.serial >= self.next_serial && !it.case.is_real_size());
        self.waiting.extend(new.filter_map(|it| Some((Rc::clone(it), said(log, it, part)?))));
        self.waiting
            .sort_by_key(|(it, said)| Reverse((*said == it.expected(part), it.case.extent())));
        while let Some((attempt, said)) = self.waiting.pop_if(|_| has_time()) {
            let case = &attempt.case;
            let is_said =
                |number: &Answer| *number == said || (number.is_none() && may_mean_no_route(said));
            for score in &mut self.scores {
                let bug = score.bug;
                // If so many orders give at most two numbers, another order will hardly give a
                // third.
                let misses = |all: &[Answer]| all.len() <= 2 && !all.iter().any(is_said);
                if numbers(case, bug, part, ORDERS_FOR_A_MISS, misses).is_some() {
                    score.misses += 1;
                } else if said != case.right(part)
                    && shows(case, bug, part).is_some_and(|it| is_said(&it))
                {
                    score.hits.push(Rc::clone(&attempt));
                } else if bug.needs_unlucky_order && shows(case, bug, part).is_some() {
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

    /// The search bug with the best record, or `None` if no remaining bug has predicted a wrong
    /// answer. Each wrong answer that a bug predicted scores 1, and each number that it missed
    /// costs 3.
    pub fn leader(&self) -> Option<&Score> {
        let standing = self.scores.iter().rev().filter(|it| !it.hits.is_empty());
        standing.max_by_key(|it| it.hits.len() as isize - 3 * it.misses as isize)
    }

    /// The search bugs that may yet be the cause instead of the leading one. A rival has another
    /// name, and either has predicted at least half as many wrong answers with at most one miss
    /// more, or has predicted some and missed less often.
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

    /// The leading search bug, if it has predicted at least `LEAST_HITS` of the program's wrong
    /// answers, has no more misses than are forgiven, and has no rival.
    pub fn confirmed(&self) -> Option<&Score> {
        let is_proven = |it: &&Score| {
            it.hits.len() >= LEAST_HITS && it.misses * HITS_TO_A_MISS <= it.hits.len()
        };
        self.leader()
            .filter(is_proven)
            .filter(|_| self.waiting.is_empty() && self.rivals().next().is_none())
    }
}

/// A description of the step at which a search with this `bug` goes wrong on the `case`. It uses an
/// order of neighbours and ties that gives `got`, the answer that the user's program printed. It is
/// `None` if no simulated order gives that answer, or no such step is found.
pub fn misstep(case: &Case, bug: SearchBug, part: Part, got: Answer) -> Option<String> {
    let known = mistakes::known(&*case.input.puzzle)?;
    let (mut graph, mut sound) = (known.model(bug, part), known.model(bug.mended(), part));
    let gives = |&order: &u32| {
        search_bugs::search(&mut *graph, bug, order).is_ok_and(|it| it.map(i128::from) == got)
    };
    let order = (0..ORDERS).find(gives)?;
    search_bugs::misstep([&mut *graph, &mut *sound], bug, order)
}

/// How many different numbers the simulated orders of neighbours and ties may give on an input, if
/// that input is to be evidence for this `bug`. It is 1, or 2 for a bug that shows only in some
/// orders: the right answer, and one wrong number.
fn spread(bug: SearchBug) -> usize {
    1 + usize::from(bug.needs_unlucky_order)
}

/// The wrong number that a search with this `bug` gives on the `case`, if the simulated orders of
/// neighbours and ties agree on it. For a bug that shows only in some orders, the rest may give the
/// right answer. It is `None` if the orders disagree, or give the right answer or no route.
pub fn shows(case: &Case, bug: SearchBug, part: Part) -> Option<Answer> {
    let right = case.right(part);
    let has_one_wrong = |all: &[Answer]| match *all {
        [only] => bug.needs_unlucky_order || only != right,
        _ => all.len() <= spread(bug) && all.contains(&right),
    };
    // Three orders are enough to reject most inputs. "No route" is not used as evidence, since a
    // program that finds none may take a whole timeout to show it.
    let wrong = |orders: u32| {
        numbers(case, bug, part, orders, has_one_wrong)?
            .into_iter()
            .find(|it| *it != right && it.is_some())
    };
    wrong(3).and_then(|_| wrong(ORDERS))
}

/// The different answers that a search with this `bug` gives on the `case`, over the first `orders`
/// orders of neighbours and ties. It returns `None` as soon as `of_interest` rejects the answers
/// found so far, or if the search cannot be simulated.
fn numbers(
    case: &Case,
    bug: SearchBug,
    part: Part,
    orders: u32,
    of_interest: impl Fn(&[Answer]) -> bool,
) -> Option<Vec<Answer>> {
    let (mut graph, mut numbers) =
        (mistakes::known(&*case.input.puzzle)?.model(bug, part), Vec::new());
    for order in 0..orders {
        let number = search_bugs::search(&mut *graph, bug, order).ok()?.map(i128::from);
        if !numbers.contains(&number) {
            numbers.push(number);
            of_interest(&numbers).then_some(())?;
        }
    }
    Some(numbers)
}
