//! Which known mistakes predict every number that the program has printed.

use common::{Budget, Part};
use itertools::Itertools;

use super::Stopped;
use super::inquiry::{Attempt, Inquiry};
use super::schedule::Stage;
use crate::diagnose::case::{Case, Pool};
use crate::diagnose::suspect::Suspect;
use crate::printed::{Answer, may_mean_no_route};

/// To be confirmed, a suspect must have predicted this many inputs, and of those this many wrong
/// answers. A bug that only resembles it seldom keeps that up.
const LEAST_INPUTS: usize = 12;
const LEAST_WRONG: usize = 4;
/// As many wrong answers are sought, time allowing, on small inputs and on larger ones each.
const WRONG_SOUGHT: usize = 8;

/// For each part, the suspects that fit every attempt so far, the simplest first.
pub struct Suspects {
    fitting: Vec<(Part, Vec<Suspect>)>,
    /// The attempts that they have been held against.
    judged: usize,
    /// Those that no input in the pool tells from their part's first suspect.
    alike: Vec<(Part, Suspect)>,
}

/// What is known about the cause of one part's wrong answers.
pub struct Finding {
    pub part: Part,
    /// The suspects that fit, one for each mistake or pair.
    pub fitting: Vec<Suspect>,
    /// The inputs whose numbers they predict, and how many of those numbers are wrong.
    pub predicted: usize,
    pub wrong: usize,
    pub is_confirmed: bool,
}

impl Suspects {
    pub fn all(inquiry: &Inquiry<'_>) -> Self {
        let of = |part| inquiry.attempts.first().map(|first| Suspect::all(&first.case.input, part));
        let fitting = inquiry.parts().into_iter().map(|part| (part, of(part).unwrap_or_default()));
        Self { fitting: fitting.collect(), judged: 0, alike: Vec::new() }
    }

    pub fn single(inquiry: &Inquiry<'_>) -> Self {
        let mut suspects = Self::all(inquiry);
        suspects.fitting.iter_mut().for_each(|(_, fitting)| fitting.retain(|it| !it.is_pair()));
        suspects
    }

    /// Whether known mistakes account for every number, and there are numbers to account for.
    pub fn explain(inquiry: &Inquiry<'_>) -> bool {
        let mut suspects = Self::all(inquiry);
        let findings = suspects.update(inquiry).findings(inquiry);
        findings.iter().all(|it| !it.fitting.is_empty()) && findings.iter().any(|it| it.wrong > 0)
    }

    pub fn of(&self, part: Part) -> &[Suspect] {
        self.fitting.iter().find(|(own, _)| *own == part).map_or(&[], |(_, fitting)| fitting)
    }

    /// Drops those that the newest attempts rule out: the smallest first, which are the quickest.
    pub fn update(&mut self, inquiry: &Inquiry<'_>) -> &Self {
        for attempt in inquiry.attempts[self.judged..].iter().sorted_by_key(|it| it.case.extent()) {
            for (part, fitting) in &mut self.fitting {
                let Some(said) = said(inquiry, attempt, *part) else { continue };
                let fit = |suspect: &Suspect| {
                    let fit = |given: Answer| {
                        suspect
                            .fitting(&attempt.case, *part, given, Budget::default(), &|| {
                                !inquiry.schedule.host.is_interrupted()
                            })
                            .ok()
                            .flatten()
                    };
                    fit(said).or_else(|| may_mean_no_route(said).then(|| fit(None)).flatten())
                };
                *fitting = fitting.iter().filter_map(fit).collect();
            }
        }
        self.judged = inquiry.attempts.len();
        self
    }

    /// Runs the program on inputs that test the suspects, until one stands or none does.
    pub fn investigate(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        pool: &mut Pool,
    ) -> Result<(), Stopped> {
        for part in inquiry.parts() {
            let mut has_run_out = [false; 3];
            while inquiry.schedule.allows(Stage::Causes)
                && wrong_answers(inquiry, part).next().is_some()
            {
                self.update(inquiry);
                let Some(first) = self.candidates(part).first().map(|&first| first.clone()) else {
                    break;
                };
                let predict = |suspect: &Suspect, case: &Case| {
                    suspect.predict(case, part, Budget::default()).ok()
                };
                let shows = |case: &Case| {
                    predict(&first, case).is_some_and(|[least, _]| least != case.right(part))
                };
                // A stuck program takes a whole timeout to say "no route", so numbers are
                // preferred.
                let has_number =
                    |case: &Case| predict(&first, case).is_some_and(|[least, _]| least.is_some());
                let (small, large): (Vec<_>, Vec<_>) =
                    wrong_answers(inquiry, part).partition(|it| inquiry.is_small(&it.case));
                let is_due = [
                    small.len() < WRONG_SOUGHT,
                    large.len() < WRONG_SOUGHT,
                    inquiry.attempts.len() < LEAST_INPUTS,
                ];
                let rival = self.rivals(part, &first).next().cloned();

                // Wrong answers on small inputs, then the rivals, then larger inputs.
                let need = (0..3)
                    .find(|&need| is_due[need] && !has_run_out[need])
                    .filter(|&need| need == 0 || rival.is_none());
                let found =
                    first_untried(inquiry, pool, Stage::Causes, |case| match (need, &rival) {
                        (Some(0), _) => inquiry.is_small(case) && has_number(case) && shows(case),
                        (Some(1), _) => !inquiry.is_small(case) && has_number(case) && shows(case),
                        (Some(_), _) => has_number(case),
                        (None, Some(rival)) => {
                            has_number(case) && differ(predict(&first, case), predict(rival, case))
                        }
                        (None, None) => true,
                    });
                match (found, need, rival) {
                    (_, None, None) => break,
                    (Some(text), ..) => drop(inquiry.try_generated(&text, Stage::Causes)?),
                    (None, ..) if !inquiry.schedule.allows(Stage::Causes) => break,
                    (None, Some(need), _) => has_run_out[need] = true,
                    (None, None, Some(rival)) => self.alike.push((part, rival)),
                }
            }
        }
        Ok(())
    }

