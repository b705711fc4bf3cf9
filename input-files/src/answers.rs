//! `NAME.answers`: the known answers beside an input.

use std::path::{Path, PathBuf};

use common::{Outcome, Part, Text};
use itertools::Itertools;

/// The files in which an input's answers may be, the preferred first: for `input.15`, they are
/// `input.15.answers` and `input.answers`.
pub fn answers_files(input: &Path) -> [PathBuf; 2] {
    let mut whole = input.as_os_str().to_owned();
    whole.push(".answers");
    [whole.into(), input.with_extension("answers")]
}

/// What each part should come to, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers([Option<Outcome>; 2]);

impl Answers {
    /// The answer to `part`, or that it has no route. `None` if that is not known.
    pub fn of(self, part: Part) -> Option<Outcome> {
        self.0[usize::from(part.number() - 1)]
    }

    /// Reads an `.answers` file, or gives `None` if it is not one.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let text = Text::decode(bytes).ok()?;
        let words = text.all_lines().flat_map(|line| line.text().split_whitespace());
        let answer = |word: &str| match word {
            "-" => Some(None),
            _ if word.eq_ignore_ascii_case("none") => Some(Some(Outcome::NoRoute)),
            _ => word.parse().ok().map(|answer| Some(Outcome::Solved(answer))),
        };
        let (first, second) = words.collect_tuple()?;
        Some(Self([answer(first)?, answer(second)?]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_words_in_any_layout() {
        let expected = Answers([Some(Outcome::Solved(40)), Some(Outcome::NoRoute)]);
        assert_eq!(Answers::parse(b"40 none"), Some(expected));
        assert_eq!(Answers::parse(b"\xEF\xBB\xBF40\r\nNone\r\n"), Some(expected));
        assert_eq!(Answers::parse(b"- -\n"), Some(Answers::default()));
    }

    #[test]
    fn anything_else_is_refused() {
        for bad in ["", "40", "40 315 7", "40 -3", "forty 315"] {
            assert_eq!(Answers::parse(bad.as_bytes()), None, "{bad}");
        }
    }
}
