//! `runner explain`: is this answer right, and if not, which known mistake gives it?

use std::cmp::Ordering;

use common::mistake::{Claim, Evidence, Mistake};
use common::{Day, Outcome, Puzzle};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::budget::SharedBudget;
use crate::cli::{ExplainOptions, TextOrJson};
use crate::failure::{Fault, Status};
use crate::input::Source;
use crate::output::{self, Progress};
use crate::{Finished, solve};

const OTHER_PART: Mistake = Mistake::new(
    "other-part",
    "This is the right answer to the other part: check which one you are running.",
);

/// Prose is easier to read in shorter lines than a table takes.
const PROSE_WIDTH: usize = 80;

struct Explanation {
    day: &'static dyn Day,
    claim: Claim,
    /// `None` if there is no route.
    right: Option<u64>,
    matches: Vec<(Mistake, Evidence)>,
    /// The mistakes whose searches ran over budget.
    unchecked: Vec<Mistake>,
}

pub fn run(options: &ExplainOptions) -> Finished {
    let source = Source::at(&options.path);
    let progress = Progress::new("Trying the known mistakes");
    let (day, puzzle) = source.load()?;
    let claim = Claim { part: options.part, answer: options.answer };

    let right = match solve::exactly(&*puzzle, claim.part) {
        Outcome::OverBudget(stop) => {
            return Err(source.blame(Fault::other(format!("{} is not solved: {stop}", claim.part))));
        }
        outcome => outcome.number(),
    };
    let mut explanation =
        Explanation { day, claim, right, matches: Vec::new(), unchecked: Vec::new() };
    if right != Some(claim.answer) {
        explanation.try_mistakes(&*puzzle);
    }
    drop(progress);

    output::print(&match options.format {
        TextOrJson::Text => explanation.text(),
        TextOrJson::Json => output::json(&explanation.json(&source.name()))?,
    })?;
    Ok(Status::Success)
}

impl Explanation {
    fn try_mistakes(&mut self, puzzle: &dyn Puzzle) {
        let (claim, mistakes) = (self.claim, puzzle.mistakes(self.claim.part));
        let shared = SharedBudget::among(rayon::current_num_threads().min(mistakes.len()));
        let trial = |&mistake| {
            shared.run(|budget| puzzle.try_mistake(mistake, claim, budget), Result::is_err)
        };
        let trials: Vec<_> = mistakes.par_iter().with_max_len(1).map(trial).collect();

        for (mistake, trial) in mistakes.into_iter().zip(trials) {
            match trial {
                Ok(evidence) => self.matches.extend(evidence.map(|evidence| (mistake, evidence))),
                Err(_) => self.unchecked.push(mistake),
            }
        }
        if solve::exactly(puzzle, claim.part.other()) == Outcome::Solved(claim.answer) {
            self.matches.push((OTHER_PART, Evidence::default()));
        }
    }

    fn verdict(&self) -> &'static str {
        match self.right.map(|right| self.claim.answer.cmp(&right)) {
            Some(Ordering::Equal) => "right",
            Some(Ordering::Greater) => "too-high",
            Some(Ordering::Less) => "too-low",
            None => "no-route",
        }
    }

    fn text(&self) -> String {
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

    fn json(&self, input: &str) -> Value {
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
    output::wrap(text, PROSE_WIDTH - indent)
        .iter()
        .map(|line| format!("{:indent$}{line}\n", ""))
        .join("")
}
