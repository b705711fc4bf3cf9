//! The `explain` command: is a user's answer right, and if not, which known mistakes give it?
//!
//! A *candidate* is a mistake, or a pair of mistakes, that the user's program might have. It
//! *matches* if solving the input with those mistakes gives the user's answer.

mod json;
pub mod route;
mod test;
mod text;

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use common::{Budget, OverBudget, Part, Settings};
use engine::{Host, Input};
use itertools::Itertools;
pub use json::number;
use mistakes::Evidence;
use mistakes::values::{Clues, Request};
use test::Test;

use crate::diagnose::candidate::Candidate;
use crate::diagnose::case::Case;
use crate::diagnose::table;
use crate::printed::Answer;

/// How long may be spent on solving the input with each possible mistake. No such search is begun
/// after this time, so that the whole explanation takes under 30 s.
const TIME_FOR_CANDIDATES: Duration = Duration::from_secs(18);
/// The most candidate mistakes that are tried at once, on separate threads. The budget of states is
/// divided by this number for each try, which also keeps a try to a few seconds.
const TRIES_AT_ONCE: u64 = 8;
/// The most matching candidates that the text describes in full. It only names the others.
const MOST_DESCRIBED: usize = 4;

/// How far from the user's answer a number may be and still count as near it. A *loose* pair of
/// mistakes, such as one with `off-by-one`, gives so many numbers that it may match by chance. So
/// such a pair that also fails the example is reported only if loose pairs give at most
/// `MOST_NEIGHBOURS` other numbers this near.
const NEIGHBOURHOOD: u128 = 10;
/// If loose pairs of mistakes (see `NEIGHBOURHOOD`) give more than this many other numbers near the
/// user's answer, a match is likely to be chance, and only those that pass the example
/// are reported.
const MOST_NEIGHBOURS: usize = 2;

/// What a user asks `explain`: whether their answer to one part is right.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The part that the user answered.
    pub part: Part,
    /// The user's answer, which is `None` if they found no route.
    pub given: Answer,
    /// Whether the user wants only a hint, which must not give the right answer away.
    pub is_hint: bool,
}

/// The verdict on a user's answer and, if it is wrong, the known mistakes that would give it.
pub struct Explanation {
    case: Case,
    question: Question,
    /// The right answer, or `None` if the input has no route.
    right: Option<u64>,
    /// The mistakes, and pairs of mistakes, that give the user's answer, the likeliest first. Each
    /// is listed once, even if several of its forms give that answer.
    matches: Vec<Match>,
    /// The candidates that give the user's answer but are left out of a hint, because naming them
    /// would give the right answer away, as `off-by-one` does. Empty unless a hint was asked for.
    withheld: Vec<Candidate>,
    /// The candidates that could not be tested against the user's answer, because their search ran
    /// over budget or no time was left.
    unchecked: Vec<Candidate>,
    test: Option<Test>,
}

/// A candidate (a mistake or a pair of mistakes) that gives exactly the user's wrong answer.
struct Match {
    candidate: Candidate,
    evidence: Evidence,
    /// Whether a program with these mistakes would get the puzzle's example wrong too. Most people
    /// have passed the example, so such a match is less likely.
    fails_example: bool,
}

impl Match {
    /// Sorts the likeliest match first.
    fn rank(&self) -> impl Ord + use<> {
        let it = &self.candidate;
        // The more margins give the number, the likelier it is that the program has one of them.
        let margins = it.margins().map_or(0, |[least, greatest]| 1 + greatest - least);
        let is_free = it.is_pair() && it.has_parameter();
        let margins = Reverse(margins * u32::from(is_free));
        (self.fails_example, it.is_pair(), it.is_vague(), is_free, margins)
    }
}

impl Explanation {
    /// Solves the part and judges the user's answer. If that is wrong, solves the input again with
    /// each known mistake, and each pair, to see which give it. Fails if finding the right answer
    /// runs over `budget`.
    pub fn new(
        input: Input,
        question: Question,
        budget: Budget,
        host: &dyn Host,
    ) -> Result<Self, OverBudget> {
        let deadline = host.now() + TIME_FOR_CANDIDATES;
        let case = Case::new(input, &Part::BOTH, Settings::default().with_budget(budget));
        let right = case.answer(question.part)?;
        let (matches, withheld, unchecked) = Default::default();
        let mut explanation =
            Self { case, question, right, matches, withheld, unchecked, test: None };
        if explanation.comparison() != Ordering::Equal {
            explanation.try_candidates(
                Budget::new(budget.states() / TRIES_AT_ONCE),
                deadline,
                host,
            );
            let listed = explanation.listed().iter().map(|it| &it.candidate).collect_vec();
            let (case, withheld) = (&explanation.case, explanation.withheld.first());
            explanation.test = Test::find(case, question, &listed, withheld, budget);
        }
        Ok(explanation)
    }

    /// Whether the user's answer is the right one.
    pub fn is_right(&self) -> bool {
        self.comparison() == Ordering::Equal
    }

