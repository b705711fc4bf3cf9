//! Words for people, which a front end lays out in its own way.

/// A piece of a report. Backticks in it mark names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Sentences that begin a new thought.
    Paragraph(String),
    /// Sentences that belong to the paragraph before.
    Detail(String),
    /// Lines to keep as they are: an input, a table or a command.
    Verbatim(String),
}
