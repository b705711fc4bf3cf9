//! Which of a program's numbers are its answers.
//!
//! One output can be read in many ways. Several, whose right answers we know, seldom can: an
//! answer stands in the same place each time, changes with the input, and is near the right one.

use common::Part;
use engine::suspect::Given;
use itertools::{Itertools, iproduct};

use super::Number;

/// With a lower mean [`likeness`] than this, a number among words is not taken for an answer.
const LEAST_LIKENESS: f64 = 0.4;

/// One run's numbers, and the right answers for part 1 and part 2.
pub struct Printed<'a> {
    pub numbers: &'a [Number],
    pub right: [Given; 2],
}

/// A place in the output: one of the numbers with this label and lead-in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place {
    label: Option<Part>,
    lead_in: String,
    /// Counted from the first such number, or if negative, from the last.
    index: isize,
}

impl Place {
    fn find(&self, numbers: &[Number]) -> Option<usize> {
        let mut such =
            numbers.iter().positions(|it| it.label == self.label && it.lead_in == self.lead_in);
        match usize::try_from(self.index) {
            Ok(index) => such.nth(index),
            Err(_) => such.nth_back(self.index.unsigned_abs() - 1),
        }
    }
}

/// A place, and what stood there in each run.
struct Column<'a> {
    place: Place,
    found: Vec<Option<(usize, &'a Number)>>,
    /// For each part.
    likeness: [f64; 2],
}

impl Column<'_> {
    fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.found.iter().flatten().map(|&(_, number)| number)
    }

    /// How often it has the very same number as `other`, and how often an earlier one.
    fn against(&self, other: &Self) -> (usize, usize) {
        let both = self
            .found
            .iter()
            .zip(&other.found)
            .filter_map(|(a, b)| Some((a.as_ref()?.0, b.as_ref()?.0)));
        both.fold((0, 0), |(same, earlier), (a, b)| {
            (same + usize::from(a == b), earlier + usize::from(a < b))
        })
    }
}

/// Where each part's answer stands, if the program prints it.
#[derive(Clone, Debug, Default)]
pub struct Reading([Option<Place>; 2]);

impl Reading {
    /// The likeliest reading of some `runs`. If a part is `wanted`, something is taken for it.
    pub fn of(runs: &[Printed<'_>], wanted: Option<Part>) -> Self {
        let mut columns = columns(runs);
        // What stays the same while the answers change is a title or a self-test.
        let answers_vary = runs.iter().map(|run| run.right).unique().count() >= 3;
        let varies = |column: &Column<'_>| !column.numbers().map(|number| number.value).all_equal();
        if answers_vary && columns.iter().any(varies) {
            let is_labelled_alone = |column: &Column<'_>| {
                column.place.label.is_some_and(|part| {
                    runs.iter()
                        .flat_map(|run| run.numbers)
                        .filter(|it| it.label == Some(part))
                        .map(|it| it.value)
                        .all_equal()
                })
            };
            columns.retain(|column| varies(column) || is_labelled_alone(column));
        }
        let few = runs.iter().enumerate().all(|(run, _)| {
            columns.iter().filter_map(|it| it.found[run]).map(|it| it.0).unique().count() <= 2
        });

        let options = [0, 1].map(|index| {
            let part = Part::BOTH[index];
            let label = columns.iter().any(|it| it.place.label == Some(part)).then_some(part);
            let is_plausible = |column: &&Column<'_>| {
                let is_all_there_is = few && column.numbers().all(|number| number.is_bare);
                label.is_some()
                    || wanted == Some(part)
                    || is_all_there_is
                    || column.likeness[index] >= LEAST_LIKENESS
            };
            let options =
                columns.iter().filter(|column| column.place.label == label).filter(is_plausible);
            options.map(Some).chain([None]).collect_vec()
        });
        let merit = |&(first, second): &(Option<&Column<'_>>, Option<&Column<'_>>)| {
            let (same, in_order) = first.zip(second).map_or((0, 0), |(a, b)| a.against(b));
            let one = |column: Option<&Column<'_>>, index: usize| {
                column.map_or(0.0, |column| {
                    let presence = column.numbers().count() as f64 / runs.len() as f64;
                    column.likeness[index]
                        + 0.2 * presence
                        + f64::from(wanted == Some(Part::BOTH[index])) / 10.0
                })
            };
            if same > 0 {
                -1.0
            } else {
                one(first, 0) + one(second, 1) + if in_order > 0 { 0.15 } else { 0.0 }
            }
        };
        let pairs = iproduct!(options[0].iter().copied(), options[1].iter().copied());
        // Of equals, the first.
        let best = pairs.min_by(|a, b| merit(b).total_cmp(&merit(a))).unwrap_or_default();
        let mut reading =
            Self([best.0, best.1].map(|column| column.map(|column| column.place.clone())));

        // A program's only number is its answer, however wrong, and whatever it is called.
        if reading.parts().next().is_none()
            || wanted.is_some_and(|part| !reading.parts().contains(&part))
        {
            let choices = iproduct!(&columns, Part::BOTH)
                .filter(|(_, part)| wanted.is_none_or(|wanted| wanted == *part));
            let likeness = |(column, part): &(&Column<'_>, Part)| {
                column.likeness[usize::from(part.number() - 1)]
            };
            if let Some((column, part)) = choices
                .min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
                .filter(|_| few || wanted.is_some())
            {
                reading.0[usize::from(part.number() - 1)] = Some(column.place.clone());
            }
        }
        if let Some(part) = wanted {
            reading.0[usize::from(part.other().number() - 1)] = None;
        }
        reading
    }

    /// The parts that are read.
    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::BOTH
            .into_iter()
            .zip(&self.0)
            .filter(|(_, place)| place.is_some())
            .map(|(part, _)| part)
    }

    /// A part's answer among one run's numbers.
    pub fn answer<'a>(&self, part: Part, numbers: &'a [Number]) -> Option<&'a Number> {
        Some(&numbers[self.0[usize::from(part.number() - 1)].as_ref()?.find(numbers)?])
    }
}

