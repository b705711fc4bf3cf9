//! The *places* in a program's output: ways to find the corresponding number in any run, such as
//! "the last number that follows the word `risk`".

use std::collections::HashMap;

use common::Part;
use itertools::Itertools;

use super::numbers::Billing;
use super::{Number, Printed, index, likeness};

/// Of the numbers of one kind in a run, the ones that have a place: 0 is the first, -1 the last.
const INDICES: [isize; 8] = [0, 1, 2, 3, -1, -2, -3, -4];
/// The mean [`likeness`] of numbers that are about half as much again as the right answers.
const NEAR: f64 = 0.5;

/// What numbers of one kind have in common: the text before them, the text after, and the shape of
/// the line above or below. What is `None` may differ.
type Kind<'a> = (&'a str, Option<&'a str>, [Option<u64>; 2]);

/// The ways to sort numbers into kinds. A suggested pattern can express only the first three.
const WAYS: [for<'a> fn(&'a Number) -> Kind<'a>; 5] = [
    |it| (&it.before, Some(&it.after), [None, None]),
    |it| (&it.before, None, [None, None]),
    |it| (&it.gap, Some(&it.after), [None, None]),
    |it| (&it.before, Some(&it.after), [Some(it.neighbours[0]), None]),
    |it| (&it.before, Some(&it.after), [None, Some(it.neighbours[1])]),
];

#[derive(Clone, Debug)]
pub struct Place {
    way: usize,
    /// A number that stood here.
    pub sample: Number,
    index: isize,
    /// Whether it is the last number of its kind in every run.
    is_last: bool,
    /// Whether most runs print numbers of this kind, and all of those equally many.
    pub is_steady: bool,
}

impl Place {
    pub fn find<'a>(&self, numbers: &'a [Number]) -> Option<&'a Number> {
        let kind = WAYS[self.way](&self.sample);
        nth(&numbers.iter().filter(|it| WAYS[self.way](it) == kind).collect_vec(), self.index)
    }

    /// A value for `--pattern` whose last match is this place, if there is a way to write one.
    pub fn pattern(&self) -> Option<String> {
        let Number { before, after, gap, value, .. } = &self.sample;
        let (before, after) = match self.way {
            0 => (format!(r"^\s*{before}"), after.as_str()),
            1 => (format!(r"^\s*{before}"), ""),
            // Matches cannot overlap, so only the end of a line can anchor such a pattern.
            2 if !gap.is_empty() && after.ends_with('$') => (gap.clone(), after.as_str()),
            _ => return None,
        };
        let number = if value.is_some() { r"-?\d[.\d]*" } else { r"[-.\w]+" };
        let line = format!("{before}({number}){after}");
        Some(match self.index {
            _ if self.is_last => format!("(?m){line}"),
            0.. => format!(r"(?ms)\A(?:.*?{line}){{{}}}", self.index + 1),
            _ => format!(r"(?ms).*{line}(?:.*?{before}{number}{after}){{{}}}", !self.index),
        })
    }
}

fn nth<T: Copy>(items: &[T], index: isize) -> Option<T> {
    let from = if index < 0 { items.len() } else { 0 };
    items.get(from.checked_add_signed(index)?).copied()
}

/// A place, with what stood there in each run.
pub struct Column<'a> {
    pub place: Place,
    runs: &'a [Printed<'a>],
    /// For each run, which of its numbers stood here.
    found: Vec<Option<usize>>,
    /// Whether the number changes with the input, or there are too few inputs to tell.
    pub varies: bool,
    /// Whether the program prints more lines like this one on some inputs than on others.
    pub is_progress: bool,
    /// Whether the number is known to be something else: it has a unit, always describes the input
    /// as a width does, or differs between two runs on one input as a timing does.
    pub is_accounted_for: bool,
}

