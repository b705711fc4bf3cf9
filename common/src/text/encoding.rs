//! UTF-8 and UTF-16, with or without a byte-order mark.
//!
//! The standard library does the decoding. `encoding_rs` would bring the tables of every other
//! encoding with it, which make the page a quarter larger.

use std::borrow::Cow;

/// How a file's characters are written as bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// As nearly everywhere.
    #[default]
    Utf8,
    /// UTF-16 with the low byte first, as PowerShell's `>` writes it.
    Utf16Le,
    /// UTF-16 with the high byte first.
    Utf16Be,
}

impl Encoding {
    /// The encoding of a file, and the file's bytes after its byte-order mark, if it has one.
    pub fn of(bytes: &[u8]) -> (Self, &[u8]) {
        match bytes {
            [0xEF, 0xBB, 0xBF, rest @ ..] => (Self::Utf8, rest),
            [0xFF, 0xFE, rest @ ..] => (Self::Utf16Le, rest),
            [0xFE, 0xFF, rest @ ..] => (Self::Utf16Be, rest),
            // Without a mark, ASCII in UTF-16 shows by the zero in every other byte.
            [_, 0, _, 0, ..] => (Self::Utf16Le, bytes),
            [0, _, 0, _, ..] => (Self::Utf16Be, bytes),
            _ => (Self::Utf8, bytes),
        }
    }

    /// The text of a file, or of a program's output. Bytes that do not decode become U+FFFD:
    /// harmless in a title, and an error with a place in a row.
    pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
        let (encoding, bytes) = Self::of(bytes);
        let unit = match encoding {
            // The strict decoder is several times faster than the lossy one.
            Self::Utf8 => {
                return str::from_utf8(bytes)
                    .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
            }
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let (pairs, odd_byte) = bytes.as_chunks();
        // A line end that was added as one byte is no damage.
        let damage = if odd_byte.trim_ascii().is_empty() { "" } else { "\u{FFFD}" };
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units) + damage)
    }
}