fn columns<'a>(runs: &[Printed<'a>]) -> Vec<Column<'a>> {
    let kinds = runs
        .iter()
        .flat_map(|run| run.numbers.iter().rev())
        .map(|it| (it.label, &it.lead_in))
        .unique();
    let places = iproduct!(kinds.take(40).collect_vec(), [0, 1, -1, -2, 2, -3]);
    let column = |((label, lead_in), index): ((Option<Part>, &String), isize)| {
        let place = Place { label, lead_in: lead_in.clone(), index };
        let found = runs
            .iter()
            .map(|run| place.find(run.numbers).map(|at| (at, &run.numbers[at])))
            .collect_vec();
        let likeness = [0, 1].map(|part| {
            let each = found.iter().zip(runs).filter_map(|(found, run)| {
                Some(likeness(found.as_ref()?.1.value, run.right[part]))
            });
            each.sum::<f64>()
                / runs.iter().filter(|run| !run.numbers.is_empty()).count().max(1) as f64
        });
        Column { place, found, likeness }
    };
    places.map(column).filter(|column| column.numbers().next().is_some()).collect()
}

/// 1 for the right answer, and for a wrong one from 0.8 down to 0, as it gets further off.
fn likeness(given: Given, right: Given) -> f64 {
    match (given, right) {
        _ if given == right => 1.0,
        (Some(given @ 0..), Some(right)) => {
            0.8 * (1.0 - ((given as f64 + 1.0) / (right as f64 + 1.0)).ln().abs()).max(0.0)
        }
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::super::numbers::find;
    use super::*;

    /// What is taken for each part in the last of three runs of a program that prints `output`.
    fn taken(output: fn(i128, i128) -> String, wanted: Option<Part>) -> [Option<i128>; 2] {
        let rights = [[9, 120], [17, 188], [40, 315]];
        let numbers = rights.map(|[first, second]| find(&output(first, second)));
        let runs = numbers
            .iter()
            .zip(rights)
            .map(|(numbers, right)| Printed { numbers, right: right.map(Some) });
        let reading = Reading::of(&runs.collect_vec(), wanted);
        Part::BOTH.map(|part| reading.answer(part, &numbers[2]).and_then(|number| number.value))
    }

    #[test]
    fn the_answers_are_told_from_other_numbers() {
        for output in [
            |a, b| format!("{a} {b}"),
            |a, b| format!("{b}\n{a}"),
            |a, b| format!("Day 15\n{a}\n{b}\n0.25"),
            |a, b| format!("Part 1: 40\nPart 2: 315\nPart 1: {a}\nPart 2: {b}"),
            |a, b| {
                format!(
                    "{}risk {a} after {} pops\nrisk {b} after {} pops",
                    "5\n".repeat(a as usize),
                    a * 3,
                    b * 9
                )
            },
        ] as [fn(i128, i128) -> String; _]
        {
            assert_eq!(taken(output, None), [Some(40), Some(315)], "{}", output(40, 315));
        }
    }

    #[test]
    fn wrong_answers_are_still_answers() {
        assert_eq!(
            taken(|a, b| format!("{} {}", a * 50, b * 50), None),
            [Some(2000), Some(15_750)]
        );
        assert_eq!(taken(|a, _| format!("Part 1: {a}\nPart 2: 0"), None), [Some(40), Some(0)]);
    }

    #[test]
    fn a_program_may_print_one_part() {
        assert_eq!(taken(|_, b| format!("{}", b - 20), None), [None, Some(295)]);
        assert_eq!(taken(|a, _| format!("total {a}, rows {}", a / 4), None), [Some(40), None]);
        assert_eq!(taken(|a, _| format!("{a}"), Some(Part::Two)), [None, Some(40)]);
        assert_eq!(taken(|a, b| format!("{a} {b}"), Some(Part::Two)), [None, Some(315)]);
    }
}
