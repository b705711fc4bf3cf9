//! Choosing inputs that bring out a known mistake, or that tell one mistake from another.

use std::rc::Rc;

use common::generate::Dice;
use common::{Budget, Part, Size};
use itertools::Itertools;
use mistakes::search_bugs::KEYS_COLLIDE;

use super::Examiner;
use super::schedule::Stage;
use crate::check::Stopped;
use crate::check::findings::Tallies;
use crate::check::findings::candidates::{Candidates, LEAST_INPUTS, failing_parts, wrong_answers};
use crate::check::findings::search_bugs::{self, SearchBugs};
use crate::check::findings::step_kinds::StepKinds;
use crate::check::log::{How, Origin};
use crate::diagnose::candidate::Candidate;
use crate::diagnose::case::{Case, Pool};
use crate::printed::Answer;

/// How many wrong answers the check tries to draw from the program to test a candidate mistake:
/// this many on small inputs, and as many again on larger ones.
const WRONG_SOUGHT: usize = 8;
/// While the program has not yet failed, the most generated inputs that are looked through for ones
/// on which the search bug `keys-collide` would show. The program is run only on those.
const INPUTS_FOR_A_FAILURE: usize = 250;
/// Testing for search bugs is given up if this many generated inputs have been looked through, and
/// no bug that is still possible has predicted one of the program's wrong answers.
const INPUTS_FOR_A_HIT: usize = 1500;
/// The most generated inputs that are looked through in all, to confirm a search bug in one part.
const INPUTS_FOR_A_CAUSE: usize = 12_000;
/// The most inputs with a wrong part 2 whose full part 2 map is given to the program as a new
/// input, to see whether its part 1 solves that map rightly.
const WHOLE_MAPS: usize = 3;

/// The most inputs of one small size that are generated in a row. Larger, slower sizes get fewer.
pub(super) const MOST_TURNS: u32 = 8;

