//! UTF-8 and UTF-16, with or without a byte-order mark.

use std::borrow::Cow;

use crate::Cause;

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
}

/// Bytes that do not decode become U+FFFD: harmless in a title, and an error with a place in a row.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let text = match Encoding::of(bytes) {
        (Encoding::Utf8, rest) => utf8(rest),
        (Encoding::Utf16Le, rest) => utf16(rest, u16::from_le_bytes),
        (Encoding::Utf16Be, rest) => utf16(rest, u16::from_be_bytes),
    };
    let opening = &text.as_bytes()[..text.len().min(16)];
    if opening.iter().filter(|&&byte| byte == 0).count() > 1 {
        return Err(Cause::NotText);
    }
    Ok(text)
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    // The strict decoder is several times faster than the lossy one.
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
    let mut text: String = chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    if !odd_byte.trim_ascii().is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Cow::Owned(text)
}
