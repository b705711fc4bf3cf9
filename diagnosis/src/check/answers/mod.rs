//! Working out which of the numbers that the user's program prints are its answers.
//!
//! A place in the output is a part's answer only on one of these grounds:
//!
//! 1. `--pattern` says so.
//! 2. It held the right answer on several inputs whose answers differ, and no other did as well.
//! 3. It is labelled as that part, or the program prints nothing else that could be that answer.
//!
//! A part with no such place is *unclear* if something that the program prints could be its answer.
//! The user is then asked to choose.

mod numbers;
mod place;
#[cfg(test)]
mod tests;

use common::Part;
use itertools::Itertools;
use numbers::Billing;
pub use numbers::{Number, numbers};
use place::{Column, Place};

use crate::printed::Answer;

/// A place must have held at least this many different right answers, and half of all that there
/// were. Small inputs have small answers, so over many runs any count hits a few of them by chance.
const SEVERAL: usize = 3;
/// The most lines that the user is offered for an unclear part.
const MOST_CHOICES: usize = 3;

/// The numbers that the user's program printed in one run, and what is known of that run's input.
pub struct Printed<'a> {
    pub numbers: &'a [Number],
    /// The numbers printed by another finished run on the same input, if there was one. A number
    /// that differs between the two runs, such as a timing, is unlikely to be an answer.
    pub numbers_again: Option<&'a [Number]>,
    /// Whether the program finished, so that its output is complete.
    pub has_finished: bool,
    /// The right answers for part 1 and part 2.
    pub right: [Answer; 2],
    /// Numbers that describe the input, such as its width.
    pub facts: Vec<i128>,
}

/// A place that may hold the answer to an unclear part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub part: Part,
    /// What stood there in one run.
    pub number: Number,
    /// The value for `--pattern` that picks this place.
    pub pattern: String,
}

/// Where in the program's output each part's answer stands, as far as that is known.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    places: [Option<Place>; 2],
    /// The parts that the program may print, but whose answers could not be located.
    pub unclear: Vec<Part>,
    /// The likeliest places for those parts.
    pub choices: Vec<Choice>,
}

type Columns<'a> = [&'a Column<'a>];
type Pair<'a> = [Option<&'a Column<'a>>; 2];

impl Reading {
    /// Works out from the output of some `runs` where the program prints each answer, or only the
    /// `wanted` one. `has_pattern` says whether `--pattern` picked the runs' numbers.
    pub fn of(runs: &[Printed<'_>], wanted: Option<Part>, has_pattern: bool) -> Self {
        let all = place::all(runs);
        let is_ever_right = |it: &Column<'_>| Part::BOTH.iter().any(|&p| !it.hits(p).is_empty());
        let responds = all.iter().any(|it| it.varies && !it.is_accounted_for);
        // A fixed number that is right for some input, among others that change, is a self-test.
        let columns = all.iter().filter(|it| it.varies || !responds || !is_ever_right(it));
        let columns = columns.collect_vec();
        let several = |part: Part| {
            let answers = runs.iter().map(|run| run.right[index(part)]).unique().count();
            if responds { answers.clamp(1, SEVERAL).max(answers / 2) } else { 1 }
        };
        let found = Part::BOTH.map(|part| on_its_own_merits(&columns, part, several(part)));
        let mut chosen: Pair<'_> = found.map(|it| it.ok().flatten());
        if let [Some(first), Some(second)] = chosen
            && std::ptr::eq(first, second)
        {
            chosen[usize::from(first.likeness(Part::One) >= first.likeness(Part::Two))] = None;
        }
        let is_new = |it: &Column<'_>, chosen: &Pair<'_>| {
            !chosen.iter().flatten().any(|taken| it.agrees_with(taken))
        };
        let others = |chosen: &Pair<'_>| {
            let others = columns.iter().copied().filter(|it| it.could_be_an_answer());
            distinct(others.filter(|it| is_new(it, chosen)))
        };
        let is_settled = |chosen: &Pair<'_>| match wanted {
            Some(part) => chosen[index(part)].is_some(),
            None => chosen.iter().any(Option::is_some),
        };
        let is_quiet = columns.iter().all(|it| it.is_accounted_for || it.could_be_an_answer());
        // A program that was cut short may not have come to its answers.
        let is_whole = runs.iter().any(|run| run.has_finished);
        if has_pattern || (is_whole && found.iter().all(Result::is_ok)) {
            chosen = by_elimination(chosen, &others(&chosen), wanted, is_quiet);
        }
        // There is nothing to ask if a pattern has picked the numbers, if they never change, or if
        // the program's only answer is to the part that was not asked for.
        let last = columns.iter().copied().rfind(|it| has_pattern || !it.is_accounted_for);
        let only = chosen.into_iter().flatten().next().filter(|_| is_quiet);
        let only = only.filter(|_| others(&chosen).is_empty());
        if let Some(last) = only.or(last.filter(|_| has_pattern || (is_whole && !responds)))
            && !is_settled(&chosen)
        {
            chosen[index(wanted.unwrap_or_else(|| nearest_part(last)))] = Some(last);
        }

