//! An input on which the user can run their program, to see which matching candidate is theirs.

use common::{Budget, Part};
use itertools::Itertools;

use super::Question;
use crate::diagnose::candidate::Candidate;
use crate::diagnose::case::{Case, Pool};
use crate::printed::Answer;

/// The most candidates that one input is asked to tell apart.
const MOST_COMPARED: usize = 12;
/// How many smaller versions of the user's own input are tried, if no generated input will do.
const MOST_OF_THEIR_OWN: usize = 24;

/// An input, and what a program would print for it with each candidate's mistakes.
pub struct Test {
    pub text: String,
    pub right: Answer,
    /// For each candidate in order, the `[least, greatest]` number that it gives. They differ only if
    /// the number depends on a margin that is not known exactly.
    pub printed: Vec<[Answer; 2]>,
}

impl Test {
    /// Looks for the smallest input on which every `listed` candidate is wrong, and on which as many
    /// as possible differ from each other. It looks through a fixed list of inputs, so the result
    /// does not depend on the machine's speed.
    ///
    /// `None` if no input shows any candidate. A hint always gets an input, and that also shows the
    /// `withheld` candidate: otherwise having an input would reveal that one is withheld.
    pub fn find(
        own: &Case,
        Question { part, is_hint, .. }: Question,
        listed: &[&Candidate],
        withheld: Option<&Candidate>,
        budget: Budget,
    ) -> Option<Self> {
        let listed = &listed[..listed.len().min(MOST_COMPARED)];
        let candidates = listed.iter().copied().chain(withheld).collect_vec();
        let (mut best, all) = (None::<Self>, candidates.len());
        let mut consider = |case: &Case| {
            let test = Self::on(case, part, &candidates, budget);
            let gives_away = |it: &Self| is_hint && it.numbers().contains(&own.right(part));
            let is_better = |it: &Self| best.as_ref().is_none_or(|best| it.merit() > best.merit());
            best = test.filter(|it| !gives_away(it) && is_better(it)).or(best.take());
            best.as_ref().map_or([0; 3], Self::merit)
        };

        let (mut pool, mut merit) = (Pool::new(own.input.day, None, engine::DEFAULT_SEED), [0; 3]);
        for index in 0.. {
            // A large input is a burden, so it is taken only if no small one shows every candidate.
            match pool.get(index).filter(|it| merit[0] < all || index == 0 || !it.is_real_size()) {
                Some(case) if merit != [all; 3] || index == 0 => merit = consider(case),
                _ => break,
            }
        }
        // Every candidate shows on the user's input, and so may well show on one that is much like it.
        let is_like_a_real_one = crate::oddity::oddity(&own.input).is_none() && !is_hint;
        let known =
            mistakes::known(&*own.input.puzzle).filter(|_| merit[0] < all && is_like_a_real_one);
        for text in known.iter().flat_map(|it| it.smaller()).rev().take(MOST_OF_THEIR_OWN) {
            if let Some(case) = Case::fair(own.input.day, &text).filter(|_| merit[0] < all) {
                merit = consider(&case);
            }
        }
        let mut best = best.filter(|_| is_hint || merit[0] > 0)?;
        best.printed.truncate(listed.len());
        Some(best)
    }

    fn on(case: &Case, part: Part, candidates: &[&Candidate], budget: Budget) -> Option<Self> {
        let printed =
            candidates.iter().map(|it| it.predict(case, part, budget)).try_collect().ok()?;
        Some(Self { text: case.text(), right: case.right(part), printed })
    }

    fn numbers(&self) -> impl Iterator<Item = Answer> {
        self.printed.iter().flatten().copied().chain([self.right])
    }

    /// How many candidates are sure to be wrong here, how many different numbers they give, and how
    /// many give one definite number. More is better, and the first counts most.
    fn merit(&self) -> [usize; 3] {
        let printed = || self.printed.iter();
        [
            printed().filter(|it| !it.contains(&self.right)).count(),
            printed().map(|[least, _]| least).unique().count(),
            printed().filter(|[least, greatest]| least == greatest).count(),
        ]
    }
}
