//! A position in a program's output, and the evidence of what stood there in each run.

use common::Part;
use itertools::{Itertools, iproduct};

use super::{Number, Printed, index, likeness};

/// With a lower mean [`likeness`] than this, a number does not resemble an answer.
const LEAST_LIKENESS: f64 = 0.4;
/// With this much, it can hardly be anything else.
const CLEAR_LIKENESS: f64 = 0.65;
/// The kinds of number that are considered, from the end of the output.
const MOST_KINDS: usize = 200;

/// One of the numbers with the same words before them.
#[derive(Clone, Debug)]
pub struct Position {
    lead_in: String,
    /// Only those with this shape of line: as which of their `shapes`, and the shape.
    setting: Option<(usize, u64)>,
    /// Counted from the first such number, or if negative, from the last.
    index: isize,
    /// Whether every run has equally many such numbers. Progress has not.
    pub is_steady: bool,
}

impl Position {
    pub fn find(&self, numbers: &[Number]) -> Option<usize> {
        let mut such = self.such(numbers);
        match usize::try_from(self.index) {
            Ok(index) => such.nth(index),
            Err(_) => such.nth_back(self.index.unsigned_abs() - 1),
        }
    }

    fn such(&self, numbers: &[Number]) -> impl DoubleEndedIterator<Item = usize> {
        numbers.iter().positions(|it| {
            self.setting.is_none_or(|(line, shape)| it.shapes[line] == shape)
                && it.lead_in == self.lead_in
        })
    }
}

/// A position, and what stood there in each run.
pub struct Column<'a> {
    pub position: Position,
    found: Vec<Option<(usize, &'a Number)>>,
    /// For each part: the mean likeness, and the share of the runs in which it was right.
    likeness: [f64; 2],
    right: [f64; 2],
    pub is_measure: bool,
    /// Whether it changes with the input, or there is too little to tell.
    pub varies: bool,
    /// Whether its line is one of a kind that comes more often on some inputs than on others.
    is_among_progress: bool,
    /// Whether it stands in what looks like a dump of working values, such as a printed heap.
    pub is_buried: bool,
    /// Whether it is something else for certain: the input's own size, or a timing with no unit.
    is_accounted_for: bool,
}

/// Every column that differs from the others and is not a self-test.
pub fn all<'a>(runs: &[Printed<'a>]) -> Vec<Column<'a>> {
    let numbers = || runs.iter().flat_map(|run| run.numbers.iter().rev());
    let kinds = [None, Some(1), Some(0), Some(2)].into_iter().flat_map(|line: Option<usize>| {
        let kinds =
            numbers().map(move |it| (&it.lead_in, line.map(|line| (line, it.shapes[line]))));
        kinds.unique().take(MOST_KINDS / 4)
    });
    let columns = iproduct!(kinds.collect_vec(), [0, 1, -1, -2, 2, 3, -3]).map(
        |((lead_in, setting), index)| {
            Column::new(
                Position { lead_in: lead_in.clone(), setting, index, is_steady: false },
                runs,
            )
        },
    );
    let mut columns = columns
        .filter(|it| it.numbers().next().is_some())
        .sorted_by_key(|it| {
            (!it.position.is_steady, it.found.iter().flatten().map(|it| it.0).next())
        })
        .unique_by(|it| it.found.iter().map(|found| found.map(|(at, _)| at)).collect_vec())
        .collect_vec();
    // What is always the right answer to one input, while something else changes, is a self-test.
    if columns.iter().any(|it| it.varies && !it.is_measure && !it.is_accounted_for) {
        columns.retain(|it| it.varies || it.right == [0.0; 2]);
    }
    columns
}

/// Drops the numbers that are buried in a dump, if some other number has a line to itself. A dump
/// holds so many numbers that one of them is bound to resemble the answer.
pub fn prefer_those_alone(columns: &mut Vec<Column<'_>>) {
    let alone = || columns.iter().filter(|it| it.stands_alone());
    if alone().next().is_some() {
        // If the lone numbers are right, a buried one that is always right is the other part.
        let are_right = alone().all(|it| it.right.iter().any(|&share| share >= 0.5));
        columns.retain(|it| !it.is_buried || (are_right && it.right.contains(&1.0)));
    }
}

