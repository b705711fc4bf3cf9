//! From bytes to an input: which day they are for, and what the user should know of how they were
//! read.

use std::time::Duration;

use common::authoring::reading::Survey;
use common::{Day, ParseError, Text};
use itertools::{Itertools, chain};

use crate::misfits::{refuse_answers, refuse_several};
use crate::{Days, Host, Input};

/// A valid input, as it was found.
pub struct Read {
    /// The input.
    pub input: Input,
    /// What was passed over, or is in doubt: a clause each.
    pub notes: Vec<String>,
    /// The time that cleaning up and validating took.
    pub parse_time: Duration,
}

/// Why some bytes are no input.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// They are damaged.
    #[error(transparent)]
    Invalid(#[from] ParseError),
    /// No day takes them; holds the list of days.
    #[error("not recognised as an input for any of these days: {0}")]
    Unrecognised(String),
    /// Several days can read them; holds the list of those.
    #[error("this is a valid input for several days, so choose one with --as: {0}")]
    Ambiguous(String),
}

impl Days {
    /// The day that `bytes` are meant for, even if they are damaged.
    pub fn recognise(self, bytes: &[u8]) -> Result<&'static dyn Day, Refusal> {
        let text = Text::decode(bytes)?;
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

    /// Reads `bytes` as an input of the day that they are `taken_as`, or else are recognised as.
    pub fn read(
        self,
        bytes: &[u8],
        taken_as: Option<&'static dyn Day>,
        host: &dyn Host,
    ) -> Result<Read, Refusal> {
        let day = taken_as.map_or_else(|| self.recognise(bytes), Ok)?;
        self.read_as(bytes, day, taken_as.is_some(), host)
    }

    /// Reads `bytes` as an input of a `day`, which the user has either given or left to us.
    pub fn read_as(
        self,
        bytes: &[u8],
        day: &'static dyn Day,
        is_given: bool,
        host: &dyn Host,
    ) -> Result<Read, Refusal> {
        let started = host.now();
        let parsed = Input::parse(day, bytes);
        let parse_time = host.now() - started;

        let text = Text::decode(bytes)?;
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
