//! Looking for an input on which the program fails.

use common::authoring::generate::Dice;
use common::{Budget, Size};
use itertools::Itertools;

use super::causes::{Suspects, first_untried};
use super::flaws::Flaws;
use super::inquiry::{Attempt, How, Inquiry, Origin};
use super::schedule::Stage;
use super::{Ending, INPUTS_FOR_A_PASS, Stopped, assertion};
use crate::diagnose::case::{Case, Pool};
use crate::diagnose::suspect::Suspect;

/// The times that every small and medium size is tried. A quick program is through before the time
/// is up, and then the same seed tries the same inputs.
const ROUNDS: usize = 22;
/// The inputs of real size that are tried at most.
const REAL_ROUNDS: usize = 8;
/// The same for a program that works at no other size.
const BUILT_IN_ROUNDS: usize = 30;

pub struct Hunt {
    dice: Dice,
    /// The rounds of small sizes that are done.
    round: usize,
}

impl Hunt {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), round: 0 }
    }

    /// The example and a few small inputs: enough to learn how the program prints and behaves.
    pub fn open(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
        inquiry.try_example()?;
        let sizes = inquiry.exercises.sizes();
        for (tried, &size) in sizes.small.iter().chain(&sizes.medium[..1]).enumerate() {
            let hangs = inquiry.failures().any(|failure| failure.how == How::Timeout);
            if !inquiry.schedule.allows(Stage::Opening) && (hangs || tried >= 3) {
                break;
            }
            self.try_size(inquiry, size, 0, Stage::Opening)?;
        }
        Ok(())
    }

    /// Finds out whether the program fails small inputs only because it has the real size built in,
    /// and if so, sets those aside.
    pub fn look_for_built_in_size(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
        let (real, small): (Vec<_>, Vec<_>) =
            inquiry.attempts.iter().partition(|it| inquiry.is_real_size(&it.case));
        let failures = small.iter().filter_map(|attempt| inquiry.failure(attempt)).collect_vec();
        let fails_example =
            failures.iter().any(|failure| failure.attempt.origin == Origin::Example);
        let cannot_answer = failures.iter().all(|failure| failure.got.flatten().is_none());
        // A program with the user's input written into it is right at the real size too.
        let printed =
            |attempt: &Attempt| attempt.numbers.iter().map(|number| number.value).collect_vec();
        let constant = small.iter().map(|attempt| printed(attempt)).all_equal_value().ok();
        let is_endless =
            |it: &Attempt| matches!(it.run.ending, Ending::TimedOut | Ending::OutOfMemory);
        let hangs = failures.iter().all(|failure| is_endless(failure.attempt));
        let sizes: Vec<Size> = match real.first() {
            Some(own) => vec![own.case.size()],
            None => inquiry.exercises.sizes().real.to_vec(),
        };
        if !fails_example || failures.len() * 5 < small.len() * 4 || Suspects::explain(inquiry) {
            return Ok(());
        }

        let has_real = !real.is_empty();
        for size in sizes {
            // One that never finishes a small input will not finish a large one.
            if !has_real && !hangs && inquiry.schedule.allows(Stage::BuiltInSize) {
                self.try_size(inquiry, size, 0, Stage::BuiltInSize)?;
            }
            let all = std::mem::take(&mut inquiry.attempts);
            let (at_size, others): (Vec<_>, Vec<_>) =
                all.into_iter().partition(|it| it.case.size() == size);
            inquiry.attempts = at_size;
            inquiry.read();
            // One that cannot even answer a small input is best judged where it can, right or not.
            let works = |attempt| {
                inquiry
                    .failure(attempt)
                    .is_none_or(|it| cannot_answer && it.got.flatten().is_some())
            };
            if inquiry.finished().filter(|it| Some(printed(it)) != constant).any(works) {
                (inquiry.built_in, inquiry.set_aside) = (Some(size), others.len());
                return Ok(());
            }
            inquiry.attempts.splice(0..0, others);
            inquiry.read();
        }
        Ok(())
    }

    /// Tries ever sharper and larger inputs until one fails, or all are tried, or time is up.
    pub fn find_failure(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        pool: &mut Pool,
    ) -> Result<(), Stopped> {
        if inquiry.failures().next().is_some() {
            return Ok(());
        }
        if let Some(size) = inquiry.built_in {
            self.try_sizes(
                inquiry,
                (0..BUILT_IN_ROUNDS).map(|round| (size, round)),
                Stage::RealSize,
            )?;
            // If it stopped at an assertion, does it do so on every input but its own?
            for _ in 1..assertion::TELLING_STOPS {
                if inquiry.attempts.last().and_then(assertion::failed_assertion).is_some() {
                    self.try_size(inquiry, size, 0, Stage::Shrinking)?;
                }
            }
            return Ok(());
        }
        let real = inquiry.exercises.sizes().real.iter().copied().cycle().zip(1..=REAL_ROUNDS);
        let _has_failed = self.small_rounds(inquiry, 3, true, Stage::FirstRounds)?
            || expose_known_mistakes(inquiry, pool)?
            || self.small_rounds(inquiry, ROUNDS, true, Stage::LaterRounds)?
            || self.try_sizes(inquiry, real, Stage::RealSize)?;
        Ok(())
    }

    /// Overruns the time, with the quickest inputs, if too few have been tried for a pass.
    pub fn try_enough_for_a_pass(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
        let sizes =
            inquiry.built_in.map_or(inquiry.exercises.sizes().small.to_vec(), |it| vec![it]);
        // Some turns run nothing, since a tiny input may come up twice.
        for size in sizes.into_iter().cycle().take(10 * INPUTS_FOR_A_PASS) {
            let is_open = inquiry.finished().count() < INPUTS_FOR_A_PASS
                && inquiry.failures().next().is_none();
            if !is_open || !inquiry.schedule.allows(Stage::Overrun) {
                break;
            }
            self.try_size(inquiry, size, 0, Stage::Overrun)?;
        }
        Ok(())
    }

    /// Tries a new input, as sharp as the `round` makes it, and says whether the program failed.
    pub fn try_size(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        size: Size,
        round: usize,
        stage: Stage,
    ) -> Result<bool, Stopped> {
        inquiry.try_generated(&inquiry.exercises.fair(size, round, &mut self.dice), stage)
    }

    /// Goes on with small inputs for a while, if the program has failed only large ones.
    pub fn find_small_failure(&mut self, inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
        let is_large =
            inquiry.simplest_failure().is_some_and(|it| !inquiry.is_small(&it.attempt.case));
        if is_large && inquiry.built_in.is_none() {
            self.small_rounds(inquiry, self.round + ROUNDS, false, Stage::SmallFailure)?;
        }
        Ok(())
    }

    fn small_rounds(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        last: usize,
        with_medium: bool,
        stage: Stage,
    ) -> Result<bool, Stopped> {
        let sizes = inquiry.exercises.sizes();
        let medium = if with_medium { sizes.medium } else { &[] };
        while self.round < last && inquiry.schedule.allows(stage) {
            self.round += 1;
            // Every fourth round is plain, for the bugs that sharpness does not foresee.
            let round = if self.round.is_multiple_of(4) { 0 } else { self.round };
            if self.try_sizes(
                inquiry,
                sizes.small.iter().chain(medium).map(|&size| (size, round)),
                stage,
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_sizes(
        &mut self,
        inquiry: &mut Inquiry<'_>,
        plan: impl Iterator<Item = (Size, usize)>,
        stage: Stage,
    ) -> Result<bool, Stopped> {
        for (size, round) in plan {
            if inquiry.schedule.allows(stage) && self.try_size(inquiry, size, round, stage)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// For each known mistake that has not been ruled out, tries an input on which it would show.
fn expose_known_mistakes(inquiry: &mut Inquiry<'_>, pool: &mut Pool) -> Result<bool, Stopped> {
    let mut suspects = Suspects::single(inquiry);
    for part in inquiry.parts() {
        let mut seen: Vec<Suspect> = Vec::new();
        while let Some(suspect) =
            suspects.update(inquiry).of(part).iter().find(|it| !seen.contains(it)).cloned()
        {
            // A parameter is never ruled out altogether; the sharp inputs test its high settings.
            let shows = |case: &Case| {
                let right = case.right(part);
                suspect
                    .predict(case, part, Budget::default())
                    .is_ok_and(|[least, _]| least != right)
            };
            let found = if suspect.may_change_nothing() {
                None
            } else {
                first_untried(inquiry, pool, Stage::KnownMistakes, shows)
            };
            if found.map(|text| inquiry.try_generated(&text, Stage::KnownMistakes)).transpose()?
                == Some(true)
            {
                return Ok(true);
            }
            seen.push(suspect);
        }
        if Flaws::expose(inquiry, part)? {
            return Ok(true);
        }
    }
    Ok(false)
}