impl Examiner<'_> {
    /// For each known mistake that has not been ruled out, runs the program on an input where that
    /// mistake would give a wrong answer. It stops at the first failure, and returns whether there
    /// was one.
    pub(super) fn expose_known_mistakes(&mut self, pool: &mut Pool) -> Result<bool, Stopped> {
        let stage = Stage::KnownMistakes;
        let mut candidates = Candidates::single(&self.log);
        for part in self.log.parts() {
            let mut seen: Vec<Candidate> = Vec::new();
            while candidates.update(&self.log, &|| self.schedule.allows(stage))
                && let Some(candidate) = candidates.of(part).iter().find(|it| !seen.contains(it))
            {
                let shows = |case: &Case| shows(candidate, case, part);
                // A cave cut off at a margin can never be ruled out, since the margin may be wider
                // still. Wide margins are left to the sharp inputs.
                if !candidate.may_change_nothing()
                    && let Some(text) = self.first_untried(pool, stage, shows)
                    && self.try_text(&text, stage)?
                {
                    return Ok(true);
                }
                seen.push(candidate.clone());
            }

            // The other bugs in the search show on most inputs that are large enough.
            let mut rare = SearchBugs::new(&self.log, part).standing().collect_vec();
            rare.retain(|bug| bug.mistake == KEYS_COLLIDE);
            for case in self.mid_sized_cases(MOST_TURNS).take(INPUTS_FOR_A_FAILURE) {
                if rare.is_empty() || !self.schedule.allows(stage) {
                    break;
                }
                let shown =
                    rare.extract_if(.., |it| search_bugs::shows(&case, *it, part).is_some());
                if shown.count() > 0 && self.try_text(&case.text(), stage)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Once the program has failed, shrinks the failing input, and makes further runs to test which
    /// known mistakes or search bugs predict the program's answers.
    pub(super) fn find_causes(&mut self, pool: &mut Pool) -> Result<(), Stopped> {
        self.log.settle_reading();
        let mut tallies = Tallies::new(&self.log);
        let tested = self.test_causes(&mut tallies, pool);
        // The tallies are kept even if Ctrl-C stopped the testing.
        self.tallies = Some(tallies);
        tested
    }

    fn test_causes(&mut self, tallies: &mut Tallies, pool: &mut Pool) -> Result<(), Stopped> {
        // Twice, since shrinking may bring out a failure in the other part.
        for is_shrunk in [false, true] {
            if is_shrunk {
                self.find_small_failure()?;
                self.shrink()?;
            }
            for part in self.log.parts() {
                self.test_candidates(&mut tallies.candidates, part, pool)?;
            }
            for part in self.log.parts() {
                tallies.candidates.update(&self.log, &|| self.schedule.allows(Stage::Overrun));
                let is_open = tallies.is_unexplained(part)
                    && wrong_answers(&self.log, part).next().is_some()
                    && tallies.bugs.iter().all(|it| it.part != part);
                if is_open {
                    let mut bugs = SearchBugs::new(&self.log, part);
                    let tested = self.test_bugs(&mut bugs);
                    tallies.bugs.push(bugs);
                    tested?;
                }
            }
        }
        if failing_parts(&self.log).into_iter().any(|part| tallies.is_unexplained(part))
            && let Some(kinds) = StepKinds::new(&self.log)
        {
            self.test_step_kinds(tallies.step_kinds.insert(kinds))?;
        }
        for part in tallies.open_parts(&self.log) {
            self.test_shared(part, pool)?;
        }
        if tallies.is_unexplained(Part::Two) { self.try_whole_maps() } else { Ok(()) }
    }

    /// Runs the program on inputs that test the candidate mistakes for one `part`. It stops when
    /// the likeliest candidate has enough evidence and no rival, when no candidate fits, or when
    /// the time or the useful inputs run out.
    fn test_candidates(
        &mut self,
        candidates: &mut Candidates,
        part: Part,
        pool: &mut Pool,
    ) -> Result<(), Stopped> {
        let stage = Stage::Causes;
        let mut has_run_out = [false; 3];
        while self.schedule.allows(stage)
            && wrong_answers(&self.log, part).next().is_some()
            && candidates.update(&self.log, &|| self.schedule.allows(Stage::Overrun))
            && let Some(&first) = candidates.likeliest(part).first()
        {
            let (small, large): (Vec<_>, Vec<_>) =
                wrong_answers(&self.log, part).partition(|it| it.case.is_small());
            let is_due = [
                small.len() < WRONG_SOUGHT,
                large.len() < WRONG_SOUGHT,
                self.log.attempts().count() < LEAST_INPUTS,
            ];
            let rival = candidates.rivals(part, first).next().cloned();

            // Wrong answers on small inputs come first, then the rivals, then larger inputs.
            let need = (0..3)
                .find(|&need| is_due[need] && !has_run_out[need])
                .filter(|&need| need == 0 || rival.is_none());
            if need.is_none() && rival.is_none() {
                break;
            }
            // A stuck program takes a whole timeout to say "no route", so numbers are preferred.
            let has_number =
                |case: &Case| predict(first, case, part).is_some_and(|it| it[0].is_some());
            let found = self.first_untried(pool, stage, |case| match (need, &rival) {
                (Some(0), _) => case.is_small() && has_number(case) && shows(first, case, part),
                (Some(1), _) => !case.is_small() && has_number(case) && shows(first, case, part),
                (None, Some(rival)) => has_number(case) && differ([first, rival], case, part),
                _ => has_number(case),
            });
            match (found, need, rival) {
                (Some(text), ..) => drop(self.try_text(&text, stage)?),
                (None, Some(need), _) => has_run_out[need] = true,
                (None, None, Some(rival)) if self.schedule.allows(stage) => {
                    candidates.note_alike(part, rival);
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Runs the program on inputs that test the possible search `bugs`. It stops when one bug has
    /// enough evidence and no rival, when no bug is left, or when the time or the inputs run out.
    fn test_bugs(&mut self, bugs: &mut SearchBugs) -> Result<(), Stopped> {
        for (seen, case) in self.mid_sized_cases(MOST_TURNS).take(INPUTS_FOR_A_CAUSE).enumerate() {
            bugs.update(&self.log, &|| self.schedule.allows(Stage::Shrinking));
            let is_hopeless = bugs.standing().next().is_none()
                || (seen > INPUTS_FOR_A_HIT && bugs.leader().is_none());
            if bugs.is_settled() || is_hopeless || !self.schedule.allows(Stage::Causes) {
                break;
            }
            if bugs.would_learn_from(&case) {
                self.try_text(&case.text(), Stage::Causes)?;
            }
        }
        Ok(())
    }

    /// If the program is wrong only in part 2, writes out the full maps that part 2 searches on a
    /// few failing inputs, and runs the program on each as a new input. Whether its part 1 is then
    /// right tells a bug in making part 2's map from a bug in searching that map.
    fn try_whole_maps(&mut self) -> Result<(), Stopped> {
        let is_first_right = |this: &Self| {
            this.log.parts().len() == 2 && this.log.failures().all(|it| it.part == Part::Two)
        };
        // A crash or a timeout says nothing about the map.
        let wrong = self.log.failures().filter(|it| it.how == How::WrongAnswer);
        let small = wrong.map(|it| Rc::clone(&it.attempt.case)).filter(|case| case.is_small());
        let maps = small
            .sorted_by_key(|case| case.extent())
            .filter_map(|case| mistakes::known(&*case.input.puzzle)?.part_two_as_part_one());
        for (text, spared) in maps.take(WHOLE_MAPS) {
            if let Some(case) = Case::fair(self.log.day, &text)
                && is_first_right(self)
                && self.log.only_size().is_none()
            {
                self.try_case(Rc::new(case), Origin::WholeMap(spared), Stage::Growth)?;
            }
        }
        Ok(())
    }

    /// The text of the first input in the `pool` for which `suits` is true, and which is new and
    /// not too large for the program. It is `None` if there is no such input, or the `stage` ends
    /// first.
    pub(super) fn first_untried(
        &self,
        pool: &mut Pool,
        stage: Stage,
        suits: impl Fn(&Case) -> bool,
    ) -> Option<String> {
        for index in (0..).take_while(|_| self.schedule.allows(stage)) {
            let case = pool.get(index)?;
            if suits(case) && self.is_worth_trying(case) {
                return Some(case.text());
            }
        }
        None
    }

    /// An endless supply of random test inputs that are large enough for a search bug to show: the
    /// larger of the small sizes, and the medium ones. It is empty if the program has a size built
    /// in. A size comes up to `most_turns` times in a row, the more often the smaller it is.
    pub(super) fn mid_sized_cases(&self, most_turns: u32) -> impl Iterator<Item = Case> + use<> {
        let (day, fair_inputs) = (self.log.day, self.log.fair_inputs);
        let (sizes, mut dice) = (
            fair_inputs.sizes(),
            Dice::new(self.log.options.seed ^ 0xF1A3 ^ u64::from(MOST_TURNS - most_turns)),
        );
        let sizes = sizes.small[sizes.small.len() / 2..].iter().chain(sizes.medium);
        // Each size takes about as much of the time as any other.
        let turns =
            move |size: &Size| (300 / (size.width * size.height)).clamp(1, most_turns) as usize;
        let takes_any_size = self.log.only_size().is_none();
        sizes
            .flat_map(move |size| std::iter::repeat_n(*size, turns(size)))
            .filter(move |_| takes_any_size)
            .cycle()
            .map_while(move |size| Case::fair(day, &fair_inputs.fair(size, 0, &mut dice)))
    }
}

fn predict(candidate: &Candidate, case: &Case, part: Part) -> Option<[Answer; 2]> {
    candidate.predict(case, part, Budget::default()).ok()
}

/// Whether a program with the `candidate`'s mistakes must be wrong on this case.
fn shows(candidate: &Candidate, case: &Case, part: Part) -> bool {
    predict(candidate, case, part).is_some_and(|[least, _]| least != case.right(part))
}

/// Whether two candidates predict different numbers for this `case`, so that a run on it tells them
/// apart. Where a candidate has a parameter, such as a margin, the numbers must differ both at its
/// highest setting and at its lowest.
fn differ(candidates: [&Candidate; 2], case: &Case, part: Part) -> bool {
    let [a, b] = candidates.map(|candidate| predict(candidate, case, part));
    a.zip(b).is_some_and(|(a, b)| a[0] != b[0] && a[1] != b[1])
}
