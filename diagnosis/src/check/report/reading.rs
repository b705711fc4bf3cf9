//! The words for which numbers were taken for the program's answers, or could be.

use engine::words;
use itertools::Itertools;
use serde_json::{Value, json};

use super::Report;
use crate::check::Verdict;
use crate::check::answers::{Choice, Number};
use crate::check::findings::Reason;
use crate::check::findings::unusable::Unusable;
use crate::printed::in_words;
use crate::prose::Passage::{self, Paragraph, Verbatim};

impl Report {
    /// Which lines were read as the program's answers, if the verdict rests on any.
    pub(super) fn taken(&self) -> Option<Passage> {
        let findings = &self.findings;
        let lines = findings.taken.chunk_by(|(_, a), (_, b)| a.line == b.line).map(|in_line| {
            let numbers =
                in_line.iter().map(|(part, it)| format!("{} for {part}", in_words(it.value)));
            format!("{}, from the line {}", numbers.format(" and "), quoted(&in_line[0].1))
        });
        (!findings.taken.is_empty() && findings.verdict != Verdict::Unusable)
            .then(|| Paragraph(format!("Took {}.", lines.format("; and "))))
    }

    /// Why there is no verdict on a program whose answers could not all be located.
    pub(super) fn unclear(&self) -> String {
        let parts = self.findings.reading.unclear.iter().join(" or ");
        let known = self.findings.parts.first().map(|part| {
            format!(
                " It has not failed on {part}: if it solves no other, give --part {}.",
                part.number()
            )
        });
        format!(
            "It is unclear which of its numbers, if any, is the answer to {parts}. Label it, as in \
             `Part 1: 40`, or point to it with --pattern.{}",
            known.unwrap_or_default()
        )
    }

    /// The likeliest lines for the answers that are unclear, each with the options that pick it.
    pub(super) fn choices(&self) -> Vec<Passage> {
        let quote = if cfg!(windows) { '"' } else { '\'' };
        let offer = |Choice { part, number, pattern }: &Choice| {
            let (value, line) = (in_words(number.value), quoted(number));
            [
                Paragraph(format!("If {part} is the {value} in the line {line}, add")),
                Verbatim(format!("--part {} --pattern {quote}{pattern}{quote}", part.number())),
            ]
        };
        self.offered().iter().flat_map(offer).collect()
    }

    /// The JSON report's `choices` field.
    pub(super) fn choices_json(&self) -> Value {
        let choice = |it: &Choice| json!({"part": it.part.number(), "line": it.number.line, "pattern": it.pattern});
        self.offered().iter().map(choice).collect()
    }

    fn offered(&self) -> &[Choice] {
        match &self.findings.reason {
            Some(Reason::Unusable(it)) if it.what == Unusable::Unclear => {
                &self.findings.reading.choices
            }
            _ => &[],
        }
    }
}

fn quoted(number: &Number) -> String {
    format!("\"{}\"", words::shorten(&number.line, 50))
}
