//! Is this answer right, and if not, which known mistake gives it?

use std::cmp::Ordering;

use common::mistake::{Claim, Evidence, Mistake};
use common::{Day, Outcome, OverBudget, Settings};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{Input, words};

const OTHER_PART: Mistake = Mistake::new(
    "other-part",
    "This is the right answer to the other part: check which one you are running.",
);

/// Prose is easier to read in shorter lines than a table takes.
const PROSE_WIDTH: usize = 80;

/// What is known about a claimed answer.
pub struct Explanation {
    day: &'static dyn Day,
    claim: Claim,
    /// `None` if there is no route.
    right: Option<u64>,
    matches: Vec<(Mistake, Evidence)>,
    /// The mistakes whose searches ran over budget.
    unchecked: Vec<Mistake>,
}

impl Explanation {
    /// Solves the part, and if the claim is wrong, again under each known mistake.
    pub fn new(input: &Input, claim: Claim, settings: Settings) -> Result<Self, OverBudget> {
        let right = match input.outcome(claim.part, settings) {
            Outcome::OverBudget(stop) => return Err(stop),
            outcome => outcome.number(),
        };
        let (mut matches, mut unchecked) = (Vec::new(), Vec::new());
        if right != Some(claim.answer) {
            for mistake in input.puzzle.mistakes(claim.part) {
                match input.puzzle.try_mistake(mistake, claim, settings.budget) {
                    Ok(evidence) => matches.extend(evidence.map(|evidence| (mistake, evidence))),
                    Err(_) => unchecked.push(mistake),
                }
            }
            if input.outcome(claim.part.other(), settings) == Outcome::Solved(claim.answer) {
                matches.push((OTHER_PART, Evidence::default()));
            }
        }
        Ok(Self { day: input.day, claim, right, matches, unchecked })
    }

    fn verdict(&self) -> &'static str {
        match self.right.map(|right| self.claim.answer.cmp(&right)) {
            Some(Ordering::Equal) => "right",
            Some(Ordering::Greater) => "too-high",
            Some(Ordering::Less) => "too-low",
            None => "no-route",
        }
    }

    /// For people.
    pub fn text(&self) -> String {
        let Claim { part, answer } = self.claim;
        let (puzzle, verdict) = (self.day.name(), self.verdict().replace('-', " "));
        let opening = match self.right {
            Some(right) if right == answer => {
                return format!("{puzzle}, {part}: {answer} is right.\n");
            }
            Some(right) => format!("{answer} is {verdict}. The right answer is {right}."),
            None => format!("{answer} is wrong. This input has no route."),
        };
        let mut paragraphs = vec![indented(0, &format!("{puzzle}, {part}: {opening}"))];

        for (mistake, evidence) in &self.matches {
            let heading =
                format!("A likely cause is `{}`, which gives exactly {answer}.", mistake.name());
            let details = [Some(mistake.advice().to_owned()), describe(evidence)];
            let details = details.iter().flatten().map(|detail| indented(2, detail)).join("");
            paragraphs.push(indented(0, &heading) + &details);
        }
        if !self.unchecked.is_empty() {
            let names =
                self.unchecked.iter().map(|mistake| format!("`{}`", mistake.name())).join(", ");
            paragraphs.push(indented(
                0,
                &format!("Not checked, since the search ran over budget: {names}."),
            ));
        }
        if self.matches.is_empty() {
            let advice = format!(
                "No known mistake gives {answer}. Try your code on an input that breaks \
                 a common shortcut, and explain that answer:"
            );
            paragraphs.push(format!(
                "{}  runner generate {} --tricky > tricky.txt\n",
                indented(0, &advice),
                self.day.day()
            ));
        }
        paragraphs.join("\n")
    }

    /// For programs, about the input with this name.
    pub fn json(&self, input: &str) -> Value {
        let matched = |(mistake, evidence): &(Mistake, Evidence)| {
            let step = evidence.breach.as_ref().map(|breach| {
                let (point, cost) = (breach.step.point(), breach.step.cost());
                json!({"index": breach.index, "x": point.x, "y": point.y, "cost": cost, "rule": breach.rule})
            });
            json!({
                "mistake": mistake.name(),
                "advice": mistake.advice(),
                "step": step,
                "margin": evidence.margins.as_ref().map(|margins| margins.start()),
                "widest_margin": evidence.margins.as_ref().map(|margins| margins.end()),
            })
        };
        json!({
            "input": input,
            "year": self.day.year(),
            "day": self.day.day(),
            "part": self.claim.part.number(),
            "given": self.claim.answer,
            "answer": self.right,
            "verdict": self.verdict(),
            "matches": self.matches.iter().map(matched).collect_vec(),
            "unchecked": self.unchecked.iter().map(|mistake| mistake.name()).collect_vec(),
        })
    }
}

fn describe(evidence: &Evidence) -> Option<String> {
    if let Some(margins) = &evidence.margins {
        let margins = [margins.start(), margins.end()].iter().dedup().join(" to ");
        return Some(format!(
            "Your number comes from a map that ends at a margin of {margins} past the target."
        ));
    }
    let breach = evidence.breach.as_ref()?;
    Some(format!(
        "That route first breaks a rule at step {}, {}: {}.",
        breach.index,
        breach.step.point(),
        breach.rule
    ))
}

fn indented(indent: usize, text: &str) -> String {
    words::wrap(text, PROSE_WIDTH - indent)
        .iter()
        .map(|line| format!("{:indent$}{line}\n", ""))
        .join("")
}