        let is_wanted = |part: Part| wanted.is_none_or(|it| it == part);
        // One answer that is printed twice in the same way may be meant for both parts.
        let is_an_echo = |it: &&Column<'_>| {
            let is_like = |taken: &&Column<'_>| {
                let is_another = taken.precedes(it) || it.precedes(taken);
                is_another && taken.place.sample.line == it.place.sample.line
            };
            it.could_be_an_answer() && chosen.iter().flatten().any(is_like) && !is_new(it, &chosen)
        };
        let is_unclear = |part: Part| {
            let has_a_candidate = found[index(part)].is_err()
                || (responds && !is_settled(&chosen))
                || !others(&chosen).is_empty()
                || columns.iter().any(is_an_echo);
            !has_pattern && is_wanted(part) && chosen[index(part)].is_none() && has_a_candidate
        };
        let open = columns
            .iter()
            .copied()
            .filter(|it| is_new(it, &chosen) || is_an_echo(it))
            .collect_vec();
        let unclear = Part::BOTH.into_iter().filter(|&part| is_unclear(part)).collect_vec();
        let place = |part: Part| chosen[index(part)].filter(|_| is_wanted(part));
        Self {
            places: Part::BOTH.map(|part| place(part).map(|it| it.place.clone())),
            choices: unclear.iter().flat_map(|&part| choices(&open, part)).collect(),
            unclear,
        }
    }

    /// The parts whose answers have been located in the program's output.
    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::BOTH.into_iter().filter(|&part| self.places[index(part)].is_some())
    }

    /// Picks the answer to `part` out of one run's `numbers`, or returns `None` if it is not there.
    /// `is_whole` says whether the run finished. If it did not, and the answer is one of a varying
    /// number of similar lines, nothing is picked: the last such line may only report progress.
    pub fn answer<'a>(
        &self,
        part: Part,
        numbers: &'a [Number],
        is_whole: bool,
    ) -> Option<&'a Number> {
        let place = self.places[index(part)].as_ref().filter(|it| is_whole || it.is_steady)?;
        place.find(numbers)
    }
}

/// The grounds for a part's answer point to different places.
#[derive(Clone, Copy)]
struct Conflict;

/// The place that is labelled as `part`, or held `several` of its right answers, or is the only one
/// that is presented as an answer and is anywhere near.
fn on_its_own_merits<'a>(
    columns: &Columns<'a>,
    part: Part,
    several: usize,
) -> Result<Option<&'a Column<'a>>, Conflict> {
    let is_the_other = |it: &Column<'_>| {
        let is_named = |part: Part| it.is_labelled(part) && it.billing() == Billing::Part;
        !(it.is_always_right(part) || is_named(part))
            && (is_named(part.other()) || it.is_always_right(part.other()))
    };
    let columns = columns.iter().copied().filter(|it| !is_the_other(it)).collect_vec();
    let columns = || columns.iter().copied();
    let labelled = columns().filter(|it| {
        let is_sound = !it.is_accounted_for || it.is_always_right(part);
        it.billing() == Billing::Part && it.is_labelled(part) && is_sound
    });
    if let Some(labelled) =
        labelled.max_by_key(|it| (it.varies, it.hits(part).len(), it.runs_with_it()))
    {
        // `first: 7` or `p1 = 0` may be a working value, if the right answer always comes after it.
        let is_overtaken = |it: &Column<'_>| {
            it.is_always_right(part) && labelled.precedes(it) && !labelled.agrees_with(it)
        };
        let is_in_doubt = several > 1 && !labelled.is_near(part) && columns().any(is_overtaken);
        return if is_in_doubt { Err(Conflict) } else { Ok(Some(labelled)) };
    }

    let named = distinct(columns().filter(|it| {
        let is_labelled = it.is_labelled(part) && it.varies && it.billing() >= Billing::Unsaid;
        it.could_be_an_answer()
            && (is_labelled || (it.billing() >= Billing::Plain && it.is_near(part)))
    }));
    let only_named = named.iter().copied().exactly_one().ok();
    let proven = columns().filter(|it| {
        let is_credible = it.could_be_an_answer() || it.is_near(part) || it.is_always_right(part);
        is_credible && it.hits(part).into_iter().unique().count() >= several
    });
    let proven = proven.max_set_by_key(|it| it.hits(part).len());
    let standing = |it: &Column<'_>| (!it.is_progress, it.is_labelled(part), it.billing());
    let Some(best) = proven
        .iter()
        .copied()
        .max_by_key(|it| (standing(it), it.place.is_steady, it.runs_with_it()))
    else {
        return Ok(only_named);
    };
    // A wrong program often passes the right number on its way to the one that it announces.
    let is_outranked = named.iter().any(|it| {
        let is_its_equal = standing(it) == standing(best) && it.follows(best);
        (it.is_near(part) && best.precedes(it) && !it.agrees_with(best))
            && (standing(it) > standing(best) || is_its_equal)
    });
    // Some number in a dump is bound to be right, whatever the program concludes after it.
    let is_concluded = |it: &Column<'_>| {
        let is_plain = it.could_be_an_answer() && it.billing() >= Billing::Plain;
        is_plain
            && it.varies
            && best.precedes(it)
            && !it.agrees_with(best)
            && !it.is_near(part.other())
    };
    if is_outranked {
        // A place that was never wrong yields only if it is a report of progress, and the other
        // number is plainly worked out from it or called the answer.
        let is_its_conclusion = |it: &Column<'_>| {
            best.is_progress && (it.follows(best) || it.billing() >= Billing::Answer)
        };
        let is_credible = |it: &&Column<'_>| !best.is_always_right(part) || is_its_conclusion(it);
        only_named.filter(is_credible).map(Some).ok_or(Conflict)
    } else if best.is_one_of_several(part)
        || (best.is_progress && columns().any(is_concluded))
        || proven.iter().any(|it| standing(it) == standing(best) && !it.agrees_with(best))
    {
        Err(Conflict)
    } else {
        Ok(Some(best))
    }
}

