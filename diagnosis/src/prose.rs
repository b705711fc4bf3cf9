//! The text of a report, as paragraphs and verbatim blocks that each front end lays out itself.

/// One block of a report's text. Backticks in the text mark names, as in Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// Sentences that begin a new thought.
    Paragraph(String),
    /// Sentences that belong to the paragraph before.
    Detail(String),
    /// Lines to keep as they are: an input, a table or a command.
    Verbatim(String),
}
