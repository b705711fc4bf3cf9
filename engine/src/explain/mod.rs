//! Is this answer right, and if not, which known mistakes give it?

mod json;
mod text;

use std::cmp::Ordering;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use common::mistake::Evidence;
use common::{Budget, OverBudget, Part, Settings};
use itertools::Itertools;
pub use json::number;

use crate::diagnose::case::{Case, Pool};
use crate::diagnose::lead::Lead;
use crate::diagnose::suspect::{Answer, OFF_BY_ONE, Suspect};
use crate::{Host, Input};

/// No prediction is begun after this long, so that the whole stays under 30 s.
const TIME_FOR_SUSPECTS: Duration = Duration::from_secs(18);
/// Each try gets this fraction of the budget, which also keeps it to a few seconds.
const TRIES_AT_ONCE: u64 = 8;
/// For finding an input that tells the candidates apart.
const TIME_FOR_A_TEST: Duration = Duration::from_millis(400);
/// The most candidates that are described, and told apart. JSON lists them all.
const MOST_DESCRIBED: usize = 4;

/// What somebody asks.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The part that they answered.
    pub part: Part,
    /// Their answer.
    pub given: Answer,
    /// Whether to keep the right answer from them.
    pub is_hint: bool,
}

/// What is known about an answer.
pub struct Explanation {
    case: Case,
    question: Question,
    /// `None` if there is no route.
    right: Option<u64>,
    /// The suspects that give the number, one for each mistake or pair: the single ones first.
    candidates: Vec<(Suspect, Evidence)>,
    /// Those that ran over budget, or for which no time was left.
    unchecked: Vec<Suspect>,
    test: Option<Test>,
}

/// An input on which the candidates print different numbers.
struct Test {
    text: String,
    right: Answer,
    /// The least and the most that each of the first candidates prints.
    printed: Vec<[Answer; 2]>,
}

impl Explanation {
    /// Solves the part, and if the answer is wrong, again under each suspect's rules.
    pub fn new(
        input: Input,
        question: Question,
        budget: Budget,
        host: &dyn Host,
    ) -> Result<Self, OverBudget> {
        let deadline = host.now() + TIME_FOR_SUSPECTS;
        let case = Case::new(input, &Part::BOTH, Settings::default().with_budget(budget));
        let right = case.answer(question.part)?;
        let (candidates, unchecked) = (Vec::new(), Vec::new());
        let mut explanation = Self { case, question, right, candidates, unchecked, test: None };
        if explanation.comparison() != Ordering::Equal {
            explanation.try_suspects(Budget::new(budget.states() / TRIES_AT_ONCE), deadline, host);
            explanation.test = explanation.find_test(budget, host);
        }
        Ok(explanation)
    }

    fn try_suspects(&mut self, budget: Budget, deadline: Duration, host: &dyn Host) {
        let Question { part, given, is_hint } = self.question;
        let suspects = Suspect::all(&self.case.input, part);
        let (next, tries) = (AtomicUsize::new(0), vec![OnceLock::new(); suspects.len()]);
        host.share(TRIES_AT_ONCE as usize, &|| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in
                indices.take_while(|&index| index < suspects.len() && host.now() < deadline)
            {
                host.progress(index, suspects.len());
                tries[index].get_or_init(|| {
                    suspects[index]
                        .fitting(&self.case, part, given, budget, &|| host.now() < deadline)
                });
            }
        });

        let mut fitting = Vec::<Suspect>::new();
        for (suspect, tried) in suspects.into_iter().zip(tries) {
            // A pair says nothing new if one of its mistakes gives the number alone.
            let names = suspect.names();
            let is_new =
                !fitting.iter().any(|found| found.names().iter().all(|name| names.contains(name)));
            match tried.into_inner() {
                _ if !is_new => {}
                Some(Ok(found)) => {
                    fitting.extend(found.filter(|found| !found.may_change_nothing()))
                }
                _ => self.unchecked.push(suspect),
            }
        }
        fitting.retain(|found| !(is_hint && found.mistakes().contains(&OFF_BY_ONE)));
        fitting.sort_by_key(|found| (found.is_pair(), found.is_vague()));

        for (index, found) in fitting.into_iter().enumerate() {
            // A step's cost so far could give the answer away.
            let is_wanted = !is_hint && (!found.is_pair() || index < MOST_DESCRIBED);
            let evidence = (is_wanted && host.now() < deadline)
                .then(|| found.evidence(&self.case, part, budget));
            self.candidates.push((found, evidence.unwrap_or_default()));
        }
    }

    /// The smallest input found on which the most candidates differ from each other and the truth.
    fn find_test(&self, budget: Budget, host: &dyn Host) -> Option<Test> {
        let (part, deadline) = (self.question.part, host.now() + TIME_FOR_A_TEST);
        let described = &self.candidates[..self.candidates.len().min(MOST_DESCRIBED)];
        let mut pool = Pool::new(self.case.input.day, None, crate::DEFAULT_SEED);
        let (mut best, mut most) = (None, 0);
        for index in (0..).take_while(|_| host.now() < deadline) {
            let Some(case) = pool.get(index).filter(|_| most < described.len()) else { break };
            let right = case.answer(part).ok()?.map(i128::from);
            let printed = described.iter().map(|(suspect, _)| suspect.predict(case, part, budget));
            let printed: Vec<[Answer; 2]> = printed.try_collect().ok()?;

            let numbers = || printed.iter().flatten().copied().chain([right]);
            let gives_away =
                self.question.is_hint && numbers().contains(&self.right.map(i128::from));
            let is_definite = printed.iter().all(|[least, most]| least == most);
            let distinct = numbers().unique().count() - 1;
            if distinct > most && is_definite && !gives_away {
                (best, most) = (Some(Test { text: case.text(), right, printed }), distinct);
            }
        }
        best
    }

    /// The given answer against the right one, where no route is dearer than any number.
    fn comparison(&self) -> Ordering {
        let rank = |given: Answer| given.unwrap_or(i128::MAX);
        rank(self.question.given).cmp(&rank(self.right.map(i128::from)))
    }

    fn lead(&self) -> Lead {
        match self.comparison() {
            _ if !self.case.input.searches(self.question.part) => Lead::NoSearch,
            Ordering::Greater => Lead::TooHigh,
            _ => Lead::TooLow,
        }
    }

    /// The single mistakes that went unchecked, and the number of pairs that did.
    fn unchecked(&self) -> (Vec<&'static str>, usize) {
        let (pairs, singles): (Vec<_>, Vec<_>) = self.unchecked.iter().partition(|it| it.is_pair());
        let is_candidate =
            |name: &&str| self.candidates.iter().any(|(it, _)| it.names() == [*name]);
        let names = singles.into_iter().flat_map(Suspect::names).unique();
        (
            names.filter(|name| !is_candidate(name)).collect(),
            pairs.into_iter().map(Suspect::names).unique().count(),
        )
    }
}
