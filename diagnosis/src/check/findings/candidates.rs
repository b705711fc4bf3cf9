//! Which known mistakes predict every number that the program has printed.

use std::rc::Rc;

use common::{Budget, Part};
use itertools::Itertools;

use super::Finding;
use crate::check::log::{Attempt, Attempts, Log};
use crate::diagnose::candidate::Candidate;
use crate::printed::{Answer, may_mean_no_route};

/// A candidate mistake is confirmed only if it has predicted the program's answer on at least this
/// many inputs. A bug that only resembles the candidate seldom keeps that up.
pub const LEAST_INPUTS: usize = 12;
/// A candidate mistake is confirmed only if at least this many of the program's numbers that it
/// predicted were wrong answers.
const LEAST_WRONG: usize = 4;

/// For each part, the candidates (known mistakes, or pairs of them) that predict every answer of
/// the user's program so far, the simplest first.
pub struct Candidates {
    fitting: Vec<(Part, Vec<Candidate>)>,
    /// The serial number of the first logged run of the program that has not been looked at yet.
    next_serial: usize,
    /// The logged runs of the program that the candidate mistakes have yet to be tested against,
    /// with the smallest input last.
    waiting: Attempts,
    /// The candidates, each with its part, for which no input was found that tells them apart from
    /// that part's likeliest candidate.
    alike: Vec<(Part, Candidate)>,
}

/// The candidate mistakes that predict every number that the user's program printed for one part.
pub struct Fit {
    /// The fitting candidates, one for each mistake or pair of mistakes, the likeliest first. The
    /// list is never empty.
    pub candidates: Vec<Candidate>,
    /// How many of the numbers that the program printed for the part are wrong answers.
    pub wrong: usize,
    /// Whether there is enough evidence to call the likeliest candidate confirmed.
    pub is_confirmed: bool,
}

impl Candidates {
    /// Starts with every known mistake and every pair of mistakes as a candidate, none yet tested.
    pub fn all(log: &Log) -> Self {
        let of = |part| log.all().first().map(|first| Candidate::all(&first.case.input, part));
        let fitting = log.parts().into_iter().map(|part| (part, of(part).unwrap_or_default()));
        Self { fitting: fitting.collect(), next_serial: 0, waiting: Vec::new(), alike: Vec::new() }
    }

    /// Starts with every single known mistake as a candidate, none yet tested, and with no pairs.
    pub fn single(log: &Log) -> Self {
        let mut candidates = Self::all(log);
        candidates.fitting.iter_mut().for_each(|(_, fitting)| fitting.retain(|it| !it.is_pair()));
        candidates
    }

    /// Whether the program has printed wrong answers, and known mistakes predict its answers to
    /// each failing part on every input below real size.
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

    /// Drops the candidates that the attempts logged since the last update rule out. It returns
    /// whether it got through all those attempts before `has_time` turned false. The smallest
    /// inputs go first, since they are the quickest.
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

    /// The candidates that fit the program's answers to `part`, with single mistakes before pairs.
    /// A candidate is left out if its parameter, such as a margin, may be so high that it changes
    /// nothing.
    pub fn likeliest(&self, part: Part) -> Vec<&Candidate> {
        let changing = self.of(part).iter().filter(|it| !it.may_change_nothing());
        changing.sorted_by_key(|it| (it.is_pair(), it.is_vague())).collect()
    }

    /// The rivals of `first`, the likeliest candidate for `part`: the candidates that also fit,
    /// name other mistakes, and might yet be told apart from `first` by some input.
    pub fn rivals(&self, part: Part, first: &Candidate) -> impl Iterator<Item = &Candidate> {
        let is_alike = move |rival: &Candidate| {
            self.alike.iter().any(|(own, it)| *own == part && it.describe() == rival.describe())
        };
        let others = self.likeliest(part).into_iter().filter(move |it| it.names() != first.names());
        others.filter(move |rival| !is_alike(rival))
    }

    /// Notes that two suspected causes of a wrong answer, this `rival` and the one that fits best,
    /// gave the same answer to `part` on every input that was tried.
    pub fn note_alike(&mut self, part: Part, rival: Candidate) {
        self.alike.push((part, rival));
    }

    /// The candidates that predict all the program's answers to `part`, and whether the likeliest
    /// is confirmed, or `None` if no candidate does. Call `update` with the same `log` first.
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

/// The answer that the program is taken to have given for `part` in an attempt: `Some(None)` is "no
/// route", and `None` means that the attempt says nothing of the part.
///
/// A program that finds no route may crash or search for ever, so a missing answer is taken for "no
/// route". That does not apply if the program may only have been slow. Nor does it apply to an
/// earlier part of an unfinished run, since the program may print both answers at its very end.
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
