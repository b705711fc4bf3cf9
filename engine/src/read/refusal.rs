//! Why a file is not accepted as a puzzle input.

use common::{Day, ParseError, Place};

use super::Date;

/// A file that was not accepted as a puzzle input.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    /// What is wrong with it.
    pub reason: Reason,
    /// The day that it was read as, if it got that far.
    pub day: Option<&'static dyn Day>,
    /// Whether it looks like a damaged input, rather than like some other file.
    pub is_damaged: bool,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Reason {
    /// It is not text, or not a valid input of its day.
    #[error(transparent)]
    Invalid(#[from] ParseError),
    /// No day recognises it. Holds the list of all days.
    #[error("not recognised as an input for any of these days: {0}")]
    Unrecognised(String),
    /// It is a valid input of several days. Holds the list of those.
    #[error("this is a valid input for several days, so choose one with --as: {0}")]
    Ambiguous(String),
    /// It is taken for something else than an input of ours. The user can overrule that.
    #[error(transparent)]
    NotOurs(#[from] NotOurs),
}

/// Why a file that one of our days recognises is taken for something else.
#[derive(Debug, thiserror::Error)]
pub enum NotOurs {
    /// One or two short numbers.
    #[error("this file seems to hold only answers: give the puzzle's input in its place")]
    Answers,
    /// A single row or a few numbers, under a path that does not name the day. Holds that day's number.
    #[error(
        "one long row, or a few numbers, could be anything: it is read only if its path names day {0}"
    )]
    Faint(u8),
    /// Content that other puzzles have too, under a path that names this other day.
    #[error("its path names {0}, so it is taken for another puzzle's input")]
    OtherDay(Date),
}

impl Refusal {
    /// The refusal of a file that no day has read.
    pub(super) fn of_no_day(reason: impl Into<Reason>, is_damaged: bool) -> Self {
        Self { reason: reason.into(), day: None, is_damaged }
    }

    /// Where in the file the fault is.
    pub fn place(&self) -> Option<&Place> {
        if let Reason::Invalid(error) = &self.reason { error.place() } else { None }
    }

    /// The day that would read the file, if the user said that it is an input of that day.
    pub fn day_if_overruled(&self) -> Option<&'static dyn Day> {
        self.day.filter(|_| matches!(self.reason, Reason::NotOurs(_)))
    }
}
