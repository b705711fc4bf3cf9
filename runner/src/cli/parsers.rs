//! From an option's text to its value.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use common::{Algorithm, Day, Part, VectorLevel};
use engine::Days;

pub fn day(text: &str) -> Result<&'static dyn Day, String> {
    Days::ALL.named(text)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0 to 86400")
}

pub fn date(text: &str) -> Result<(u16, u8), &'static str> {
    let date = text.split_once('/').and_then(|(year, day)| year.parse().ok().zip(day.parse().ok()));
    date.filter(|date| matches!(date, (2015..=2099, 1..=25)))
        .ok_or("give a year from 2015 and a day from 1 to 25, such as 2022/12")
}

/// A parser that takes one of the names, and lists them in the help.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (impl Into<PossibleValue>, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<PossibleValue>, Vec<T>) =
        choices.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    PossibleValuesParser::new(names.clone()).try_map(move |chosen| {
        let index = names.iter().position(|name| name.get_name() == chosen);
        index.map(|index| values[index].clone()).ok_or("unknown name")
    })
}

pub fn part() -> impl TypedValueParser<Value = Part> {
    one_of([("1", Part::One), ("2", Part::Two)])
}

/// An algorithm's name, with the first sentence about it.
fn described(algorithm: Algorithm) -> PossibleValue {
    let about = engine::draw::about(algorithm);
    PossibleValue::new(algorithm.name())
        .help(about.split_inclusive(". ").next().unwrap_or(about).trim())
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Days::ALL.algorithms().map(|algorithm| (described(algorithm), algorithm)))
}

pub fn algorithms() -> impl TypedValueParser<Value = Vec<Algorithm>> {
    let each = Days::ALL.algorithms().map(|algorithm| (described(algorithm), vec![algorithm]));
    let all = PossibleValue::new("all").help("Each one that the input's day has.");
    one_of(each.chain([(all, Days::ALL.algorithms().collect())]))
}

pub fn vector_level() -> impl TypedValueParser<Value = VectorLevel> {
    one_of(VectorLevel::available().into_iter().map(|level| (level.name(), level)))
}
