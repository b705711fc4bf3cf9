//! Finding every number in a program's output that could be an answer.

use std::hash::{DefaultHasher, Hasher};

use common::Part;
use itertools::Itertools;
use regex_lite::Regex;

use crate::printed::{self, Answer};

/// Where the output has many lines that differ only in their numbers, such as progress reports,
/// only this many of the first and this many of the last are searched for answers.
const LINES_OF_A_SHAPE: usize = 4;
/// The most lines with numbers that are read from each end of the program's output. It is also the
/// most matches of `--pattern` that are read.
const MOST_LINES: usize = 150;
const MOST_LINE_CHARS: usize = 240;
/// A line with more numbers than this is a table, not an answer.
const MOST_NUMBERS_IN_A_LINE: usize = 12;

const UNITS: &[&str] = &[
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "second",
    "seconds",
    "msec",
    "millis",
    "milliseconds",
    "microseconds",
    "nanoseconds",
    "%",
    "kb",
    "mb",
    "kib",
    "mib",
];

/// The beginnings of words, as in `visited 120`, which show that the number after them is a count
/// of something and not an answer. A number is also taken for a count if it is followed by any word
/// that is not in `ANSWER_NOUNS`.
const COUNT_STEMS: &[&str] = &[
    "visit", "explor", "expand", "seen", "state", "node", "queue", "heap", "pop", "iter", "count",
    "len", "size", "cell", "path", "took", "elaps", "time", "period", "lcm", "cycle", "blizzard",
];
const ANSWER_NOUNS: &[&str] = &["minutes", "minute", "min", "steps", "risk", "is", "and"];

/// A possible answer in the program's output, with what surrounds it. It is a whole number, or a
/// word such as `None` that means "no route".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Number {
    pub value: Answer,
    /// The part that the number's own line names, as in `Part 1: 40`, if any.
    pub label: Option<Part>,
    /// The part that the line before names, if that line is only a heading such as
    /// `--- Part 1 ---`.
    pub heading: Option<Part>,
    /// The words before the number in its line, with `#` for each earlier number, so that the text
    /// is the same from run to run.
    pub lead_in: String,
    /// The [`shape`]s of three lines: the one before the number's line, that line, and the one
    /// after.
    pub shapes: [u64; 3],
    /// Whether the number is followed by a unit such as `ms`, `MB` or `%`.
    pub is_measure: bool,
    /// Whether the words beside the number show that it counts something, as in `visited 120`.
    pub is_count: bool,
    /// How many other whole numbers there are in this number's line.
    pub others_in_line: usize,
    /// The line of output that holds the number, cut short if it is long, for quoting in a report.
    pub line: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Value(Answer),
    Fraction,
    Label(Part),
    Colon,
}

/// Every number in the program's `output` that could be an answer, in the order printed. If the
/// user gave a `pattern`, only the numbers that it matches are returned.
pub fn numbers(output: &str, pattern: Option<&Regex>) -> Vec<Number> {
    pattern.map_or_else(|| find(output), |pattern| matching(pattern, output))
}

/// A line's *shape*: a hash of its text with the numbers blanked out, so that `minute 3` and
/// `minute 12` have the same shape.
fn shape(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    let kept = line.bytes().filter(|byte| !b"-.".contains(byte)).take(MOST_LINE_CHARS);
    let blanked = kept.map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    blanked.dedup().for_each(|byte| hasher.write_u8(byte));
    hasher.finish()
}

/// The first `count` of the `items` and the last `count`, without any that lie between.
fn ends<T>(mut items: Vec<T>, count: usize) -> Vec<T> {
    if items.len() > 2 * count {
        items.drain(count..items.len() - count);
    }
    items
}

fn find(output: &str) -> Vec<Number> {
    let lines = output.lines().flat_map(|line| line.split('\r')).map(str::trim).collect_vec();
    let shapes = lines.iter().map(|line| shape(line)).collect_vec();
    let around = |at: usize| {
        [at.wrapping_sub(1), at, at + 1].map(|at| shapes.get(at).copied().unwrap_or_default())
    };
    // Progress is many lines of few shapes, so an answer amid it is still among those kept.
    let alike = (0..lines.len()).into_group_map_by(|&at| around(at)).into_values();
    let kept = alike.flat_map(|alike| ends(alike, LINES_OF_A_SHAPE)).sorted();
    let tokens_of = |line: &str| labelled(tokenise(&shortened(line)));
    let has_a_value = |tokens: &[Token]| tokens.iter().any(|it| matches!(it, Token::Value(_)));
    let kept = kept.map(|at| (at, tokens_of(lines[at]))).filter(|(_, it)| has_a_value(it));

    let mut numbers = Vec::new();
    for (at, tokens) in ends(kept.collect(), MOST_LINES) {
        let above = tokens_of(lines.get(at.wrapping_sub(1)).unwrap_or(&""));
        let is_heading = !has_a_value(&above) && !above.contains(&Token::Fraction);
        let heading = above.iter().find_map(label_of).filter(|_| is_heading);
        let line =
            Number { heading, shapes: around(at), line: shortened(lines[at]), ..Number::default() };
        numbers.extend(
            Some(in_a_line(&tokens, &line))
                .filter(|it| it.len() <= MOST_NUMBERS_IN_A_LINE)
                .into_iter()
                .flatten(),
        );
    }
    numbers
}

