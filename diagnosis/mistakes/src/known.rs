//! The puzzles whose mistakes are known, and all that can be asked about one of their inputs.

use std::any::Any;

use common::{Budget, Day, Part, Puzzle};
use day15_chiton::{Chiton, Scan};
use day22_mode_maze::{Cave, ModeMaze};
use day24_blizzard::{BlizzardBasin, Valley};

use crate::fair::{FairInputs, Fairness};
use crate::forms::{Form, WrongRules};
use crate::mistake::{Claim, Evidence, Mistake, Trial};
use crate::parameter::{Parameter, settings_giving};
use crate::referee::{Referee, breach};
use crate::search_bugs::SearchBugs;
use crate::simpler::Simpler;
use crate::step_kinds::KindsOfStep;
use crate::values::{Table, WorkingValues};
use crate::{blizzard, chiton, mode_maze};

/// An input of a puzzle whose mistakes are known. Each supertrait answers one question about it.
pub trait KnownPuzzle:
    WrongRules + SearchBugs + KindsOfStep + Referee + WorkingValues + Fairness + Simpler + Sync
{
    /// The known mistakes that can change this part's answer.
    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        let forms = self.forms().into_iter().filter(|form| form.parts.contains(&part));
        let mut mistakes: Vec<Mistake> = forms.map(|form| form.mistake).collect();
        mistakes.dedup();
        mistakes
    }

    /// Tests whether some form of `mistake`, with no other mistake, gives the claimed answer.
    /// Returns the evidence for the first form that does, or `None` if no form does.
    fn try_mistake(
        &self,
        mistake: Mistake,
        Claim { part, answer }: Claim,
        budget: Budget,
    ) -> Trial {
        let forms = self.forms().into_iter();
        for form in forms.filter(|form| form.mistake == mistake && form.parts.contains(&part)) {
            let predict = |setting: u32| self.predict(&[form], setting, part, budget);
            let found = settings_giving(Some(answer), form.settings(), predict)?;
            // At the highest setting the mistake changes nothing, so the answer is simply right.
            if let Some(settings) = found.filter(|it| *it.end() < Parameter::HIGHEST) {
                let (least, greatest) = settings.into_inner();
                return Ok(Some(match form.parameter.is_some_and(|it| it.is_margin) {
                    true => {
                        Evidence { breach: None, margins: Some(least.into()..=greatest.into()) }
                    }
                    false => self.evidence(&[form], least, part, budget),
                }));
            }
        }
        Ok(None)
    }

    /// Where the route of a program with the mistakes in `forms` first breaks the true rules.
    fn evidence(&self, forms: &[Form], setting: u32, part: Part, budget: Budget) -> Evidence {
        let route = self.wrong_route(forms, setting, part, budget);
        Evidence {
            breach: route.and_then(|route| breach(self, part, &route, budget)),
            margins: None,
        }
    }
}

impl KnownPuzzle for Scan {}
impl KnownPuzzle for Cave {}
impl KnownPuzzle for Valley {}

/// Any day's `puzzle` as one whose mistakes are known, if it is a scan, a cave or a valley.
pub fn known(puzzle: &dyn Puzzle) -> Option<&dyn KnownPuzzle> {
    fn if_it_is<P: KnownPuzzle + Any>(puzzle: &dyn Any) -> Option<&dyn KnownPuzzle> {
        Some(puzzle.downcast_ref::<P>()?)
    }
    if_it_is::<Scan>(puzzle).or(if_it_is::<Cave>(puzzle)).or(if_it_is::<Valley>(puzzle))
}

/// What makes inputs to test a program for `day` on, if its mistakes are known.
pub fn fair_inputs(day: &dyn Day) -> Option<&'static dyn FairInputs> {
    of_day::<&dyn FairInputs>(day, [&Chiton, &ModeMaze, &BlizzardBasin])
}

/// The tables of working values that `day` has, which is none unless its mistakes are known.
pub fn tables(day: &dyn Day) -> &'static [Table] {
    let tables = [chiton::values::TABLES, mode_maze::values::TABLES, blizzard::values::TABLES];
    of_day(day, tables).unwrap_or_default()
}

/// Picks for `day` from what is given for Chiton, Mode Maze and Blizzard Basin, in that order.
fn of_day<T>(day: &dyn Day, each: [T; 3]) -> Option<T> {
    let days: [&dyn Day; 3] = [&Chiton, &ModeMaze, &BlizzardBasin];
    let is_it = |(known, _): &(&dyn Day, T)| (known.year(), known.day()) == (day.year(), day.day());
    days.into_iter().zip(each).find(is_it).map(|(_, it)| it)
}
