//! A *candidate* is a mistake, or a pair of mistakes, that a user's program might have.
//!
//! A *form* is one way to make a mistake, such as "never moves up". Some forms depend on a number,
//! their *parameter*, such as the margin at which a cave is cut off. Its values are *settings*.

use std::ops::RangeInclusive;

use common::{Budget, OverBudget, Part};
use engine::Input;
use itertools::{Itertools, chain, iproduct};
use mistakes::forms::Form;
use mistakes::parameter::{Parameter, settings_giving};
use mistakes::{Evidence, Mistake};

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

/// The most by which a mistaken program's answer can fall short of a minute that its search has
/// reached: it may leave out its last step, and a minute at each of its two turns.
const MOST_UNCOUNTED: u64 = 3;

/// One or two mistakes that a user's program might have, each made in one particular way (its
/// *form*), so that the number which such a program prints can be predicted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The ways in which the program gets the puzzle's rules wrong: none, one or two. A form that
    /// depends on a number (a parameter) comes last.
    forms: Vec<Form>,
    /// The values of the last form's parameter, such as a cave's margin, that fit all the program's
    /// answers so far. It is `0..=0` if no form has a parameter.
    settings: RangeInclusive<u32>,
    /// What the program adds to its result before printing it: 1 or -1 for `off-by-one`, or else 0.
    added: i128,
    /// Whether the program prints the other part's answer.
    is_other_part: bool,
}

impl Candidate {
    /// Every candidate that could make `part` wrong: first the single mistakes, and then the pairs.
    pub fn all(input: &Input, part: Part) -> Vec<Self> {
        let known = mistakes::known(&*input.puzzle);
        let mut forms = known.map(|it| it.forms()).unwrap_or_default();
        forms.retain(|form| form.parts.contains(&part));
        let pairs = forms.iter().tuple_combinations().map(|(&a, &b)| [a, b]);
        let pairs = pairs.filter(|&pair| known.is_some_and(|it| it.can_combine(pair)));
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
        let (plain, last): (Vec<Form>, _) = forms.iter().partition(|it| it.parameter.is_none());
        let forms = [plain, last].concat();
        let settings = forms.last().map_or(0..=0, |last| last.settings());
        Self { forms, settings, added, is_other_part: false }
    }

    /// The one or two mistakes that make up this candidate.
    pub fn mistakes(&self) -> Vec<Mistake> {
        chain!(
            self.forms.iter().map(|form| form.mistake),
            (self.added != 0).then_some(OFF_BY_ONE),
            self.is_other_part.then_some(OTHER_PART)
        )
        .collect()
    }