impl<'a> Column<'a> {
    fn new(mut position: Position, runs: &[Printed<'a>]) -> Self {
        let found =
            runs.iter().map(|run| position.find(run.numbers).map(|at| (at, &run.numbers[at])));
        let found = found.collect_vec();
        position.is_steady = runs.iter().map(|run| position.such(run.numbers).count()).all_equal();
        let seen =
            || found.iter().zip(runs).filter_map(|(found, run)| Some((found.as_ref()?.1, run)));
        let mean = |of: fn(f64) -> f64| {
            [0, 1].map(|part| {
                let each = seen().map(|(number, run)| of(likeness(number.value, run.right[part])));
                each.sum::<f64>() / runs.len() as f64
            })
        };
        let is_a_fact = seen().all(|(it, run)| it.value.is_some_and(|it| run.facts.contains(&it)));
        let is_fickle = seen().any(|(number, run)| {
            let again = run.numbers_again.map(|it| position.find(it).map(|at| it[at].value));
            again.is_some_and(|again| again != Some(number.value))
        });
        let lines_like = |(number, run): (&Number, &Printed<'_>)| {
            run.numbers.iter().filter(|it| it.shapes[1] == number.shapes[1]).count()
        };
        let answers_vary = runs.iter().map(|run| run.right).unique().count() >= 3;
        let (right, is_among_progress) = (mean(f64::floor), !seen().map(lines_like).all_equal());
        let is_crowded = seen().any(|(it, _)| it.others_in_line >= 2);
        let keeps_its_shape = seen().map(|(it, _)| it.shapes[1]).all_equal();
        let is_a_summary = keeps_its_shape && right.contains(&1.0);
        Self {
            likeness: mean(|likeness| likeness),
            right,
            is_buried: seen().all(|(it, _)| it.label.is_none())
                && (is_among_progress || (is_crowded && !is_a_summary)),
            is_measure: seen().any(|(it, _)| it.is_measure),
            varies: !answers_vary || !seen().map(|(it, _)| it.value).all_equal(),
            is_among_progress,
            is_accounted_for: is_a_fact || is_fickle,
            position,
            found,
        }
    }

    fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.found.iter().flatten().map(|&(_, number)| number)
    }

    fn likeness(&self, part: Part) -> f64 {
        self.likeness[index(part)]
    }

    pub fn is_always_right(&self, part: Part) -> bool {
        self.right[index(part)] == 1.0
    }

    /// Whether it is the only number in its line, and is printed once in every run.
    fn stands_alone(&self) -> bool {
        let is_alone = |found: &Option<(usize, &Number)>| {
            found.is_some_and(|(_, number)| number.others_in_line == 0)
        };
        self.found.iter().all(is_alone)
            && self.varies
            && self.could_be_any_answer()
            && !self.is_buried
    }

    pub fn is_labelled(&self, part: Part) -> bool {
        self.numbers().all(|it| it.label.or(it.heading) == Some(part))
    }

    /// Whether the program itself calls it the answer to `part`.
    fn is_announced(&self, part: Part) -> bool {
        self.is_labelled(part) && self.could_be_any_answer()
    }

    /// Whether it is printed as answers are, whatever its value.
    pub fn could_be_any_answer(&self) -> bool {
        let is_other =
            self.is_measure || self.is_accounted_for || self.numbers().any(|it| it.is_count);
        self.position.is_steady && !is_other
    }

    /// Whether the evidence is enough to take it for the answer to `part`.
    pub fn resembles(&self, part: Part) -> bool {
        let is_near = self.likeness(part) >= LEAST_LIKENESS && self.varies;
        let is_named_otherwise = self.numbers().any(|it| it.label == Some(part.other()));
        let is_mostly_right = self.right[index(part)] >= 0.5;
        !is_named_otherwise
            && (is_mostly_right
                || self.is_announced(part)
                || (is_near && !self.is_measure && !self.is_accounted_for))
    }

    /// The same, for when the output has another answer already, and so needs no more.
    pub fn is_convincing(&self, part: Part) -> bool {
        self.could_be_any_answer() || self.likeness(part) >= CLEAR_LIKENESS
    }

    pub fn merit(&self, part: Part) -> f64 {
        let is_on_its_line = self.numbers().all(|it| it.label.is_some());
        let bonus = match self.is_announced(part) {
            true if is_on_its_line => 1.0,
            true => 0.1,
            false => 0.0,
        };
        self.unlabelled_merit(part) + bonus
    }

    /// A steady number that is a little off outweighs a right one among the progress: a wrong
    /// program often passes the right number on its way.
    pub fn unlabelled_merit(&self, part: Part) -> f64 {
        let bonus = |holds: bool, bonus: f64| if holds { bonus } else { 0.0 };
        let steadiness = if self.is_among_progress { 0.03 } else { 0.3 };
        self.likeness(part) + bonus(self.position.is_steady, steadiness) + bonus(self.varies, 0.5)
    }

    /// Whether the two are the very same number in some run.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.with(other).any(|((a, _), (b, _))| a == b)
    }

    pub fn precedes(&self, other: &Column<'_>) -> bool {
        self.with(other).all(|((a, _), (b, _))| a < b)
    }

    /// Whether the two stand in lines of one shape.
    pub fn is_printed_like(&self, other: &Column<'_>) -> bool {
        self.with(other).all(|((_, a), (_, b))| a.shapes[1] == b.shapes[1])
    }

    fn with<'b>(
        &'b self,
        other: &'b Column<'b>,
    ) -> impl Iterator<Item = ((usize, &'b Number), (usize, &'b Number))> {
        self.found.iter().zip(&other.found).filter_map(|(a, b)| a.zip(*b))
    }
}
