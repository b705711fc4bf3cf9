//! The day of Advent of Code that a path names, as `2021/11.txt` and `day17/input` do.
//!
//! The name nearest to the file counts, and a year counts only with a day.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Component, Path};

use common::Day;
use itertools::Itertools;

const DAYS: RangeInclusive<u16> = 1..=25;
const YEARS: RangeInclusive<u16> = 2015..=2099;
const DECEMBER: u16 = 12;

const SEPARATORS: [char; 8] = ['-', '_', '.', ' ', ',', '#', '(', ')'];

/// Words that open a name such as `input11`, whose number may be a day or may only count files.
const FILE_WORDS: [&str; 9] =
    ["input", "in", "puzzle", "problem", "data", "example", "ex", "sample", "test"];

/// A day of Advent of Code, which need not be one that we solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year, if that is named too.
    pub year: Option<u16>,
    /// The day of December.
    pub day: u8,
}

impl Date {
    /// The day that `path` names, if any. The name that is nearest to the file counts, and so does
    /// the nearest year. A number that may only count files, as in `day15/2.txt`, gives way to a
    /// clear name further up.
    pub fn in_path(path: &Path) -> Option<Self> {
        let names = names_in(path);
        let nearest_first = || names.iter().rev().filter(|name| !is_a_timestamp(name));
        let year = nearest_first().flatten().find_map(Token::year);
        let day = nearest_first()
            .find_map(|name| clear_day(name))
            .or_else(|| nearest_first().find_map(|name| possible_day(name, year.is_some())))?;
        Some(Self { year, day })
    }

    /// Whether this is the date of `day`, as far as it goes.
    pub fn is_of(self, day: &dyn Day) -> bool {
        self.day == day.day() && self.year.is_none_or(|year| year == day.year())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {}", self.day)?;
        self.year.map_or(Ok(()), |year| write!(f, " of {year}"))
    }
}

/// A word or a number in a name. `Day15_input.txt` has `day`, `15`, `input` and `txt`.
struct Token {
    /// In lower case.
    text: String,
    /// Whether a separator, or the start of the name, comes before it.
    stands_apart: bool,
}

impl Token {
    fn number(&self, digits: RangeInclusive<usize>) -> Option<u16> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    fn day(&self) -> Option<u8> {
        self.number(1..=2).filter(|day| DAYS.contains(day)).map(|day| day as u8)
    }

    fn year(&self) -> Option<u16> {
        self.number(4..=4).filter(|year| YEARS.contains(year))
    }
}

/// The tokens of each folder on the way to a file, and last those of the file.
fn names_in(path: &Path) -> Vec<Vec<Token>> {
    let mut names = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => names.push(tokens(&name.to_string_lossy())),
            Component::ParentDir => drop(names.pop()),
            _ => {}
        }
    }
    names
}

fn tokens(name: &str) -> Vec<Token> {
    let is_a_size = |word: &&str| {
        word.split_once('x').is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u32>().is_ok()))
    };
    let belong_together = |a: &char, b: &char| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_lowercase() && b.is_uppercase())
    };
    let mut tokens = Vec::new();
    for word in name.split(SEPARATORS).filter(|word| !is_a_size(word)) {
        for (index, run) in word.chars().collect_vec().chunk_by(belong_together).enumerate() {
            let text = String::from_iter(run).to_lowercase();
            tokens.push(Token { text, stands_apart: index == 0 });
        }
    }
    tokens
}

/// Whether a name holds a date such as `2024-03-09`, on which there was no puzzle.
fn is_a_timestamp(name: &[Token]) -> bool {
    name.iter().tuple_windows().any(|(year, month, day)| {
        let is_a_date = year.year().is_some() && day.number(2..=2).is_some();
        match month.number(2..=2) {
            Some(DECEMBER) => is_a_date && day.day().is_none(),
            month => is_a_date && month.is_some_and(|month| month < DECEMBER),
        }
    })
}

/// The day in a name such as `day7`, `d7`, `2021_7`, `2021-12-07` or `07-2.txt`.
fn clear_day(name: &[Token]) -> Option<u8> {
    let at = |index: usize| match &name[index..] {
        [word, day, ..] if ["day", "dec", "december"].contains(&&*word.text) => day.day(),
        [year, month, day, ..]
            if year.year().is_some()
                && month.number(2..=2) == Some(DECEMBER)
                && day.number(2..=2).is_some() =>
        {
            day.day()
        }
        [year, d, day, ..] if year.year().is_some() && d.text == "d" => day.day(),
        [year, day, ..] if year.year().is_some() => day.day(),
        _ => None,
    };
    (0..name.len()).find_map(at).or_else(|| match name {
        [d, rest @ ..] if d.text == "d" => opening_day(rest),
        [number, ..] if number.text.len() == 2 => opening_day(name),
        _ => None,
    })
}

/// The day in a name such as `7.txt` or `input11.txt`. People call their two inputs `input1` and
/// `input2`, so one digit after such a word is a day only where the path has a year.
fn possible_day(name: &[Token], has_year: bool) -> Option<u8> {
    match name {
        [word, rest @ ..] if FILE_WORDS.contains(&&*word.text) => {
            opening_day(rest).filter(|_| has_year || rest[0].text.len() == 2)
        }
        _ => opening_day(name),
    }
}

/// The day that `tokens` open with, unless it is only the start of a word such as `3d` or `12af9`.
fn opening_day(tokens: &[Token]) -> Option<u8> {
    let ends_the_number = |next: &Token| {
        next.stands_apart
            || ["a", "b", "p", "part"].iter().chain(&FILE_WORDS).contains(&&*next.text)
    };
    tokens.first()?.day().filter(|_| tokens.get(1).is_none_or(ends_the_number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(path: &str) -> String {
        Date::in_path(Path::new(path)).map(|date| date.to_string()).unwrap_or_default()
    }

    #[test]
    fn paths_as_people_write_them() {
        for (paths, expected) in [
            ("2021/11.txt aoc2021/Day11/input 2021_11_input.txt y2021d11.in", "day 11 of 2021"),
            ("2021-12-11.txt year2021/inputDay11.txt 2021/input/day_11a", "day 11 of 2021"),
            ("day17/input 17-2.txt 17b.txt d17/in 17-clumsy-crucible/input", "day 17"),
            ("input.17 input17.txt example_17.txt Day·17/a.txt aoc21/17.input", "day 17"),
            ("2021/9.txt 2021/input9.txt 2021/09 2021_09_2.txt", "day 9 of 2021"),
        ] {
            for path in paths.split(' ') {
                assert_eq!(named(&path.replace('·', " ")), expected, "{path}");
            }
        }
    }

    #[test]
    fn the_nearest_name_counts() {
        assert_eq!(named("day15/old/day11/input"), "day 11");
        assert_eq!(named("2020/day15/2021/11.txt"), "day 11 of 2021");
        assert_eq!(named("day11/../input"), "");
    }

    #[test]
    fn other_numbers_name_nothing() {
        for name in ["2.txt", "input2", "test10.txt", "part1.txt", "10x10.txt", "2048x2048.txt"] {
            assert_eq!(named(&format!("backup-2024-03-09/day15/{name}")), "day 15", "{name}");
        }
        for path in ["2021/input", "aoc21/a", "input1.txt", "holiday2/a", "3d/a", "12af9/26.txt"] {
            assert_eq!(named(path), "", "{path}");
        }
    }
}
