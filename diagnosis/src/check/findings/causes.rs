//! Working out why the user's program fails: for each part, the most definite cause that the log of
//! its runs supports.
//!
//! A mistake predicts *nearly* all of a program's answers if it gives four in five of them, and
//! three in four of the wrong ones.

use std::cmp::Ordering;
use std::rc::Rc;

use common::{Budget, Part, Size, Step};
use itertools::Itertools;
use mistakes::values::{Clues, Request};

use super::Finding;
use super::candidates::{Candidates, Fit, failing_parts};
use super::search_bugs::{self, Score, SearchBugs};
use super::shared::Shared;
use super::step_kinds::{Lead, StepKinds};
use crate::check::log::{Attempt, Attempts, Failure, How, Log, Origin, is_no_route};
use crate::diagnose::candidate::Candidate;
use crate::diagnose::table;

/// The report says that a bug shows only on large inputs if the program was right on at least this
/// many inputs that are smaller than its smallest failing one.
const LEAST_SMALLER: usize = 20;
/// The most attempts that a mistake is tested against, to see whether it predicts nearly all.
const MOST_COMPARED: usize = 120;

/// Which known mistakes and search bugs still fit the program's logged answers. Testing them is
/// slow, so the results are kept from one run of the program to the next.
pub struct Tallies {
    pub candidates: Candidates,
    /// The records of the search bugs, for each part whose answers no candidate mistake fitted.
    pub bugs: Vec<SearchBugs>,
    /// Which kinds of step the program may get wrong, if no known mistake or search bug fits.
    pub step_kinds: Option<StepKinds>,
}

/// What is known of the cause of one part's wrong answers. The variants go from the most definite
/// to the least.
pub enum Cause {
    /// A known mistake, or a pair of them, predicts every number that the program printed for the
    /// part.
    Fits(Fit),
    /// A bug in the search is confirmed.
    SearchBug(Score),
    /// A search bug is confirmed for the other part, and may be the cause in this part too.
    PerhapsTheSame,
    /// A suspected cause that would give most of the answers that the user's program gave, but not
    /// all. The count is of the answers that it would give.
    Nearly(Candidate, usize),
    /// The names of search bugs that predict several of the program's wrong numbers, though none of
    /// them could be confirmed.
    SearchBugsFit(Vec<&'static str>),
    /// The program's smallest failing input has this size, and it was right on many smaller ones.
    OnlyLarge(Size),
    /// No known cause fits. `high` of the program's answers were too high, `low` were too low,
    /// and `no_route` said that there is no route.
    Off { high: usize, low: usize, no_route: usize },
}

/// The result of a test for a program that fails only part 2: the full map that part 2 searches is
/// given to it as a new input, to see whether its part 1 solves that map rightly.
pub struct WholeMap {
    /// The step of part 2 that the program could skip when given the full map, such as "the
    /// tiling".
    pub spared: &'static str,
    pub was_right: bool,
}

#[derive(Default)]
pub struct Diagnosis {
    pub causes: Vec<(Part, Finding<Cause>)>,
    pub whole_map: Option<Finding<WholeMap>>,
    /// A description of the step at which a confirmed search bug goes wrong on the failing input.
    pub misstep: Option<String>,
    /// The table of right values for the failing input, such as its costs, that the user should
    /// compare with their program's values to find the bug.
    pub table: Option<Request<'static>>,
    /// The kind of step that the program seems to get wrong. If there is one, `causes` is empty.
    pub lead: Option<Lead>,
    /// What the failing inputs share, if no known mistake or search bug is confirmed.
    pub shared: Option<Shared>,
}

impl Tallies {
    pub fn new(log: &Log) -> Self {
        Self { candidates: Candidates::all(log), bugs: Vec::new(), step_kinds: None }
    }

    /// Whether no known mistake or pair fits `part`, and no search bug is confirmed in either part.
    pub fn is_unexplained(&self, part: Part) -> bool {
        self.candidates.likeliest(part).is_empty() && self.confirmed_bug().is_none()
    }

    /// The parts to look into further: all of them, until a mistake or a search bug is confirmed.
    pub fn open_parts(&self, log: &Log) -> Vec<Part> {
        let is_confirmed =
            |part| self.candidates.fit(log, part).is_some_and(|it| it.what.is_confirmed);
        let is_over = self.confirmed_bug().is_some() || log.parts().into_iter().any(is_confirmed);
        if is_over { Vec::new() } else { log.parts() }
    }

