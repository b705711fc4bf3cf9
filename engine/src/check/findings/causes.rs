//! Why a program fails: for each part, the most that the log shows.

use std::cmp::Ordering;
use std::rc::Rc;

use common::authoring::exercise::{Clues, Shows};
use common::authoring::values::Request;
use common::{Budget, Part, Size};
use itertools::Itertools;

use super::Finding;
use super::candidates::{Candidates, Fit, failing_parts};
use super::search_bugs::{self, Score, SearchBugs};
use crate::check::log::{Attempt, Attempts, Failure, How, Log, Origin};
use crate::diagnose::candidate::Candidate;
use crate::diagnose::lead::{self, Lead};

/// The smaller inputs that must be right before a bug is said to need large ones.
const LEAST_SMALLER: usize = 20;
/// The most attempts that a mistake is tested against, to see whether it predicts nearly all.
const MOST_COMPARED: usize = 120;

/// How the possible causes have fared against the log so far. Testing them is slow, so the counts
/// are kept from one run to the next.
pub struct Tallies {
    pub candidates: Candidates,
    /// For each part that no candidate fits, the bugs in the search.
    pub bugs: Vec<SearchBugs>,
}

/// What is known of the cause of one part's wrong answers, from the most to the least.
pub enum Cause {
    /// Known mistakes predict every number.
    Fits(Fit),
    /// A bug in the search is confirmed.
    SearchBug(Score),
    /// A bug in the search is confirmed for the other part.
    PerhapsTheSame,
    /// A mistake predicts most of the numbers: this many.
    Nearly(Candidate, usize),
    /// These bugs in the search predict several wrong numbers, which is too few to confirm one.
    SearchBugsFit(Vec<&'static str>),
    /// The program was right on all that is smaller than this size.
    OnlyLarge(Size),
    /// So many numbers were too high, and so many too low.
    Off { high: usize, low: usize, lead: Lead },
}

/// What came of giving the program the whole map of a failing part 2, as its part 1.
pub struct WholeMap {
    /// What it was spared by that, such as "the tiling".
    pub spared: &'static str,
    pub was_right: bool,
}

#[derive(Default)]
pub struct Diagnosis {
    pub causes: Vec<(Part, Finding<Cause>)>,
    pub whole_map: Option<Finding<WholeMap>>,
    /// Where a confirmed bug in the search goes wrong on the failing input.
    pub misstep: Option<String>,
    /// The tables of the failing input in which the bug must show.
    pub tables: Vec<Request<'static>>,
}

impl Tallies {
    pub fn new(log: &Log) -> Self {
        Self { candidates: Candidates::all(log), bugs: Vec::new() }
    }

    /// Whether no candidate fits this part, and no bug in the search is confirmed for either.
    pub fn is_unexplained(&self, part: Part) -> bool {
        self.candidates.likeliest(part).is_empty() && self.confirmed_bug().is_none()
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
    /// For a report that shows this `failure`.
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
        let cause = |part: Part| Some((part, tallies.cause(log, part, has_time)?));
        let (case, bug) = (&failure.attempt.case, tallies.confirmed_bug().map(|it| it.1.bug));
        let misstep = bug.zip(failure.got).filter(|_| !case.is_real_size());
        Self {
            causes: failing_parts(log).into_iter().filter_map(cause).collect(),
            whole_map: whole_map(log),
            misstep: misstep
                .and_then(|(bug, got)| search_bugs::misstep(case, bug, failure.part, got)),
            tables: tables(log, failure, &tallies),
        }
    }
}

fn tables(log: &Log, failure: &Failure, tallies: &Tallies) -> Vec<Request<'static>> {
    let Failure { attempt, part, got, how } = failure.clone();
    let candidate = tallies.candidates.likeliest(part).first().copied();
    let kinds = match tallies.confirmed_bug() {
        Some(_) => vec![Shows::Search],
        // Without a wrong number, nothing says that any value is wrong.
        None if candidate.is_none() && how != How::WrongAnswer => Vec::new(),
        None => lead::kinds_of_table(&attempt.case.input, candidate),
    };
    let evidence = candidate.map(|it| it.evidence(&attempt.case, part, Budget::default()));
    let clues = Clues {
        part,
        given: got.flatten().and_then(|it| it.try_into().ok()),
        is_first_right: part == Part::Two
            && log.got(&attempt, Part::One) == Some(attempt.expected(Part::One)),
        breach: evidence.and_then(|it| it.breach).map(|it| it.step),
    };
    lead::telling_tables(&attempt.case.input, &kinds, clues)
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

/// Which way the wrong numbers of a part lie, or that they need a large input.
fn how_it_is_off(log: &Log, part: Part) -> Option<Finding<Cause>> {
    let rank = |given: Option<i128>| given.unwrap_or(i128::MAX);
    let order = |it: &Attempt| rank(log.got(it, part).flatten()).cmp(&rank(it.expected(part)));
    let count = |way: Ordering| answered(log, part).filter(|it| order(it) == way).count();
    let (high, low) = (count(Ordering::Greater), count(Ordering::Less));

    let smallest = log.failures().map(|it| it.attempt).min_by_key(|it| it.case.extent())?;
    let smaller = log.finished().filter(|it| it.case.extent() < smallest.case.extent());
    let (smaller, medium): (Attempts, _) =
        (smaller.cloned().collect(), log.fair_inputs.sizes().medium[0]);
    let needs_large = smaller.len() >= LEAST_SMALLER
        && smallest.case.extent() > medium.width + medium.height
        && !log.notes.was_shrinking_cut_short;
    let lead = match (high, low) {
        (0, 0) => return None,
        _ if !smallest.case.input.searches(part) => Lead::NoSearch,
        _ if needs_large => {
            return Some(Finding { what: Cause::OnlyLarge(smallest.case.size()), runs: smaller });
        }
        (_, 0) => Lead::TooHigh,
        (0, _) => Lead::TooLow,
        _ => Lead::Mixed,
    };
    Some(Finding {
        what: Cause::Off { high, low, lead },
        runs: answered(log, part).cloned().collect(),
    })
}

/// The mistake that predicts the most wrong answers, if that is nearly all of them.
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
