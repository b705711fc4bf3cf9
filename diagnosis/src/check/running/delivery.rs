//! Finding out how an input must be written, and by which way it reaches the program.
//!
//! Each way is tried on two small inputs, and the one that comes closest to their answers is kept.
//! If none changes the output, each input is given in all the ways at once. With no file of the
//! user's to go by, the example is tried with a final newline and without.

use std::rc::Rc;

use common::Part;
use itertools::Itertools;

use super::schedule::Stage;
use super::{Examiner, LEAST_TIMEOUT, OWN_TIMEOUT, PROBE_TIMEOUT, SMALL_TIMEOUT};
use crate::check::answers::{Number, likeness};
use crate::check::log::{Attempt, Origin};
use crate::check::style::FileStyle;
use crate::check::{Delivery, InputFile, OwnInput, Stopped};
use crate::diagnose::case::Case;

/// The least score, out of 1, for a way of giving inputs that makes the program's output change,
/// even if the output is nothing like the right answers.
const CHANGES: f64 = 0.2;
/// How much higher a less likely way of giving inputs must score to be chosen over a likelier way.
/// The margin is there because a timing may resemble an answer by chance.
const MARGIN: f64 = 0.1;

impl Examiner<'_> {
    /// Decides how inputs are written (their encoding and line ends), and by which way they reach
    /// the program. If it responds to no way in particular, inputs go on being given in all ways at
    /// once.
    pub(super) fn find_how_to_give_inputs(&mut self, own: &[OwnInput]) -> Result<(), Stopped> {
        let Some(largest) = own.iter().max_by_key(|it| it.case.extent()) else {
            return self.choose_final_newline();
        };
        self.log.notes.style = FileStyle::of(&largest.bytes);
        if self.log.notes.deliveries.len() > 1 {
            let heeded = match self.probe_with_small_inputs()? {
                None => self.probe_at_own_size(largest)?,
                heeded => heeded,
            };
            self.subject.deliver_by(heeded.as_ref(), None);
            if let Some(read) =
                own.iter().find(|it| heeded == Some(Delivery::File(it.name.clone())))
            {
                self.log.notes.style = FileStyle::of(&read.bytes);
            }
            self.log.notes.heeded = heeded;
        }
        Ok(())
    }

    /// With no file of the user's to go by, tries the example with a final newline and without,
    /// and keeps the style in which the program does better.
    fn choose_final_newline(&mut self) -> Result<(), Stopped> {
        let example = self.example()?;
        let mut best = (false, 0.0, FileStyle::default());
        for style in [FileStyle::default(), FileStyle::without_final_newline()] {
            self.log.notes.style = style.clone();
            let run = self.run(Rc::clone(&example), Origin::Example, self.limit(SMALL_TIMEOUT))?;
            let likeness: f64 = Part::BOTH.map(|part| closest(&run, part, |_| true)).iter().sum();
            if (run.has_finished(), likeness) > (best.0, best.1 + MARGIN) {
                best = (run.has_finished(), likeness, style);
            }
            if best.0 && likeness == 2.0 {
                break;
            }
        }
        self.log.notes.style = best.2;
        Ok(())
    }

    /// Finds the way by which the program takes its input, by giving it two small inputs by each
    /// way in turn. It returns `None` if no way has an effect. The example stands in for the user's
    /// input everywhere else, so a program that ignores what it is given still ends at once.
    fn probe_with_small_inputs(&mut self) -> Result<Option<Delivery>, Stopped> {
        let sizes = self.log.fair_inputs.sizes().small;
        let sizes = [sizes[sizes.len() / 2], sizes[sizes.len() - 1]];
        let probes = sizes.into_iter().filter_map(|size| self.plain_case(size)).collect_vec();
        let decoy = self.log.notes.style.write(&self.example()?.text());
        self.most_heeded(&probes, None, Some(&decoy))
    }

    /// Finds the way by which the program takes its input, by giving it a new input of the same
    /// size as the user's `own` by each way in turn. The user's input stays everywhere else. This
    /// suits a program that works only at that size, or asserts its own answer. It returns `None`
    /// if no way has an effect, or if the runs would take too long.
    fn probe_at_own_size(&mut self, own: &OwnInput) -> Result<Option<Delivery>, Stopped> {
        let usual = match self.log.all().first() {
            Some(logged) => Rc::clone(logged),
            None => {
                self.subject.deliver_by(None, None);
                Rc::new(self.run(Rc::clone(&own.case), own.origin(), self.limit(OWN_TIMEOUT))?)
            }
        };
        // Inputs can always be given in all ways at once, so this is not worth much of the time.
        let cost = usual.time() * self.log.notes.deliveries.len() as u32;
        if usual.has_timed_out() || cost > self.schedule.left(Stage::Delivery) / 2 {
            return Ok(None);
        }
        let probes = Vec::from_iter(self.plain_case(own.case.size()));
        self.most_heeded(&probes, Some(&usual), None)
    }

    /// Gives the program the trial inputs, `probes`, by each way in turn, and returns the way that
    /// has the clearest effect on its output, or `None` if no way has any. The `usual` run, on the
    /// user's own input, is compared with the trial runs of every way.
    fn most_heeded(
        &mut self,
        probes: &[Rc<Case>],
        usual: Option<&Attempt>,
        decoy: Option<&InputFile>,
    ) -> Result<Option<Delivery>, Stopped> {
        let limit = usual.map_or(PROBE_TIMEOUT, |it| it.time() * 3 + LEAST_TIMEOUT);
        let (mut best, mut best_score, mut has_ended) = (None, 0.0, false);
        for delivery in self.log.notes.deliveries.clone() {
            self.subject.deliver_by(Some(&delivery), decoy);
            let mut runs = Vec::new();
            for case in probes {
                let run = self.run(Rc::clone(case), Origin::Generated, self.limit(limit))?;
                // If not even the first probe ends, the others would only use up the time.
                has_ended |= !run.has_timed_out();
                if !has_ended {
                    return Ok(None);
                }
                runs.push(run);
            }
            let score = score(&runs.iter().chain(usual).collect_vec());
            if score > best_score + MARGIN {
                (best, best_score) = (Some(delivery), score);
            }
            if score >= 1.0 || !self.schedule.allows(Stage::Delivery) {
                break;
            }
        }
        Ok(best)
    }
}

/// How clearly these `runs`, on different inputs, show that the program read each input. It goes
/// from 0 if they all came out the same, to 1 if each printed a right answer that not all printed.
fn score(runs: &[&Attempt]) -> f64 {
    if runs.iter().map(|run| run.outcome()).all_equal() {
        return 0.0;
    }
    let changes = |number: &Number| {
        !runs.iter().all(|run| run.numbers.iter().any(|it| it.value == number.value))
    };
    let best = |run: &&Attempt| {
        Part::BOTH.into_iter().map(|part| closest(run, part, changes)).fold(CHANGES, f64::max)
    };
    runs.iter().map(best).sum::<f64>() / runs.len() as f64
}

/// How near a `run` came to printing the right answer to `part`: the highest [`likeness`] among its
/// numbers for which `counts` is true, leaving out timings and other measurements.
fn closest(run: &Attempt, part: Part, counts: impl Fn(&Number) -> bool) -> f64 {
    let numbers = run.numbers.iter().filter(|it| !it.is_measure && counts(it));
    numbers.map(|it| likeness(it.value, run.expected(part))).fold(0.0, f64::max)
}
