//! A *suspect* is a mistake, or a pair of them, that a program might have.

use common::authoring::hypothesis::Hypothesis;
use common::authoring::predict::{Form, Parameter};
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

/// A mistake that any day can have, since it changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    Adds(i8),
    OtherPart,
}

/// One or two mistakes, each in one of its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// The wrong rules, with the settings that fit what has been seen.
    rules: Hypothesis,
    slip: Option<Slip>,
}

impl Suspect {
    /// Every suspect for a part: the single mistakes, and then the pairs.
    pub fn all(input: &Input, part: Part) -> Vec<Self> {
        let predictor = input.puzzle.predictor();
        let mut forms = predictor.map(|predictor| predictor.forms()).unwrap_or_default();
        forms.retain(|form| form.parts.contains(&part));
        let combine =
            |&(&a, &b): &(&Form, &Form)| predictor.is_some_and(|it| it.can_combine([a, b]));
        let off_by_one = [Slip::Adds(1), Slip::Adds(-1)];
        chain!(
            forms.iter().map(|&form| Self::new(vec![form], None)),
            chain!(off_by_one, [Slip::OtherPart]).map(|slip| Self::new(Vec::new(), Some(slip))),
            forms
                .iter()
                .tuple_combinations()
                .filter(combine)
                .map(|(&a, &b)| Self::new(vec![a, b], None)),
            iproduct!(&forms, off_by_one).map(|(&form, slip)| Self::new(vec![form], Some(slip))),
        )
        .collect()
    }

    fn new(forms: Vec<Form>, slip: Option<Slip>) -> Self {
        Self { rules: Hypothesis::new(forms), slip }
    }

    /// The one or two mistakes.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let slip =
            self.slip.map(|slip| if slip == Slip::OtherPart { OTHER_PART } else { OFF_BY_ONE });
        self.rules.forms.iter().map(|form| form.mistake).chain(slip).collect()
    }

    /// Their names.
    pub fn names(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::name).collect()
    }

    /// Whether it is two mistakes.
    pub fn is_pair(&self) -> bool {
        self.rules.forms.len() + usize::from(self.slip.is_some()) > 1
    }

    /// Whether it has a mistake that names no rule, and so says less than one that does.
    pub fn is_vague(&self) -> bool {
        self.slip.is_some()
    }

    /// Whether it is a pair that gives so many numbers that one of them says little.
    pub fn is_loose(&self) -> bool {
        self.is_pair() && (self.is_vague() || self.has_parameter())
    }

    /// Whether one of its forms depends on a number.
    pub fn has_parameter(&self) -> bool {
        self.rules.forms.iter().any(|form| form.parameter.is_some())
    }

    /// Whether somebody who is told of it can work the right answer out from their own.
    pub fn gives_away(&self) -> bool {
        self.added() != 0 || self.rules.forms.iter().any(|form| form.gives_away)
    }

    /// The numbers that it has so far been found to give, at any setting.
    pub fn numbers_seen(&self, case: &Case, part: Part) -> Vec<i128> {
        case.predicted(&self.rules.forms, part)
            .into_iter()
            .map(|it| i128::from(it) + self.added())
            .collect()
    }

    /// Whether it has a parameter that may be set so high that it changes nothing.
    pub fn may_change_nothing(&self) -> bool {
        self.rules.may_change_nothing()
    }

    /// The least and the greatest margin that fit, if the cave is cut off at one.
    pub fn margins(&self) -> Option<[u32; 2]> {
        self.rules.margins()
    }

    /// Which forms it has, such as "at a margin of 26 to 29 past the target".
    pub fn details(&self) -> Vec<String> {
        let settings =
            [self.rules.settings.start(), self.rules.settings.end()].iter().dedup().join(" to ");
        let forms = self.rules.forms.iter().map(|form| form.detail.replace("{}", &settings));
        forms.chain(self.slip.map(|_| String::new())).collect()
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
            Ok(number.map(|number| i128::from(number) + self.added()))
        };
        let (lowest, highest) = (*self.rules.settings.start(), *self.rules.settings.end());
        let least = at(highest)?;
        Ok([least, if lowest == highest { least } else { at(lowest)? }])
    }

    /// This suspect with the settings at which it prints `given`, if there are any. Finding them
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
            given.map(|given| u64::try_from(given.saturating_sub(self.added()))).transpose()
        else {
            return Ok(None);
        };
        let predict = |setting: u32| match has_time() {
            true => self.under_its_rules(case, part, setting, budget),
            false => Err(OverBudget::default()),
        };
        Ok(self.rules.fitting(answer, predict)?.map(|rules| Self { rules, slip: self.slip }))
    }

    /// Where its route breaks the true rules.
    pub fn evidence(&self, case: &Case, part: Part, budget: Budget) -> Evidence {
        let predictor = case.input.puzzle.predictor().filter(|_| !self.rules.forms.is_empty());
        let evidence = predictor
            .map(|it| it.evidence(&self.rules.forms, *self.rules.settings.start(), part, budget));
        evidence.unwrap_or_default()
    }

    fn added(&self) -> i128 {
        if let Some(Slip::Adds(number)) = self.slip { number.into() } else { 0 }
    }

    fn under_its_rules(
        &self,
        case: &Case,
        part: Part,
        setting: u32,
        budget: Budget,
    ) -> Result<Option<u64>, OverBudget> {
        // At its highest a parameter changes nothing, and most cases then have the answer already.
        let mut forms = self.rules.forms.clone();
        forms.retain(|form| form.parameter.is_none() || setting < Parameter::HIGHEST);
        match case.input.puzzle.predictor() {
            _ if self.slip == Some(Slip::OtherPart) => case.answer(part.other()),
            Some(predictor) if !forms.is_empty() => case
                .remembered((forms.clone(), setting % Parameter::HIGHEST, part), || {
                    predictor.predict(&forms, setting, part, budget)
                }),
            _ => case.answer(part),
        }
    }
}