    fn try_candidates(&mut self, budget: Budget, deadline: Duration, host: &dyn Host) {
        let Question { part, is_hint, .. } = self.question;
        let day = self.case.input.day;
        let example = Case::example(day);
        let passes_example = |candidate: &Candidate| {
            let passes = |example: &Case| {
                let printed = candidate.predict(example, part, budget);
                printed.is_ok_and(|it| it.contains(&example.right(part)))
            };
            example.as_ref().is_none_or(passes)
        };
        // Whoever asks has nearly always passed the example, so those pairs are tried first.
        let is_likely = |it: &Candidate| !it.is_pair() || passes_example(it);
        let (mut candidates, unlikely): (Vec<_>, _) =
            Candidate::all(&self.case.input, part).into_iter().partition(is_likely);
        candidates.extend(unlikely);
        let mut fitting = self.fitting(candidates, &passes_example, budget, deadline, host);
        self.withheld = fitting.extract_if(.., |found| is_hint && found.gives_away()).collect();

        let is_the_example = example.as_ref().is_some_and(|it| it.text() == self.case.text());
        let as_match = |candidate: Candidate| {
            let fails_example = !is_the_example && !passes_example(&candidate);
            Match { candidate, evidence: Evidence::default(), fails_example }
        };
        self.matches = fitting.into_iter().map(as_match).sorted_by_key(Match::rank).collect();
        for (index, found) in self.matches.iter_mut().enumerate() {
            // A step's cost so far could give the answer away.
            if !is_hint
                && (!found.candidate.is_pair() || index < MOST_DESCRIBED)
                && host.now() < deadline
            {
                found.evidence = found.candidate.evidence(&self.case, part, budget);
            }
        }
    }

    /// The `candidates` that give the user's answer. Those that cannot be tried go to `unchecked`.
    fn fitting(
        &mut self,
        candidates: Vec<Candidate>,
        passes_example: &(dyn Fn(&Candidate) -> bool + Sync),
        budget: Budget,
        deadline: Duration,
        host: &dyn Host,
    ) -> Vec<Candidate> {
        let Question { part, given, .. } = self.question;
        let (next, tries) = (AtomicUsize::new(0), vec![OnceLock::new(); candidates.len()]);
        let neighbours = Mutex::new(HashSet::new());
        let neighbours = || neighbours.lock().unwrap_or_else(PoisonError::into_inner);
        let fits_by_chance = |it: &Candidate| {
            it.is_loose() && !passes_example(it) && neighbours().len() > MOST_NEIGHBOURS
        };
        let is_near = |number: &i128| {
            given.is_some_and(|given| (1..=NEIGHBOURHOOD).contains(&given.abs_diff(*number)))
        };
        host.share(TRIES_AT_ONCE as usize, &|| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let due =
                indices.take_while(|&index| index < candidates.len() && host.now() < deadline);
            for index in due.filter(|&index| !fits_by_chance(&candidates[index])) {
                let (candidate, has_time) = (&candidates[index], || host.now() < deadline);
                host.progress(index, candidates.len());
                tries[index]
                    .get_or_init(|| candidate.fitting(&self.case, part, given, budget, &has_time));
                if candidate.is_loose() {
                    neighbours().extend(
                        candidate.numbers_seen(&self.case, part).into_iter().filter(is_near),
                    );
                }
            }
        });

        let mut fitting = Vec::<Candidate>::new();
        for (candidate, tried) in candidates.into_iter().zip(tries) {
            // A pair says nothing new if one of its mistakes gives the number alone.
            let names = candidate.names();
            let is_new =
                !fitting.iter().any(|found| found.names().iter().all(|name| names.contains(name)));
            match tried.into_inner() {
                _ if !is_new || fits_by_chance(&candidate) => {}
                Some(Ok(found)) => {
                    fitting.extend(found.filter(|found| !found.may_change_nothing()))
                }
                _ => self.unchecked.push(candidate),
            }
        }
        fitting
    }

    /// The mistakes that give the user's answer, except pairs that would fail the puzzle's example.
    fn listed(&self) -> &[Match] {
        &self.matches
            [..self.matches.partition_point(|it| !(it.fails_example && it.candidate.is_pair()))]
    }

    /// The text of a small input on which the matching mistakes give different numbers, for the
    /// user to run their program on. `None` if the answer was right, or no such input was found.
    pub fn test_input(&self) -> Option<&str> {
        self.test.as_ref().map(|test| &*test.text)
    }

    /// The table of values, such as the costs, that the user should compare with their program's.
    /// `None` for a right answer, and for a hint, since a table holds the answer.
    pub fn telling_table(&self) -> Option<Request<'static>> {
        let (input, first) = (&self.case.input, self.listed().first());
        if self.question.is_hint || self.comparison() == Ordering::Equal {
            return None;
        }
        let clues = Clues {
            part: self.question.part,
            given: self.question.given.and_then(|given| given.try_into().ok()),
            is_first_right: false,
            breach: first.and_then(|it| Some(it.evidence.breach.as_ref()?.step)),
        };
        table::telling(input, first.map(|it| &it.candidate), clues)
    }

    /// How the user's answer compares with the right one: `Greater` if it is too high. "No route"
    /// counts as higher than any number.
    fn comparison(&self) -> Ordering {
        let rank = |given: Answer| given.unwrap_or(i128::MAX);
        rank(self.question.given).cmp(&rank(self.right.map(i128::from)))
    }

    /// What went unchecked for want of time or budget: the names of the single mistakes, and the
    /// number of pairs of mistakes.
    fn unchecked(&self) -> (Vec<&'static str>, usize) {
        let (pairs, singles): (Vec<_>, Vec<_>) = self.unchecked.iter().partition(|it| it.is_pair());
        let is_candidate =
            |name: &&str| self.matches.iter().any(|it| it.candidate.names() == [*name]);
        let names = singles.into_iter().flat_map(Candidate::names).unique();
        (
            names.filter(|name| !is_candidate(name)).collect(),
            pairs.into_iter().map(Candidate::names).unique().count(),
        )
    }
}
