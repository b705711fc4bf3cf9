//! Making a failing input smaller and plainer, for as long as it still fails.

use super::Stopped;
use super::inquiry::Inquiry;
use super::schedule::Stage;

/// The most runs that go to it.
const MOST_RUNS: usize = 300;

pub fn shrink(inquiry: &mut Inquiry<'_>) -> Result<(), Stopped> {
    let last = inquiry.attempts.len() + MOST_RUNS;
    let simplest =
        |inquiry: &Inquiry<'_>| inquiry.simplest_failure().map(|it| it.attempt.case.text());
    // Whether the text has become the simplest failure.
    let improves = |inquiry: &mut Inquiry<'_>, text: &str| -> Result<bool, Stopped> {
        let may_run = inquiry.attempts.len() < last && inquiry.schedule.allows(Stage::Shrinking);
        Ok(may_run
            && inquiry.try_generated(text, Stage::Shrinking)?
            && simplest(inquiry).as_deref() == Some(text))
    };

    'smaller: while let Some(failure) =
        inquiry.simplest_failure().filter(|_| inquiry.built_in.is_none())
    {
        let exercise = failure.attempt.case.input.puzzle.exercise();
        for text in exercise.map(|it| it.smaller()).unwrap_or_default() {
            if improves(inquiry, &text)? {
                continue 'smaller;
            }
        }
        break;
    }

    // Cell by cell, which is worth it only for an input that someone will trace.
    let mut index = 0;
    while let Some(failure) =
        inquiry.simplest_failure().filter(|it| inquiry.is_small(&it.attempt.case))
    {
        let Some(text) =
            failure.attempt.case.input.puzzle.exercise().and_then(|it| it.plainer(index))
        else {
            break;
        };
        index += usize::from(!improves(inquiry, &text)?);
    }
    Ok(())
}
