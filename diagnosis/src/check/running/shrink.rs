//! Making a failing input smaller and plainer, for as long as it still fails.

use super::Examiner;
use super::schedule::Stage;
use crate::check::Stopped;

/// The most runs of the program that are spent on making a failing input smaller and plainer.
const MOST_RUNS: usize = 300;

impl Examiner<'_> {
    pub(super) fn shrink(&mut self) -> Result<(), Stopped> {
        let last = self.log.all().len() + MOST_RUNS;
        let may_run =
            |this: &Self| this.log.all().len() < last && this.schedule.allows(Stage::Shrinking);

        'smaller: while let Some(failure) =
            self.log.simplest_failure().filter(|_| self.log.only_size().is_none())
        {
            let known = mistakes::known(&*failure.attempt.case.input.puzzle);
            for text in known.map(|it| it.smaller()).unwrap_or_default() {
                if !may_run(self) {
                    self.log.notes.was_shrinking_cut_short = true;
                    return Ok(());
                } else if self.becomes_simplest(&text)? {
                    continue 'smaller;
                }
            }
            break;
        }

        // Then simplify cell by cell, which is worth it only for an input small enough to trace.
        let mut index = 0;
        while let Some(failure) =
            self.log.simplest_failure().filter(|it| it.attempt.case.is_small())
            && let Some(known) = mistakes::known(&*failure.attempt.case.input.puzzle)
            && let Some(text) = known.plainer(index).filter(|_| may_run(self))
        {
            index += usize::from(!self.becomes_simplest(&text)?);
        }
        Ok(())
    }

    /// Runs the program on the input `text`, and returns whether that is now the simplest input on
    /// which the program fails.
    fn becomes_simplest(&mut self, text: &str) -> Result<bool, Stopped> {
        Ok(self.try_text(text, Stage::Shrinking)?
            && self.log.simplest_failure().is_some_and(|it| it.attempt.case.text() == text))
    }
}
