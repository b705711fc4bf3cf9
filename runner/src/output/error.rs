//! Showing an error, with its place marked.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use common::Place;
use engine::words::printable;

use crate::error::Error;

/// Prints an error on standard error.
pub fn complain(error: &Error) {
    let message = error.to_string();
    let group = Group::with_title(Level::ERROR.primary_title(printable(&message)));
    super::remark(&Renderer::styled().render(&[group.elements(error.place().map(snippet))]));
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
