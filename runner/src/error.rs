//! What can go wrong, how it is shown, and the exit status.

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use common::{ParseError, Place};

use crate::days;
use crate::output::{self, printable};

#[derive(Clone, Copy, Debug)]
pub enum Status {
    Success = 0,
    /// A refused input, a wrong answer, a disagreement, or a part that nothing solved.
    Failure = 1,
    Usage = 2,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {fault}")]
    File { name: String, fault: Fault },
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

/// What is wrong with one file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    #[error("cannot write it: {0}")]
    Unwritable(io::Error),
    #[error(transparent)]
    Refused(#[from] ParseError),
    #[error("not recognised as an input for any of these days: {}", days::listed())]
    Unrecognised,
    #[error("{0}")]
    Other(String),
}

impl Fault {
    pub fn other(message: impl fmt::Display) -> Self {
        Self::Other(message.to_string())
    }

    /// This fault, in the file called `name`.
    pub fn of(self, name: impl fmt::Display) -> Failure {
        Failure::File { name: name.to_string(), fault: self }
    }
}

impl Failure {
    /// Prints the failure on standard error, and returns the exit status that it calls for.
    pub fn report(self) -> Status {
        self.print();
        if let Self::Usage(_) = self { Status::Usage } else { Status::Failure }
    }

    pub fn print(&self) {
        let message = self.to_string();
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&message)));
        if let Self::File { fault: Fault::Refused(error), .. } = self {
            group = group.elements(error.place().map(snippet));
        }
        output::remark(&Renderer::styled().render(&[group]));
    }
}

/// The input's line, with the column marked.
fn snippet(place: &Place) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let (before, after) = place.excerpt();
    let (before, after) = (printable(before), printable(after));
    // The space gives a mark past the end of the line something to stand under.
    let marked = before.len()..before.len() + after.chars().next().map_or(1, char::len_utf8);
    Snippet::source(format!("{before}{after} "))
        .line_start(place.line())
        .annotation(AnnotationKind::Primary.span(marked))
}
