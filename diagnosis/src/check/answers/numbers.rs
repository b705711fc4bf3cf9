//! Finding the numbers in a program's output, and what the text around each says of it.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;
use std::sync::LazyLock;

use common::Part;
use itertools::Itertools;
use regex_lite::Regex;

use crate::printed::{self, Answer, NO_ROUTE};

/// Where the output has many lines that differ only in their numbers, such as progress reports,
/// only this many of the first and this many of the last are read.
const LINES_OF_A_SHAPE: usize = 4;
/// The most lines, or matches of `--pattern`, that are read from each end of the output.
const MOST_LINES: usize = 150;
/// The most characters that are read from each end of a line.
const MOST_CHARS: usize = 100;

const UNITS: &str = "s ms us µs μs ns sec secs second seconds msec millis milliseconds \
                     microseconds nanoseconds % kb mb kib mib";
/// The beginnings of words, as in `visited 120`, that show a number to be a count of something.
const COUNTS: &str = "visit explor expand seen state node queue heap pop push iter count len size \
                      cell elaps period lcm cycle blizzard frontier position move row col";
/// Words that call a number the answer.
const ANSWERS: &str = "answer ans result res solution final is";
/// Words for what the puzzles ask for, and for having worked it out.
const QUANTITIES: &str = "best lowest least fewest shortest fastest min minimum total sum risk \
                          cost minutes time steps distance dist got found";

/// One token of a line: the name of part 1, the name of part 2, a value, or some other word.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let label = |digit: u8, names: &str, ordinals: &str| {
        let nouns = "part|star|answer|ans|result|solution|puzzle|task|problem|half";
        format!(
            r"(?:part|pt) ?(?:{digit}|{names})\b|p{digit}\b|(?:{nouns})(?:{digit}\b| {digit} ?[:=])|(?:{ordinals})(?::| (?:{nouns})\b)"
        )
    };
    let (one, two) = (label(1, "one|a|i", "first|silver"), label(2, "two|b|ii", "second|gold"));
    // A size such as `10x10`, an address or a time is never an answer. It still counts as a value,
    // since it differs from run to run, and so must not be among the words that mark a place.
    let mixed = r"\d+[a-z]+\d\w*";
    let number = r"(?:\B-)?\d+(?:\.\d+)?(?:e[+-]\d+)?";
    let value = format!(r"{mixed}|{number}|(?:{})\b|∞", NO_ROUTE.join("|"));
    Regex::new(&format!(r"({one})|({two})|({value})|[a-z]\w*")).expect("it is valid")
});

/// How plainly the text around a number presents it as an answer, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Billing {
    /// It counts something, as in `visited 120`.
    Count,
    /// It is one of a list, as in `[3, 4, 5]`.
    Listed,
    #[default]
    Unsaid,
    /// It has no words before it, or a word for what the puzzle asks, as in `risk 40`.
    Plain,
    /// It is called the answer, as in `result: 40`.
    Answer,
    /// It directly follows the name of a part, as in `Part 1: 40`.
    Part,
}

/// A whole number in the program's output, or a word such as `None` that means "no route".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Number {
    pub value: Answer,
    /// The part that the number's line names, or a heading such as `--- Part 1 ---` just above it.
    pub label: Option<Part>,
    pub billing: Billing,
    /// Whether the number is followed by a unit such as `ms`, `MB` or `%`.
    pub is_measure: bool,
    /// Whether the number is all that its line holds.
    pub is_alone: bool,
    /// Whether the output has so many lines of this [`shape`] that some may not have been read.
    pub is_repeated: bool,
    /// A regex for the text from the start of the line to the number.
    pub before: String,
    /// A regex for the text from the number to the next one, or to the end of the line.
    pub after: String,
    /// A regex for the text between the number and the one before, or the start of the line.
    pub gap: String,
    /// The [`shape`]s of the line above and of the line below.
    pub neighbours: [u64; 2],
    /// The line of output that holds the number, without its middle if it is long.
    pub line: String,
}

/// The numbers in the program's `output`, in the order printed. If the user gave a `pattern`, only
/// those that it matches are returned.
pub fn numbers(output: &str, pattern: Option<&Regex>) -> Vec<Number> {
    pattern.map_or_else(|| find(output), |pattern| matching(pattern, output))
}

