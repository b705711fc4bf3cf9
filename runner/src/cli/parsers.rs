//! From an option's text to its value.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use common::{Algorithm, Day, Part, VectorLevel};
use engine::Days;

pub fn day(text: &str) -> Result<&'static dyn Day, String> {
    Days::ALL.named(text)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0 to 86400")
}

/// A parser that takes one of the names, and lists them in the help.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        let choice = choices.iter().find(|(name, _)| *name == chosen);
        choice.map(|(_, value)| value.clone()).ok_or("unknown name")
    })
}

pub fn part() -> impl TypedValueParser<Value = Part> {
    one_of(vec![("1", Part::One), ("2", Part::Two)])
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    one_of(Algorithm::ALL.iter().map(|&algorithm| (algorithm.name(), algorithm)).collect())
}

pub fn algorithms() -> impl TypedValueParser<Value = &'static [Algorithm]> {
    let each = Algorithm::ALL.chunks(1).map(|one| (one[0].name(), one));
    one_of(each.chain([("all", Algorithm::ALL)]).collect())
}

pub fn vector_level() -> impl TypedValueParser<Value = VectorLevel> {
    one_of(VectorLevel::available().into_iter().map(|level| (level.name(), level)).collect())
}
