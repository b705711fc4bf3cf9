//! What came of a check, for people and for programs.

use common::authoring::words::counted;
use common::scene::{Ink, Moment};
use common::{Part, Settings};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Verdict;
use super::diagnosis::Diagnosis;
use super::inquiry::{Failure, How, Inquiry, Origin};
use crate::draw::Drawing;
use crate::draw::text::{Line, Window, whole};
use crate::explain::number;
use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph, Verbatim};
use crate::words;

/// An input with more lines or columns than this is saved, not shown.
const MOST_SHOWN: usize = 32;
/// The lines of the program's own output that are shown.
const LAST_LINES: usize = 8;

/// What came of a check.
pub struct Report<'a> {
    /// What it comes to.
    pub verdict: Verdict,
    /// Sentences on why it does not pass, if no failure says that; or on what kept the check short.
    reason: Option<String>,
    inquiry: Inquiry<'a>,
    diagnosis: Diagnosis,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        inquiry: Inquiry<'a>,
        verdict: Verdict,
        reason: Option<String>,
        diagnosis: Diagnosis,
    ) -> Self {
        Self { verdict, reason, inquiry, diagnosis }
    }

    /// The simplest input on which the program fails.
    pub fn failing_input(&self) -> Option<String> {
        self.failure().map(|it| it.attempt.case.text())
    }

    fn failure(&self) -> Option<Failure<'_>> {
        // An assertion's crashes are not the bug.
        if self.verdict == Verdict::Fails && self.reason.is_some() {
            return self
                .inquiry
                .failures()
                .find(|it| it.attempt.is_own() && it.how == How::WrongAnswer);
        }
        // The numbers of a program that ignores its input are no failure of its own.
        let counts =
            |it: &Failure<'_>| self.verdict == Verdict::Fails || it.how != How::WrongAnswer;
        self.inquiry.simplest_failure().filter(counts)
    }

    /// Programs depend on these fields, so add to them, but never rename or remove one.
    pub fn json(&self) -> Value {
        let failure = self.failure().map(|failure| {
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
                "expected": number(failure.expected),
                "got": number(failure.got.flatten()),
                "how": how,
                "stderr": last_lines(&failure.attempt.run.stderr),
            });
            if let Some(fields) = json.as_object_mut().filter(|_| self.is_secret(failure)) {
                fields.remove("expected");
            }
            json
        });
        let own = self
            .own_inputs()
            .map(|(name, is_right)| json!({"input": name, "right": is_right == Some(true)}));
        json!({
            "verdict": self.verdict.name(),
            "tried": self.inquiry.tried(),
            "confirmed": self.diagnosis.confirmed(),
            "nearly": self.diagnosis.nearly(),
            "failure": failure,
            "year": self.inquiry.day.year(),
            "day": self.inquiry.day.day(),
            "parts": self.inquiry.reading.parts().map(Part::number).collect_vec(),
            "own": own.collect_vec(),
            "built_in_size": self.inquiry.built_in.map(|size| json!({"width": size.width, "height": size.height})),
            "reason": self.reason,
            "delivery": self.inquiry.delivery.name(),
        })
    }

    /// For people, in `width` columns. `saved_as` is the failing input's path, ready for a shell.
    pub fn text(&self, saved_as: Option<&str>, width: usize) -> Vec<Passage> {
        let (name, reason) = (self.inquiry.day.name(), self.reason.as_deref().unwrap_or_default());
        let right = counted(self.inquiry.finished().count() as u64, "input");
        let scope = self.scope();
        let mut passages = Vec::new();
        match (self.verdict, self.failure()) {
            (Verdict::Unusable, _) => {
                // An option to paste must not be wrapped.
                let option = reason.strip_suffix('`').and_then(|it| it.split_once(" `--"));
                let reason = option.map_or(reason, |(sentences, _)| sentences);
                passages.push(Paragraph(format!("{name}: the program cannot be checked. {reason}")));
                passages.extend(option.map(|(_, option)| Verbatim(format!("--{option}"))));
                passages.extend(self.inquiry.subject.caveats().into_iter().map(Detail));
                if let Some(last) = self.inquiry.attempts.last() {
                    passages.extend(quoted("standard output", &last.run.stdout));
                    passages.extend(quoted("standard error", &last.run.stderr));
                }
                return passages;
            }
            (_, Some(failure)) => {
                self.describe_failure(failure, width, &mut passages);
                match &self.reason {
                    Some(reason) => passages.push(Paragraph(reason.clone())),
                    None => self.describe_causes(failure, saved_as, &mut passages),
                }
                let tried = counted(self.inquiry.tried() as u64, "input");
                passages.push(Paragraph(format!("It was run on {tried}.")));
                passages.extend(self.inquiry.subject.caveats().into_iter().map(Detail));
            }
            (Verdict::Slow, _) => passages.extend([
                Paragraph(format!(
                    "{name}{scope}: the program is slow, but right on the {right} that it finished."
                )),
                Paragraph(reason.to_owned()),
            ]),
            (Verdict::Unsure, _) => passages.push(Paragraph(format!(
                "{name}{scope}: unsure. The program was right on {right}. {reason}"
            ))),
            _ => passages.push(Paragraph(format!(
                "{name}{scope}: the program passes. It was right on {right}, which is evidence, not proof."
            ))),
        }
        passages.extend(self.circumstances().into_iter().map(Detail));
        passages
    }

    /// What follows the day's name if only one part was checked.
    fn scope(&self) -> String {
        match self.inquiry.parts()[..] {
            [part] if self.inquiry.options.part.is_some() => format!(", {part} only"),
            [part] => format!(", {part} only ({} is not printed)", part.other()),
            _ => String::new(),
        }
    }

    fn describe_failure(&self, failure: Failure<'_>, width: usize, passages: &mut Vec<Passage>) {
        let Failure { attempt, part, expected, how, .. } = failure;
        let (text, expected) = (attempt.case.text(), in_words(expected));
        let what = failure.describe(self.inquiry.options);
        let is_shown = text.lines().count() <= MOST_SHOWN
            && text.lines().all(|line| line.len() <= 2 * MOST_SHOWN);
        let input = match &attempt.origin {
            Origin::Own(name, _) => name.clone(),
            Origin::Example => "the example".to_owned(),
            Origin::Generated if is_shown => "this input".to_owned(),
            Origin::Generated => format!("a generated input of size {}", attempt.case.size()),
        };
        let name = self.inquiry.day.name();
        let is_only_part = self.inquiry.reading.parts().eq([part]);
        let scope = if is_only_part { self.scope() } else { format!(", {part}") };
        let right = match self.is_secret(failure) {
            true => "That is not right".to_owned(),
            false => format!("The right answer is {expected}"),
        };
        passages.push(Paragraph(format!("{name}{scope}: on {input} the program {what}. {right}.")));
        if is_shown {
            passages.push(Verbatim(text.trim_end().to_owned()));
        }
        if how != How::WrongAnswer {
            passages.extend(quoted("standard error", &attempt.run.stderr));
        }
        if !self.is_secret(failure) {
            passages.extend(route(failure, width));
        }
    }

    fn describe_causes(
        &self,
        failure: Failure<'_>,
        saved_as: Option<&str>,
        passages: &mut Vec<Passage>,
    ) {
        passages.extend(self.diagnosis.text(&self.inquiry, failure));
        passages.extend(self.diagnosis.commands(
            &self.inquiry,
            failure,
            saved_as.unwrap_or("small.txt"),
        ));
        if saved_as.is_none() {
            let advice = "Add --out small.txt to the check to save the input under that name.";
            passages.push(Detail(advice.to_owned()));
        }
    }

    /// Whether its answer must be kept from the user.
    fn is_secret(&self, failure: Failure<'_>) -> bool {
        self.inquiry.options.is_hint && failure.attempt.is_own()
    }

    /// Each one's name, and whether it came out right, unless the program was too slow to say.
    fn own_inputs(&self) -> impl Iterator<Item = (&str, Option<bool>)> {
        self.inquiry.attempts.iter().filter_map(|attempt| {
            let Origin::Own(name, _) = &attempt.origin else { return None };
            let is_right = self.inquiry.failure(attempt).is_none();
            Some((name.as_str(), (!is_right || !attempt.is_overdue).then_some(is_right)))
        })
    }

    /// How the program was read, and what was and was not checked.
    fn circumstances(&self) -> Vec<String> {
        let inquiry = &self.inquiry;
        let mut notes = vec![format!("It got each input {}.", inquiry.delivery.describe())];
        for (name, is_right) in self.own_inputs() {
            let outcome = match is_right {
                Some(true) => "came out right",
                Some(false) => "came out wrong",
                None => "was not finished in time",
            };
            notes.push(format!("Your own input, {name}, {outcome}."));
        }
        notes.extend(inquiry.built_in.map(|size| {
            format!("It fails the example and small inputs, yet works at {size}: it seems to have that size built in, so it was checked at that size only.")
        }));
        notes.extend(inquiry.unfinished.map(|size| format!("It was still working on an input of size {size} when the time ran out; --seconds allows more.")));
        let shown = self.failure().map(|it| it.attempt).into_iter().chain(&inquiry.attempts);
        let taken = |part: Part| {
            let number = shown.clone().find_map(|it| inquiry.answer(it, part))?;
            Some(format!(
                "{} for {part}, from the line \"{}\"",
                in_words(number.value),
                words::shorten(&number.line, 50)
            ))
        };
        let advice = if inquiry.options.pattern.is_none() {
            " If that is not so, use --pattern or --part."
        } else {
            ""
        };
        let taken = Part::BOTH.into_iter().filter_map(taken).join(" and ");
        notes.extend((!taken.is_empty()).then(|| format!("Took {taken}.{advice}")));
        notes
    }
}