/// Fills the gaps in the `chosen` places from the `others` that could be answers, if those leave no
/// choice. `is_quiet` says that the program prints no working values at all: if it does, a number
/// beside its one answer may well be another of them.
fn by_elimination<'a>(
    chosen: Pair<'a>,
    others: &Columns<'a>,
    wanted: Option<Part>,
    is_quiet: bool,
) -> Pair<'a> {
    let is_plain = |it: &Column<'_>| is_quiet || it.billing() >= Billing::Plain;
    let goes_with = |it: &Column<'_>, known: &Column<'_>| {
        let (it, known) = (&it.place.sample, &known.place.sample);
        let is_alike = it.is_alone || it.before == known.before || it.line == known.line;
        it.billing >= Billing::Plain && is_alike && (is_quiet || it.value.is_none())
    };
    match (chosen, others) {
        ([None, None], &[only]) if is_plain(only) => {
            let part = wanted.unwrap_or_else(|| nearest_part(only));
            Part::BOTH.map(|it| (it == part).then_some(only))
        }
        ([None, None], &[a, b]) if is_quiet => [Some(a), Some(b)],
        ([Some(a), None], &[b]) if a.precedes(b) && goes_with(b, a) => [Some(a), Some(b)],
        ([None, Some(b)], &[a]) if a.precedes(b) && goes_with(a, b) => [Some(a), Some(b)],
        _ => chosen,
    }
}

fn nearest_part(column: &Column<'_>) -> Part {
    if column.likeness(Part::Two) > column.likeness(Part::One) { Part::Two } else { Part::One }
}

/// The `columns`, without any that only repeats the values of an earlier one.
fn distinct<'a>(columns: impl Iterator<Item = &'a Column<'a>>) -> Vec<&'a Column<'a>> {
    let mut kept: Vec<&Column<'_>> = Vec::new();
    for column in columns {
        match kept.iter_mut().find(|it| it.agrees_with(column)) {
            Some(twin) if twin.billing() <= column.billing() => *twin = column,
            Some(_) => {}
            None => kept.push(column),
        }
    }
    kept
}

/// The few places that are likeliest to hold the answer to `part`, the likeliest first.
fn choices(columns: &Columns<'_>, part: Part) -> Vec<Choice> {
    let ranked = columns.iter().filter(|it| !it.is_accounted_for).sorted_by_key(|it| {
        (it.could_be_an_answer(), it.is_near(part), it.is_labelled(part), it.billing(), it.varies)
    });
    let choice = |it: &&Column<'_>| {
        Some(Choice { part, number: it.place.sample.clone(), pattern: it.place.pattern()? })
    };
    ranked.rev().filter_map(choice).take(MOST_CHOICES).collect()
}

fn index(part: Part) -> usize {
    usize::from(part.number() - 1)
}

/// How closely a `given` answer resembles the `right` one: 1 if they are equal, and otherwise from
/// 0.8 for a near miss down to 0 for a number that is far off.
pub fn likeness(given: Answer, right: Answer) -> f64 {
    match (given, right) {
        _ if given == right => 1.0,
        (Some(given @ 0..), Some(right)) => {
            0.8 * (1.0 - ((given as f64 + 1.0) / (right as f64 + 1.0)).ln().abs()).max(0.0)
        }
        _ => 0.0,
    }
}
