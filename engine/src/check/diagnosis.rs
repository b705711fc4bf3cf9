//! All that is known about why a program fails, and how that is said.

use common::authoring::exercise::{Clues, Shows};
use common::authoring::words::counted;
use common::mistake::Mistake;
use common::{Budget, Part};
use itertools::{Itertools, chain};

use super::causes::{Finding, Suspects, wrong_answers};
use super::flaws::{self, Flaws, ORDERS, Score};
use super::hunt::Hunt;
use super::inquiry::{Failure, Inquiry};
use super::pointers::{self, NearFit};
use super::{Stopped, shrink};
use crate::diagnose::case::Pool;
use crate::diagnose::lead;
use crate::diagnose::suspect::Suspect;
use crate::prose::Passage::{self, Detail, Paragraph};

#[derive(Default)]
pub struct Diagnosis {
    /// For each part that has failed, the wrong rules that fit.
    findings: Vec<Finding>,
    /// Where none does, the bugs in the search.
    flaws: Vec<Flaws>,
    near_fits: Vec<NearFit>,
    /// What came of giving the program part 2's map as part 1.
    as_part_one: Option<String>,
    is_hint: bool,
}

impl Diagnosis {
    /// Runs a program that has failed, for as long as that tells something.
    pub fn new(
        inquiry: &mut Inquiry<'_>,
        hunt: &mut Hunt,
        pool: &mut Pool,
    ) -> Result<Self, Stopped> {
        inquiry.is_reading_settled = true;
        let (mut suspects, mut flaws) = (Suspects::all(inquiry), Vec::<Flaws>::new());
        let mut as_part_one = None;
        for is_shrunk in [false, true] {
            // Shrinking may bring out a failure in the other part.
            if is_shrunk {
                hunt.find_small_failure(inquiry)?;
                shrink::shrink(inquiry)?;
            }
            suspects.investigate(inquiry, pool)?;
            for part in inquiry.parts() {
                let is_open = suspects.update(inquiry).candidates(part).is_empty()
                    && wrong_answers(inquiry, part).next().is_some()
                    && flaws.iter().all(|it| it.part != part && it.confirmed().is_none());
                if is_open {
                    flaws.push(Flaws::new(inquiry, part));
                    flaws.last_mut().map(|it| it.investigate(inquiry)).transpose()?;
                }
            }
        }
        if suspects.update(inquiry).candidates(Part::Two).is_empty()
            && flaws.iter().all(|it| it.confirmed().is_none())
        {
            as_part_one = pointers::try_part_two_as_part_one(inquiry)?;
        }
        flaws.iter_mut().for_each(|it| it.update(inquiry));
        let findings = suspects.update(inquiry).findings(inquiry);
        let has_flaw = flaws.iter().any(|it| it.confirmed().is_some());
        let unexplained = findings.iter().filter(|it| it.fitting.is_empty() && !has_flaw);
        let near_fits = unexplained.filter_map(|it| pointers::near_fit(inquiry, it.part)).collect();
        Ok(Self { findings, flaws, near_fits, as_part_one, is_hint: inquiry.options.is_hint })
    }

    fn may_name(&self, suspect: &Suspect) -> bool {
        !(self.is_hint && suspect.gives_away())
    }