    fn confirmed_bug(&self) -> Option<(Part, &Score)> {
        self.bugs.iter().find_map(|bugs| Some((bugs.part, bugs.confirmed()?)))
    }

    fn cause(&self, log: &Log, part: Part, has_time: &dyn Fn() -> bool) -> Option<Finding<Cause>> {
        if let Some(Finding { what, runs }) = self.candidates.fit(log, part) {
            return Some(Finding { what: Cause::Fits(what), runs });
        } else if let Some((buggy, score)) = self.confirmed_bug() {
            let what =
                if buggy == part { Cause::SearchBug(score.clone()) } else { Cause::PerhapsTheSame };
            return Some(Finding { what, runs: score.hits.clone() });
        }
        let bugs_fit = || {
            let bugs = self.bugs.iter().find(|it| it.part == part)?;
            let leader = bugs.leader().filter(|it| it.hits.len() >= 3 && it.misses == 0)?;
            let names = [leader].into_iter().chain(bugs.rivals()).map(|it| it.bug.mistake.name());
            Some(Finding {
                what: Cause::SearchBugsFit(names.unique().collect()),
                runs: leader.hits.clone(),
            })
        };
        nearly(log, part, has_time).or_else(bugs_fit).or_else(|| how_it_is_off(log, part))
    }
}

impl Diagnosis {
    /// Works out the cause of each failing part from the `log`, and what will help the user to
    /// trace the `failure` that the report shows. The diagnosis is empty if the program printed no
    /// answers, or if `has_time` turns false before the candidates are all tested.
    pub fn of(
        log: &Log,
        failure: &Failure,
        tallies: Option<Tallies>,
        has_time: &dyn Fn() -> bool,
    ) -> Self {
        let mut tallies = tallies.unwrap_or_else(|| Tallies::new(log));
        // A candidate that has not been tested against every attempt cannot be said to fit.
        if log.reading().parts().next().is_none() || !tallies.candidates.update(log, has_time) {
            return Self::default();
        }
        tallies.bugs.iter_mut().for_each(|bugs| bugs.update(log, has_time));
        let open = tallies.open_parts(log).into_iter();
        let shared =
            open.filter_map(|part| Shared::so_far(log, part, has_time)).find(Shared::has_enough);
        if tallies.confirmed_bug().is_none()
            && let Some(lead) = tallies.step_kinds.as_mut().and_then(|it| it.lead(log, has_time))
        {
            let table = table(log, &lead.failure, &tallies, Some(lead.route.steps()[lead.step]));
            return Self { table, lead: Some(lead), shared, ..Self::default() };
        }
        let cause = |part: Part| Some((part, tallies.cause(log, part, has_time)?));
        let (case, bug) = (&failure.attempt.case, tallies.confirmed_bug().map(|it| it.1.bug));
        let misstep = bug.zip(failure.got).filter(|_| !case.is_real_size());
        Self {
            causes: failing_parts(log).into_iter().filter_map(cause).collect(),
            whole_map: whole_map(log),
            misstep: misstep
                .and_then(|(bug, got)| search_bugs::misstep(case, bug, failure.part, got)),
            table: table(log, failure, &tallies, None),
            lead: None,
            shared,
        }
    }
}

/// The table of values, such as costs, that the user should compare on the input of a `failure`.
/// `step` is the step of the route there that the program seems to get wrong, if one is known.
fn table(
    log: &Log,
    failure: &Failure,
    tallies: &Tallies,
    step: Option<Step>,
) -> Option<Request<'static>> {
    let Failure { attempt, part, got, how } = failure.clone();
    let candidate = tallies.candidates.likeliest(part).first().copied();
    let evidence = candidate.map(|it| it.evidence(&attempt.case, part, Budget::default()));
    let clues = Clues {
        part,
        given: got.flatten().and_then(|it| it.try_into().ok()),
        is_first_right: part == Part::Two
            && log.got(&attempt, Part::One) == Some(attempt.expected(Part::One)),
        breach: step.or(evidence.and_then(|it| it.breach).map(|it| it.step)),
    };
    // Without a wrong number or a cause, nothing says that any value is wrong.
    let is_due = how == How::WrongAnswer || (got.is_none() && !tallies.is_unexplained(part));
    table::telling(&attempt.case.input, candidate, clues).filter(|_| is_due)
}

