//! Turning a check's findings into a report: text for people, and JSON for scripts.

mod causes;
mod json;
mod lead;
mod reading;
mod reasons;
mod shared;

use std::rc::Rc;

use common::Settings;
use common::scene::{Ink, Moment, Scene};
use common::words::counted;
use engine::draw::Drawing;
use engine::draw::text::{ScreenLine, Window, whole};
use engine::words;
use itertools::{Itertools, chain};
use reasons::Advice;

use super::findings::{Findings, Reason, built_in};
use super::log::{Attempt, Failure, How, Origin};
use super::style::FileStyle;
use super::{Copied, Obstacle, Options, Subject, Verdict};
use crate::diagnose::table;
use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph, Verbatim};

/// A failing input is printed in the report only if it has at most this many lines, and at most
/// twice this many columns.
const MOST_SHOWN: usize = 32;
/// How many lines from the end of the program's standard output or error a report quotes.
const LAST_LINES: usize = 8;

/// The result of checking the user's program, which can be given as text or as JSON.
pub struct Report {
    findings: Findings,
    obstacle: Option<Obstacle>,
    copied: Option<Copied>,
    /// Warnings, each a sentence, about what the program lacked in the private copy of its folder
    /// in which it was run.
    caveats: Vec<String>,
}

impl Report {
    pub(super) fn new(findings: Findings, subject: &dyn Subject) -> Self {
        let (obstacle, copied, caveats) = (subject.obstacle(), subject.copied(), subject.caveats());
        Self { findings, obstacle, copied, caveats }
    }

    /// The overall result of the check, such as whether the program passes or fails.
    pub fn verdict(&self) -> Verdict {
        self.findings.verdict
    }

    /// The simplest input on which the program fails, as the bytes of a file in the style that the
    /// program was given. It is `None` if the report shows no failure.
    pub fn failing_input(&self) -> Option<Vec<u8>> {
        let failure = self.findings.failure.as_ref()?;
        Some(self.findings.notes.style.write(&failure.attempt.case.text()).bytes)
    }

    /// The report as text for people, for a screen of `width` columns. If the failing input has
    /// been saved, `saved_as` is its path, quoted for a shell, for use in the commands that are
    /// suggested.
    pub fn text(&self, saved_as: Option<&str>, width: usize) -> Vec<Passage> {
        let findings = &self.findings;
        let (name, scope) = (findings.day.name(), self.scope());
        let right = counted(findings.finished as u64, "input");
        let interrupted = "The check was interrupted. This is what it had found so far.";
        let mut passages =
            Vec::from_iter(findings.was_interrupted.then(|| Paragraph(interrupted.into())));
        let with_reason = |opening: String| {
            let Some(Advice { sentences, option }) = self.reason() else { return Vec::new() };
            chain!([Paragraph(opening + &sentences)], option.map(Verbatim)).collect_vec()
        };
        let place = self.copied.as_ref().map(|it| Detail(it.describe()));
        let caveats = self.caveats.iter().cloned().map(Detail);
        passages.extend(self.taken());
        match (findings.verdict, &findings.failure) {
            (Verdict::Unusable, _) => {
                passages.extend(with_reason(format!("{name}: the program cannot be checked. ")));
                passages.extend(chain!(self.choices(), place, caveats));
                if let Some(Reason::Unusable(finding)) = &findings.reason {
                    let attempt = reasons::to_quote(&finding.runs);
                    passages.extend(quoted("The end of its standard output:", &attempt.run.stdout));
                    passages.extend(standard_error(attempt));
                }
                return passages;
            }
            (_, Some(failure)) => {
                passages.extend(self.failure(failure, width));
                passages.extend(with_reason(String::new()));
                passages.extend(self.causes());
                passages.extend(self.next_steps(failure, saved_as));
                passages.extend(self.own_crash(failure));
                let tried = counted(findings.tried as u64, "input");
                passages.push(Paragraph(format!("It was run on {tried}.")));
            }
            (Verdict::Slow, _) => {
                passages.push(Paragraph(format!(
                    "{name}{scope}: the program is slow, but right on the {right} that it finished."
                )));
                passages.extend(with_reason(String::new()));
                if let Some(Reason::Slow(finding)) = &findings.reason {
                    passages.extend(standard_error(&finding.what.worst));
                }
            }
            (Verdict::Unsure, _) => passages
                .extend(with_reason(format!("{name}{scope}: unsure. The program was right on {right}. "))),
            _ => passages.push(Paragraph(format!(
                "{name}{scope}: the program passes. It was right on {right}, which is evidence, not proof."
            ))),
        }
        passages.extend(place);
        passages.extend(caveats.filter(|_| findings.failure.is_some()));
        passages.extend(self.circumstances().into_iter().map(Detail));
        passages
    }

