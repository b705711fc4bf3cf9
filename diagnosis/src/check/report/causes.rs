//! The words for why a program fails.

use common::Part;
use itertools::{Itertools, chain};
use mistakes::Mistake;

use super::Report;
use crate::check::findings::Finding;
use crate::check::findings::candidates::Fit;
use crate::check::findings::causes::{Cause, WholeMap};
use crate::check::findings::search_bugs::{ORDERS, Score};
use crate::diagnose::candidate::Candidate;
use crate::prose::Passage::{self, Detail, Paragraph};

impl Report {
    /// The names of the mistakes that are confirmed.
    pub(super) fn confirmed(&self) -> Vec<&'static str> {
        if let Some(lead) = &self.findings.diagnosis.lead {
            return Vec::from_iter(lead.mistake().map(Mistake::name));
        }
        self.names(|cause| match cause {
            Cause::Fits(fit) if fit.is_confirmed && self.may_name(&fit.candidates[0]) => {
                fit.candidates[0].names()
            }
            Cause::SearchBug(score) => vec![score.bug.mistake.name()],
            _ => Vec::new(),
        })
    }

    /// The names of the mistakes that predict nearly all of the program's answers.
    pub(super) fn nearly(&self) -> Vec<&'static str> {
        self.names(|cause| match cause {
            Cause::Nearly(candidate, _) if self.may_name(candidate) => candidate.names(),
            _ => Vec::new(),
        })
    }

    fn names(&self, of: impl Fn(&Cause) -> Vec<&'static str>) -> Vec<&'static str> {
        self.findings.diagnosis.causes.iter().flat_map(|(_, it)| of(&it.what)).unique().collect()
    }

    fn may_name(&self, candidate: &Candidate) -> bool {
        !(self.findings.options.is_hint && candidate.gives_away())
    }

    /// The passages of the report that say why the program fails. A cause that both parts share is
    /// described once.
    pub(super) fn causes(&self) -> Vec<Passage> {
        let diagnosis = &self.findings.diagnosis;
        let groups = diagnosis.causes.chunk_by(|(_, a), (_, b)| is_alike(&a.what, &b.what));
        let whole_map = diagnosis.whole_map.as_ref().map(|it| Paragraph(whole_map(&it.what)));
        let shared = diagnosis.shared.as_ref().map(super::shared::text);
        chain!(groups.flat_map(|group| self.cause(group)), shared, whole_map).collect()
    }

    /// The passages that describe the cause for a `group` of one or two parts whose causes are
    /// alike.
    fn cause(&self, group: &[(Part, Finding<Cause>)]) -> Vec<Passage> {
        let parts = group.iter().map(|(part, _)| part).join(" and ");
        let what = &group[group.len() - 1].1.what;
        let numbers: usize = group.iter().map(|(_, it)| it.runs.len()).sum();
        let total =
            |of: fn(&Cause) -> usize| group.iter().map(|(_, it)| of(&it.what)).sum::<usize>();
        let sentences = match what {
            Cause::Fits(Fit { candidates, .. })
                if !candidates.iter().take(3).all(|it| self.may_name(it)) =>
            {
                format!("A known mistake fits {parts}, but its name would give your answer away.")
            }
            Cause::Nearly(candidate, _) if !self.may_name(candidate) => {
                format!(
                    "A known mistake nearly fits {parts}, but its name would give your answer away."
                )
            }
            Cause::Fits(fit) if fit.is_confirmed => {
                return self.confirmed_fit(&parts, fit);
            }
            Cause::Fits(Fit { candidates, .. }) => format!(
                "Not confirmed, but {} would give its numbers for {parts} so far. More --seconds may settle it.",
                candidates.iter().take(3).map(Candidate::describe).join(", or ")
            ),
            Cause::SearchBug(score) => return self.confirmed_bug(&parts, score),
            Cause::PerhapsTheSame => {
                format!("The program is wrong on {parts} too, perhaps for the same reason.")
            }
            Cause::Nearly(candidate, _) => {
                let predicted =
                    total(|it| if let Cause::Nearly(_, count) = it { *count } else { 0 });
                let finding = format!(
                    "Not confirmed, but {} predicts {predicted} of {numbers} numbers for {parts}. The \
                     program may have that mistake and another.",
                    candidate.describe()
                );
                return chain!([Paragraph(finding)], candidate.mistakes().into_iter().map(advice))
                    .collect();
            }
            Cause::SearchBugsFit(names) => format!(
                "Not confirmed, but several wrong answers for {parts} fit {}. More --seconds may settle it.",
                names.iter().map(|name| format!("`{name}`")).join(" or ")
            ),
            Cause::OnlyLarge(size) => format!(
                "No known mistake fits {parts}. It was right on every input smaller than {size} that it finished."
            ),
            Cause::Off { .. } => {
                let high = total(|it| if let Cause::Off { high, .. } = it { *high } else { 0 });
                let low = total(|it| if let Cause::Off { low, .. } = it { *low } else { 0 });
                let no_route =
                    total(|it| if let Cause::Off { no_route, .. } = it { *no_route } else { 0 });
                let ways =
                    [(high, "too high"), (low, "too low"), (no_route, "that it finds no route")];
                let seen = ways.iter().filter(|(count, _)| *count > 0).map(|(count, way)| {
                    format!("{count} {} {way}", if *count == 1 { "was" } else { "were" })
                });
                let seen = seen.format(" and ");
                format!("No known mistake fits {parts}. Of its {numbers} answers, {seen}.")
            }
        };
        vec![Paragraph(sentences)]
    }

    fn confirmed_fit(&self, parts: &str, Fit { candidates, wrong, .. }: &Fit) -> Vec<Passage> {
        let finding = format!(
            "Confirmed for {parts}: {}. It predicts every answer that the program gave, {wrong} wrong ones among them.",
            candidates[0].describe()
        );
        let alike = candidates[1..].iter().filter(|it| !it.is_pair() && self.may_name(it));
        let alike = Some(alike.map(Candidate::describe).join(" or ")).filter(|it| !it.is_empty());
        chain!(
            [Paragraph(finding)],
            candidates[0].mistakes().into_iter().map(advice),
            alike.map(|alike| Detail(format!("No input was found that tells it from {alike}.")))
        )
        .collect()
    }

    fn confirmed_bug(&self, parts: &str, Score { bug, hits, misses, .. }: &Score) -> Vec<Passage> {
        let agree = if bug.needs_unlucky_order { "give no other wrong one" } else { "all agree" };
        let misses = match misses {
            0 => String::new(),
            _ => format!(" It missed {misses}, as it may if yours is another order."),
        };
        let finding = format!(
            "Confirmed for {parts}: `{}`. It predicts {} of the program's wrong answers, on inputs where \
             {ORDERS} orders of neighbours and ties {agree}.{misses}",
            bug.mistake.name(),
            hits.len()
        );
        let is_secret = self.findings.failure.as_ref().is_some_and(|it| self.is_secret(it));
        let misstep = self.findings.diagnosis.misstep.as_ref().filter(|_| !is_secret);
        let misstep = misstep
            .map(|it| format!("On the input above, such a search can go wrong like this: {it}."));
        chain!([Paragraph(finding)], misstep.map(Detail), [advice(bug.mistake)]).collect()
    }
}

/// Whether two parts' causes can be told in one sentence.
fn is_alike(a: &Cause, b: &Cause) -> bool {
    match (a, b) {
        (Cause::Fits(a), Cause::Fits(b)) => {
            a.is_confirmed == b.is_confirmed && a.candidates[0].names() == b.candidates[0].names()
        }
        (Cause::Nearly(a, _), Cause::Nearly(b, _)) => a == b,
        (Cause::SearchBugsFit(a), Cause::SearchBugsFit(b)) => a == b,
        (Cause::OnlyLarge(_), Cause::OnlyLarge(_)) => true,
        (Cause::Off { .. }, Cause::Off { .. }) => true,
        _ => false,
    }
}

fn whole_map(WholeMap { spared, was_right }: &WholeMap) -> String {
    let outcome = match was_right {
        true => format!("right. That points to {spared}, or to other code that only part 2 runs"),
        false => {
            format!("wrong too. So the bug is not in {spared}: the larger map only makes it show")
        }
    };
    format!("Given the whole map of a failing part 2 as its input, its part 1 was {outcome}.")
}

fn advice(mistake: Mistake) -> Passage {
    Detail(mistake.advice().to_owned())
}
