//! What can go wrong, and the exit status.

use std::{fmt, io};

use common::{Day, Place};
use diagnosis::check::Stopped;
use engine::{Days, Refusal};

/// How a command ends.
pub type Finished = Result<Status, Error>;

#[derive(Clone, Copy, Debug)]
pub enum Status {
    Success = 0,
    /// A refused input, a wrong answer, a disagreement, or a part that nothing solved.
    Failed = 1,
    Usage = 2,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{name}: {problem}")]
    File { name: String, problem: Problem },
    #[error("{0}")]
    Usage(String),
    /// The command is well formed, but needs something that the day does not have.
    #[error("{day} has no {what}")]
    Lacking { day: &'static str, what: &'static str },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("{0}")]
    CannotStart(String),
    #[error("{0}")]
    Broken(String),
    #[error("cannot set up a scratch folder: {0}")]
    Scratch(io::Error),
    #[error("cannot write {name} in the private copy: {error}")]
    Copy { name: String, error: io::Error },
    #[error("interrupted")]
    Interrupted,
}

/// What is wrong with one file.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    #[error("cannot write it: {0}")]
    Unwritable(io::Error),
    #[error("{0}{advice}", advice = how_to_overrule(.0))]
    Refused(#[from] Refusal),
    #[error("{0}")]
    Other(String),
}

fn how_to_overrule(refusal: &Refusal) -> String {
    let advice = |day: &dyn Day| {
        format!(". `--as {}` reads it as {} anyway", Days::ALL.name_of(day), day.name())
    };
    refusal.day_if_overruled().map(advice).unwrap_or_default()
}

impl Problem {
    pub fn other(message: impl fmt::Display) -> Self {
        Self::Other(message.to_string())
    }

    /// This problem, in the file called `name`.
    pub fn of(self, name: impl fmt::Display) -> Error {
        Error::File { name: name.to_string(), problem: self }
    }
}

impl Error {
    pub fn cannot_start(name: &str, error: &io::Error) -> Self {
        Self::CannotStart(format!("`{name}` cannot be started: {error}"))
    }

    pub fn lacking(day: &dyn Day, what: &'static str) -> Self {
        Self::Lacking { day: day.name(), what }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Usage(_) => Status::Usage,
            Self::Interrupted => Status::Interrupted,
            _ => Status::Failed,
        }
    }

    /// Where in an input the error is.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::File { problem: Problem::Refused(refusal), .. } => refusal.place(),
            _ => None,
        }
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Interrupted => Self::Interrupted,
            Stopped::CannotStart(why) => Self::CannotStart(why),
            Stopped::Broken(why) => Self::Broken(why),
        }
    }
}

impl From<Error> for Stopped {
    fn from(error: Error) -> Self {
        match error {
            Error::Interrupted => Self::Interrupted,
            Error::CannotStart(why) => Self::CannotStart(why),
            error => Self::Broken(error.to_string()),
        }
    }
}