/// A line's *shape*: a hash of its text with the numbers blanked out, so that `minute 3` and
/// `minute 12` have the same shape.
fn shape(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    let kept = line.bytes().filter(|byte| !b"-.".contains(byte)).take(MOST_CHARS);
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

fn shortened(line: &str) -> String {
    ends(line.chars().collect(), MOST_CHARS).into_iter().collect()
}

fn find(output: &str) -> Vec<Number> {
    let lines = output.lines().flat_map(|line| line.split('\r')).map(str::trim).collect_vec();
    let shapes = lines.iter().map(|line| shape(line)).collect_vec();
    let around = |at: usize| {
        [at.wrapping_sub(1), at, at + 1].map(|at| shapes.get(at).copied().unwrap_or_default())
    };
    // Progress is many lines of few shapes, so an answer amid it is still among those kept. A
    // drawn valley has many shapes, so lines with no letter but its `v` and `E` are left out.
    let worded = (0..lines.len()).filter(|&at| {
        lines[at].contains(|c: char| c.is_alphanumeric() && c != 'v' && c != 'E' || c == '∞')
    });
    let alike = worded.into_group_map_by(|&at| around(at)).into_values();
    let kept = alike.flat_map(|alike| ends(alike, LINES_OF_A_SHAPE)).sorted().collect_vec();

    let copies = shapes.iter().counts();
    let (mut numbers, mut heading) = (Vec::new(), None);
    for at in ends(kept, MOST_LINES) {
        let above = heading.filter(|&(line, _)| line + 1 == at).map(|(_, part)| part);
        let (found, label) = in_a_line(&shortened(lines[at]), above);
        heading = label.filter(|_| found.is_empty()).map(|part| (at, part));
        let [above, own, below] = around(at);
        let is_repeated = copies[&own] > 2 * LINES_OF_A_SHAPE;
        numbers.extend(found.into_iter().map(|it| Number {
            neighbours: [above, below],
            is_repeated,
            ..it
        }));
    }
    numbers
}

/// The numbers in one `line` that stands under a `heading`, and the first part that the line names.
fn in_a_line(line: &str, heading: Option<Part>) -> (Vec<Number>, Option<Part>) {
    // Of the same length as the line, so that a range means the same in both.
    let text = line.to_ascii_lowercase().replace('_', " ");
    let (mut labels, mut values) = (Vec::new(), Vec::<Range<usize>>::new());
    for token in TOKEN.captures_iter(&text) {
        labels.extend((1..).zip(Part::BOTH).find_map(|(at, it)| Some((token.get(at)?.end(), it))));
        values.extend(token.get(3).map(|it| it.range()));
    }
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_a_count = |word: &str| COUNTS.split(' ').any(|stem| word.starts_with(stem));
    let is_a_comma = |gap: &str| gap.chars().all(|c| " ,\t".contains(c));
    let gaps = (0..=values.len()).map(|at| {
        let start = at.checked_sub(1).map_or(0, |at| values[at].end);
        start..values.get(at).map_or(text.len(), |it| it.start)
    });
    let gaps = gaps.collect_vec();
    let is_bare = values.len() <= 2
        && gaps.iter().all(|gap| is_a_comma(text[gap.clone()].trim_matches(['(', ')', '[', ']'])));

    let (mut numbers, mut before) = (Vec::new(), String::new());
    for (at, (left, right)) in gaps.iter().cloned().tuple_windows().enumerate() {
        let is_last = at + 1 == values.len();
        // A label covers what follows it, and failing that its whole line.
        let label = labels.iter().rfind(|it| it.0 <= left.end).or(labels.first());
        let named_at = label.map(|it| it.0).filter(|end| (left.start..=left.end).contains(end));
        let said = words(&text[named_at.unwrap_or(left.start)..left.end]);
        // In `40 visited: 120` the word belongs to the next number.
        let following = words(&text[right.clone()]);
        let is_own = text[right.clone()].trim_start().starts_with(is_a_letter)
            && (is_last || following.len() > 1 || !text[right.clone()].contains([':', '=']));
        let unit = following.first().copied().filter(|_| is_own);
        let says = |list: &str| said.iter().any(|word| is_in(list, word));
        let is_listed = (at > 0 && is_a_comma(&text[left.clone()]))
            || (!is_last && is_a_comma(&text[right.clone()]));
        let billing = match () {
            () if is_bare => Billing::Plain,
            () if is_listed => Billing::Listed,
            () if said.iter().rev().take(2).copied().chain(unit).any(is_a_count) => Billing::Count,
            () if named_at.is_some() && said.iter().all(|it| is_in(ANSWERS, it)) => Billing::Part,
            () if said.iter().any(|&it| it != "is" && is_in(ANSWERS, it)) => Billing::Answer,
            () if says(QUANTITIES) || (at == 0 && said.is_empty()) => Billing::Plain,
            () if unit.is_some_and(|it| is_in(QUANTITIES, it)) => Billing::Plain,
            () => Billing::Unsaid,
        };
        let gap = as_regex(&line[left]);
        before += &gap;
        numbers.extend(printed::read(&text[values[at].clone()]).map(|value| Number {
            value,
            label: label.map(|it| it.1).or(heading),
            billing,
            is_measure: unit.is_some_and(|it| is_in(UNITS, it)),
            is_alone: is_bare && values.len() == 1,
            before: before.clone(),
            after: as_regex(&line[right]) + if is_last { r"\s*$" } else { "" },
            gap,
            line: line.to_owned(),
            ..Number::default()
        }));
        before += r"[-.\w]+";
    }
    (numbers, labels.first().map(|it| it.1))
}

fn is_a_letter(c: char) -> bool {
    c.is_alphabetic() || c == '%'
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c| !is_a_letter(c)).filter(|word| !word.is_empty()).collect()
}

/// A regex that matches `text` however it is padded, and is safe between quotes in a shell.
fn as_regex(text: &str) -> String {
    let safe = |c: char| match c {
        '\'' | '"' | '`' | '%' | '!' | '$' | '\\' => ".".to_owned(),
        _ if c.is_whitespace() => r"\s+".to_owned(),
        _ if c.is_control() => ".".to_owned(),
        _ => regex_lite::escape(&c.to_string()).replace(r"\-", "-"),
    };
    text.chars().dedup_by(|a, b| a.is_whitespace() && b.is_whitespace()).map(safe).collect()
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
    let matches = ends(pattern.captures_iter(output).collect(), MOST_LINES);
    let number = |(captures, &(group, label)): (&regex_lite::Captures<'_>, &(usize, _))| {
        let found = captures.get(group)?;
        // Within a match, a comma can only group thousands.
        let text = shortened(found.as_str()).replace([',', '_'], "");
        let start = output[..found.start()].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        Some(Number {
            value: in_a_line(&text, None).0.first()?.value,
            label,
            billing: if label.is_some() { Billing::Part } else { Billing::Plain },
            before: group.to_string(),
            line: shortened(output[start..].split(['\n', '\r']).next()?.trim()),
            ..Number::default()
        })
    };
    matches.iter().cartesian_product(groups).filter_map(number).collect()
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