    /// The names of the mistakes that are confirmed.
    pub fn confirmed(&self) -> Vec<&'static str> {
        let rules = self.findings.iter().filter(|it| it.is_confirmed).map(|it| &it.fitting[0]);
        let flaws = self.flaws.iter().filter_map(Flaws::confirmed).map(|it| it.flaw.mistake.name());
        chain!(rules.filter(|it| self.may_name(it)).flat_map(Suspect::names), flaws)
            .unique()
            .collect()
    }

    /// Those that predict nearly all of the numbers.
    pub fn nearly(&self) -> Vec<&'static str> {
        let suspects = self.near_fits.iter().map(|it| &it.suspect).filter(|it| self.may_name(it));
        suspects.flat_map(Suspect::names).unique().collect()
    }

    /// The causes, for a report that shows this `failure`.
    pub fn text(&self, inquiry: &Inquiry<'_>, failure: Failure<'_>) -> Vec<Passage> {
        let same_cause = |a: &Finding, b: &Finding| {
            a.is_confirmed && b.is_confirmed && a.fitting[0].names() == b.fitting[0].names()
        };
        let mut passages = Vec::new();
        for group in self.findings.chunk_by(same_cause) {
            let (finding, parts) =
                (&group[group.len() - 1], group.iter().map(|it| it.part).join(" and "));
            let (predicted, wrong) = (counted(finding.predicted as u64, "input"), finding.wrong);
            match &finding.fitting[..] {
                [] => passages.extend(self.without_rules(inquiry, finding.part, failure)),
                fitting if !fitting.iter().take(3).all(|it| self.may_name(it)) => passages.push(Paragraph(format!(
                    "A known mistake fits {parts}, but its name would give your answer away."
                ))),
                [first, others @ ..] if finding.is_confirmed => {
                    passages.push(Paragraph(format!(
                        "Confirmed for {parts}: {}. It predicts the program on all {predicted}, {wrong} wrong answers among them.",
                        first.describe()
                    )));
                    passages.extend(first.mistakes().into_iter().map(advice));
                    let alike = others.iter().filter(|it| !it.is_pair() && self.may_name(it)).map(Suspect::describe).join(" or ");
                    passages.extend((!alike.is_empty()).then(|| Detail(format!("No input was found that tells it from {alike}."))));
                }
                fitting => passages.push(Paragraph(format!(
                    "Not confirmed, but {parts} fits {} on {predicted}. More --seconds may settle it.",
                    fitting.iter().take(3).map(Suspect::describe).join(", or ")
                ))),
            }
        }
        passages.extend(self.as_part_one.clone().map(Paragraph));
        passages
    }

    /// For a part that no wrong rules account for.
    fn without_rules(
        &self,
        inquiry: &Inquiry<'_>,
        part: Part,
        failure: Failure<'_>,
    ) -> Vec<Passage> {
        let own = self.flaws.iter().find(|it| it.part == part);
        if let Some(Score { flaw, hits, misses, .. }) = own.and_then(Flaws::confirmed) {
            let orders = match flaw.is_all_order {
                true => {
                    format!("where {ORDERS} orders of neighbours and ties give no other wrong one")
                }
                false => format!("where {ORDERS} orders of neighbours and ties all agree"),
            };
            let misses = if misses > 0 {
                format!(" It missed {misses}, as it may if yours is another order.")
            } else {
                String::new()
            };
            let got = inquiry
                .got(failure.attempt, failure.part)
                .filter(|_| !(self.is_hint && failure.attempt.is_own()));
            let misstep =
                got.and_then(|got| flaws::misstep(&failure.attempt.case, flaw, failure.part, got));
            let name = flaw.mistake.name();
            return chain!(
                [Paragraph(format!("Confirmed for {part}: `{name}`. It predicts {hits} of the program's wrong answers, on inputs {orders}.{misses}"))],
                misstep.map(|it| Detail(format!("On the input above, such a search can go wrong like this: {it}."))),
                [advice(flaw.mistake)]
            )
            .collect();
        } else if self.flaws.iter().any(|it| it.confirmed().is_some()) {
            return vec![Paragraph(format!(
                "The program is wrong on {part} too, perhaps for the same reason."
            ))];
        }
        let near = self.near_fits.iter().find(|it| it.part == part && self.may_name(&it.suspect));
        if let Some(NearFit { suspect, predicted: [predicted, all], .. }) = near {
            let finding = format!(
                "Not confirmed, but {} predicts {predicted} of {all} numbers for {part}. The program may have that mistake and another.",
                suspect.describe()
            );
            return chain!([Paragraph(finding)], suspect.mistakes().into_iter().map(advice))
                .collect();
        }
        let leader = own.and_then(Flaws::leader).filter(|it| it.hits >= 3 && it.misses == 0);
        let guess = leader.zip(own).map(|(leader, own)| {
            let names = chain!([&leader], own.rivals()).map(|it| format!("`{}`", it.flaw.mistake.name())).unique().join(" or ");
            format!("Not confirmed, but several wrong answers for {part} fit {names}. More --seconds may settle it.")
        });
        guess.or_else(|| pointers::lead(inquiry, part)).into_iter().map(Paragraph).collect()
    }

    /// The commands that print the values in which the bug shows, for the `failure` saved at `path`.
    pub fn commands(
        &self,
        inquiry: &Inquiry<'_>,
        failure: Failure<'_>,
        path: &str,
    ) -> Vec<Passage> {
        let (Failure { attempt, part, .. }, input) = (failure, &failure.attempt.case.input);
        if self.is_hint && attempt.is_own() {
            return Vec::new();
        }
        let suspect =
            self.findings.iter().find(|it| it.part == part).and_then(|it| it.fitting.first());
        let kinds = match self.flaws.iter().any(|it| it.confirmed().is_some()) {
            true => vec![Shows::Search],
            false => lead::kinds_of_table(input, suspect),
        };
        let clues = Clues {
            part,
            given: failure.got.flatten().and_then(|it| it.try_into().ok()),
            is_first_right: part == Part::Two
                && inquiry.got(attempt, Part::One) == Some(attempt.expected(Part::One)),
            breach: suspect
                .and_then(|it| it.evidence(&attempt.case, part, Budget::default()).breach)
                .map(|it| it.step),
        };
        lead::to_values(input, path, &lead::telling_tables(input, &kinds, clues))
    }
}

fn advice(mistake: Mistake) -> Passage {
    Detail(mistake.advice().to_owned())
}
