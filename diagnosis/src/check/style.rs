//! How the user's input file is written, so that every other input can be written the same way.
//!
//! A program is made for the one file that its author saved. One that splits its input at `\n` is
//! right if that file has no final newline, and crashes on any input that has one.

use common::Text;
use common::text::Encoding;
use itertools::Itertools;

use super::InputFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileStyle {
    encoding: Encoding,
    has_byte_order_mark: bool,
    line_end: &'static str,
    /// The line ends that follow the file's last line: usually one, or none.
    ending: String,
}

/// The style in which the puzzle's site serves an input: UTF-8, with `\n` after every line.
impl Default for FileStyle {
    fn default() -> Self {
        Self::of(b"\n")
    }
}

impl FileStyle {
    pub fn of(file: &[u8]) -> Self {
        let (encoding, unmarked) = Encoding::of(file);
        let text = Text::decode(file);
        let text = text.as_ref().map_or("\n", Text::source);
        Self {
            encoding,
            has_byte_order_mark: unmarked.len() < file.len(),
            line_end: ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n"),
            ending: text[text.trim_end_matches(['\r', '\n']).len()..].to_owned(),
        }
    }

    pub fn without_final_newline() -> Self {
        Self { ending: String::new(), ..Self::default() }
    }

    /// An input file made from `text`, with this style's encoding, line ends and final newline.
    pub fn write(&self, text: &str) -> InputFile {
        let mark = if self.has_byte_order_mark { "\u{FEFF}" } else { "" };
        let styled = format!("{mark}{}{}", text.lines().join(self.line_end), self.ending);
        let bytes = match self.encoding {
            Encoding::Utf8 => styled.into_bytes(),
            Encoding::Utf16Le => styled.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => styled.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        InputFile { bytes, text: text.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_written_again_to_the_byte() {
        let files: [&[u8]; 8] = [
            b"1\n2\n",
            b"1\n2",
            b"1\n2\n\n",
            b"1\r2\r",
            b"\xEF\xBB\xBF1\r\n2",
            b"\xFF\xFE1\0\r\0\n\x002\0\r\0\n\0",
            b"\xFE\xFF\x001\0\n\x002",
            b"1\0\n\x002\0",
        ];
        for file in files {
            assert_eq!(FileStyle::of(file).write("1\n2\n").bytes, file);
        }
    }
}
