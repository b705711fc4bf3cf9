//! What came of a check, for people and for programs.

use common::film::counted;
use common::scene::{Ink, Moment};
use common::{Part, Settings};
use engine::draw::Drawing;
use engine::draw::text::{Line, Window, whole};
use engine::explain::number;
use engine::lead::{self, Lead};
use engine::prose::Block::{self, Detail, Paragraph, Verbatim};
use engine::suspect::in_words;
use engine::words;
use itertools::Itertools;
use serde_json::{Value, json};

use super::causes::Finding;
use super::inquiry::{Failure, How, Inquiry, Origin};
use crate::output;
use crate::program::Ending;

/// An input with more lines or columns than this is saved, not shown.
const MOST_SHOWN: usize = 32;
/// The lines of the program's own output that are shown.
const LAST_LINES: usize = 8;

pub struct Report<'a> {
    pub inquiry: &'a Inquiry<'a>,
    pub unusable: Option<String>,
    pub failure: Option<Failure<'a>>,
    pub findings: Vec<Finding<'a>>,
    /// The command's name for the failing input.
    pub saved_as: Option<String>,
}

impl Report<'_> {
    pub fn verdict(&self) -> &'static str {
        match (&self.unusable, self.failure) {
            (Some(_), _) => "unusable",
            (None, Some(_)) => "fails",
            (None, None) => "passes",
        }
    }

    fn tried(&self) -> usize {
        self.inquiry.attempts.len() + self.inquiry.set_aside
    }

    /// Programs depend on these fields, so add to them, but never rename or remove one.
    pub fn json(&self) -> Value {
        let failure = self.failure.map(|failure| {
            let how = ["wrong-answer", "no-answer", "crash", "timeout"][failure.how as usize];
            json!({
                "input": failure.attempt.case.text(),
                "part": failure.part.number(),
                "expected": number(failure.expected),
                "got": number(failure.got.flatten()),
                "how": how,
                "stderr": last_lines(&failure.attempt.ran.stderr),
            })
        });
        let confirmed =
            self.findings.iter().filter(|it| it.is_confirmed).flat_map(|it| it.fitting[0].names());
        let own =
            self.own_inputs().map(|(name, is_right)| json!({"input": name, "right": is_right}));
        json!({
            "verdict": self.verdict(),
            "tried": self.tried(),
            "confirmed": confirmed.unique().collect_vec(),
            "failure": failure,
            "year": self.inquiry.day.year(),
            "day": self.inquiry.day.day(),
            "parts": self.inquiry.reading.parts().map(Part::number).collect_vec(),
            "own": own.collect_vec(),
            "built_in_size": self.inquiry.built_in.map(|size| json!({"width": size.width, "height": size.height})),
            "reason": self.unusable,
        })
    }

    pub fn text(&self) -> Vec<Block> {
        let (name, tried) = (self.inquiry.day.name(), counted(self.tried() as u64, "input"));
        let mut blocks = Vec::new();
        match (&self.unusable, self.failure) {
            (Some(reason), _) => {
                blocks.push(Paragraph(format!("{name}: the program cannot be checked. {reason}")));
                blocks.extend(self.inquiry.attempts.last().into_iter().flat_map(|last| {
                    [
                        quoted("standard output", &last.ran.stdout),
                        quoted("standard error", &last.ran.stderr),
                    ]
                    .concat()
                }));
                return blocks;
            }
            (None, None) => {
                let right = counted(self.inquiry.attempts.len() as u64, "input");
                blocks.push(Paragraph(format!("{name}: the program passes. It was right on {right}, which is evidence, not proof.")));
            }
            (None, Some(failure)) => {
                self.describe_failure(failure, &mut blocks);
                self.describe_causes(failure, &mut blocks);
                blocks.push(Paragraph(format!("It was run on {tried}.")));
            }
        }
        blocks.extend(self.circumstances().into_iter().map(Detail));
        blocks
    }

    fn describe_failure(&self, failure: Failure<'_>, blocks: &mut Vec<Block>) {
        let Failure { attempt, part, expected, got, how } = failure;
        let (text, expected) = (attempt.case.text(), in_words(expected));
        let what = match (how, attempt.ran.ending) {
            (How::WrongAnswer, _) => format!("prints {}", in_words(got.flatten())),
            (How::Crash, Ending::Crashed(status)) => format!("crashes ({status})"),
            (How::Timeout, _) => format!("does not finish in {}", words::time(attempt.ran.time)),
            _ => "prints no answer".to_owned(),
        };
        let is_shown = text.lines().count() <= MOST_SHOWN
            && text.lines().all(|line| line.len() <= 2 * MOST_SHOWN);
        let input = match &attempt.origin {
            Origin::Own(name) => name.clone(),
            Origin::Example => "the example".to_owned(),
            Origin::Generated if is_shown => "this input".to_owned(),
            Origin::Generated => format!("a generated input of size {}", attempt.case.size()),
        };
        let name = self.inquiry.day.name();
        blocks.push(Paragraph(format!(
            "{name}, {part}: on {input} the program {what}. The right answer is {expected}."
        )));
        if is_shown {
            blocks.push(Verbatim(text.trim_end().to_owned()));
        }
        if how != How::WrongAnswer {
            blocks.extend(quoted("standard error", &attempt.ran.stderr));
        }
        blocks.extend(route(failure));
    }

    fn describe_causes(&self, failure: Failure<'_>, blocks: &mut Vec<Block>) {
        let same_cause = |a: &Finding<'_>, b: &Finding<'_>| {
            a.is_confirmed && b.is_confirmed && a.fitting[0].names() == b.fitting[0].names()
        };
        for group in self.findings.chunk_by(same_cause) {
            let (finding, parts) =
                (&group[group.len() - 1], group.iter().map(|it| it.part).join(" and "));
            let (predicted, wrong) = (counted(finding.predicted as u64, "input"), finding.wrong);
            match &finding.fitting[..] {
                [] => blocks.extend(self.lead(finding.part).map(|(_, evidence)| Paragraph(evidence))),
                [first, others @ ..] if finding.is_confirmed => {
                    blocks.push(Paragraph(format!(
                        "Confirmed for {parts}: {}. It predicts the program on all {predicted}, {wrong} wrong answers among them.",
                        first.describe()
                    )));
                    blocks.extend(first.mistakes().iter().map(|it| Detail(it.advice().to_owned())));
                    let alike = others.iter().filter(|it| !it.is_pair()).map(|it| it.describe()).join(" or ");
                    blocks.extend((!alike.is_empty()).then(|| Detail(format!("No input was found that tells it from {alike}."))));
                }
                fitting => blocks.push(Paragraph(format!(
                    "Not confirmed, but {parts} fits {} on {predicted}. More --seconds may settle it.",
                    fitting.iter().take(3).map(|it| it.describe()).join(", or ")
                ))),
            }
        }
        let only_part_two = self.inquiry.parts().len() == 2
            && self.inquiry.failures().all(|it| it.part == Part::Two);
        let finding = self.findings.iter().find(|it| it.part == failure.part);
        let suspect = finding.and_then(|it| it.fitting.first().copied());
        if let Some(exercises) =
            self.inquiry.day.exercises().filter(|_| only_part_two && suspect.is_none())
        {
            blocks.push(Paragraph(format!(
                "Part 1 was always right, which points to {}.",
                exercises.new_in_part_two()
            )));
        }
        let lead = self.lead(failure.part).map_or(Lead::TooHigh, |(lead, _)| lead);
        let path = self.saved_as.as_deref().unwrap_or("small.txt");
        blocks.extend(lead::to_values(self.inquiry.day, failure.part, suspect, lead, path));
        if self.saved_as.is_none() {
            blocks.push(Detail(
                "Add --out small.txt to the check to save the input under that name.".to_owned(),
            ));
        }
    }

    /// What a part's wrong numbers show, if there are any.
    fn lead(&self, part: Part) -> Option<(Lead, String)> {
        let numbers = self
            .inquiry
            .attempts
            .iter()
            .filter_map(|it| Some((self.inquiry.got(it, part)?, it.expected(part))));
        let rank = |given: Option<i128>| given.unwrap_or(i128::MAX);
        let order = numbers.map(|(got, right)| rank(got).cmp(&rank(right))).counts();
        let [high, low] = [std::cmp::Ordering::Greater, std::cmp::Ordering::Less]
            .map(|it| order.get(&it).copied().unwrap_or(0));
        let (lead, wrong) = match (high, low) {
            (0, 0) => return None,
            (_, 0) => (
                Lead::TooHigh,
                format!("only ever too high ({high} of {})", order.values().sum::<usize>()),
            ),
            (0, _) => (
                Lead::TooLow,
                format!("only ever too low ({low} of {})", order.values().sum::<usize>()),
            ),
            _ => (
                Lead::Mixed,
                format!(
                    "too high on {high} and too low on {low} of {}",
                    order.values().sum::<usize>()
                ),
            ),
        };
        let lead =
            if self.inquiry.attempts[0].case.input.searches(part) { lead } else { Lead::NoSearch };
        Some((
            lead,
            format!(
                "No known mistake fits {part}. Its wrong answers were {wrong}, which points to {}.",
                lead.points_to()
            ),
        ))
    }

    fn own_inputs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.inquiry.attempts.iter().filter_map(|attempt| match &attempt.origin {
            Origin::Own(name) => Some((name.as_str(), self.inquiry.failure(attempt).is_none())),
            _ => None,
        })
    }

    /// How the program was read, and what was and was not checked.
    fn circumstances(&self) -> Vec<String> {
        let inquiry = self.inquiry;
        let mut notes = Vec::new();
        for (name, is_right) in self.own_inputs() {
            notes.push(format!(
                "Your own input, {name}, came out {}.",
                if is_right { "right" } else { "wrong" }
            ));
        }
        notes.extend(inquiry.built_in.map(|size| {
            format!("It fails the example and small inputs, yet works at {size}: it seems to have that size built in, so it was checked at that size only.")
        }));
        notes.extend(inquiry.unfinished.map(|size| format!("It was still working on an input of size {size} when the time ran out; --seconds allows more.")));
        let shown = self.failure.map(|it| it.attempt).into_iter().chain(&inquiry.attempts);
        let taken = |part: Part| {
            let number = shown.clone().find_map(|it| inquiry.reading.answer(part, &it.numbers))?;
            Some(format!(
                "{} for {part}, from the line \"{}\"",
                in_words(number.value),
                words::shorten(&number.line, 50)
            ))
        };
        let missing = Part::BOTH.into_iter().find(|part| !inquiry.parts().contains(part));
        let missing = missing.map_or(String::new(), |part| format!(", and did not check {part}"));
        let advice = if inquiry.options.running.pattern.is_none() {
            " If that is not so, use --pattern or --part."
        } else {
            ""
        };
        notes.push(format!(
            "Took {}{missing}.{advice}",
            Part::BOTH.into_iter().filter_map(taken).join(" and ")
        ));
        notes
    }
}

/// The right route, drawn on the failing input.
fn route(Failure { attempt, part, .. }: Failure<'_>) -> Vec<Block> {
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
    let window = Window { size: [output::prose_width() - 4, MOST_SHOWN + 8], has_colour: false };
    let lines = whole(&[drawing.scene()], title, Moment::Still, window);
    vec![Verbatim(lines.into_iter().map(line).join("\n"))]
}

fn last_lines(output: &str) -> String {
    let lines = output.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter();
    last.map(|line| line.chars().take(200).collect::<String>()).join("\n")
}

fn quoted(stream: &str, output: &str) -> Vec<Block> {
    let lines = last_lines(output);
    if lines.is_empty() {
        Vec::new()
    } else {
        vec![Paragraph(format!("The end of its {stream}:")), Verbatim(lines)]
    }
}