    /// The words that follow the day's name if only one part was checked, such as ", part 1 only".
    /// They are empty otherwise.
    fn scope(&self) -> String {
        match (self.findings.options.part, &self.findings.parts[..]) {
            (Some(part), _) => format!(", {part} only"),
            (_, [part]) if !self.findings.reading.unclear.is_empty() => format!(", {part}"),
            (_, [part]) => format!(", {part} only ({} is not printed)", part.other()),
            _ => String::new(),
        }
    }

    fn failure(&self, failure: &Failure, width: usize) -> Vec<Passage> {
        let (attempt, part, text) = (&failure.attempt, failure.part, failure.attempt.case.text());
        let is_shown = text.lines().count() <= MOST_SHOWN
            && text.lines().all(|line| line.len() <= 2 * MOST_SHOWN);
        let input = match &attempt.origin {
            Origin::Own(name, _) => name.clone(),
            Origin::Example => "the example".to_owned(),
            _ if is_shown => "this input".to_owned(),
            _ => format!("a generated input of size {}", attempt.case.size()),
        };
        // A program that stops before its first answer may print both at once, at its very end.
        let is_part_known = !self.findings.taken.is_empty() || self.findings.options.part.is_some();
        let (scope, to_part) = match self.findings.parts[..] {
            [only] if only == part => (self.scope(), String::new()),
            _ if is_part_known => (format!(", {part}"), String::new()),
            _ => (String::new(), format!(" to {part}")),
        };
        let right = match self.is_secret(failure) {
            true => "That is not right".to_owned(),
            false => format!("The right answer{to_part} is {}", in_words(attempt.expected(part))),
        };
        // A run that did not finish may have printed right answers first.
        let printed = self.findings.taken.iter().filter(|(part, it)| {
            failure.how > How::NoAnswer && it.value == attempt.expected(*part)
        });
        let right = match printed.map(|(part, _)| part).join(" and ") {
            parts if parts.is_empty() => right,
            parts if failure.got.is_none() => {
                format!("Before that, it was right on {parts}. {right}")
            }
            parts => format!("Before that, it was right on {parts}"),
        };
        let (name, does) =
            (self.findings.day.name(), what_it_does(failure, &self.findings.options));
        chain!(
            [Paragraph(format!("{name}{scope}: on {input} the program {does}. {right}."))],
            is_shown.then(|| Verbatim(text.trim_end().to_owned())),
            standard_error(attempt).into_iter().filter(|_| failure.how != How::WrongAnswer),
            match &self.findings.diagnosis.lead {
                Some(found) => lead::text(found, width),
                None => Vec::from_iter(route(failure, width).filter(|_| !self.is_secret(failure))),
            }
        )
        .collect()
    }

    /// The traceback of a crash on the user's own input, if the `shown` failure is another.
    fn own_crash(&self, shown: &Failure) -> Vec<Passage> {
        let mut own = self.findings.own.iter().map(|(attempt, _)| attempt);
        let crashed = own.find(|it| it.has_crashed() && !Rc::ptr_eq(it, &shown.attempt));
        crashed.map_or(Vec::new(), |it| {
            let name = name_of(it).unwrap_or_default();
            quoted(&format!("The end of its standard error on {name}:"), &it.run.stderr)
        })
    }

    /// Advice on how the user can look further into the `failure`, such as commands that print the
    /// right values for its input.
    fn next_steps(&self, failure: &Failure, saved_as: Option<&str>) -> Vec<Passage> {
        let cut_short =
            "Shrinking was cut short, so a smaller input may fail too. --seconds allows more.";
        let save = "Add --out small.txt to the check to save the input under that name.";
        let (input, path) = (&failure.attempt.case.input, saved_as.unwrap_or("small.txt"));
        let table = self.findings.diagnosis.table.iter().filter(|_| !self.is_secret(failure));
        let table = table.filter(|_| self.confirmed().is_empty());
        let commands = table.flat_map(|it| table::to_values(input, path, it));
        chain!(
            self.findings.notes.was_shrinking_cut_short.then(|| Paragraph(cut_short.to_owned())),
            commands,
            (saved_as.is_none() && !failure.attempt.is_own()).then(|| Detail(save.to_owned()))
        )
        .collect()
    }

    /// Whether the failure's right answer must be kept from the user.
    fn is_secret(&self, failure: &Failure) -> bool {
        self.findings.options.is_hint && failure.attempt.is_own()
    }