    /// Those that fit and change something.
    pub fn candidates(&self, part: Part) -> Vec<&Suspect> {
        self.of(part)
            .iter()
            .filter(|it| !it.may_change_nothing())
            .sorted_by_key(|it| (it.is_pair(), it.is_vague()))
            .collect()
    }

    /// The candidates with other names that may yet be told from `first`.
    fn rivals(&self, part: Part, first: &Suspect) -> impl Iterator<Item = &Suspect> {
        let is_alike = move |rival: &Suspect| {
            self.alike.iter().any(|(own, it)| *own == part && it.describe() == rival.describe())
        };
        self.candidates(part)
            .into_iter()
            .filter(move |rival| rival.names() != first.names() && !is_alike(rival))
    }

    /// One for each part that has failed.
    pub fn findings(&self, inquiry: &Inquiry<'_>) -> Vec<Finding> {
        let finding = |part: Part| {
            let fitting = self.candidates(part);
            let predicted =
                inquiry.attempts.iter().filter(|it| said(inquiry, it, part).is_some()).count();
            let wrong =
                wrong_answers(inquiry, part).filter(|it| inquiry.got(it, part).is_some()).count();
            let stands_alone = fitting.first().is_some_and(|first| {
                // A second mistake that never shows, or a vaguer name for the same, is no rival.
                let is_lesser =
                    |rival: &Suspect| rival.is_vague() || (rival.is_pair() && !first.is_pair());
                let extends =
                    |rival: &Suspect| first.names().iter().all(|name| rival.names().contains(name));
                self.rivals(part, first).all(extends)
                    && fitting.iter().all(|rival| extends(rival) || is_lesser(rival))
            });
            let is_confirmed = stands_alone && predicted >= LEAST_INPUTS && wrong >= LEAST_WRONG;
            Finding {
                part,
                fitting: fitting.into_iter().unique_by(|it| it.names()).cloned().collect(),
                predicted,
                wrong,
                is_confirmed,
            }
        };
        let failing = inquiry
            .parts()
            .into_iter()
            .filter(|&part| wrong_answers(inquiry, part).next().is_some());
        let mut findings = failing.map(finding).collect_vec();
        // A cause is confirmed only if all that the program does is accounted for.
        let is_whole = findings.iter().all(|it| !it.fitting.is_empty())
            && inquiry.failures().all(|failure| {
                findings.iter().any(|it| {
                    wrong_answers(inquiry, it.part)
                        .any(|wrong| std::ptr::eq(wrong, failure.attempt))
                })
            });
        findings.iter_mut().for_each(|finding| finding.is_confirmed &= is_whole);
        findings
    }
}

/// What an attempt says of a part. A program that finds no route may crash or search for ever, so
/// silence says that; but before its last part, it may only have been waiting to print both.
pub fn said(inquiry: &Inquiry<'_>, attempt: &Attempt, part: Part) -> Option<Answer> {
    let is_last = inquiry.parts().last() == Some(&part);
    let is_silent = attempt.has_finished() || (is_last && !attempt.is_overdue);
    inquiry.got(attempt, part).or(is_silent.then_some(None))
}

pub fn wrong_answers<'a>(
    inquiry: &'a Inquiry<'_>,
    part: Part,
) -> impl Iterator<Item = &'a Attempt> {
    inquiry
        .attempts
        .iter()
        .filter(move |it| said(inquiry, it, part).is_some_and(|said| said != it.expected(part)))
}

/// Whether two ranges of predictions are not the same.
fn differ(a: Option<[Answer; 2]>, b: Option<[Answer; 2]>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a[0] != b[0] && a[1] != b[1])
}

/// The text of the first case in the pool that `suits`, and has not been tried.
pub fn first_untried(
    inquiry: &Inquiry<'_>,
    pool: &mut Pool,
    stage: Stage,
    suits: impl Fn(&Case) -> bool,
) -> Option<String> {
    for index in (0..).take_while(|_| inquiry.schedule.allows(stage)) {
        let case = pool.get(index)?;
        if suits(case) && inquiry.is_worth_trying(case) {
            return Some(case.text());
        }
    }
    None
}
