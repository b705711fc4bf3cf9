//! Splitting a route, as a program printed it, into *records*. A record holds the numbers and the
//! tool that were printed for one step, and each of those is a *field*.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

/// How many fields a printed step can have: two coordinates, and perhaps its index, its cost and a
/// tool.
pub const WIDTHS: std::ops::RangeInclusive<usize> = 2..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number(i64),
    Tool(&'static str),
}

/// Matches a complex number with no real part, such as `3j`. That is how Python prints the point
/// (0, 3) in a program that keeps its points as complex numbers.
static IMAGINARY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(^|[\[\s,(])(-?\d+)j\b").unwrap());
static WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[A-Za-z_]\w*|-?\d+(\.\d+)?j?").unwrap());

/// Each way to split the printed route `text` into steps that all have the same number of fields
/// (numbers, or names of `tools`). Each way is a list of steps, and each step a list of fields.
pub fn cuts(text: &str, tools: &[&'static str]) -> Vec<Vec<Vec<Field>>> {
    let text = IMAGINARY.replace_all(text, "$1 0 $2");
    let lines =
        text.lines().map(|line| fields(line, tools)).filter(|it| !it.is_empty()).collect_vec();
    let widths = lines.iter().map(Vec::len).counts();
    let usual = widths.into_iter().max_by_key(|&(width, count)| (width * count, width));
    // One step a line. Only lines above and below may be something else, such as the total.
    if let Some((width, 2..)) = usual.filter(|(width, _)| WIDTHS.contains(width)) {
        let (first, last) = lines
            .iter()
            .positions(|it| it.len() == width)
            .minmax()
            .into_option()
            .unwrap_or_default();
        if lines[first..=last].iter().all(|it| it.len() == width) {
            return vec![lines[first..=last].to_vec()];
        }
    }
    let span = text
        .find(['[', '(', '{'])
        .zip(text.rfind([']', ')', '}']))
        .filter(|(start, end)| start < end);
    let list = span.map_or(&*text, |(start, end)| &text[start..end]);
    let all = fields(list, tools);
    let widths = WIDTHS.filter(|&width| !all.is_empty() && all.len().is_multiple_of(width));
    widths.map(|width| all.chunks(width).map(<[Field]>::to_vec).collect()).collect()
}

fn fields(text: &str, tools: &[&'static str]) -> Vec<Field> {
    let field = |word: &str| match word.trim_end_matches('j').parse::<f64>() {
        Ok(number) if word.ends_with(|c: char| c.is_ascii_digit() || c == 'j') => {
            Some(Field::Number(number as i64))
        }
        _ => tool(&word.to_lowercase(), tools).map(Field::Tool),
    };
    // `climbing gear` is one tool.
    let is_repeated = |a: &Field, b: &Field| matches!(a, Field::Tool(_)) && a == b;
    WORD.find_iter(text).filter_map(|word| field(word.as_str())).dedup_by(is_repeated).collect()
}

fn tool(word: &str, tools: &[&'static str]) -> Option<&'static str> {
    let name = match word {
        "t" => "torch",
        "c" | "g" => "gear",
        "n" | "none" | "null" | "nothing" => "neither",
        _ if word.starts_with("climb") => "gear",
        _ => word,
    };
    tools.iter().copied().find(|&tool| tool == name)
}
