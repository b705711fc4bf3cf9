//! Positions in a program's output where an answer might stand. A *column* is one such position,
//! with the number that stood there in each run.

use common::Part;
use itertools::{Itertools, iproduct};

use super::{Number, Printed, index, likeness};

/// A printed number does not count as near an answer if its [`likeness`] to the right answer,
/// averaged over the runs, is below this.
const LEAST_LIKENESS: f64 = 0.4;
/// A printed number can hardly be anything but an answer if its [`likeness`] to the right answer,
/// averaged over the runs, is at least this.
const CLEAR_LIKENESS: f64 = 0.65;
/// The most kinds of printed number that are considered as answers, starting from the end of the
/// output. Numbers are of one kind if they follow the same words, perhaps also in or next to lines
/// of the same shape.
const MOST_KINDS: usize = 200;

/// A way to find the corresponding number in the output of any run, such as "the last number that
/// follows the word `risk`".
#[derive(Clone, Debug)]
pub struct Position {
    lead_in: String,
    /// If set, a number matches only by a line of output with a certain *shape* (a hash of its text
    /// without numbers): which line (0 before the number's, 1 its own, 2 after), and the shape.
    setting: Option<(usize, u64)>,
    /// Which of the printed numbers that fit this position is meant: 0 is the first, -1 the last.
    index: isize,
    /// Whether every run prints equally many numbers that match here, unlike most progress reports.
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

/// A position in the program's output, with the number that stood there in each run, and the
/// evidence on whether that number is an answer.
pub struct Column<'a> {
    pub position: Position,
    found: Vec<Option<(usize, &'a Number)>>,
    /// For each part, the printed number's mean likeness to the right answer, from 0 to 1.
    likeness: [f64; 2],
    /// For each part, the share of the program's runs that printed the right answer at this place.
    right: [f64; 2],
    pub is_measure: bool,
    /// Whether the number printed here changes with the input, or there are too few runs to tell.
    pub varies: bool,
    /// Whether the number's line looks like a progress report: the program prints more lines of
    /// that shape on some inputs than on others.
    is_among_progress: bool,
    /// Whether the number stands in what looks like a dump of working values, such as a printed
    /// heap.
    pub is_buried: bool,
    /// Whether the number has another explanation: it always describes the input, as a width does,
    /// or it differs between two runs on one input, as a timing with no unit does.
    is_accounted_for: bool,
}

/// The positions in the output of these `runs` where an answer might stand, each with the numbers
/// found there. Positions that pick the same numbers are listed once. A self-test, such as the
/// example's answer printed in every run, is left out.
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
    // A number that never changes and is right for some input, while another number does change, is
    // the program's self-test.
    if columns.iter().any(|it| it.varies && !it.is_measure && !it.is_accounted_for) {
        columns.retain(|it| it.varies || it.right == [0.0; 2]);
    }
    columns
}

/// Drops the places in the program's output that lie in a dump, such as a printed heap, if another
/// number has a line to itself. Some number in a dump is bound to resemble the answer.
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

    /// Whether the number at this place in the program's output changes with the input, and in
    /// every run is alone in its line and printed as an answer would be.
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

    /// Whether this place in the output is labelled as the answer to `part`, as in `Part 1: 40`.
    fn is_announced(&self, part: Part) -> bool {
        self.is_labelled(part) && self.could_be_any_answer()
    }

    /// Whether the number at this place in the output is printed as an answer would be: equally
    /// often in every run, and not as a timing, a count or a fact about the input.
    pub fn could_be_any_answer(&self) -> bool {
        let is_other =
            self.is_measure || self.is_accounted_for || self.numbers().any(|it| it.is_count);
        self.position.is_steady && !is_other
    }

    /// Whether the number at this place in the output can be taken for the answer to `part`: it is
    /// right in at least half the runs, or is labelled as that part, or stays near the right
    /// answer. A number labelled as the other part never can.
    pub fn resembles(&self, part: Part) -> bool {
        let is_near = self.likeness(part) >= LEAST_LIKENESS && self.varies;
        let is_named_otherwise = self.numbers().any(|it| it.label == Some(part.other()));
        let is_mostly_right = self.right[index(part)] >= 0.5;
        !is_named_otherwise
            && (is_mostly_right
                || self.is_announced(part)
                || (is_near && !self.is_measure && !self.is_accounted_for))
    }

    /// Whether this place in the output can be taken for the answer to `part` when another is taken
    /// for the other part. The program may print only one part, so the number here must also be
    /// printed as an answer would be, or be very near the right answer.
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

    /// A score for how likely this place in the output is to hold the answer to `part`, ignoring
    /// labels. A number a little off, but printed equally often in every run, outscores a right one
    /// among progress reports: a wrong program often passes the right number on its way.
    pub fn unlabelled_merit(&self, part: Part) -> f64 {
        let bonus = |holds: bool, bonus: f64| if holds { bonus } else { 0.0 };
        let steadiness = if self.is_among_progress { 0.03 } else { 0.3 };
        self.likeness(part) + bonus(self.position.is_steady, steadiness) + bonus(self.varies, 0.5)
    }

    /// Whether this place in the output and the `other` pick the very same number in some run.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.with(other).any(|((a, _), (b, _))| a == b)
    }

    pub fn precedes(&self, other: &Column<'_>) -> bool {
        self.with(other).all(|((a, _), (b, _))| a < b)
    }

    /// Whether this place in the program's output and the `other` are always in lines that differ
    /// only in their numbers.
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
