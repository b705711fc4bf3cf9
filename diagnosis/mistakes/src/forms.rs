//! Predicting the number that a mistaken program prints.
//!
//! A mistake can be made in several ways, its *forms*: `direction-left-out` has one for up, and one
//! for left. A day has a type for its rules, whose default is the true rules, and a [`FormTable`]
//! that says how each form changes them.

use std::ops::RangeInclusive;

use common::{Budget, OverBudget, Part, Route};

use crate::mistake::Mistake;
use crate::parameter::Parameter;
use crate::values::Shows;

/// The answer that a puzzle has under rules that may be wrong, or `None` if they leave no route. It
/// is an error if working that out would go over the budget.
pub type Prediction = Result<Option<u64>, OverBudget>;

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// The mistake that this form is one way of making.
    pub mistake: Mistake,
    /// What sets this way of making a mistake apart, such as "up", or empty if it is the only way.
    /// A `{}` in it stands for the number that the mistake depends on, such as a margin.
    pub detail: &'static str,
    /// The parts whose answers can change when the mistake is made in this way.
    pub parts: &'static [Part],
    /// The number that this way of making the mistake depends on, such as a margin, if any.
    pub parameter: Option<Parameter>,
    /// Whether naming this mistake would let somebody work the right answer out from their wrong
    /// one, as with `start-counted`. A hint must not name such a mistake.
    pub gives_away: bool,
}

impl Form {
    /// A way of making `mistake` that can change the answers to both parts.
    pub const fn new(mistake: Mistake, detail: &'static str) -> Self {
        Self { mistake, detail, parts: &Part::BOTH, parameter: None, gives_away: false }
    }

    /// This way of making a mistake, marked as able to change the answer to this `part` only.
    pub const fn only(self, part: Part) -> Self {
        let parts = match part {
            Part::One => &[Part::One],
            Part::Two => &[Part::Two],
        };
        Self { parts, ..self }
    }

    /// This way of making a mistake, marked as one whose name would give the right answer away.
    pub const fn giving_away(self) -> Self {
        Self { gives_away: true, ..self }
    }

    /// This way of making a mistake, marked as depending on a number, such as a cave's margin.
    pub const fn with(self, parameter: Parameter) -> Self {
        Self { parameter: Some(parameter), ..self }
    }

    /// Every value to try for this mistake's parameter, such as how far past the target a program
    /// cuts the cave off. It is just 0 for a mistake that has no parameter.
    pub fn settings(self) -> RangeInclusive<u32> {
        self.parameter.map_or(0..=0, |parameter| parameter.lowest..=Parameter::HIGHEST)
    }
}

/// Changes a day's rules as a mistake does, given the number that it depends on, such as a margin.
pub type ChangeRules<Rules> = fn(&mut Rules, u32);

/// Each way of making a day's mistakes, grouped by mistake, with its change to the puzzle's rules.
#[derive(Debug)]
pub struct FormTable<Rules: 'static>(pub &'static [(Form, ChangeRules<Rules>)]);

impl<Rules: Default + PartialEq> FormTable<Rules> {
    /// Every way of making the day's mistakes, in the table's order.
    pub fn forms(&self) -> Vec<Form> {
        self.0.iter().map(|&(form, _)| form).collect()
    }

    /// The rules of a program with the mistakes in `forms`, and any margin or such at `setting`.
    pub fn rules(&self, forms: &[Form], setting: u32) -> Rules {
        let mut rules = Rules::default();
        let rows = forms.iter().filter_map(|form| self.0.iter().find(|row| row.0 == *form));
        rows.for_each(|(_, change)| change(&mut rules, setting));
        rules
    }

    /// Whether one program can go wrong in both ways. It cannot if they are the same mistake, or if
    /// they change the same rule. To find that out, the two changes are made in both orders.
    pub fn can_combine(&self, [a, b]: [Form; 2]) -> bool {
        a.mistake != b.mistake && self.rules(&[a, b], 0) == self.rules(&[b, a], 0)
    }
}

/// An input that can be solved as a mistaken program would solve it. In its methods, `forms` are
/// the program's mistakes, and `setting` is a number that one may depend on, such as a margin.
pub trait WrongRules {
    /// Every way of making each known mistake.
    fn forms(&self) -> Vec<Form>;

    /// Whether one program can make mistakes in both of these ways.
    fn can_combine(&self, forms: [Form; 2]) -> bool;

    /// Which kind of table of working values `mistake` makes wrong: the map, the search's, or none.
    fn shows_in(&self, mistake: Mistake) -> Shows;

    /// The answer to `part` of a program with the mistakes in `forms`, or `None` for no route.
    /// `setting` is the number, such as a margin, that one of them may depend on.
    fn predict(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Prediction;

    /// The route that a program with the mistakes in `forms` believes to be the best. `None` if it
    /// finds no route, if the part needs none, or if the budget runs out.
    fn wrong_route(
        &self,
        forms: &[Form],
        setting: u32,
        part: Part,
        budget: Budget,
    ) -> Option<Route>;
}
