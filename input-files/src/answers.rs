//! `NAME.answers`: the known answers beside an input.

use std::fmt;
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

    /// These answers, with `outcome` for `part` if it is exact and that part is not yet known.
    pub fn filled(mut self, part: Part, outcome: Outcome) -> Self {
        if outcome.is_exact() {
            self.0[usize::from(part.number() - 1)].get_or_insert(outcome);
        }
        self
    }

    /// Reads an `.answers` file, or gives `None` if it is not one. It holds two words, as in
    /// `40 315`, or labels each answer that it has, as in `Part 1: 40`.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let text = Text::decode(bytes).ok()?;
        let text: String = text.all_lines().map(|line| line.text()).join(" ").to_lowercase();
        let words: [&str; 2] = match text.trim().strip_prefix("part") {
            Some(rest) => labelled(rest.split("part"))?,
            None => text.split_whitespace().collect_array()?,
        };
        let answer = |word: &str| match word {
            "-" => Some(None),
            "none" => Some(Some(Outcome::NoRoute)),
            _ => word.parse().ok().map(|answer| Some(Outcome::Solved(answer))),
        };
        Some(Self([answer(words[0])?, answer(words[1])?]))
    }
}

impl fmt::Display for Answers {
    /// The two words of an `.answers` file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0.map(|known| match known.map(Outcome::number) {
            Some(Some(answer)) => answer.to_string(),
            Some(None) => "none".to_owned(),
            None => "-".to_owned(),
        });
        write!(f, "{first} {second}")
    }
}

impl From<[u64; 2]> for Answers {
    fn from(numbers: [u64; 2]) -> Self {
        Self(numbers.map(|number| Some(Outcome::Solved(number))))
    }
}

/// Each part's word, from `entries` such as `1: 40`. No part may have two.
fn labelled<'a>(entries: impl Iterator<Item = &'a str>) -> Option<[&'a str; 2]> {
    let mut words: [Option<&str>; 2] = [None; 2];
    for entry in entries {
        let (label, word) = entry.split_once(':')?;
        let index: usize = match label.trim() {
            "1" | "one" => 0,
            "2" | "two" => 1,
            _ => return None,
        };
        if words[index].replace(word.trim().trim_end_matches(',')).is_some() {
            return None;
        }
    }
    Some(words.map(|word| word.unwrap_or("-")))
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
    fn a_label_says_which_part_an_answer_is_for() {
        for (labelled, plain) in [
            ("Part 1: 5637\r\nPart 2: 969\r\n", "5637 969"),
            ("part two: none\n\nPART1:7", "7 none"),
            ("Part 1: 40, Part 2: -", "40 -"),
            ("Part 2: 315", "- 315"),
        ] {
            let expected = Answers::parse(plain.as_bytes()).unwrap();
            assert_eq!(Answers::parse(labelled.as_bytes()), Some(expected), "{labelled}");
        }
        for bad in ["Part 1: 4\nPart 1: 5", "Part 3: 4", "Part 1: 40\n315", "Part 1:", "Part 1"] {
            assert_eq!(Answers::parse(bad.as_bytes()), None, "{bad}");
        }
    }

    #[test]
    fn only_an_exact_result_fills_only_an_unknown_answer() {
        let filled =
            |part, outcome| Answers::parse(b"40 -").unwrap().filled(part, outcome).to_string();
        assert_eq!(filled(Part::Two, Outcome::NoRoute), "40 none");
        assert_eq!(filled(Part::One, Outcome::Solved(41)), "40 -");
        assert_eq!(filled(Part::Two, Outcome::UpperBound(9)), "40 -");
        assert_eq!(filled(Part::Two, Outcome::OverBudget(Default::default())), "40 -");
    }

    #[test]
    fn anything_else_is_refused() {
        for bad in ["", "40", "40 315 7", "40 -3", "forty 315"] {
            assert_eq!(Answers::parse(bad.as_bytes()), None, "{bad}");
        }
    }
}
