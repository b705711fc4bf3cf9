//! Which inputs stand for a day, when the days are compared.

use std::collections::HashSet;

use common::{Day, Text};
use engine::{DEFAULT_SEED, Days, Input};
use itertools::Itertools;

use super::{Report, Solved};
use crate::input::Source;

/// What a table says if it leaves a copy out of a total.
pub const COPIES_COUNT_ONCE: &str = "The same input under two names counts once.";

/// What an input is. Of a day's inputs, those that come last here stand for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Example,
    /// Generated at a real input's size, and shipped with the project.
    Generated,
    Own,
}

/// A solved input among its day's others.
pub struct Cast<'a> {
    pub report: &'a Report,
    pub day: &'static dyn Day,
    pub solved: &'a Solved,
    pub role: Role,
    pub stands_for_its_day: bool,
    /// Whether an earlier input is the same one under another name.
    pub is_a_copy: bool,
}

impl Cast<'_> {
    /// Whether this input's time is part of its day's.
    pub fn counts(&self) -> bool {
        self.stands_for_its_day && !self.is_a_copy
    }
}

/// The solved inputs, day by day. No input that the user `named` counts as generated.
pub fn cast(reports: &[Report], named: bool) -> Vec<Cast<'_>> {
    let place = |day: &&dyn Day| {
        Days::ALL.0.iter().take_while(|it| !engine::is_same_day(**it, *day)).count()
    };
    let days = reports.iter().filter_map(|it| it.day).unique_by(|day| (day.year(), day.day()));
    days.sorted_by_key(place).flat_map(|day| cast_of_day(day, reports, named)).collect()
}

fn cast_of_day<'a>(day: &'static dyn Day, reports: &'a [Report], named: bool) -> Vec<Cast<'a>> {
    let of_day = reports.iter().filter(|it| it.day.is_some_and(|it| engine::is_same_day(it, day)));
    let solved = of_day.filter_map(|report| Some((report, report.result.as_ref().ok()?)));
    // The built-in example comes before a file that repeats it, since its answers are known.
    let solved = solved.sorted_by_key(|(_, solved)| !matches!(solved.source, Source::Example(..)));

    let example: Option<String> = day.example().and_then(|it| clean_text(day, it.text.as_bytes()));
    let generated: Option<String> =
        (!named).then(|| day.generate(None, DEFAULT_SEED).ok()).flatten();
    let mut seen: HashSet<Vec<u8>> = HashSet::new();
    let member = |(report, solved): (&'a Report, &'a Solved)| {
        let bytes: Option<Vec<u8>> = solved.source.read().ok();
        let (role, identity) = match bytes.as_ref().and_then(|bytes| clean_text(day, bytes)) {
            Some(text) if Some(&text) == example.as_ref() => (Role::Example, Some(text.into())),
            Some(text) if Some(&text) == generated.as_ref() => (Role::Generated, bytes),
            _ => (Role::Own, bytes),
        };
        let is_a_copy: bool = identity.is_some_and(|it| !seen.insert(it));
        Cast { report, day, solved, role, stands_for_its_day: false, is_a_copy }
    };
    let mut cast: Vec<Cast<'a>> = solved.map(member).collect();
    let leading: Option<Role> = cast.iter().map(|it| it.role).max();
    cast.iter_mut().for_each(|it| it.stands_for_its_day = Some(it.role) == leading);
    cast
}

/// The input as its day writes it, or if the day cannot, the lines that are not blank.
fn clean_text(day: &'static dyn Day, bytes: &[u8]) -> Option<String> {
    let lines = || Some(Text::decode(bytes).ok()?.all_lines().map(|line| line.text()).join("\n"));
    Input::parse(day, bytes).ok()?.puzzle.text().or_else(lines)
}
