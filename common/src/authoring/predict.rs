//! Predicting the number that a mistaken program prints.
//!
//! A day has a type for its rules, whose default is the true ones, and a table of [`Change`]s to
//! them. Each change is one *form* of a mistake. Any two that touch different rules combine.

use std::ops::RangeInclusive;

use crate::mistake::{Claim, Evidence, Mistake, Trial};
use crate::{Budget, OverBudget, Part};

/// The number that some rules lead to, or `None` if they leave no route.
pub type Prediction = Result<Option<u64>, OverBudget>;

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// The mistake.
    pub mistake: Mistake,
    /// What sets this form apart from the mistake's others; empty if it has no others.
    pub detail: &'static str,
    /// The parts whose answers it can change.
    pub parts: &'static [Part],
    /// The number that the form depends on, if any.
    pub dial: Option<Dial>,
}

/// A number in a mistake, such as a margin. Turning it up never raises the prediction, and at its
/// highest the mistake changes nothing. It stands for `{}` in the form's detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// The lowest setting.
    pub lowest: u32,
    /// Whether a setting is a margin past the goal, as [`Evidence::margins`] reports.
    pub is_margin: bool,
}

impl Dial {
    /// The highest setting.
    pub const HIGHEST: u32 = 1 << 15;

    /// Every setting.
    pub fn settings(self) -> RangeInclusive<u32> {
        self.lowest..=Self::HIGHEST
    }
}

/// A row of a day's table: a form, and what it does to the rules at a setting of its dial.
#[derive(Debug)]
pub struct Change<Rules> {
    form: Form,
    apply: fn(&mut Rules, u32),
}

impl<Rules> Change<Rules> {
    /// A form of `mistake` that can change both parts.
    pub const fn new(mistake: Mistake, detail: &'static str, apply: fn(&mut Rules, u32)) -> Self {
        Self { form: Form { mistake, detail, parts: &Part::BOTH, dial: None }, apply }
    }

    /// This form, which can change only `part`.
    pub const fn only(mut self, part: Part) -> Self {
        self.form.parts = match part {
            Part::One => &[Part::One],
            Part::Two => &[Part::Two],
        };
        self
    }

    /// This form, with a dial.
    pub const fn with(mut self, dial: Dial) -> Self {
        self.form.dial = Some(dial);
        self
    }
}

/// A puzzle that can be solved under wrong rules. That makes it a [`Predictor`].
pub trait WrongRules {
    /// All that a mistake can change. The default is the true rules.
    type Rules: Default + PartialEq + 'static;

    /// Every form of every known mistake, with a mistake's forms together.
    const CHANGES: &[Change<Self::Rules>];

    /// Solves under `rules`.
    fn solve(&self, rules: &Self::Rules, part: Part, budget: Budget) -> Prediction;

    /// Where the best route under `rules` breaks the true ones.
    fn replay(&self, rules: &Self::Rules, part: Part, budget: Budget) -> Evidence;
}

/// [`WrongRules`] for those who do not know the day. `setting` is that of a form's dial.
pub trait Predictor {
    /// Every form of every known mistake.
    fn forms(&self) -> Vec<Form>;

    /// Whether one program can have both.
    fn can_combine(&self, forms: [Form; 2]) -> bool;

    /// What a program with all of `forms` prints.
    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction;

    /// Where such a program's route breaks the true rules.
    fn evidence(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Evidence;
}

impl<P: WrongRules> Predictor for P {
    fn forms(&self) -> Vec<Form> {
        P::CHANGES.iter().map(|change| change.form).collect()
    }

    /// Where two forms change the same rule, it matters which comes last.
    fn can_combine(&self, [a, b]: [Form; 2]) -> bool {
        a.mistake != b.mistake && rules::<P>(&[a, b], 0) == rules::<P>(&[b, a], 0)
    }

    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction {
        self.solve(&rules::<P>(forms, setting), part, budget)
    }

    fn evidence(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Evidence {
        self.replay(&rules::<P>(forms, setting), part, budget)
    }
}

fn rules<P: WrongRules>(forms: &[Form], setting: u32) -> P::Rules {
    let mut rules = P::Rules::default();
    for form in forms {
        if let Some(change) = P::CHANGES.iter().find(|change| change.form == *form) {
            (change.apply)(&mut rules, setting);
        }
    }
    rules
}

/// Those of a dial's `settings` at which `predict` gives `answer`.
pub fn settings_giving(
    answer: Option<u64>,
    settings: RangeInclusive<u32>,
    mut predict: impl FnMut(u32) -> Prediction,
) -> Result<Option<RangeInclusive<u32>>, OverBudget> {
    // No route is dearer than any number.
    let rank = |number: Option<u64>| number.map_or(u128::MAX, u128::from);
    let (answer, (lowest, highest)) = (rank(answer), settings.into_inner());
    let mut at = |setting: u32| predict(setting).map(rank);

    let least = at(highest)?;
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
        match form.dial {
            None if predict(0)? == Some(answer) => {
                return Ok(Some(predictor.evidence(&[form], 0, part, budget)));
            }
            // `Evidence` can describe no other dial.
            Some(dial) if dial.is_margin => {
                let margins = settings_giving(Some(answer), dial.settings(), predict)?;
                if let Some(margins) = margins.filter(|margins| *margins.end() < Dial::HIGHEST) {
                    let (first, last) = margins.into_inner();
                    return Ok(Some(Evidence::cut_off(first.into()..=last.into())));
                }
            }
            _ => {}
        }
    }
    Ok(None)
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
