//! Working out which of the numbers that the user's program prints are its answers.
//!
//! The output of a single run is often ambiguous. The outputs of several runs, whose right answers
//! we know, seldom are: an answer stands in the same place each time, changes with the input, and
//! is near the right answer.
//!
//! A label such as `Part 2` counts in a number's favour, and a unit such as `ms` counts against it.
//! A number that differs between two runs on the example is a timing, and one that is always the
//! example's answer is a self-test. A number alone on its line is preferred to one among many.

mod column;
mod numbers;
#[cfg(test)]
mod tests;

use column::{Column, Position};
use common::Part;
use itertools::{Itertools, iproduct};
pub use numbers::{Number, numbers};

use crate::printed::Answer;

/// How many of the likeliest positions in the output are kept for each part's answer, before every
/// pairing of a position for part 1 with one for part 2 is scored.
const MOST_CANDIDATES: usize = 24;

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

/// Where in the program's output each part's answer stands, for the parts that it prints.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    positions: [Option<Position>; 2],
    /// For part 1 and part 2, whether we may have taken the wrong number for the program's answer.
    doubts: [bool; 2],
}

impl Reading {
    /// Works out from the output of some `runs` where the program most likely prints each answer.
    /// If the user `wanted` one part, only that part is read, and a number is taken for it even if
    /// none looks like its answer.
    pub fn of(runs: &[Printed<'_>], wanted: Option<Part>) -> Self {
        let mut columns = column::all(runs);
        let has_a_right_one =
            Part::BOTH.map(|part| columns.iter().any(|it| it.is_always_right(part)));
        column::prefer_those_alone(&mut columns);
        let mut chosen = likeliest_pair(&columns, wanted);

        // The answer of a program that finishes is somewhere, however wrong, and whatever it is called.
        let lacks_one =
            wanted.map_or(chosen.iter().all(Option::is_none), |part| chosen[index(part)].is_none());
        if lacks_one && runs.iter().any(|run| run.has_finished) {
            let parts = Part::BOTH.into_iter().filter(|&part| wanted.is_none_or(|it| it == part));
            let choices = iproduct!(&columns, parts)
                .filter(|(it, _)| !it.is_measure && (it.could_be_any_answer() || wanted.is_some()));
            if let Some((column, part)) = best(choices, |(it, part)| it.unlabelled_merit(*part)) {
                chosen = [None, None];
                chosen[index(part)] = Some(column);
            }
        }
        // If only one part was found, look beside it for the other, whose answer may just be far
        // off.
        chosen = match chosen {
            [Some(first), None] if wanted.is_none() => {
                [Some(first), beside(first, &columns, Part::Two)]
            }
            [None, Some(second)] if wanted.is_none() => match beside(second, &columns, Part::One) {
                // Nothing says that this number is part 2, so it may be part 1, with part 2 after
                // it.
                None if !second.resembles(Part::Two) => beside(second, &columns, Part::Two)
                    .map_or(chosen, |it| [Some(second), Some(it)]),
                first => [first, Some(second)],
            },
            chosen => chosen,
        };
        if let Some(part) = wanted {
            chosen[index(part.other())] = None;
        }
        let doubts = Part::BOTH.map(|part| {
            chosen[index(part)].is_some_and(|it| {
                let has_a_rival = has_a_right_one[index(part)] && !it.is_labelled(part);
                !it.is_always_right(part) && (it.is_buried || has_a_rival)
            })
        });
        Self { positions: chosen.map(|column| column.map(|it| it.position.clone())), doubts }
    }

    /// Whether the number that is taken for `part` may not be the one that the program means.
    pub fn is_in_doubt(&self, part: Part) -> bool {
        self.doubts[index(part)]
    }

    /// The parts whose answers have been located in the program's output.
    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::BOTH.into_iter().filter(|&part| self.positions[index(part)].is_some())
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
        let position =
            self.positions[index(part)].as_ref().filter(|it| is_whole || it.is_steady)?;
        Some(&numbers[position.find(numbers)?])
    }
}

type Pair<'a> = [Option<&'a Column<'a>>; 2];

fn likeliest_pair<'a>(columns: &'a [Column<'a>], wanted: Option<Part>) -> Pair<'a> {
    let [firsts, seconds] = Part::BOTH.map(|part| {
        let candidates = columns.iter().filter(|it| it.resembles(part));
        let ranked = candidates.sorted_by(|a, b| b.merit(part).total_cmp(&a.merit(part)));
        ranked.take(MOST_CANDIDATES).map(Some).chain([None]).collect_vec()
    });
    let is_consistent = |pair: &Pair<'_>| match *pair {
        // Among many lines of progress, some number is bound to be near the other part's answer.
        [Some(a), Some(b)] => {
            !a.overlaps(b) && a.is_convincing(Part::One) && b.is_convincing(Part::Two)
        }
        _ => true,
    };
    let merit = |pair: &Pair<'_>| {
        let own = |part: Part| {
            let favour = if wanted == Some(part) { 0.1 } else { 0.0 };
            pair[index(part)].map_or(0.0, |it| it.merit(part) + favour)
        };
        let is_in_order = pair[0].zip(pair[1]).is_some_and(|(a, b)| a.precedes(b));
        own(Part::One) + own(Part::Two) + if is_in_order { 0.15 } else { 0.0 }
    };
    best(iproduct!(firsts, seconds).map(<[_; 2]>::from).filter(is_consistent), merit)
        .unwrap_or_default()
}

/// Given the place in the output that holds the `other` part's answer, finds where the answer to
/// `part` seems to be, however wrong its values: after the other for part 2, and before it for part
/// 1. It returns `None` if no number there could be an answer.
fn beside<'a>(other: &Column<'_>, columns: &'a [Column<'a>], part: Part) -> Option<&'a Column<'a>> {
    let candidates = columns.iter().filter(|it| {
        let is_in_order = if part == Part::Two { other.precedes(it) } else { it.precedes(other) };
        is_in_order
            && !it.is_labelled(part.other())
            && it.could_be_any_answer()
            && (it.is_printed_like(other) || (it.varies && !it.resembles(part.other())))
    });
    best(candidates, |it| it.merit(part) + f64::from(it.is_printed_like(other)))
}

/// The choice with the highest `merit`, or the first such choice if there is a tie.
fn best<T>(choices: impl Iterator<Item = T>, merit: impl Fn(&T) -> f64) -> Option<T> {
    choices.min_by(|a, b| merit(b).total_cmp(&merit(a)))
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
