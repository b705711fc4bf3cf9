//! Everything that leaves the process. Results go to standard output and all else to standard
//! error; `anstream` drops the colour unless a terminal wants it.

mod error;
mod file;
mod json;
mod markdown;
mod progress;
mod prose;
mod sheet;
mod table;
mod window;

use std::io::{self, Write};

use engine::words;
pub use error::complain;
pub use file::write_whole;
pub use json::{json, print_json};
pub use markdown::never_markup;
pub use progress::Progress;
pub use prose::{for_a_shell, prose, prose_width};
pub use sheet::{Sheet, cell};
pub use table::{Table, bar};
pub use window::{can_redraw, width, window};

use crate::error::Error;

/// Prints results. A reader that has stopped listening, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Error> {
    // Stripped here, since the stream would write the pieces between escapes one by one.
    if !has_colour() {
        return print_plain(&anstream::adapter::strip_str(text).to_string());
    }
    finish(anstream::stdout().write_all(text.as_bytes()))
}

/// Whether results are printed in colour.
pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Prints results that have no colour.
pub fn print_plain(text: &str) -> Result<(), Error> {
    finish(io::stdout().write_all(text.as_bytes()))
}

fn finish(written: io::Result<()>) -> Result<(), Error> {
    match written.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}

/// Prints a line on standard error.
pub fn remark(text: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Each of the `sentences` on lines of its own, which fit the terminal.
pub fn wrapped(sentences: impl IntoIterator<Item = String>) -> Vec<String> {
    sentences.into_iter().flat_map(|sentence| words::wrap(&sentence, width())).collect()
}

/// Prints a clause about the input with this `name` on standard error.
pub fn note(name: &str, clause: &str) {
    remark(&words::printable(&format!("note: {name}: {clause}.")));
}
