//! Finding out how an input reaches the program, by trying each way.
//!
//! Meanwhile the example stands in for the user's own input wherever else the program might look,
//! so a program that ignores what it is given still ends at once.

use std::time::Duration;

use common::Part;
use common::authoring::generate::Dice;
use itertools::Itertools;

use super::answers::{Number, likeness};
use super::inquiry::{Inquiry, Origin};
use super::schedule::{OWN_TIMEOUT, PROBE_TIMEOUT};
use super::{Delivery, Ending, OwnInput, Stopped};
use crate::diagnose::case::Case;

/// The score for output that changes with the input, but is nothing like its answers.
const CHANGES: f64 = 0.2;
/// A less likely way must score this much more, since a timing may resemble an answer by chance.
const MARGIN: f64 = 0.1;

/// Sets the subject to the delivery that the program responds to, or else to the likeliest.
pub fn discover(inquiry: &mut Inquiry<'_>, own: &[OwnInput]) -> Result<(), Stopped> {
    let deliveries = inquiry.subject.deliveries();
    let Some(main) = own.iter().max_by_key(|it| it.case.extent()).filter(|_| deliveries.len() > 1)
    else {
        return Ok(());
    };
    let (sizes, mut dice) = (inquiry.exercises.sizes(), Dice::new(inquiry.options.seed));
    let small = [sizes.small[sizes.small.len() / 2], sizes.small[sizes.small.len() - 1]]
        .map(|size| Case::fair(inquiry.day, &inquiry.exercises.fair(size, 0, &mut dice)));
    let example = Case::fair(inquiry.day, inquiry.exercises.example());
    let small = small.iter().flatten().map(|case| (case, Origin::Generated)).collect_vec();
    let mut best = most_heeded(inquiry, &deliveries, &small, PROBE_TIMEOUT)?;

    // It may work only at its own input's size, or assert its own answer.
    if best.is_none() {
        let own = (&main.case, Origin::Own(main.name.clone(), main.bytes.clone()));
        let probes = example.iter().map(|it| (it, Origin::Example)).chain([own]).collect_vec();
        best = most_heeded(inquiry, &deliveries, &probes, OWN_TIMEOUT)?;
    }
    inquiry.delivery = best.unwrap_or(&deliveries[0]).clone();
    inquiry.subject.deliver_by(&inquiry.delivery, None);
    inquiry.schedule.restart();
    Ok(())
}

/// The delivery by which the `probes` have the clearest effect, if they have any.
fn most_heeded<'a>(
    inquiry: &mut Inquiry<'_>,
    deliveries: &'a [Delivery],
    probes: &[(&Case, Origin)],
    limit: Duration,
) -> Result<Option<&'a Delivery>, Stopped> {
    let (mut best, mut best_score) = (None, 0.0);
    for delivery in deliveries {
        inquiry.delivery = delivery.clone();
        inquiry.subject.deliver_by(delivery, Some(inquiry.exercises.example()));
        let mut outputs = Vec::new();
        for (case, origin) in probes {
            let bytes = inquiry.bytes_of(case, origin);
            let (run, numbers) = inquiry.run(&bytes, inquiry.options.timeout.unwrap_or(limit))?;
            outputs.push((*case, run.ending, numbers));
        }
        let score = score(&outputs);
        if score > best_score + MARGIN {
            (best, best_score) = (Some(delivery), score);
        }
        if score >= 1.0 {
            break;
        }
    }
    Ok(best)
}

/// From 0 if the outputs are all the same, to 1 if each has a right answer that the others lack.
fn score(outputs: &[(&Case, Ending, Vec<Number>)]) -> f64 {
    let values = |numbers: &[Number]| {
        numbers.iter().filter(|it| !it.is_measure).map(|it| it.value).collect_vec()
    };
    if outputs.iter().map(|(_, ending, numbers)| (ending, values(numbers))).all_equal() {
        return 0.0;
    }
    let is_everywhere = |number: &Number| {
        outputs.iter().all(|(.., numbers)| numbers.iter().any(|it| it.value == number.value))
    };
    let closest = |(case, _, numbers): &(&Case, Ending, Vec<Number>)| {
        let changing = numbers.iter().filter(|it| !is_everywhere(it));
        let pairs = changing.cartesian_product(Part::BOTH);
        pairs.map(|(number, part)| likeness(number.value, case.right(part))).fold(CHANGES, f64::max)
    };
    outputs.iter().map(closest).sum::<f64>() / outputs.len() as f64
}
