//! A *candidate* is a mistake, or a pair of them, that a program might have.

use std::ops::RangeInclusive;

use common::authoring::parameter::{Parameter, settings_giving};
use common::authoring::predict::Form;
use common::mistake::{Evidence, Mistake};
use common::{Budget, OverBudget, Part};
use itertools::{Itertools, chain, iproduct};

use crate::Input;
use crate::diagnose::case::Case;
use crate::printed::Answer;

const OFF_BY_ONE: Mistake = Mistake::new(
    "off-by-one",
    "Check where your count begins and ends: the start costs nothing, and the last step counts.",
);
const OTHER_PART: Mistake = Mistake::new(
    "other-part",
    "This is the right answer to the other part: check which one you are running.",
);

/// One or two mistakes that a program might have, each in one of its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The forms that change the puzzle's rules. One with a parameter comes last.
    forms: Vec<Form>,
    /// The settings of that parameter which fit all that has been seen. With no parameter, just 0.
    settings: RangeInclusive<u32>,
    /// What the program adds to its result before printing it: 1 or -1 for `off-by-one`, or else 0.
    added: i128,
    /// Whether the program prints the other part's answer.
    is_other_part: bool,
}

impl Candidate {
    /// Every candidate for a part: the single mistakes, and then the pairs.
    pub fn all(input: &Input, part: Part) -> Vec<Self> {
        let wrong_rules = input.puzzle.extras().wrong_rules;
        let mut forms = wrong_rules.map(|it| it.forms()).unwrap_or_default();
        forms.retain(|form| form.parts.contains(&part));
        let pairs = forms.iter().tuple_combinations().map(|(&a, &b)| [a, b]);
        let pairs = pairs.filter(|&pair| wrong_rules.is_some_and(|it| it.can_combine(pair)));
        chain!(
            forms.iter().map(|&form| Self::new(&[form], 0)),
            [1, -1].map(|added| Self::new(&[], added)),
            [Self { is_other_part: true, ..Self::new(&[], 0) }],
            pairs.map(|pair| Self::new(&pair, 0)),
            iproduct!(&forms, [1, -1]).map(|(&form, added)| Self::new(&[form], added)),
        )
        .collect()
    }

    fn new(forms: &[Form], added: i128) -> Self {
        let forms = forms.iter().copied().sorted_by_key(|it| it.parameter.is_some()).collect_vec();
        let settings = forms.last().map_or(0..=0, |last| last.settings());
        Self { forms, settings, added, is_other_part: false }
    }

    /// The one or two mistakes.
    pub fn mistakes(&self) -> Vec<Mistake> {
        chain!(
            self.forms.iter().map(|form| form.mistake),
            (self.added != 0).then_some(OFF_BY_ONE),
            self.is_other_part.then_some(OTHER_PART)
        )
        .collect()
    }