    /// The report's closing notes, each a sentence or two: how the program got its inputs, how it
    /// did on the user's own, and what was left unchecked.
    fn circumstances(&self) -> Vec<String> {
        let findings = &self.findings;
        let delivery = match &findings.delivery {
            Some(delivery) => format!("It got each input {}.", delivery.describe()),
            None => {
                format!("{}. How it reads its input was not seen.", self.how_inputs_were_offered())
            }
        };
        let has_chosen = findings.own.is_empty() && findings.notes.style != FileStyle::default();
        let newline = "It does better on the example without a final newline, so no input had one.";
        let own = findings.own.iter().map(|(attempt, is_right)| {
            let outcome = match is_right {
                Some(true) => "came out right",
                Some(false) if attempt.has_finished() => "came out wrong",
                _ if attempt.has_timed_out() => "was not finished in time",
                _ if attempt.has_crashed() => "made it crash",
                _ => "took too much memory",
            };
            format!("Your own input, {}, {outcome}.", name_of(attempt).unwrap_or_default())
        });
        let built_in = findings.built_in_size.map(|size| {
            format!(
                "It does better on a generated input of size {size} than at {}, and fails the example, \
                 so it was checked at that size only.",
                built_in::next_to(size)
            )
        });
        let unfinished = findings.notes.unfinished.map(|size| {
            format!("It was still working on an input of size {size} when the time ran out; --seconds allows more.")
        });
        chain!([delivery], has_chosen.then(|| newline.to_owned()), own, built_in, unfinished)
            .collect()
    }
}

/// A phrase for why the user's program cannot be timed in a race on an input, such as "prints no
/// answer". `attempt` is `None` if the input was skipped because a smaller one timed out.
pub(super) fn why_unfit(
    attempt: Option<&Rc<Attempt>>,
    failure: Option<Failure>,
    options: &Options,
) -> String {
    match (attempt, failure) {
        (_, Some(Failure { how: How::WrongAnswer, part, got, attempt })) => format!(
            "gives {} for {part}, where the right answer is {}",
            in_words(got.flatten()),
            in_words(attempt.expected(part))
        ),
        (_, Some(failure)) => what_it_does(&failure, options),
        (Some(attempt), None) => format!("does not finish in {}", words::time(attempt.time())),
        (None, None) => "did not finish a smaller input".to_owned(),
    }
}

/// A phrase for what the program does in a `failure`, such as "prints 41" or "prints no answer".
fn what_it_does(failure: &Failure, options: &Options) -> String {
    match failure.how {
        How::WrongAnswer => format!("prints {}", in_words(failure.got.flatten())),
        How::NoAnswer => "prints no answer".to_owned(),
        How::Crash => reasons::crash(&failure.attempt),
        How::OutOfMemory => {
            format!("takes more than {} MiB of memory (--memory)", options.memory_mib)
        }
        How::Timeout => format!("does not finish in {}", words::time(failure.attempt.time())),
    }
}

/// The name of the user's own input, if the attempt was on one.
fn name_of(attempt: &Attempt) -> Option<&str> {
    if let Origin::Own(name, _) = &attempt.origin { Some(name) } else { None }
}

/// The right route, drawn on the failing input.
fn route(Failure { attempt, part, .. }: &Failure, width: usize) -> Option<Passage> {
    let drawing = Drawing::new(&attempt.case.input, *part, Settings::default()).ok()?;
    let title = if drawing.route.is_some() { "The right route" } else { "The right map" };
    Some(picture(drawing.scene(), title, width))
}

/// A `scene` as plain characters, in at most `width` columns.
fn picture(scene: Box<dyn Scene + '_>, title: &str, width: usize) -> Passage {
    let line = |line: ScreenLine| match line {
        ScreenLine::Heading(words) | ScreenLine::Prose(words) => words,
        ScreenLine::Map(row) => row.iter().map(|look| look.glyph).collect(),
        ScreenLine::Legend(keys) => {
            let keys = keys.iter().filter(|key| key.look.ink != Ink::Wall);
            keys.map(|key| format!("[{}] {}", key.look.glyph, key.label)).join("  ")
        }
    };
    let window = Window { size: [width - 4, MOST_SHOWN + 8], has_colour: false };
    let lines = whole(&[scene], title, Moment::Still, window);
    Verbatim(lines.into_iter().map(line).join("\n"))
}

fn last_lines(output: &str) -> String {
    let lines = output.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter();
    last.map(|line| line.chars().take(200).collect::<String>()).join("\n")
}

fn standard_error(attempt: &Attempt) -> Vec<Passage> {
    let when = if attempt.has_timed_out() { ", once it was interrupted" } else { "" };
    quoted(&format!("The end of its standard error{when}:"), &attempt.run.stderr)
}

/// The end of some `output` under a `heading`, or nothing if the output is blank.
fn quoted(heading: &str, output: &str) -> Vec<Passage> {
    let lines = last_lines(output);
    if lines.is_empty() { Vec::new() } else { vec![Paragraph(heading.to_owned()), Verbatim(lines)] }
}
