//! Finding all that could be an answer in a program's output.

use common::Part;
use engine::suspect::Given;
use itertools::Itertools;
use regex_lite::Regex;

/// Of a long output, this many lines are looked at from each end, and as many that name a part.
const MOST_LINES: usize = 60;
const MOST_LINE_CHARS: usize = 240;
/// A line with more numbers than this is a table, not an answer.
const MOST_NUMBERS_IN_A_LINE: usize = 12;

const NO_ROUTE: &[&str] =
    &["none", "null", "nil", "undefined", "nan", "inf", "infinity", "impossible", "unreachable"];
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

/// A whole number, or a word for no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: Given,
    /// The part that the words beside it name.
    pub label: Option<Part>,
    /// What precedes it in its line, with `#` for each number: the same from run to run.
    pub lead_in: String,
    /// Whether its line has no words.
    pub is_bare: bool,
    pub line: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Value(Given),
    /// A fraction, a time or a size.
    Measure,
    Label(Part),
    Colon,
}

/// In the order that they were printed.
pub(super) fn find(output: &str) -> Vec<Number> {
    let lines = output.split(['\n', '\r']).filter(|line| !line.is_empty()).collect_vec();
    let names_a_part =
        |&at: &usize| ["art", "ART", "nswer"].iter().any(|word| lines[at].contains(word));
    let named = (0..lines.len()).rev().filter(names_a_part).take(MOST_LINES);
    let ends = (0..MOST_LINES).chain(lines.len().saturating_sub(MOST_LINES)..lines.len());
    let chosen = ends.chain(named.flat_map(|at| [at, at + 1])).sorted().dedup();

    let (mut numbers, mut heading) = (Vec::new(), None);
    for line in chosen.filter_map(|at| lines.get(at)) {
        let line: String = line.chars().take(MOST_LINE_CHARS).collect();
        let line = anstream::adapter::strip_str(&line).to_string();
        let tokens = labelled(tokenise(&line));
        let label_of =
            |token: &Token| if let Token::Label(part) = token { Some(*part) } else { None };
        // A label covers what follows it, and failing that its own line, or the next.
        let mut label = tokens.iter().find_map(label_of).or(heading);
        let is_bare = !tokens.iter().any(|token| matches!(token, Token::Word(_)));
        let (mut lead_in, mut found) = (String::new(), Vec::new());
        for token in &tokens {
            label = label_of(token).or(label);
            if let Token::Value(value) = *token {
                found.push(Number {
                    value,
                    label,
                    lead_in: lead_in.clone(),
                    is_bare,
                    line: line.trim().to_owned(),
                });
            }
            lead_in += if let Token::Word(word) = token {
                word
            } else if *token == Token::Colon {
                ""
            } else {
                "#"
            };
        }
        heading = tokens
            .iter()
            .find_map(label_of)
            .filter(|_| found.is_empty() && !tokens.contains(&Token::Measure));
        numbers.extend(if found.len() <= MOST_NUMBERS_IN_A_LINE { found } else { Vec::new() });
    }
    numbers
}

/// What `pattern` finds: with two groups, part 1 and part 2; else its group, or its whole match.
pub(super) fn matching(pattern: &Regex, output: &str) -> Vec<Number> {
    let output = anstream::adapter::strip_str(output).to_string();
    let groups: &[(usize, Option<Part>)] = match pattern.captures_len() {
        1 => &[(0, None)],
        2 => &[(1, None)],
        _ => &[(1, Some(Part::One)), (2, Some(Part::Two))],
    };
    let mut numbers = Vec::new();
    for captures in pattern.captures_iter(&output).take(MOST_LINES) {
        for &(group, label) in groups {
            // Within a match, a comma can only group thousands.
            let text = captures
                .get(group)
                .map_or(String::new(), |text| text.as_str().replace([',', '_'], ""));
            let value = tokenise(&text)
                .into_iter()
                .find_map(|token| if let Token::Value(value) = token { Some(value) } else { None });
            let line = captures[0].chars().take(MOST_LINE_CHARS).collect::<String>();
            numbers.extend(value.map(|value| Number {
                value,
                label,
                lead_in: String::new(),
                is_bare: true,
                line,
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
            let after = rest[length..].trim_start();
            let unit = &after[..run(after, |c| c.is_alphabetic() || c == '%')];
            let value = whole_number(rest[..length].trim_end_matches('.'))
                .filter(|_| !UNITS.contains(&unit));
            tokens.push(value.map_or(Token::Measure, |value| Token::Value(Some(value))));
            length
        } else if first.is_alphabetic() {
            let word = &rest[..run(rest, |c| c.is_alphanumeric() || c == '_')];
            let says_no_route = NO_ROUTE.contains(&word)
                || ["no route", "no path", "no way"].iter().any(|words| rest.starts_with(words));
            tokens.push(if says_no_route {
                Token::Value(None)
            } else {
                Token::Word(word.to_owned())
            });
            word.len()
        } else {
            tokens.extend(matches!(first, ':' | '=').then_some(Token::Colon));
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    tokens
}

/// `40`, and also `40.0`, as a program that counts in floats prints it.
fn whole_number(text: &str) -> Option<i128> {
    let as_float = || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    text.parse().ok().or_else(|| as_float().map(|number| number as i128))
}

/// Turns `part 1`, `p2`, `part_two` or `answer 1:` into a label.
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

/// As in `First:` or `second star`, but not `first leg`.
fn is_what_ordinals_count(token: &Token) -> bool {
    let nouns = ["part", "star", "answer", "solution", "puzzle", "half"];
    *token == Token::Colon || matches!(token, Token::Word(word) if nouns.contains(&word.as_str()))
}

/// In `answer 2`, the number may be the answer itself, unless a colon follows.
fn is_a_heading(word: &str, after_the_number: Option<&Token>) -> bool {
    let may_be = ["star", "answer", "solution", "puzzle", "task", "problem"].contains(&word);
    word == "part" || (may_be && after_the_number == Some(&Token::Colon))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(numbers: Vec<Number>) -> String {
        let label = |number: &Number| {
            number.label.map_or(String::new(), |part| format!("{}=", part.number()))
        };
        numbers
            .iter()
            .map(|number| label(number) + &engine::suspect::in_words(number.value))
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
            ("Answer 1: 2\nThe answer 2 is 18 minutes", "1=2 2 18"),
            ("\x1b[32;1m40\x1b[0m\r\n{ part2: Infinity }", "40 2=no route"),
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