fn whole_map(log: &Log) -> Option<Finding<WholeMap>> {
    let is_map = |it: &&Rc<Attempt>| matches!(it.origin, Origin::WholeMap(_));
    let answered = log.attempts().filter(is_map).filter(|it| log.got(it, Part::One).is_some());
    let runs = answered.cloned().collect_vec();
    let Origin::WholeMap(spared) = runs.first()?.origin else { return None };
    let was_right = runs.iter().all(|it| log.got(it, Part::One) == Some(it.expected(Part::One)));
    Some(Finding { what: WholeMap { spared, was_right }, runs })
}

/// The attempts in which the program printed a number for a part.
fn answered(log: &Log, part: Part) -> impl Iterator<Item = &Rc<Attempt>> {
    log.attempts().filter(move |it| log.got(it, part).is_some())
}

/// Describes a part's wrong answers when no known cause fits: how many were too high and too low,
/// or that only large inputs fail. It is `None` if the program printed no wrong answer for the
/// part.
fn how_it_is_off(log: &Log, part: Part) -> Option<Finding<Cause>> {
    let (without, with): (Vec<_>, Vec<_>) =
        answered(log, part).partition(|it| is_no_route(log.got(it, part).flatten()));
    let order = |it: &Attempt| log.got(it, part).flatten().cmp(&it.expected(part));
    let count = |way: Ordering| with.iter().filter(|it| order(it) == way).count();
    let (high, low, no_route) = (count(Ordering::Greater), count(Ordering::Less), without.len());

    let smallest = log.failures().map(|it| it.attempt).min_by_key(|it| it.case.extent())?;
    let smaller = log.finished().filter(|it| it.case.extent() < smallest.case.extent());
    let (smaller, medium): (Attempts, _) =
        (smaller.cloned().collect(), log.fair_inputs.sizes().medium[0]);
    let needs_large = smaller.len() >= LEAST_SMALLER
        && smallest.case.extent() > medium.width + medium.height
        && !log.notes.was_shrinking_cut_short;
    let (what, runs) = match needs_large {
        true => (Cause::OnlyLarge(smallest.case.size()), smaller),
        false => (Cause::Off { high, low, no_route }, answered(log, part).cloned().collect()),
    };
    (high + low + no_route > 0).then_some(Finding { what, runs })
}

/// The single known mistake that predicts the most of the program's wrong answers to `part`. It is
/// `None` unless that mistake predicts nearly all of the program's numbers, right and wrong.
fn nearly(log: &Log, part: Part, has_time: &dyn Fn() -> bool) -> Option<Finding<Cause>> {
    let quick = answered(log, part).filter(|it| it.is_own() || !it.case.is_real_size());
    let runs: Attempts = quick.take(MOST_COMPARED).cloned().collect();
    let (right, wrong): (Vec<_>, Vec<_>) =
        runs.iter().partition(|it| log.got(it, part) == Some(it.expected(part)));
    let hits = |candidate: &Candidate, attempts: &[&Rc<Attempt>]| {
        let predict = |it: &Attempt| candidate.predict(&it.case, part, Budget::default()).ok();
        let in_time = attempts.iter().filter(|it| !it.case.is_real_size() || has_time());
        in_time.filter(|it| predict(it).map(|[least, _]| least) == log.got(it, part)).count()
    };
    let mut candidates = Candidate::all(&runs.first()?.case.input, part);
    candidates.retain(|it| !it.is_pair() && !it.has_parameter() && !it.is_vague());
    let (wrong_hits, candidate) =
        candidates.into_iter().rev().map(|it| (hits(&it, &wrong), it)).max_by_key(|it| it.0)?;
    let predicted = wrong_hits + hits(&candidate, &right);
    // At least four wrong numbers, three in four of the wrong ones, and four in five of all.
    let is_near =
        wrong_hits >= 4 && 4 * wrong_hits >= 3 * wrong.len() && 5 * predicted >= 4 * runs.len();
    is_near.then_some(Finding { what: Cause::Nearly(candidate, predicted), runs })
}