/// The numbers among the `tokens` of one line of output. `line` is a template with the fields that
/// they all share, such as the line's text.
fn in_a_line(tokens: &[Token], line: &Number) -> Vec<Number> {
    let word = |token: Option<&Token>| match token {
        Some(Token::Word(word)) => Some(word.clone()),
        _ => None,
    };
    // A label covers what follows it, and failing that its whole line.
    let mut label = tokens.iter().find_map(label_of);
    let (mut lead_in, mut numbers) = (String::new(), Vec::new());
    let values = tokens.iter().filter(|it| matches!(it, Token::Value(_))).count();
    for (at, token) in tokens.iter().enumerate() {
        label = label_of(token).or(label);
        if let Token::Value(value) = *token {
            let next =
                word(tokens.get(at + 1)).filter(|_| tokens.get(at + 2) != Some(&Token::Colon));
            let before = tokens[..at].iter().rev().filter(|it| **it != Token::Colon).take(2);
            let is_counted = before
                .map_while(|it| word(Some(it)))
                .any(|word| COUNT_STEMS.iter().any(|stem| word.starts_with(stem)));
            let is_one_of = |words: &[&str]| next.as_deref().map(|next| words.contains(&next));
            numbers.push(Number {
                value,
                label,
                lead_in: lead_in.clone(),
                is_measure: is_one_of(UNITS) == Some(true),
                is_count: is_counted || is_one_of(ANSWER_NOUNS) == Some(false),
                others_in_line: values - 1,
                ..line.clone()
            });
        }
        lead_in += match token {
            Token::Word(word) => word,
            Token::Colon => "",
            Token::Label(Part::One) => "①",
            Token::Label(Part::Two) => "②",
            Token::Value(_) | Token::Fraction => "#",
        };
    }
    numbers
}

fn label_of(token: &Token) -> Option<Part> {
    if let Token::Label(part) = token { Some(*part) } else { None }
}

fn shortened(line: &str) -> String {
    line.chars().take(MOST_LINE_CHARS).collect()
}

/// The numbers that the user's `pattern` finds in the program's `output`. If the pattern has two
/// groups, they are part 1 and part 2. Otherwise the number is taken from its one group, or from
/// the whole match if it has no group.
fn matching(pattern: &Regex, output: &str) -> Vec<Number> {
    let groups: &[(usize, Option<Part>)] = match pattern.captures_len() {
        1 => &[(0, None)],
        2 => &[(1, None)],
        _ => &[(1, Some(Part::One)), (2, Some(Part::Two))],
    };
    let mut numbers = Vec::new();
    for captures in pattern.captures_iter(output).take(MOST_LINES) {
        for &(group, label) in groups {
            // Within a match, a comma can only group thousands.
            let text = captures
                .get(group)
                .map_or(String::new(), |text| text.as_str().replace([',', '_'], ""));
            let value = tokenise(&text)
                .into_iter()
                .find_map(|token| if let Token::Value(value) = token { Some(value) } else { None });
            let (lead_in, line) = (group.to_string(), shortened(&captures[0]));
            numbers.extend(value.map(|value| Number {
                value,
                label,
                lead_in,
                line,
                ..Number::default()
            }));
        }
    }
    numbers
}

