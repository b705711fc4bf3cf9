//! Predicting the number that a mistaken program prints.
//!
//! A mistake can be made in several ways, its *forms*: `direction-left-out` has one for up, and one
//! for left. A day has a type for its rules, whose default is the true rules, and a [`FormTable`]
//! that says how each form changes them.

use std::ops::RangeInclusive;

use super::exercise::Shows;
use super::parameter::{Parameter, settings_giving};
use super::referee::{Referee, breach};
use super::search_bugs::{Model, SearchBug};
use super::step_kinds::StepSearch;
use crate::mistake::{Claim, Evidence, Mistake, Trial};
use crate::{Budget, OverBudget, Part, Route};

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
pub trait WrongRules: Referee {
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

    /// Every bug that a search for this part can have, in each of its forms.
    fn search_bugs(&self, part: Part) -> Vec<SearchBug>;

    /// The states and moves of this `part`, as a program with this search `bug` describes them.
    fn model(&self, bug: SearchBug, part: Part) -> Box<dyn Model + '_>;

    /// The `part` as a graph of legal and illegal steps, or `None` if the part is no search.
    fn steps(&self, part: Part) -> Option<Box<dyn StepSearch + '_>>;

    /// Where the route of a program with the mistakes in `forms` first breaks the true rules.
    fn evidence(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Evidence {
        let route = self.wrong_route(forms, setting, part, budget);
        Evidence {
            breach: route.and_then(|route| breach(self, part, &route, budget)),
            margins: None,
        }
    }
}

/// Tests whether some form of `mistake`, with no other mistake, gives the claimed answer. Returns
/// the evidence for the first form that does, or `None` if no form does.
pub(crate) fn trial(
    puzzle: &dyn WrongRules,
    mistake: Mistake,
    Claim { part, answer }: Claim,
    budget: Budget,
) -> Trial {
    let forms = puzzle.forms().into_iter();
    for form in forms.filter(|form| form.mistake == mistake && form.parts.contains(&part)) {
        let predict = |setting: u32| puzzle.predict(&[form], setting, part, budget);
        let found = settings_giving(Some(answer), form.settings(), predict)?;
        // At the highest setting the mistake changes nothing, so the answer is simply right.
        if let Some(settings) = found.filter(|it| *it.end() < Parameter::HIGHEST) {
            let (least, greatest) = settings.into_inner();
            return Ok(Some(match form.parameter.is_some_and(|it| it.is_margin) {
                true => Evidence::cut_off(least.into()..=greatest.into()),
                false => puzzle.evidence(&[form], least, part, budget),
            }));
        }
    }
    Ok(None)
}
