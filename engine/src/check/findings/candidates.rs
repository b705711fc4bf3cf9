//! Which known mistakes predict every number that the program has printed.

use std::rc::Rc;

use common::{Budget, Part};
use itertools::Itertools;

use super::Finding;
use crate::check::log::{Attempt, Attempts, Log};
use crate::diagnose::candidate::Candidate;
use crate::printed::{Answer, may_mean_no_route};

/// To be confirmed, a candidate must have predicted this many inputs, and among them this many wrong
/// answers. A bug that only resembles the candidate seldom keeps that up.
pub const LEAST_INPUTS: usize = 12;
const LEAST_WRONG: usize = 4;

/// For each part, the candidates that fit every attempt so far, the simplest first.
pub struct Candidates {
    fitting: Vec<(Part, Vec<Candidate>)>,
    /// The serial number of the first attempt that has not been taken from the log.
    next_serial: usize,
    /// The attempts that have been taken, but not yet tested against, with the smallest last.
    waiting: Attempts,
    /// The candidates that no input in the pool tells from their part's likeliest.
    alike: Vec<(Part, Candidate)>,
}

/// The candidates that predict all of one part's numbers.
pub struct Fit {
    /// One for each mistake or pair, the likeliest first. There is at least one.
    pub candidates: Vec<Candidate>,
    /// How many of the numbers are wrong.
    pub wrong: usize,
    /// Whether the first candidate is confirmed.
    pub is_confirmed: bool,
}

impl Candidates {
    /// Every mistake, and every pair of mistakes.
    pub fn all(log: &Log) -> Self {
        let of = |part| log.all().first().map(|first| Candidate::all(&first.case.input, part));
        let fitting = log.parts().into_iter().map(|part| (part, of(part).unwrap_or_default()));
        Self { fitting: fitting.collect(), next_serial: 0, waiting: Vec::new(), alike: Vec::new() }
    }

    /// Every mistake on its own.
    pub fn single(log: &Log) -> Self {
        let mut candidates = Self::all(log);
        candidates.fitting.iter_mut().for_each(|(_, fitting)| fitting.retain(|it| !it.is_pair()));
        candidates
    }

    /// Whether known mistakes account for the wrong numbers on every input below real size, and
    /// there are some to account for.
    pub fn explain(log: &Log) -> bool {
        let mut candidates = Self::all(log);
        for attempt in log.attempts().filter(|it| !it.case.is_real_size()) {
            candidates.test(log, attempt, &|| true);
        }
        let has_number =
            |part: Part| wrong_answers(log, part).any(|it| log.got(it, part).is_some());
        let failing = failing_parts(log);
        failing.iter().all(|&part| !candidates.likeliest(part).is_empty())
            && failing.into_iter().any(has_number)
    }

    pub fn of(&self, part: Part) -> &[Candidate] {
        self.fitting.iter().find(|(own, _)| *own == part).map_or(&[], |(_, fitting)| fitting)
    }

    /// Drops the candidates that the log's newest attempts rule out, while it `has_time`, and says
    /// whether it got through them all. The smallest inputs go first, since they are the quickest.
    pub fn update(&mut self, log: &Log, has_time: &dyn Fn() -> bool) -> bool {
        self.waiting.extend(log.attempts().filter(|it| it.serial >= self.next_serial).cloned());
        self.waiting.sort_by_key(|it| std::cmp::Reverse(it.case.extent()));
        self.next_serial = log.all().last().map_or(0, |last| last.serial + 1);
        while let Some(attempt) = self.waiting.last().cloned()
            && self.test(log, &attempt, has_time).is_some()
        {
            self.waiting.pop();
        }
        self.waiting.is_empty()
    }

