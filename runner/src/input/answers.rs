//! `NAME.answers`: the known answers beside an input.

use common::{Outcome, Part, Text};
use itertools::Itertools;

use super::{Source, read_file};
use crate::error::{Error, Problem};

/// What each part should come to, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers([Option<Outcome>; 2]);

impl Answers {
    /// The answers beside `source`; with no such file, none are known.
    pub fn beside(source: &Source) -> Result<Self, Error> {
        let Source::File(input) = source else { return Ok(Self::default()) };
        let path = input.with_extension("answers");
        if !path.is_file() {
            return Ok(Self::default());
        }
        let bytes =
            read_file(&path).map_err(|error| Problem::Unreadable(error).of(path.display()))?;
        let expected = "expected two words, for part 1 and part 2, each a number, `none` or `-`";
        Self::parse(&bytes).ok_or_else(|| Problem::other(expected).of(path.display()))
    }

    pub fn of(self, part: Part) -> Option<Outcome> {
        self.0[usize::from(part.number() - 1)]
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = Text::decode(bytes).ok()?;
        let words = text.lines(|_| true).flat_map(|line| line.text().split_whitespace());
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
