//! Mistakes that depend on a number, such as the margin at which a cave is cut off.
//!
//! That number is the mistake's *parameter*, and each value that it can have is a *setting*.

use std::ops::RangeInclusive;

use common::OverBudget;

/// A number that a mistake depends on, such as the margin at which a cave is cut off. A higher
/// value never gives a higher answer, and at the highest the mistake changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The lowest value of the number that the mistake depends on, such as a margin.
    pub lowest: u32,
    /// Whether the parameter is a margin: how many cells past the goal a program's map ends. If so,
    /// reports say which margins give the wrong answer.
    pub is_margin: bool,
}

impl Parameter {
    /// The highest value of a number that a mistake depends on. There the mistake changes nothing.
    pub const HIGHEST: u32 = 1 << 15;
}

/// The range of `settings` at which `predict` gives `answer`, or `None` if no setting does. An
/// `answer` of `None` means "no route". The predicted answer never rises as the setting rises, so
/// the range is found by bisection.
pub fn settings_giving(
    answer: Option<u64>,
    settings: RangeInclusive<u32>,
    mut predict: impl FnMut(u32) -> Result<Option<u64>, OverBudget>,
) -> Result<Option<RangeInclusive<u32>>, OverBudget> {
    // "No route" counts as dearer than any number.
    let rank = |number: Option<u64>| number.map_or(u128::MAX, u128::from);
    let (answer, (lowest, highest)) = (rank(answer), settings.into_inner());
    let mut at = |setting: u32| predict(setting).map(rank);

    let least = at(highest)?;
    if lowest == highest {
        return Ok((least == answer).then_some(lowest..=highest));
    }
    if least > answer {
        return Ok(None);
    }
    let first = first_where(lowest, highest, |setting| Ok(at(setting)? <= answer))?;
    if at(first)? != answer {
        Ok(None)
    } else if least == answer {
        Ok(Some(first..=highest))
    } else {
        let past = first_where(first, highest, |setting| Ok(at(setting)? < answer))?;
        Ok(Some(first..=past.saturating_sub(1).max(first)))
    }
}

/// The lowest setting from `low` to `high` for which `holds` is true. It must be true at `high`,
/// and stay true once it is. This probes upward in growing strides, since low settings are quick to
/// solve.
fn first_where(
    mut low: u32,
    mut high: u32,
    mut holds: impl FnMut(u32) -> Result<bool, OverBudget>,
) -> Result<u32, OverBudget> {
    let mut stride = 0;
    while low < high {
        let probe = (low + stride).min(low.midpoint(high));
        if holds(probe)? {
            high = probe;
        } else {
            (low, stride) = (probe + 1, stride * 2 + 1);
        }
    }
    Ok(low)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_settings_found_are_those_that_a_plain_scan_finds() {
        let falling = [None, None, Some(9), Some(9), Some(9), Some(7), Some(4), Some(4), Some(4)];
        for answer in (0..12).map(Some).chain([None]) {
            let found = settings_giving(answer, 0..=8, |at| Ok(falling[at as usize])).unwrap();
            let scanned: Vec<u32> = (0..=8).filter(|&at| falling[at as usize] == answer).collect();
            assert_eq!(found.into_iter().flatten().collect::<Vec<_>>(), scanned);
        }
    }
}
