//! Reading a file's bytes as a puzzle input: working out which day they are for, if any, parsing
//! them, and noting what the user should know, such as lines that were skipped.

mod refusal;
mod several;

use std::time::Duration;

use common::text::{Likeness, Survey, is_an_answer};
use common::{Cause, Day, ParseError, Text};
pub use input_files::Date;
use itertools::{Itertools, chain};
pub use refusal::{NotOurs, Reason, Refusal};
use several::refuse_several;

use crate::{Days, Host, Input};

/// What is known of a file's day, apart from its content.
#[derive(Clone, Copy, Default)]
pub struct Provenance {
    /// The day that the user says it is for. That settles it.
    pub taken_as: Option<&'static dyn Day>,
    /// The day that its path names. That counts only where the content leaves room for doubt.
    pub named: Option<Date>,
}

/// The result of reading a file: the valid input in it, with notes and the time that parsing took.
pub struct Read {
    /// The parsed input.
    pub input: Input,
    /// Notes for the user on how the file was read. Each is a clause, such as "passed over line 1,
    /// which is not part of the input".
    pub notes: Vec<String>,
    /// The time that it took to clean up and validate the input.
    pub parse_time: Duration,
}

impl Days {
    /// Reads `bytes` as an input of the day that they are for.
    pub fn read(
        self,
        bytes: &[u8],
        Provenance { taken_as, named }: Provenance,
        host: &dyn Host,
    ) -> Result<Read, Refusal> {
        let (text, decode_time) = timed(host, || decode(bytes));
        let text = text.map_err(|error| Refusal { day: taken_as, ..undecoded(error) })?;
        let day = taken_as.map_or_else(|| self.recognise(&text, named), Ok)?;
        let (parsed, parse_time) = timed(host, || day.parse(&text));
        let survey = day.survey(&text);

        let refusal = |reason: Reason, is_damaged| Refusal { reason, day: Some(day), is_damaged };
        if taken_as.is_none()
            && let Some(why) = not_ours(day, &text, &survey, parsed.is_ok(), named)
        {
            return Err(refusal(why.into(), false));
        }
        if parsed.is_err() || !survey.passed_over.is_empty() {
            let blamed =
                parsed.as_ref().err().and_then(ParseError::place).map(|place| place.line());
            let near = blamed.into_iter().flat_map(|line| [line, line + 1, line - 1]);
            refuse_several(self, &text, chain!([survey.lines[0], survey.lines[1] + 1], near))
                .map_err(|error| refusal(error.into(), true))?;
        }
        let puzzle = parsed.map_err(|error| refusal(error.into(), survey.has_outline))?;
        Ok(Read {
            input: Input { day, puzzle },
            notes: chain!(note_on(&survey.passed_over), survey.notes).collect(),
            parse_time: decode_time + parse_time,
        })
    }