/// The right route, drawn on the failing input.
fn route(Failure { attempt, part, .. }: Failure<'_>, width: usize) -> Vec<Passage> {
    let Ok(drawing) = Drawing::new(&attempt.case.input, part, Settings::default()) else {
        return Vec::new();
    };
    let line = |line: Line| match line {
        Line::Heading(words) | Line::Prose(words) => words,
        Line::Map(row) => row.iter().map(|look| look.glyph).collect(),
        Line::Legend(keys) => {
            let keys = keys.iter().filter(|key| key.look.ink != Ink::Wall);
            keys.map(|key| format!("[{}] {}", key.look.glyph, key.label)).join("  ")
        }
    };
    let title = if drawing.route.is_some() { "The right route" } else { "The right map" };
    let window = Window { size: [width - 4, MOST_SHOWN + 8], has_colour: false };
    let lines = whole(&[drawing.scene()], title, Moment::Still, window);
    vec![Verbatim(lines.into_iter().map(line).join("\n"))]
}

fn last_lines(output: &str) -> String {
    let lines = output.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter();
    last.map(|line| line.chars().take(200).collect::<String>()).join("\n")
}

fn quoted(stream: &str, output: &str) -> Vec<Passage> {
    let lines = last_lines(output);
    if lines.is_empty() {
        Vec::new()
    } else {
        vec![Paragraph(format!("The end of its {stream}:")), Verbatim(lines)]
    }
}