    /// The names of its mistakes.
    pub fn names(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::name).collect()
    }

    /// Whether it is two mistakes.
    pub fn is_pair(&self) -> bool {
        self.forms.len() + usize::from(self.is_vague()) > 1
    }

    /// Whether it includes `off-by-one` or `other-part`. Those name no rule of the puzzle, and so say
    /// less than a mistake that does.
    pub fn is_vague(&self) -> bool {
        self.added != 0 || self.is_other_part
    }

    /// Whether it is a pair that gives so many numbers that one of them says little.
    pub fn is_loose(&self) -> bool {
        self.is_pair() && (self.is_vague() || self.has_parameter())
    }

    /// Whether one of its forms depends on a number.
    pub fn has_parameter(&self) -> bool {
        self.forms.iter().any(|form| form.parameter.is_some())
    }

    /// Whether somebody who is told of it can work the right answer out from their own.
    pub fn gives_away(&self) -> bool {
        self.added != 0 || self.forms.iter().any(|form| form.gives_away)
    }

    /// The numbers that it has so far been found to give, at any setting.
    pub fn numbers_seen(&self, case: &Case, part: Part) -> Vec<i128> {
        case.predicted(&self.forms, part)
            .into_iter()
            .map(|it| i128::from(it) + self.added)
            .collect()
    }

    /// Whether it has a parameter that may be set so high that it changes nothing.
    pub fn may_change_nothing(&self) -> bool {
        *self.settings.end() == Parameter::HIGHEST
    }

    /// The least and the greatest margin that fit, if the cave is cut off at one.
    pub fn margins(&self) -> Option<[u32; 2]> {
        let is_margin = self.forms.last()?.parameter?.is_margin;
        is_margin.then(|| [*self.settings.start(), *self.settings.end()])
    }

    /// Which forms it has, such as "at a margin of 26 to 29 past the target".
    pub fn details(&self) -> Vec<String> {
        let settings = [self.settings.start(), self.settings.end()].iter().dedup().join(" to ");
        let forms = self.forms.iter().map(|form| form.detail.replace("{}", &settings));
        forms.chain(self.is_vague().then(String::new)).collect()
    }

    /// Such as "`wrong-wrap` (no wrap) with `start-counted`".
    pub fn describe(&self) -> String {
        let describe = |(name, detail): (&str, String)| match detail.is_empty() {
            true => format!("`{name}`"),
            false => format!("`{name}` ({detail})"),
        };
        self.names().into_iter().zip(self.details()).map(describe).join(" with ")
    }

    /// What a program with these mistakes prints: at the parameter's highest setting, and its
    /// lowest.
    pub fn predict(
        &self,
        case: &Case,
        part: Part,
        budget: Budget,
    ) -> Result<[Answer; 2], OverBudget> {
        let at = |setting: u32| {
            let number = self.under_its_rules(case, part, setting, budget)?;
            Ok(number.map(|number| i128::from(number) + self.added))
        };
        let (lowest, highest) = (*self.settings.start(), *self.settings.end());
        let least = at(highest)?;
        Ok([least, if lowest == highest { least } else { at(lowest)? }])
    }

    /// This candidate with the settings at which it prints `given`, if there are any. Finding them
    /// can take many predictions, before each of which it asks whether it `has_time`.
    pub fn fitting(
        &self,
        case: &Case,
        part: Part,
        given: Answer,
        budget: Budget,
        has_time: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, OverBudget> {
        let Ok(answer) =
            given.map(|given| u64::try_from(given.saturating_sub(self.added))).transpose()
        else {
            return Ok(None);
        };
        let predict = |setting: u32| match has_time() {
            true => self.under_its_rules(case, part, setting, budget),
            false => Err(OverBudget::default()),
        };
        let settings = settings_giving(answer, self.settings.clone(), predict)?;
        Ok(settings.map(|settings| Self { settings, ..self.clone() }))
    }

    /// Where its route breaks the true rules.
    pub fn evidence(&self, case: &Case, part: Part, budget: Budget) -> Evidence {
        let wrong_rules = case.input.puzzle.extras().wrong_rules.filter(|_| !self.forms.is_empty());
        let evidence =
            wrong_rules.map(|it| it.evidence(&self.forms, *self.settings.start(), part, budget));
        evidence.unwrap_or_default()
    }

    fn under_its_rules(
        &self,
        case: &Case,
        part: Part,
        setting: u32,
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget> {
        // At its highest a parameter changes nothing, and most cases then have the answer already.
        let mut forms = self.forms.clone();
        forms.retain(|form| form.parameter.is_none() || setting < Parameter::HIGHEST);
        match case.input.puzzle.extras().wrong_rules {
            _ if self.is_other_part => case.answer(part.other()),
            Some(wrong_rules) if !forms.is_empty() => case
                .remembered((forms.clone(), setting % Parameter::HIGHEST, part), || {
                    wrong_rules.predict(&forms, setting, part, budget)
                }),
            _ => case.answer(part),
        }
    }
}