    /// The names of this candidate's one or two mistakes, such as `start-counted`.
    pub fn names(&self) -> Vec<&'static str> {
        self.mistakes().into_iter().map(Mistake::name).collect()
    }

    /// Whether this candidate is a pair of mistakes, not a single one.
    pub fn is_pair(&self) -> bool {
        self.forms.len() + usize::from(self.is_vague()) > 1
    }

    /// Whether this candidate includes `off-by-one` or `other-part`. Those two mistakes name no
    /// rule of the puzzle, and so tell the user less than a mistake that does.
    pub fn is_vague(&self) -> bool {
        self.added != 0 || self.is_other_part
    }

    /// Whether this is a pair of mistakes that may well match an answer by chance. Such pairs give
    /// very many numbers, because one mistake is `off-by-one` or depends on a number, such as a
    /// margin.
    pub fn is_loose(&self) -> bool {
        self.is_pair() && (self.is_vague() || self.has_parameter())
    }

    /// Whether one of this candidate's mistakes depends on a number, such as the margin at which a
    /// cave is cut off.
    pub fn has_parameter(&self) -> bool {
        self.forms.iter().any(|form| form.parameter.is_some())
    }

    /// Whether a user who is told of this candidate could work the right answer out from their
    /// wrong one, as with `off-by-one`. A hint must not name such a candidate.
    pub fn gives_away(&self) -> bool {
        self.added != 0 || self.forms.iter().any(|form| form.gives_away)
    }

    /// The answers that this candidate has so far been predicted to give for `part` of `case`, at
    /// any value of its parameter. It only looks up earlier predictions, and makes no new one.
    pub fn numbers_seen(&self, case: &Case, part: Part) -> Vec<i128> {
        case.predicted(&self.forms, part)
            .into_iter()
            .map(|it| i128::from(it) + self.added)
            .collect()
    }

    /// Whether the values still possible for this candidate's parameter include the highest, at
    /// which the mistake has no effect: a cave's margin so wide that it cuts nothing off, for
    /// example.
    pub fn may_change_nothing(&self) -> bool {
        *self.settings.end() == Parameter::HIGHEST
    }

    /// For a candidate that cuts the cave off at a margin past the target, the `[least, greatest]`
    /// margin that fits the program's answers. `None` for any other candidate.
    pub fn margins(&self) -> Option<[u32; 2]> {
        let is_margin = self.forms.last()?.parameter?.is_margin;
        is_margin.then(|| [*self.settings.start(), *self.settings.end()])
    }

    /// For each of this candidate's mistakes, the words that say how it is made, such as "at a
    /// margin of 26 to 29 past the target". The string is empty if there is only one way to make
    /// it.
    pub fn details(&self) -> Vec<String> {
        let settings = [self.settings.start(), self.settings.end()].iter().dedup().join(" to ");
        let forms = self.forms.iter().map(|form| form.detail.replace("{}", &settings));
        forms.chain(self.is_vague().then(String::new)).collect()
    }

    /// This candidate in words, such as "`wrong-wrap` (no wrap) with `start-counted`".
    pub fn describe(&self) -> String {
        let describe = |(name, detail): (&str, String)| match detail.is_empty() {
            true => format!("`{name}`"),
            false => format!("`{name}` ({detail})"),
        };
        self.names().into_iter().zip(self.details()).map(describe).join(" with ")
    }

    /// The `[least, greatest]` answer that a program with these mistakes prints for `part` of
    /// `case`. The two differ only if a mistake depends on a number that is not yet pinned down:
    /// its highest possible value gives the least answer, and its lowest the greatest.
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

    /// Tests whether a program with these mistakes could print `given` for `part` of `case`. If so,
    /// returns this candidate with its parameter narrowed to the values that give that answer, and
    /// otherwise `None`. That can take many searches. It fails if one runs over `budget` too soon
    /// to tell, or if `has_time`, which is asked before each, returns false.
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
        // A search that is stopped after the answer's minute could not have given that answer.
        let is_past = |(minute, answer): (u64, u64)| minute.saturating_sub(MOST_UNCOUNTED) > answer;
        let settings = match settings_giving(answer, self.settings.clone(), predict) {
            Err(stop) if stop.minute().zip(answer).is_some_and(is_past) => None,
            settings => settings?,
        };
        Ok(settings.map(|settings| Self { settings, ..self.clone() }))
    }

    /// Where the route that a program with these mistakes finds on `case` first breaks the true
    /// rules. The evidence is empty if no such step is found.
    pub fn evidence(&self, case: &Case, part: Part, budget: Budget) -> Evidence {
        let known = mistakes::known(&*case.input.puzzle).filter(|_| !self.forms.is_empty());
        let evidence =
            known.map(|it| it.evidence(&self.forms, *self.settings.start(), part, budget));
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
        match mistakes::known(&*case.input.puzzle) {
            _ if self.is_other_part => case.answer(part.other()),
            Some(known) if !forms.is_empty() => case
                .remembered((forms.clone(), setting % Parameter::HIGHEST, part), || {
                    known.predict(&forms, setting, part, budget)
                }),
            _ => case.answer(part),
        }
    }
}

#[cfg(test)]
mod tests {
    use common::{Settings, Size};

    use super::*;

    #[test]
    fn a_search_that_runs_out_of_budget_rules_out_only_the_minutes_that_it_has_passed() {
        // This pair has no route, and its blizzards repeat only after 71,400 minutes.
        let day = engine::Days::ALL.named("24").unwrap();
        let text = day.generate(Some(Size::new(120, 25)), 1).unwrap();
        let case = Case::new(Input::parse(day, text.as_bytes()).unwrap(), &[], Settings::default());
        let words = "(a cell early for `>` and `v`) with `visited-without-minute`";
        let all = Candidate::all(&case.input, Part::Two);
        let pair = all.iter().find(|it| it.describe().ends_with(words)).unwrap();
        let fitting = |given| pair.fitting(&case, Part::Two, given, Budget::new(100_000), &|| true);
        assert_eq!(fitting(Some(800)), Ok(None));
        assert!(fitting(Some(1_000_000)).is_err() && fitting(None).is_err());
    }
}