    /// The day whose input `text` is most like, even if it is damaged. Fails if no day recognises
    /// it, or if it is valid for several days and its path does not choose among them.
    fn recognise(self, text: &Text<'_>, named: Option<Date>) -> Result<&'static dyn Day, Refusal> {
        let several = |error: ParseError| Refusal::of_no_day(error, true);
        // A day that recognises only valid inputs can still say what is wrong with one in its name.
        let takes =
            |day: &&dyn Day| day.recognise(text) || named.is_some_and(|date| date.is_of(*day));
        let takers = self.0.iter().copied().filter(takes).collect_vec();
        let mut takers = match takers[..] {
            [] if holds_only_answers(text) => {
                return Err(Refusal::of_no_day(NotOurs::Answers, false));
            }
            [] => {
                refuse_several(self, text, std::iter::empty()).map_err(several)?;
                return Err(Refusal::of_no_day(Reason::Unrecognised(self.listed(self.0)), false));
            }
            [only] => return Ok(only),
            _ => takers.into_iter().map(|day| (day, day.survey(text))).collect_vec(),
        };

        // What one day takes for a tiny input, another may take for the answers beside its own.
        let is_weighty = |(day, it): &(&dyn Day, Survey)| {
            it.lines[0] > 0 && !it.is_slight && day.recognise(text)
        };
        if takers.iter().any(is_weighty) {
            takers.retain(|(_, survey)| !survey.is_slight);
        }
        takers.sort_by_key(|(_, survey)| survey.lines[0]);
        let is_any_valid = prefer(&mut takers, |(day, _)| day.parse(text).is_ok());
        prefer(&mut takers, |(day, _)| named.is_some_and(|date| date.is_of(*day)));
        prefer(&mut takers, |(day, it)| not_ours(*day, text, it, is_any_valid, named).is_none());
        prefer(&mut takers, |(_, survey)| survey.likeness == Likeness::Unmistakable);
        let (first, survey) = &takers[0];
        let is_a_tie = takers.len() > 1 && not_ours(*first, text, survey, true, named).is_none();
        if !(is_any_valid && is_a_tie) {
            return Ok(*first);
        }
        let bounds = takers.iter().flat_map(|(_, it)| [it.lines[0], it.lines[1] + 1]);
        refuse_several(self, text, bounds).map_err(several)?;
        let days = takers.iter().map(|&(day, _)| day).sorted_by_key(|day| day.year()).collect_vec();
        Err(Refusal::of_no_day(Reason::Ambiguous(self.listed(&days)), true))
    }
}

/// Keeps only the `items` that pass `test`, if any do, and tells whether any did.
fn prefer<T>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) -> bool {
    let (passing, failing): (Vec<T>, Vec<T>) = items.drain(..).partition(test);
    let is_any = !passing.is_empty();
    *items = if is_any { passing } else { failing };
    is_any
}

/// Why a text that `day` recognises is taken for something else all the same, if it is.
fn not_ours(
    day: &dyn Day,
    text: &Text<'_>,
    survey: &Survey,
    is_valid: bool,
    named: Option<Date>,
) -> Option<NotOurs> {
    match (survey.likeness, named) {
        (Likeness::Unmistakable, _) if is_valid => None,
        (Likeness::Answers, _) if is_valid => Some(NotOurs::Answers),
        _ if !is_valid && holds_only_answers(text) => Some(NotOurs::Answers),
        (_, Some(date)) => (!date.is_of(day)).then_some(NotOurs::OtherDay(date)),
        (Likeness::Faint, None) if is_valid => Some(NotOurs::Faint(day.day())),
        (_, None) => None,
    }
}

fn holds_only_answers(text: &Text<'_>) -> bool {
    let lines = text.all_lines().take(3).collect_vec();
    lines.len() <= 2 && lines.iter().all(|line| is_an_answer(line.text()))
}

/// Decodes a file, and refuses one that has more lines than any input can have. Looking for what
/// else is wrong with a file takes many passes over its lines.
fn decode(bytes: &[u8]) -> Result<Text<'_>, ParseError> {
    // The tallest input is a scan of 4 million rows, and it may have titles and remarks.
    const MOST_LINES: usize = 4_100_000;
    let text = Text::decode(bytes)?;
    if bytes.len() > 2 * MOST_LINES && text.all_lines().nth(MOST_LINES).is_some() {
        return Err(Cause::TooLarge("4.1 million lines for a file").into());
    }
    Ok(text)
}

/// The refusal of a file that has no text for a day to read. It counts as a damaged input if it is
/// what the puzzle's site, or git, leaves in place of one.
fn undecoded(error: ParseError) -> Refusal {
    use Cause::{Encrypted, LfsPointer, NotLoggedIn, WebPage};
    let is_damaged = matches!(error.cause(), Encrypted | LfsPointer | NotLoggedIn | WebPage);
    Refusal::of_no_day(error, is_damaged)
}

fn note_on(passed_over: &[usize]) -> Option<String> {
    match passed_over {
        [] => None,
        [line] => Some(format!("passed over line {line}, which is not part of the input")),
        lines => Some(format!(
            "passed over lines {}, which are not part of the input",
            lines.iter().join(", ")
        )),
    }
}

fn timed<T>(host: &dyn Host, work: impl FnOnce() -> T) -> (T, Duration) {
    let started = host.now();
    (work(), host.now() - started)
}
