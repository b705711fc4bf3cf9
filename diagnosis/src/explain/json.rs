//! The JSON output of `explain`. Other programs depend on these fields, so add to them, but never
//! rename or remove one.

use std::cmp::Ordering;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Explanation, Match};
use crate::printed::Answer;

impl Explanation {
    /// The explanation as JSON. `input` is the name of the input file, for the field of that name.
    pub fn json(&self, input: &str) -> Value {
        let (pairs, singles): (Vec<_>, Vec<_>) =
            self.matches.iter().partition(|it| it.candidate.is_pair());
        let (unchecked, unchecked_pairs) = self.unchecked();
        let test = self.test.as_ref().map(|test| {
            let printed = self.listed().iter().zip(&test.printed);
            let printed = printed.map(|(it, [prints, _])| json!({"mistakes": it.candidate.names(), "prints": number(*prints)}));
            json!({"input": test.text, "expected": number(test.right), "candidates": printed.collect_vec()})
        });
        let mut json = json!({
            "input": input,
            "year": self.case.input.day.year(),
            "day": self.case.input.day.day(),
            "part": self.question.part.number(),
            "given": number(self.question.given),
            "verdict": self.verdict(),
            "oddity": crate::oddity::oddity(&self.case.input),
            "matches": singles.into_iter().map(single).collect_vec(),
            "pairs": pairs.into_iter().map(pair).collect_vec(),
            "unchecked": unchecked,
            "unchecked_pairs": unchecked_pairs,
            "test": test,
        });
        if !self.question.is_hint {
            json["answer"] = json!(self.right);
        }
        json
    }

    fn verdict(&self) -> &'static str {
        match self.comparison() {
            Ordering::Equal => "right",
            _ if self.right.is_none() && !self.question.is_hint => "no-route",
            Ordering::Greater => "too-high",
            Ordering::Less => "too-low",
        }
    }
}

/// An answer as a JSON value: null for "no route", and a rounded float if it needs over 64 bits.
pub fn number(given: Answer) -> Value {
    given.map_or(Value::Null, |given| {
        serde_json::to_value(given).unwrap_or_else(|_| json!(given as f64))
    })
}

fn pair(Match { candidate, fails_example, .. }: &Match) -> Value {
    json!({"mistakes": candidate.names(), "details": candidate.details(), "fails_example": fails_example})
}

fn single(Match { candidate, evidence, fails_example }: &Match) -> Value {
    let step = evidence.breach.as_ref().map(|breach| {
        let (point, cost) = (breach.step.point(), breach.step.cost());
        json!({"index": breach.index, "x": point.x, "y": point.y, "cost": cost, "rule": breach.rule})
    });
    let mistake = candidate.mistakes()[0];
    json!({
        "mistake": mistake.name(),
        "advice": mistake.advice(),
        "detail": candidate.details()[0],
        "step": step,
        "fails_example": fails_example,
        "margin": candidate.margins().map(|[least, _]| least),
        "widest_margin": candidate.margins().map(|[_, greatest]| greatest),
    })
}
