//! A check's report as JSON. Other people's scripts depend on these fields, so add to them, but
//! never rename or remove one.

use common::Part;
use itertools::Itertools;
use serde_json::{Value, json};

use super::{Report, last_lines, name_of};
use crate::check::log::{Failure, How};
use crate::check::{Delivery, Verdict};
use crate::explain::number;

impl Report {
    /// The report as JSON, for scripts to read.
    pub fn json(&self) -> Value {
        let findings = &self.findings;
        let verdict = match findings.verdict {
            Verdict::Passes => "passes",
            Verdict::Fails => "fails",
            Verdict::Slow => "slow",
            Verdict::Unsure => "unsure",
            Verdict::Unusable => "unusable",
        };
        let own = findings.own.iter().map(|(attempt, is_right)| {
            json!({"input": name_of(attempt), "right": *is_right == Some(true)})
        });
        let size = findings.built_in_size.map(|it| json!({"width": it.width, "height": it.height}));
        json!({
            "verdict": verdict,
            "tried": findings.tried,
            "confirmed": self.confirmed(),
            "nearly": self.nearly(),
            "lead": findings.diagnosis.lead.as_ref().map(super::lead::json),
            "shared": findings.diagnosis.shared.as_ref().map(super::shared::json),
            "failure": findings.failure.as_ref().map(|it| self.failure_json(it)),
            "year": findings.day.year(),
            "day": findings.day.day(),
            "parts": findings.parts.iter().copied().map(Part::number).collect_vec(),
            "choices": self.choices_json(),
            "own": own.collect_vec(),
            "built_in_size": size,
            "reason": self.reason().map(|it| it.in_one_line()),
            "delivery": findings.delivery.as_ref().map(Delivery::name),
            "root": self.copied.as_ref().map(|it| &it.root),
        })
    }

    fn failure_json(&self, failure: &Failure) -> Value {
        let how = match failure.how {
            How::WrongAnswer => "wrong-answer",
            How::NoAnswer => "no-answer",
            How::Crash => "crash",
            How::OutOfMemory => "out-of-memory",
            How::Timeout => "timeout",
        };
        let mut json = json!({
            "input": failure.attempt.case.text(),
            "part": failure.part.number(),
            "expected": number(failure.attempt.expected(failure.part)),
            "got": number(failure.got.flatten()),
            "how": how,
            "stderr": last_lines(&failure.attempt.run.stderr),
        });
        if let Some(fields) = json.as_object_mut().filter(|_| self.is_secret(failure)) {
            fields.remove("expected");
        }
        json
    }
}
