//! The text that `explain` prints. A mistake that gives the user's number is only called a
//! candidate, since many bugs can give the same number.

use std::cmp::Ordering;
use std::collections::HashSet;

use itertools::Itertools;

use super::{Explanation, MOST_DESCRIBED, Match, Question, Test};
use crate::diagnose::table;
use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph, Verbatim};

impl Explanation {
    /// The explanation as text for any front end to lay out: the verdict, the mistakes that give
    /// the user's answer, and a small input that tells them apart.
    pub fn text(&self) -> Vec<Passage> {
        let mut passages = Vec::from_iter(self.case.input.oddity().map(Paragraph));
        passages.push(Paragraph(self.opening()));
        if self.comparison() != Ordering::Equal {
            self.describe_candidates(&mut passages);
            passages.extend(self.test.iter().flat_map(|test| self.describe_test(test)));
            passages.extend(self.gaps().map(Paragraph));
        }
        passages
    }

    /// Advice on which `runner` commands to run next, or nothing if the answer was right. `path` is
    /// the input's path as it appears in those commands, and must already be quoted for a shell.
    pub fn commands(&self, path: &str) -> Vec<Passage> {
        let mut passages = self
            .telling_table()
            .iter()
            .flat_map(|it| table::to_values(&self.case.input, path, it))
            .collect_vec();
        if self.comparison() != Ordering::Equal
            && self.case.input.day.extras().fair_inputs.is_some()
        {
            let hint = if self.question.is_hint { " --hint" } else { "" };
            let advice = "One number is little evidence. Let your program be run on small inputs:";
            let command = format!("runner check {path} --program 'python3 solve.py {{}}'{hint}");
            passages.extend([Paragraph(advice.to_owned()), Verbatim(command)]);
        }
        passages
    }

    fn opening(&self) -> String {
        let Question { part, given, is_hint } = self.question;
        let verdict = match (self.comparison(), given, self.right) {
            (Ordering::Equal, None, _) => "right, there is no route.".to_owned(),
            (Ordering::Equal, Some(given), _) => format!("{given} is right."),
            (_, None, _) => "there is a route.".to_owned(),
            (_, Some(given), None) if !is_hint => {
                format!("{given} is wrong. This input has no route.")
            }
            (Ordering::Greater, Some(given), _) => format!("{given} is too high."),
            (Ordering::Less, Some(given), _) => format!("{given} is too low."),
        };
        let right = self.right.filter(|_| !is_hint && self.comparison() != Ordering::Equal);
        let right = right.map(|right| format!(" The right answer is {right}.")).unwrap_or_default();
        format!("{}, {part}: {verdict}{right}", self.case.input.day.name())
    }

    fn describe_candidates(&self, passages: &mut Vec<Passage>) {
        let (given, mut advised) = (in_words(self.question.given), HashSet::new());
        for (number, Match { candidate, evidence, fails_example }) in
            (1..).zip(&self.matches).take(MOST_DESCRIBED)
        {
            passages.push(Paragraph(format!(
                "Candidate {number}: {} would give {given}{}.",
                candidate.describe(),
                if *fails_example { ", but would fail the example too" } else { "" }
            )));
            passages.extend(
                candidate
                    .mistakes()
                    .into_iter()
                    .filter(|it| advised.insert(it.name()))
                    .map(|it| Detail(it.advice().to_owned())),
            );
            passages.extend(evidence.breach.iter().map(|breach| {
                let (index, point) = (breach.index, breach.step.point());
                Detail(format!(
                    "Such a route first breaks a rule at step {index}, {point}: {}.",
                    breach.rule
                ))
            }));
        }
        let (singles, pairs): (Vec<_>, Vec<_>) =
            self.matches.iter().skip(MOST_DESCRIBED).partition(|it| !it.candidate.is_pair());
        let pairs = (!pairs.is_empty())
            .then(|| common::authoring::words::counted(pairs.len() as u64, "more pair"));
        let others = singles.iter().map(|it| it.candidate.describe()).chain(pairs).join(", and ");
        if !others.is_empty() {
            passages.push(Paragraph(format!("So would {others}.")));
        }
        if self.matches.is_empty() && self.question.is_hint {
            // It may be withheld, and then a lead would be a false one.
            passages.push(Paragraph(format!("There is no candidate to show for {given}.")));
        } else if self.matches.is_empty() {
            let which = match self.unchecked.is_empty() {
                true => "No known mistake, and no likely pair, gives",
                false => "None of the mistakes that were checked gives",
            };
            passages.push(Paragraph(format!("{which} {given}.")));
        }
    }

    fn describe_test(&self, test: &Test) -> [Passage; 4] {
        let numbers = test.printed.iter().map(|[prints, _]| *prints);
        let numbers = [test.right].into_iter().chain(numbers).map(in_words).collect_vec();
        let width = numbers.iter().map(String::len).max().unwrap_or_default();
        let rows = numbers.iter().enumerate().map(|(candidate, number)| match candidate {
            0 => format!("{number:>width$}  if it is right there"),
            _ => format!("{number:>width$}  with candidate {candidate}"),
        });
        [
            Paragraph(format!("Run {} of your program on this small input:", self.question.part)),
            Verbatim(test.text.trim_end().to_owned()),
            Paragraph("It would print:".to_owned()),
            Verbatim(rows.collect_vec().join("\n")),
        ]
    }

    /// Sentences that say what the explanation leaves out: the mistakes that went unchecked, and,
    /// in a hint, whatever would give the answer away.
    fn gaps(&self) -> impl Iterator<Item = String> {
        let (names, pairs) = self.unchecked();
        let pairs = (pairs > 0).then(|| common::authoring::words::counted(pairs as u64, "pair"));
        let unchecked = names.iter().map(|name| format!("`{name}`")).chain(pairs).join(", ");
        let unchecked = (!unchecked.is_empty())
            .then(|| format!("Not checked, for want of time or memory: {unchecked}."));
        let hint = self
            .question
            .is_hint
            .then(|| "A hint leaves out whatever would give the answer away.".to_owned());
        unchecked.into_iter().chain(hint)
    }
}
