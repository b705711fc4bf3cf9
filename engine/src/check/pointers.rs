//! What the runs show about a bug that has no name. Each pointer rests on something that was tested.

use std::cmp::Ordering;

use common::{Budget, Part};
use itertools::Itertools;

use super::Stopped;
use super::inquiry::{Attempt, Inquiry};
use super::schedule::Stage;
use crate::diagnose::case::Case;
use crate::diagnose::lead::Lead;
use crate::diagnose::suspect::Suspect;

/// The failures of part 2 that are tried again as part 1.
const RETRIES: usize = 3;
/// The small inputs that must be right before a bug is said to need large ones.
const LEAST_SMALL: usize = 20;
/// The attempts that a mistake is held against, to see whether it predicts nearly all.
const MOST_COMPARED: usize = 120;

/// If only part 2 fails, gives the program those maps as part 1, and says what that showed.
pub fn try_part_two_as_part_one(inquiry: &mut Inquiry<'_>) -> Result<Option<String>, Stopped> {
    if inquiry.parts().len() < 2
        || inquiry.failures().any(|it| it.part == Part::One)
        || inquiry.built_in.is_some()
    {
        return Ok(None);
    }
    let failing = inquiry.failures().map(|it| &it.attempt.case).filter(|it| inquiry.is_small(it));
    let rewritten = failing
        .sorted_by_key(|it| it.extent())
        .filter_map(|it| it.input.puzzle.exercise()?.part_two_as_part_one());
    let mut finding = None;
    for (text, left_out) in rewritten.take(RETRIES).collect_vec() {
        let before = inquiry.attempts.len();
        inquiry.try_generated(&text, Stage::Causes)?;
        let Some(attempt) = inquiry.attempts.get(before) else { continue };
        match inquiry.got(attempt, Part::One).map(|got| got == attempt.expected(Part::One)) {
            Some(true) => {
                finding = Some(format!(
                    "Given the whole map of a failing part 2 as its input, its part 1 was right. That points to {left_out}, or to other code that only part 2 runs."
                ))
            }
            Some(false) => {
                return Ok(Some(format!(
                    "Given the whole map of a failing part 2 as its input, its part 1 was wrong too. So the bug is not in {left_out}: the larger map only makes it show."
                )));
            }
            None => {}
        }
    }
    Ok(finding)
}

/// What the wrong numbers of a part point to, if there are any.
pub fn lead(inquiry: &Inquiry<'_>, part: Part) -> Option<String> {
    let numbers =
        inquiry.attempts.iter().filter_map(|it| Some((inquiry.got(it, part)?, it.expected(part))));
    let rank = |given: Option<i128>| given.unwrap_or(i128::MAX);
    let order = numbers.map(|(got, right)| rank(got).cmp(&rank(right))).counts();
    let [high, low] =
        [Ordering::Greater, Ordering::Less].map(|it| order.get(&it).copied().unwrap_or(0));
    let all = order.values().sum::<usize>();

    let smallest = inquiry.failures().map(|it| it.attempt).min_by_key(|it| it.case.extent())?;
    let smaller = inquiry.finished().filter(|it| it.case.extent() < smallest.case.extent()).count();
    let medium = inquiry.exercises.sizes().medium[0];
    let (lead, evidence) = match (high, low) {
        _ if smaller >= LEAST_SMALL && smallest.case.extent() > medium.width + medium.height => (
            Lead::OnlyLarge,
            format!("It was right on all {smaller} inputs smaller than {}", smallest.case.size()),
        ),
        (0, 0) => return None,
        (_, 0) => {
            (Lead::TooHigh, format!("Its wrong answers were only ever too high ({high} of {all})"))
        }
        (0, _) => {
            (Lead::TooLow, format!("Its wrong answers were only ever too low ({low} of {all})"))
        }
        _ => (Lead::Mixed, format!("It was too high on {high} and too low on {low} of {all}")),
    };
    let lead = if smallest.case.input.searches(part) { lead } else { Lead::NoSearch };
    Some(format!("No known mistake fits {part}. {evidence}, which suggests {}.", lead.points_to()))
}

/// A mistake that predicts most of the program's numbers, but not all.
pub struct NearFit {
    pub part: Part,
    pub suspect: Suspect,
    /// The numbers that it predicts, and those that it was held against.
    pub predicted: [usize; 2],
}

/// The mistake that predicts the most wrong answers, if that is nearly all of them.
pub fn near_fit(inquiry: &Inquiry<'_>, part: Part) -> Option<NearFit> {
    let is_quick = |it: &&Attempt| it.is_own() || !inquiry.is_real_size(&it.case);
    let answered = inquiry
        .attempts
        .iter()
        .filter(is_quick)
        .filter_map(|it| Some((&it.case, inquiry.got(it, part)?)));
    let (right, wrong): (Vec<_>, Vec<_>) =
        answered.take(MOST_COMPARED).partition(|(case, got)| *got == case.right(part));
    let hits = |suspect: &Suspect, numbers: &[(&Case, Option<i128>)]| {
        numbers
            .iter()
            .filter(|(case, got)| {
                suspect.predict(case, part, Budget::default()).is_ok_and(|[it, _]| it == *got)
            })
            .count()
    };
    let mut suspects = Suspect::all(&inquiry.attempts.first()?.case.input, part);
    suspects.retain(|it| !it.is_pair() && !it.has_parameter() && !it.is_vague());
    let (wrong_hits, suspect) =
        suspects.into_iter().rev().map(|it| (hits(&it, &wrong), it)).max_by_key(|it| it.0)?;
    let predicted = [wrong_hits + hits(&suspect, &right), wrong.len() + right.len()];
    let is_near = wrong_hits >= 4
        && 4 * wrong_hits >= 3 * wrong.len()
        && 5 * predicted[0] >= 4 * predicted[1];
    is_near.then_some(NearFit { part, suspect, predicted })
}