    /// Drops the candidates that one attempt rules out. It gives `None` if the time runs out.
    fn test(&mut self, log: &Log, attempt: &Attempt, has_time: &dyn Fn() -> bool) -> Option<()> {
        // Only a large input can take long.
        let has_time = &|| !attempt.case.is_real_size() || has_time();
        for (part, fitting) in &mut self.fitting {
            let Some(said) = said(log, attempt, *part) else { continue };
            let mut still_fitting = Vec::new();
            for candidate in fitting.iter() {
                let fit = |given: Answer| {
                    candidate.fitting(&attempt.case, *part, given, Budget::default(), has_time)
                };
                match fit(said) {
                    Ok(None) if may_mean_no_route(said) => {
                        still_fitting.extend(fit(None).ok().flatten())
                    }
                    Err(_) if !has_time() => return None,
                    fit => still_fitting.extend(fit.ok().flatten()),
                }
            }
            *fitting = still_fitting;
        }
        Some(())
    }

    /// The candidates that fit and change something: single mistakes before pairs.
    pub fn likeliest(&self, part: Part) -> Vec<&Candidate> {
        let changing = self.of(part).iter().filter(|it| !it.may_change_nothing());
        changing.sorted_by_key(|it| (it.is_pair(), it.is_vague())).collect()
    }

    /// The candidates with other names that an input may yet tell from the `first`.
    pub fn rivals(&self, part: Part, first: &Candidate) -> impl Iterator<Item = &Candidate> {
        let is_alike = move |rival: &Candidate| {
            self.alike.iter().any(|(own, it)| *own == part && it.describe() == rival.describe())
        };
        let others = self.likeliest(part).into_iter().filter(move |it| it.names() != first.names());
        others.filter(move |rival| !is_alike(rival))
    }

    /// Notes that no input was found to tell this `rival` from the part's likeliest candidate.
    pub fn note_alike(&mut self, part: Part, rival: Candidate) {
        self.alike.push((part, rival));
    }

    /// The candidates that fit a part, if any do. They must be up to date with the log.
    pub fn fit(&self, log: &Log, part: Part) -> Option<Finding<Fit>> {
        let fitting = self.likeliest(part);
        let first = *fitting.first()?;
        let runs = log.attempts().filter(|it| said(log, it, part).is_some()).cloned().collect_vec();
        let wrong = wrong_answers(log, part).filter(|it| log.got(it, part).is_some()).count();

        // A second mistake that never shows, or a vaguer name for the same, is no rival.
        let is_lesser = |it: &Candidate| it.is_vague() || (it.is_pair() && !first.is_pair());
        let extends = |it: &Candidate| first.names().iter().all(|name| it.names().contains(name));
        let is_confirmed = self.rivals(part, first).all(extends)
            && fitting.iter().all(|rival| extends(rival) || is_lesser(rival))
            && runs.len() >= LEAST_INPUTS
            && wrong >= LEAST_WRONG
            && self.account_for_every_failure(log);
        let candidates = fitting.into_iter().unique_by(|it| it.names()).cloned().collect();
        Some(Finding { what: Fit { candidates, wrong, is_confirmed }, runs })
    }

    fn account_for_every_failure(&self, log: &Log) -> bool {
        let failing = failing_parts(log);
        failing.iter().all(|&part| !self.likeliest(part).is_empty())
            && log.failures().all(|it| failing.iter().any(|&part| is_wrong(log, &it.attempt, part)))
    }
}

/// What an attempt says of a part. A program that finds no route may crash or search for ever, so
/// silence is taken to say "no route". Before its last part, though, a program that was stopped may
/// only have been waiting to print both answers at once.
pub fn said(log: &Log, attempt: &Attempt, part: Part) -> Option<Answer> {
    let is_last = log.parts().last() == Some(&part);
    let is_overdue = attempt.has_timed_out() && !log.is_hang(attempt);
    let is_silent = attempt.has_finished() || (is_last && !is_overdue);
    log.got(attempt, part).or(is_silent.then_some(None))
}

fn is_wrong(log: &Log, attempt: &Attempt, part: Part) -> bool {
    said(log, attempt, part).is_some_and(|said| said != attempt.expected(part))
}

pub fn wrong_answers(log: &Log, part: Part) -> impl Iterator<Item = &Rc<Attempt>> {
    log.attempts().filter(move |it| is_wrong(log, it, part))
}

pub fn failing_parts(log: &Log) -> Vec<Part> {
    log.parts().into_iter().filter(|&part| wrong_answers(log, part).next().is_some()).collect()
}
