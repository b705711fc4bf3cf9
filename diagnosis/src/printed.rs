//! Reading the numbers that users' programs print, and their ways to say "no route". Every command
//! reads such values through this module.

use itertools::Itertools;

/// The answer that a program gives for a part: any whole number, or `None` for "no route".
pub type Answer = Option<i128>;

/// What programs print for "no route", in lower case.
pub const NO_ROUTE: [&str; 13] = [
    "none",
    "null",
    "nil",
    "undefined",
    "nan",
    "inf",
    "infinity",
    "∞",
    "impossible",
    "unreachable",
    "no route",
    "no path",
    "no way",
];
/// The least number that programs commonly write in place of infinity.
const LEAST_INFINITY: i128 = 999_999;

/// Reads one printed value. `40`, `40.0` and `4e1` all give `Some(Some(40))`, words for "no route"
/// such as `null` give `Some(None)`, and anything else gives `None`.
pub fn read(text: &str) -> Option<Answer> {
    if NO_ROUTE.iter().any(|words| text.eq_ignore_ascii_case(words)) {
        return Some(None);
    }
    let as_float = || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    text.parse().ok().or_else(|| as_float().map(|number| number as i128)).map(Some)
}

/// Whether `number` is a placeholder for "no value", as -1 and 999999999 are. It is if it is
/// negative, or is at least 999,999 and at least twice `largest`, the largest true value.
pub fn is_a_placeholder(number: i128, largest: i128) -> bool {
    number < 0 || number >= LEAST_INFINITY.max(2 * largest)
}

/// Whether a program that printed `given` may have meant "no route": it said so, printed a
/// placeholder such as -1, or left its result at 0. No realistic input has a route that costs 0.
pub fn may_mean_no_route(given: Answer) -> bool {
    given.is_none_or(|number| number == 0 || is_a_placeholder(number, 0))
}

/// Reads an answer as somebody types it, where the thousands may be grouped, as in `5,613`. Words
/// such as `none` give `Ok(None)`, for "no route". The error says what to type instead.
pub fn parse_answer(text: &str) -> Result<Answer, &'static str> {
    let text = text.trim();
    let whole = text.split_once('.').map_or(text, |(whole, _)| whole);
    let is_gap = |c: char| [',', ' ', '_', '\'', '\u{a0}', '\u{202f}'].contains(&c);
    let groups = whole.split(is_gap).collect_vec();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].is_empty();
    let answer = read(text).or_else(|| read(&text.replace(is_gap, "")).filter(|_| is_grouped));
    answer.ok_or("give a whole number, or `none` for no route")
}

/// An answer as text for a report: its number, such as "40", or "no route" for `None`.
pub fn in_words(given: Option<impl ToString>) -> String {
    given.map_or("no route".to_owned(), |number| number.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_taken_as_programs_print_them() {
        for text in ["5613", "5,613", "5 613", "5613.0", " 5_613 ", "5,613.00", "5\u{202f}613"] {
            assert_eq!(parse_answer(text), Ok(Some(5613)), "{text}");
        }
        for text in ["56,13", "5613.5", "5.613", "40 315 7", ",613", ""] {
            assert!(parse_answer(text).is_err(), "{text}");
        }
    }

    #[test]
    fn every_word_for_no_route_can_be_typed() {
        for text in NO_ROUTE.into_iter().chain(["None", "NaN", "Infinity"]) {
            assert_eq!(parse_answer(text), Ok(None), "{text}");
        }
    }

    #[test]
    fn a_large_number_is_no_placeholder_where_true_values_are_as_large() {
        assert!(is_a_placeholder(-1, 40) && is_a_placeholder(1_000_000, 40));
        assert!(!is_a_placeholder(0, 40) && !is_a_placeholder(1_000_000, 999_000));
    }
}
