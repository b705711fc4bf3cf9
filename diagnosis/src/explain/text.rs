//! The text that `explain` prints. A mistake that gives the user's number is only called a
//! candidate, since many bugs can give the same number.

use std::cmp::Ordering;
use std::collections::HashSet;

use itertools::Itertools;

use super::test::Test;
use super::{Explanation, MOST_DESCRIBED, Match, Question};
use crate::diagnose::table;
use crate::printed::in_words;
use crate::prose::Passage::{self, Detail, Paragraph, Verbatim};

impl Explanation {
    /// The explanation as text for any front end to lay out: the verdict, the mistakes that give
    /// the user's answer, and a small input that tells them apart.
    pub fn text(&self) -> Vec<Passage> {
        let mut passages = Vec::from_iter(crate::oddity::oddity(&self.case.input).map(Paragraph));
        passages.push(Paragraph(self.opening()));
        if self.is_too_large() {
            passages.push(Paragraph(
                "This input is too large to try the known mistakes on.".to_owned(),
            ));
        } else if !self.is_right() && mistakes::known(&*self.case.input.puzzle).is_some() {
            self.describe_candidates(&mut passages);
            passages.extend(self.test.iter().flat_map(|test| self.describe_test(test)));
            passages.extend(self.gaps().map(Paragraph));
        }
        passages
    }

    /// Advice on which `runner` commands to run next, or nothing if the answer was right. `path` is
    /// the input's path as it appears in those commands, and must already be quoted for a shell.
    pub fn commands(&self, path: &str) -> Vec<Passage> {
        if self.is_too_large() {
            return Vec::new();
        }
        let mut passages = self
            .telling_table()
            .iter()
            .flat_map(|it| table::to_values(&self.case.input, path, it))
            .collect_vec();
        if self.comparison() != Ordering::Equal
            && mistakes::fair_inputs(self.case.input.day).is_some()
        {
            let hint = if self.question.is_hint { " --hint" } else { "" };
            let advice = "One number is little evidence. Let your program be run on small inputs:";
            // Double quotes, since `cmd` on Windows knows no others.
            let command = format!(r#"runner check {path} --program "python3 solve.py {{}}"{hint}"#);
            passages.extend([Paragraph(advice.to_owned()), Verbatim(command)]);
        }
        passages
    }

    /// Whether most single mistakes went untried for want of time or budget, and none matched.
    fn is_too_large(&self) -> bool {
        let known = mistakes::known(&*self.case.input.puzzle)
            .map(|it| it.mistakes(self.question.part))
            .unwrap_or_default()
            .len();
        self.matches.is_empty() && 2 * self.unchecked().0.len() > known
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
            (1..).zip(self.listed()).take(MOST_DESCRIBED)
        {
            passages.push(Paragraph(format!(
                "Candidate {number}: {} would give {given}{}.",
                candidate.describe(),
                if *fails_example { ", but would fail the example too" } else { "" }
            )));
            let cheap = "Its margin is free to choose, so such a pair fits many numbers by chance.";
            let is_cheap = candidate.is_pair() && candidate.has_parameter();
            passages.extend(is_cheap.then(|| Detail(cheap.to_owned())));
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
        let others = (1..).zip(self.listed()).skip(MOST_DESCRIBED);
        let others =
            others.map(|(number, it)| format!("candidate {number}, {}", it.candidate.describe()));
        let others = Some(others.collect_vec().join("; and ")).filter(|it| !it.is_empty());
        passages.extend(others.map(|others| Paragraph(format!("So would {others}."))));
        let folded = self.matches.len() - self.listed().len();
        passages.extend((folded > 0).then(|| {
            let pairs = common::words::counted(folded as u64, "pair");
            Paragraph(format!(
                "Left out: {pairs} of mistakes that would give {given}, but would fail the example."
            ))
        }));
        if self.matches.is_empty() && self.question.is_hint {
            // A candidate may have been withheld, so it cannot be said that there is none.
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
        let right = ([test.right; 2], "if it is right there".to_owned());
        let each = test
            .printed
            .iter()
            .zip(1..)
            .map(|(&it, number)| (it, format!("with candidate {number}")));
        let (all, mut rows) = ([right].into_iter().chain(each).collect_vec(), Vec::new());
        for &[least, greatest] in all.iter().map(|(printed, _)| printed).unique() {
            let cases =
                all.iter().filter(|it| it.0 == [least, greatest]).map(|it| &it.1).collect_vec();
            let tie = if cases.len() > 1 { ": they tie here" } else { "" };
            let number = [least, greatest].into_iter().dedup().map(in_words).join(" to ");
            rows.push((number, format!("{}{tie}", cases.iter().join(", or "))));
        }
        let width = rows.iter().map(|(number, _)| number.len()).max().unwrap_or_default();
        let rows = rows.iter().map(|(number, cases)| format!("{number:>width$}  {cases}"));
        [
            Paragraph(format!("Run {} of your program on this input:", self.question.part)),
            Verbatim(test.text.trim_end().to_owned()),
            Paragraph("It would print:".to_owned()),
            Verbatim(rows.collect_vec().join("\n")),
        ]
    }

    /// Sentences that say what the explanation leaves out: the mistakes that went unchecked, and,
    /// in a hint, whatever would give the answer away.
    fn gaps(&self) -> impl Iterator<Item = String> {
        let (names, pairs) = self.unchecked();
        let pairs = (pairs > 0).then(|| common::words::counted(pairs as u64, "pair"));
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
