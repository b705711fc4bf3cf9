//! Predicting the number that a mistaken program prints.
//!
//! A day has a type for its rules, whose default is the true ones, and a table of [`Change`]s to
//! them. Each change is one *form* of a mistake. Any two that touch different rules combine.

use std::ops::RangeInclusive;

use super::flawed::{Flaw, Graph};
use super::referee::{Referee, breach};
use crate::mistake::{Evidence, Mistake};
use crate::{Budget, OverBudget, Part, Route};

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
    pub parameter: Option<Parameter>,
    /// Whether somebody who knows of it can work the right answer out from their own.
    pub gives_away: bool,
}

/// A number in a mistake, such as a margin. Raising it never raises the prediction, and at its
/// highest the mistake changes nothing. It stands for `{}` in the form's detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The lowest setting.
    pub lowest: u32,
    /// Whether a setting is a margin past the goal, as [`Evidence::margins`] reports.
    pub is_margin: bool,
}

impl Parameter {
    /// The highest setting.
    pub const HIGHEST: u32 = 1 << 15;

    /// Every setting.
    pub fn settings(self) -> RangeInclusive<u32> {
        self.lowest..=Self::HIGHEST
    }
}

/// A row of a day's table: a form, and what it does to the rules at a setting of its parameter.
#[derive(Debug)]
pub struct Change<Rules> {
    form: Form,
    apply: fn(&mut Rules, u32),
}

impl<Rules> Change<Rules> {
    /// A form of `mistake` that can change both parts.
    pub const fn new(mistake: Mistake, detail: &'static str, apply: fn(&mut Rules, u32)) -> Self {
        Self {
            form: Form { mistake, detail, parts: &Part::BOTH, parameter: None, gives_away: false },
            apply,
        }
    }

    /// This form, which can change only `part`.
    pub const fn only(mut self, part: Part) -> Self {
        self.form.parts = match part {
            Part::One => &[Part::One],
            Part::Two => &[Part::Two],
        };
        self
    }

    /// This form, whose amount can be read off, so that a hint must not name it.
    pub const fn giving_away(mut self) -> Self {
        self.form.gives_away = true;
        self
    }

    /// This form, with a parameter.
    pub const fn with(mut self, parameter: Parameter) -> Self {
        self.form.parameter = Some(parameter);
        self
    }
}

/// A puzzle that can be solved under wrong rules. That makes it a [`Predictor`].
pub trait WrongRules: Referee {
    /// All that a mistake can change. The default is the true rules.
    type Rules: Default + PartialEq + 'static;

    /// Every form of every known mistake, with a mistake's forms together.
    const CHANGES: &[Change<Self::Rules>];

    /// Solves under `rules`.
    fn solve(&self, rules: &Self::Rules, part: Part, budget: Budget) -> Prediction;

    /// The best route under `rules`.
    fn wrong_route(&self, rules: &Self::Rules, part: Part, budget: Budget) -> Option<Route>;

    /// Every form of every bug that a search for this part can have.
    fn search_flaws(&self, part: Part) -> Vec<Flaw>;

    /// What a program with that `flaw` searches.
    fn search_graph(&self, flaw: Flaw, part: Part) -> Box<dyn Graph + '_>;
}

/// [`WrongRules`] for those who do not know the day. `setting` is that of a form's parameter.
pub trait Predictor {
    /// Every form of every known mistake.
    fn forms(&self) -> Vec<Form>;

    /// Whether one program can have both.
    fn can_combine(&self, forms: [Form; 2]) -> bool;

    /// What a program with all of `forms` prints.
    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction;

    /// Such a program's route.
    fn route(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Option<Route>;

    /// Where that breaks the true rules.
    fn evidence(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Evidence;

    /// Every form of every bug that a search for this part can have.
    fn flaws(&self, part: Part) -> Vec<Flaw>;

    /// What a program with that `flaw` searches.
    fn graph(&self, flaw: Flaw, part: Part) -> Box<dyn Graph + '_>;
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
        let route = Predictor::route(self, forms, setting, part, budget);
        Evidence {
            breach: route.and_then(|route| breach(self, part, &route, budget)),
            margins: None,
        }
    }

    fn route(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Option<Route> {
        self.wrong_route(&rules::<P>(forms, setting), part, budget)
    }

    fn flaws(&self, part: Part) -> Vec<Flaw> {
        self.search_flaws(part)
    }

    fn graph(&self, flaw: Flaw, part: Part) -> Box<dyn Graph + '_> {
        self.search_graph(flaw, part)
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
