//! Telling a slow program from a stuck one, and saying how slow it is.

use common::Size;
use itertools::Itertools;

use super::Stopped;
use super::hunt::Hunt;
use super::inquiry::{Attempt, Inquiry, Origin};
use super::schedule::Stage;
use crate::timing::Growth;
use crate::words;

/// The sizes that show the growth, as shares of the sides of an input that was not finished.
const LADDER: [f64; 7] = [0.09, 0.125, 0.18, 0.25, 0.35, 0.5, 0.7];

/// If the program has done nothing worse than time out, finds out whether that was chance, slowness
/// or a hang.
pub fn look_into_timeouts(inquiry: &mut Inquiry<'_>, hunt: &mut Hunt) -> Result<(), Stopped> {
    let is_open = |inquiry: &Inquiry<'_>| inquiry.failures().next().is_none();
    let Some(size) = worst(inquiry).map(|it| it.case.size()) else { return Ok(()) };
    let least = inquiry.exercises.sizes().small[0];
    for share in LADDER {
        let side = |side: u32, least: u32| ((f64::from(side) * share) as u32).max(least);
        let rung = Size::new(side(size.width, least.width), side(size.height, least.height));
        let left = inquiry.schedule.left(Stage::Growth);
        let would_finish = growth(inquiry).map_or(!left.is_zero(), |it| it.at(rung) < left);
        if is_open(inquiry) && would_finish && inquiry.built_in.is_none() {
            hunt.try_size(inquiry, rung, 0, Stage::Growth)?;
        }
    }

    // A timeout is believed if there was another, or if the trend foretells it twice over.
    let (growth, is_alone) = (growth(inquiry), inquiry.overdue().count() == 1);
    let is_foretold = |it: &Attempt| growth.is_some_and(|g| g.at(it.case.size()) / 2 > it.run.time);
    let is_in_doubt =
        |it: &Attempt| it.is_overdue && (inquiry.seems_stuck(it) || (is_alone && !is_foretold(it)));
    for at in inquiry.attempts.iter().positions(is_in_doubt).rev().collect_vec() {
        if is_open(inquiry) {
            let attempt = inquiry.attempts.remove(at);
            inquiry.repeat(attempt)?;
        }
    }
    Ok(())
}

/// What the program was too slow for, and how its time grows.
pub fn reason(inquiry: &Inquiry<'_>) -> Option<String> {
    let worst = worst(inquiry)?;
    let (size, waited) = (worst.case.size(), words::time(worst.run.time));
    let (input, target, target_size) = match &worst.origin {
        Origin::Own(name, _) => (name.clone(), name.clone(), size),
        _ => {
            let real = inquiry.exercises.sizes().real[0];
            (format!("an input of size {size}"), "a real input".to_owned(), real)
        }
    };
    let trend = match growth(inquiry) {
        Some(growth) => format!(
            "On the inputs that it finished, {}. If that holds, {target} would take roughly {}.",
            growth.describe(),
            words::rough_time(growth.at(target_size))
        ),
        None => "It finished too few sizes to show how its time grows.".to_owned(),
    };
    Some(format!("It did not finish {input} in {waited}. {trend} --timeout allows more."))
}

/// The timeout that matters most: on the user's own input, or else on the smallest.
fn worst<'a>(inquiry: &'a Inquiry<'_>) -> Option<&'a Attempt> {
    inquiry.overdue().min_by_key(|it| (!it.is_own(), it.case.extent()))
}

fn growth(inquiry: &Inquiry<'_>) -> Option<Growth> {
    let timed = inquiry.finished().filter(|it| !it.run.was_building);
    let times = timed.map(|it| (it.case.size(), it.run.time)).collect_vec();
    Growth::fit(&times, times.iter().map(|&(_, time)| time).min()?)
}