fn tokenise(line: &str) -> Vec<Token> {
    let (line, mut tokens) = (line.to_lowercase(), Vec::new());
    let mut rest = line.as_str();
    while let Some(first) = rest.chars().next() {
        let run = |text: &str, belongs: fn(char) -> bool| {
            text.find(|c| !belongs(c)).unwrap_or(text.len())
        };
        let before = line[..line.len() - rest.len()].chars().next_back();
        let is_sign = first == '-'
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && !before.is_some_and(|c| c.is_alphanumeric() || c == '-');
        let length = if first.is_ascii_digit() || is_sign {
            let mut length = 1 + run(&rest[1..], |c| c.is_ascii_digit() || c == '.');
            if let Some(exponent) =
                ["e+", "e-"].iter().find_map(|mark| rest[length..].strip_prefix(mark))
            {
                length += 2 + run(exponent, |c| c.is_ascii_digit());
            }
            let value = printed::read(rest[..length].trim_end_matches('.'));
            tokens.push(value.map_or(Token::Fraction, Token::Value));
            length
        } else if let Some(words) = printed::opening_no_route(rest) {
            tokens.push(Token::Value(None));
            words.len()
        } else if first.is_alphabetic() {
            let word = &rest[..run(rest, |c| c.is_alphanumeric() || c == '_')];
            tokens.push(Token::Word(word.to_owned()));
            word.len()
        } else {
            tokens.extend(match first {
                ':' | '=' => Some(Token::Colon),
                '%' => Some(Token::Word(first.to_string())),
                _ => None,
            });
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    tokens
}

/// Replaces the tokens that name a part, such as `part 1`, `p2`, `part_two` or `answer 1:`, with a
/// label for that part.
fn labelled(tokens: Vec<Token>) -> Vec<Token> {
    let part = |name: &str| match name.trim_start_matches('_') {
        "1" | "one" | "a" | "i" => Some(Part::One),
        "2" | "two" | "b" | "ii" => Some(Part::Two),
        _ => None,
    };
    let (mut labelled, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let (label, length) = match (token, tokens.get(at + 1)) {
            (Token::Word(word), Some(next)) if is_a_heading(word, tokens.get(at + 2)) => match next
            {
                Token::Word(name) => (part(name), 2),
                Token::Value(Some(number)) => (part(&number.to_string()), 2),
                _ => (None, 1),
            },
            (Token::Word(word), next)
                if ordinal(word).is_some() && next.is_some_and(is_what_ordinals_count) =>
            {
                (ordinal(word), 1)
            }
            (Token::Word(word), _) => {
                let glued = ["part", "star", "answer", "solution"]
                    .iter()
                    .find_map(|head| word.strip_prefix(head));
                (
                    glued
                        .or(word.strip_prefix('p').filter(|rest| matches!(*rest, "1" | "2")))
                        .and_then(part),
                    1,
                )
            }
            _ => (None, 1),
        };
        labelled.push(label.map_or_else(|| token.clone(), Token::Label));
        at += if label.is_some() { length } else { 1 };
    }
    labelled
}

fn ordinal(word: &str) -> Option<Part> {
    match word {
        "first" | "silver" => Some(Part::One),
        "second" | "gold" => Some(Part::Two),
        _ => None,
    }
}

/// Whether this `token`, coming after a word such as `first` or `second`, makes that word name a
/// part of the puzzle. It does in `First:` and `second star`, but not in `first leg`.
fn is_what_ordinals_count(token: &Token) -> bool {
    let nouns = ["part", "star", "answer", "solution", "puzzle", "half"];
    *token == Token::Colon || matches!(token, Token::Word(word) if nouns.contains(&word.as_str()))
}

/// Whether the number after this `word` names a part of the puzzle. After `part` it does. In
/// `answer 2` the number may be the answer itself, so it names a part only if a colon follows.
fn is_a_heading(word: &str, after_the_number: Option<&Token>) -> bool {
    let may_be = ["star", "answer", "solution", "puzzle", "task", "problem"].contains(&word);
    word == "part" || (may_be && after_the_number == Some(&Token::Colon))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(numbers: Vec<Number>) -> String {
        let label = |number: &Number| {
            number
                .label
                .or(number.heading)
                .map_or(String::new(), |part| format!("{}=", part.number()))
        };
        numbers
            .iter()
            .filter(|number| !number.is_measure)
            .map(|number| label(number) + &crate::printed::in_words(number.value))
            .join(" ")
    }

    #[test]
    fn answers_are_found_as_they_are_printed() {
        for (output, expected) in [
            ("40 315", "40 315"),
            ("(40.0, -1)\n[3n]", "40 -1 3"),
            ("Part 1: 40 (3.5 ms)\nPart Two: None in 12ms, 1e-05 s", "1=40 2=no route"),
            ("day15 p1=40 p2=315.", "1=40 2=315"),
            ("--- Part 1 ---\n40\n7\n315 (part 2)", "1=40 7 2=315"),
            ("First: 18\nfirst leg 3\nSecond star 54", "1=18 3 2=54"),
            ("First: 19 Second: 54", "1=19 2=54"),
            ("Answer 1: 2\nThe answer 2 is 18 minutes", "1=2 2 18"),
            ("40\r\n{ part2: Infinity }", "40 2=no route"),
        ] {
            assert_eq!(summary(find(output)), expected, "{output}");
        }
    }

    #[test]
    fn a_label_is_found_amid_much_noise() {
        let noise = "visiting 1,2\n".repeat(1000);
        assert!(summary(find(&format!("{noise}Part 1: 40\n{noise}"))).contains(" 1=40 "));
    }

    #[test]
    fn a_pattern_decides() {
        let found = |pattern| summary(matching(&Regex::new(pattern).unwrap(), "7: a=1,040 b=315"));
        assert_eq!(
            [r"a=(\S+) b=(\d+)", r"=(\S+)", r"\d+$"].map(found),
            ["1=1040 2=315", "1040 315", "315"]
        );
    }
}
