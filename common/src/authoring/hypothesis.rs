//! Judging whether some mistakes give a number.

use std::ops::RangeInclusive;

use super::predict::{Form, Parameter, Prediction, Predictor};
use crate::mistake::{Claim, Evidence, Mistake, Trial};
use crate::{Budget, OverBudget};

/// That a program has these forms of mistakes, with any parameter among them at one of these
/// settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hypothesis {
    /// A form with a parameter qualifies the others, so it comes last.
    pub forms: Vec<Form>,
    /// Just 0, if there is no parameter.
    pub settings: RangeInclusive<u32>,
}

impl Hypothesis {
    /// With every setting.
    pub fn new(mut forms: Vec<Form>) -> Self {
        forms.sort_by_key(|form| form.parameter.is_some());
        let settings =
            forms.iter().find_map(|form| form.parameter).map_or(0..=0, Parameter::settings);
        Self { forms, settings }
    }

    /// This hypothesis with only the settings at which `predict` gives `answer`, if there are any.
    pub fn fitting(
        &self,
        answer: Option<u64>,
        predict: impl FnMut(u32) -> Prediction,
    ) -> Result<Option<Self>, OverBudget> {
        let settings = settings_giving(answer, self.settings.clone(), predict)?;
        Ok(settings.map(|settings| Self { forms: self.forms.clone(), settings }))
    }

    /// Whether it has a parameter that may be set so high that it changes nothing.
    pub fn may_change_nothing(&self) -> bool {
        *self.settings.end() == Parameter::HIGHEST
    }

    /// The least and the greatest margin, if its parameter is one.
    pub fn margins(&self) -> Option<[u32; 2]> {
        let is_margin = self
            .forms
            .iter()
            .any(|form| form.parameter.is_some_and(|parameter| parameter.is_margin));
        is_margin.then(|| [*self.settings.start(), *self.settings.end()])
    }
}

/// Whether a form of `mistake`, alone, gives the claimed answer.
pub(crate) fn trial(
    predictor: &dyn Predictor,
    mistake: Mistake,
    Claim { part, answer }: Claim,
    budget: Budget,
) -> Trial {
    let forms = predictor.forms().into_iter();
    for form in forms.filter(|form| form.mistake == mistake && form.parts.contains(&part)) {
        let predict = |setting: u32| predictor.predict(&[form], setting, part, budget);
        let found = Hypothesis::new(vec![form]).fitting(Some(answer), predict)?;
        if let Some(found) = found.filter(|found| !found.may_change_nothing()) {
            return Ok(Some(match found.margins() {
                Some([least, greatest]) => Evidence::cut_off(least.into()..=greatest.into()),
                None => predictor.evidence(&[form], *found.settings.start(), part, budget),
            }));
        }
    }
    Ok(None)
}

/// Those of a parameter's `settings` at which `predict` gives `answer`.
fn settings_giving(
    answer: Option<u64>,
    settings: RangeInclusive<u32>,
    mut predict: impl FnMut(u32) -> Prediction,
) -> Result<Option<RangeInclusive<u32>>, OverBudget> {
    // No route is dearer than any number.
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

/// The first setting from `low` at which `holds`, given that it does at `high`. It probes upward
/// in growing strides, since low settings are the quick ones to solve.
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
