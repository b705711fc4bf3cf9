//! Everything that leaves the process. Results go to standard output and all else to standard
//! error; `anstream` drops the colour unless a terminal wants it.

mod file;
mod progress;
mod sheet;
mod table;
mod text;

use std::io::{self, Write};

pub use file::write_whole;
pub use progress::Progress;
use serde::Serialize;
pub use sheet::{Sheet, cell};
pub use table::{Table, WIDTH};
pub use text::{count, fill, printable, ratio, shorten, time, wrap};

use crate::failure::Failure;

/// Prints results. A reader that has stopped listening, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    // Stripped here, since the stream would write the pieces between escapes one by one.
    let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
    let written = if is_plain {
        io::stdout().write_all(anstream::adapter::strip_str(text).to_string().as_bytes())
    } else {
        anstream::stdout().write_all(text.as_bytes())
    };
    match written.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        _ => Ok(()),
    }
}

/// Prints a line on standard error.
pub fn remark(text: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// JSON in which every character that could steer a terminal is escaped.
pub fn json(value: &impl Serialize) -> Result<String, Failure> {
    let json =
        serde_json::to_string_pretty(value).map_err(|error| Failure::Output(error.into()))?;
    let mut safe = String::with_capacity(json.len() + 1);
    for c in json.chars().chain(['\n']) {
        if c != '\n' && text::is_control(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    Ok(safe)
}
