//! Reading a file's bytes as a puzzle input: recognising which day they are for, parsing them, and
//! noting what the user should know, such as lines that were skipped.

use std::time::Duration;

use common::authoring::reading::Survey;
use common::{Cause, Day, ParseError, Text};
use itertools::{Itertools, chain};

use crate::misfits::{refuse_answers, refuse_several};
use crate::{Days, Host, Input};

/// The result of reading a file: the valid input in it, with notes and the time that parsing took.
pub struct Read {
    /// The parsed input.
    pub input: Input,
    /// Notes for the user on what was skipped or is in doubt. Each is a clause, such as "passed
    /// over line 1, which is not part of the input".
    pub notes: Vec<String>,
    /// The time that it took to clean up and validate the input.
    pub parse_time: Duration,
}

/// Why a file's bytes were not accepted as a puzzle input.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// The bytes are not text, or are not a valid input of their day. The error says what is wrong.
    #[error(transparent)]
    Invalid(#[from] ParseError),
    /// No day recognises the text as its input. Holds the list of all days, for the message.
    #[error("not recognised as an input for any of these days: {0}")]
    Unrecognised(String),
    /// The text is a valid input of several days. Holds the list of those days, for the message.
    #[error("this is a valid input for several days, so choose one with --as: {0}")]
    Ambiguous(String),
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

impl Days {
    /// Works out from their content which day `bytes` are an input for, even if that input is
    /// damaged. Fails if no day recognises them, or if they are valid for several days.
    pub fn recognise(self, bytes: &[u8]) -> Result<&'static dyn Day, Refusal> {
        let text = decode(bytes)?;
        let mut takers = self.0.iter().copied().filter(|day| day.recognise(&text)).collect_vec();
        if takers.len() > 1 {
            // What one day takes for a tiny input, another may take for the answers beside its own.
            let surveys = takers.iter().map(|&day| (day, day.extras().survey(&text))).collect_vec();
            let weight = |survey: &Survey| survey.lines[0] > 0 && !survey.is_slight;
            let has_weighty = surveys.iter().any(|(_, survey)| weight(survey));
            let kept = surveys.into_iter().filter(|(_, survey)| !(has_weighty && survey.is_slight));
            takers =
                kept.sorted_by_key(|(_, survey)| survey.lines[0]).map(|(day, _)| day).collect();
        }
        match takers[..] {
            [] => {
                refuse_answers(&text)?;
                refuse_several(self, &text, std::iter::empty())?;
                Err(Refusal::Unrecognised(self.listed(self.0)))
            }
            [only] => Ok(only),
            [first, ..] => match takers
                .into_iter()
                .filter(|day| day.parse(&text).is_ok())
                .sorted_by_key(|day| day.year())
                .collect_vec()[..]
            {
                [] => Ok(first),
                [only] => Ok(only),
                ref several => {
                    refuse_several(
                        self,
                        &text,
                        several
                            .iter()
                            .map(|day| day.extras().survey(&text).lines)
                            .flat_map(|[first, last]| [first, last + 1]),
                    )?;
                    Err(Refusal::Ambiguous(self.listed(several)))
                }
            },
        }
    }

    /// Reads `bytes` as an input of the day `taken_as`. If that is `None`, the day is recognised
    /// from the content.
    pub fn read(
        self,
        bytes: &[u8],
        taken_as: Option<&'static dyn Day>,
        host: &dyn Host,
    ) -> Result<Read, Refusal> {
        let day = taken_as.map_or_else(|| self.recognise(bytes), Ok)?;
        self.read_as(bytes, day, taken_as.is_some(), host)
    }

    /// Reads `bytes` as an input of `day`. `is_given` is true if the user chose the day. If it is
    /// false, the day was only recognised, so the user is also told when the file may be something
    /// else, such as another puzzle's input.
    pub fn read_as(
        self,
        bytes: &[u8],
        day: &'static dyn Day,
        is_given: bool,
        host: &dyn Host,
    ) -> Result<Read, Refusal> {
        let text = decode(bytes)?;
        let started = host.now();
        let parsed = Input::parse(day, bytes);
        let parse_time = host.now() - started;

        let survey = day.extras().survey(&text);
        if parsed.is_err() || !survey.passed_over.is_empty() {
            let blamed =
                parsed.as_ref().err().and_then(ParseError::place).map(|place| place.line());
            let near = blamed.into_iter().flat_map(|line| [line, line + 1, line - 1]);
            refuse_several(self, &text, chain!([survey.lines[0], survey.lines[1] + 1], near))?;
        }
        if parsed.is_err() && !is_given {
            refuse_answers(&text)?;
        }
        let passed_over = match survey.passed_over[..] {
            [] => None,
            [line] => Some(format!("passed over line {line}, which is not part of the input")),
            ref lines => Some(format!(
                "passed over lines {}, which are not part of the input",
                lines.iter().join(", ")
            )),
        };
        let doubt = survey.doubt.filter(|_| !is_given);
        Ok(Read {
            input: parsed?,
            notes: chain!(passed_over, survey.notes, doubt).collect(),
            parse_time,
        })
    }
}