/// The places that most of the `runs` have, in the order printed. Places that pick the same numbers
/// are listed once.
pub fn all<'a>(runs: &'a [Printed<'a>]) -> Vec<Column<'a>> {
    let mut kinds: HashMap<(usize, Kind<'a>), Vec<Vec<usize>>> = HashMap::new();
    for (run, printed) in runs.iter().enumerate() {
        for ((at, number), way) in
            printed.numbers.iter().enumerate().cartesian_product(0..WAYS.len())
        {
            let such = kinds.entry((way, WAYS[way](number)));
            such.or_insert_with(|| vec![Vec::new(); runs.len()])[run].push(at);
        }
    }
    let is_even = |such: &[Vec<usize>]| such.iter().map(Vec::len).filter(|&it| it > 0).all_equal();
    let places = kinds.iter().cartesian_product(INDICES.iter().enumerate());
    let places = places.filter_map(|((&(way, _), such), (rank, &index))| {
        let found = such.iter().map(|such| nth(such, index)).collect_vec();
        let is_usual = 2 * found.iter().flatten().count() >= runs.len();
        is_usual.then(|| (!is_even(such), way, rank, found))
    });
    let answers_vary = runs.iter().map(|run| run.right).unique().count() >= 3;
    let column = |(is_uneven, way, rank, found): (bool, usize, usize, Vec<Option<usize>>)| {
        let seen = runs.iter().zip(&found).filter_map(|(run, &at)| Some((run, &run.numbers[at?])));
        let (sample, index) = (seen.clone().next()?.1, INDICES[rank]);
        let such = &kinds[&(way, WAYS[way](sample))];
        let is_last = such.iter().map(|it| it.last().copied()).eq(found.iter().copied());
        let place = Place { way, sample: sample.clone(), index, is_last, is_steady: !is_uneven };
        let is_a_fact = answers_vary
            && seen.clone().all(|(run, it)| it.value.is_some_and(|it| run.facts.contains(&it)));
        let is_fickle = seen.clone().any(|(run, it)| {
            run.numbers_again
                .is_some_and(|again| place.find(again).map(|it| it.value) != Some(it.value))
        });
        let is_repeated = seen.clone().any(|(_, it)| it.is_repeated);
        // An answer on a line of its own has the shape of any other lone number, so only its
        // neighbours can set it apart.
        let is_progress = match sample.is_alone {
            true => is_repeated && !place.is_steady,
            false => is_repeated || !is_even(&kinds[&(0, WAYS[0](sample))]),
        };
        let varies = !answers_vary || !seen.map(|(_, it)| it.value).all_equal();
        let is_accounted_for = sample.is_measure || (is_a_fact && varies) || is_fickle;
        Some(Column { place, runs, found, varies, is_progress, is_accounted_for })
    };
    let columns = places.sorted().unique_by(|it| it.3.clone()).filter_map(column);
    columns.sorted_by_key(|it| it.found.iter().flatten().next().copied()).collect()
}

impl Column<'_> {
    fn seen(&self) -> impl Iterator<Item = (&Printed<'_>, &Number)> {
        self.runs.iter().zip(&self.found).filter_map(|(run, &at)| Some((run, &run.numbers[at?])))
    }

    /// How many runs have this place. Of two places that are otherwise as good, the one in more
    /// runs is better: the other also asks for a line nearby, which the program may leave out.
    pub fn runs_with_it(&self) -> usize {
        self.seen().count()
    }

    pub fn billing(&self) -> Billing {
        self.place.sample.billing
    }

    pub fn is_labelled(&self, part: Part) -> bool {
        self.seen().all(|(_, it)| it.label == Some(part))
    }

    /// The right answers to `part` that stood here, one for each run in which one did.
    pub fn hits(&self, part: Part) -> Vec<Option<i128>> {
        let hits = self.seen().filter(|(run, it)| it.value == run.right[index(part)]);
        hits.map(|(_, it)| it.value).collect()
    }

    pub fn is_always_right(&self, part: Part) -> bool {
        self.hits(part).len() == self.runs.len()
    }

    pub fn likeness(&self, part: Part) -> f64 {
        let each = self.seen().map(|(run, it)| likeness(it.value, run.right[index(part)]));
        each.sum::<f64>() / self.runs.len() as f64
    }

    pub fn is_near(&self, part: Part) -> bool {
        self.varies && self.likeness(part) >= NEAR
    }

    /// Whether nothing shows that this is no answer: it is no progress report, count, item of a
    /// list, timing, fact about the input, or fixed part of a sentence.
    pub fn could_be_an_answer(&self) -> bool {
        let is_near = Part::BOTH.into_iter().any(|part| self.is_near(part));
        let least = if self.varies { Billing::Unsaid } else { Billing::Plain };
        (self.place.is_steady && !self.is_progress && !self.is_accounted_for)
            && (self.billing() >= least || is_near)
    }

    /// Whether the program may leave it to its reader to choose between this number and others
    /// like it, as when it prints its minutes for all three tools: the right answer is among those
    /// whenever it is not here, or this is an empty slot of a list.
    pub fn is_one_of_several(&self, part: Part) -> bool {
        let misses = || self.seen().filter(|(run, it)| it.value != run.right[index(part)]);
        let is_nearby = |(run, taken): (&Printed<'_>, &Number)| {
            let is_like = |it: &&Number| it.line == taken.line || it.before == taken.before;
            run.numbers.iter().filter(is_like).any(|it| it.value == run.right[index(part)])
        };
        let is_empty = |it: &Number| crate::printed::may_mean_no_route(it.value);
        (misses().next().is_some() && misses().all(is_nearby))
            || (self.billing() == Billing::Listed && misses().any(|(_, it)| is_empty(it)))
    }

    /// For each run that has both places, which numbers they pick, and those numbers' values.
    fn with<'b>(&'b self, other: &'b Self) -> impl Iterator<Item = [(usize, Option<i128>); 2]> {
        let each = itertools::izip!(self.runs, &self.found, &other.found);
        each.filter_map(|(run, &a, &b)| Some([a?, b?].map(|at| (at, run.numbers[at].value))))
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.with(other).all(|[a, b]| a.1 == b.1)
    }

    /// Whether the two numbers always differ by the same amount.
    pub fn follows(&self, other: &Self) -> bool {
        self.with(other).map(|[a, b]| a.1?.checked_sub(b.1?)).all_equal()
    }

    pub fn precedes(&self, other: &Self) -> bool {
        self.with(other).all(|[a, b]| a.0 < b.0)
    }
}
