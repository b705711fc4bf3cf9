//! JSON that is safe to show in a terminal.

use std::io::{self, BufWriter, Write};

use engine::words;
use serde::Serialize;

use crate::error::Error;

/// The `value` as JSON, with a final newline.
pub fn json(value: &impl Serialize) -> Result<String, Error> {
    let mut bytes = Vec::new();
    write(&mut bytes, value).map_err(Error::Output)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Prints the `value` as JSON as it goes, since a long route's JSON may not fit in memory.
pub fn print_json(value: &impl Serialize) -> Result<(), Error> {
    super::finish(write(&mut BufWriter::with_capacity(1 << 16, io::stdout()), value))
}

fn write(to: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(Escaping(&mut *to), value)?;
    to.write_all(b"\n")?;
    to.flush()
}

/// Escapes the control characters that JSON allows in a string, but that a terminal would obey.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        if piece.iter().all(|&byte| byte <= b'~') {
            self.0.write_all(piece)?;
            return Ok(piece.len());
        }
        // `serde_json` promises that each piece is whole UTF-8.
        for c in String::from_utf8_lossy(piece).chars() {
            match words::is_control(c) {
                true => write!(self.0, "\\u{:04x}", u32::from(c))?,
                false => write!(self.0, "{c}")?,
            }
        }
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
