//! The words and the picture for the kind of step that a program gets wrong.

use itertools::chain;
use mistakes::step_kinds::Way;
use serde_json::{Value, json};

use super::picture;
use crate::check::findings::step_kinds::{Lead, Record};
use crate::marked::marked;
use crate::prose::Passage::{self, Detail, Paragraph};

/// The report's text on a kind of step that the program gets wrong, with evidence and a map.
pub fn text(lead: &Lead, width: usize) -> Vec<Passage> {
    let Record { kind, numbers, wrong, inexact, .. } = &lead.record;
    let (way, (verb, rest)) =
        (kind.way, kind.deed.split_at(kind.deed.find([' ', ',']).unwrap_or(kind.deed.len())));
    let claim = match (lead.is_certain, way) {
        (true, Way::Takes) => format!("Your program {verb}s{rest}."),
        (true, Way::Misses) => format!("Your program never {verb}s{rest}."),
        (false, Way::Takes) => format!("Your program seems to {verb}{rest}."),
        (false, Way::Misses) => format!("Your program seems to miss routes that {verb}{rest}."),
    };
    let (step, index) = (lead.route.steps()[lead.step].point(), lead.step);
    let got = crate::printed::in_words(lead.failure.got.flatten());
    let (change, here, title) = match way {
        Way::Takes => {
            ("Allowing", format!("Here it can get {got} by such a step, to {step}"), "Such a route")
        }
        Way::Misses => (
            "Barring",
            format!("Here the best route needs such a step, to {step}"),
            "The right route",
        ),
    };
    let evidence = format!(
        "{change} that one kind of step accounts for all {wrong} of its wrong answers, and gives {} of its \
         {numbers} numbers exactly. {here}, as step {index}.",
        numbers - inexact
    );
    let advice = lead.mistake().map(|it| format!("That confirms `{}`. {}", it.name(), it.advice()));
    let steps = lead.route.steps().iter().map(|&step| step.into());
    let (input, caption) = (&lead.failure.attempt.case.input, format!("Step {index} is marked"));
    let scene = marked(input, lead.failure.part, steps, caption, Some((index, "the step")));
    chain!([Paragraph(claim), Detail(evidence)], advice.map(Detail), [picture(scene, title, width)])
        .collect()
}

/// The JSON report's `lead` field: the kind of step that the program seems to get wrong.
pub fn json(lead: &Lead) -> Value {
    let Record { kind, numbers, inexact, .. } = &lead.record;
    let cell = lead.route.steps()[lead.step].point();
    json!({
        "part": lead.failure.part.number(),
        "way": if kind.way == Way::Takes { "takes" } else { "misses" },
        "kind": kind.deed.strip_prefix("walk ").unwrap_or(&kind.deed),
        "exact": numbers - inexact,
        "numbers": numbers,
        "x": cell.x,
        "y": cell.y,
    })
}
