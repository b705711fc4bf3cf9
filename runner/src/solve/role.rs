//! Which inputs stand for a day, when the days are compared.

use common::Day;
use engine::{DEFAULT_SEED, Days, Input};
use itertools::Itertools;

use super::{Report, Solved};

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
}

/// The solved inputs, day by day. No input that the user `named` counts as generated.
pub fn cast(reports: &[Report], named: bool) -> Vec<Cast<'_>> {
    let mut cast = Vec::new();
    for &day in Days::ALL.0 {
        let of_day =
            reports.iter().filter(|it| it.day.is_some_and(|it| engine::is_same_day(it, day)));
        let solved = of_day.filter_map(|report| Some((report, report.result.as_ref().ok()?)));
        let generated = (!named).then(|| day.generate(None, DEFAULT_SEED).ok()).flatten();
        let role = |solved: &Solved| match clean_text(day, solved) {
            None => Role::Own,
            Some(text) if day.example().is_some_and(|it| it.text == text) => Role::Example,
            text => {
                if text == generated {
                    Role::Generated
                } else {
                    Role::Own
                }
            }
        };
        let roles = solved.map(|(report, solved)| (report, solved, role(solved))).collect_vec();
        let leading = roles.iter().map(|&(.., role)| role).max();
        cast.extend(roles.into_iter().map(|(report, solved, role)| Cast {
            report,
            day,
            solved,
            role,
            stands_for_its_day: Some(role) == leading,
        }));
    }
    cast
}

fn clean_text(day: &'static dyn Day, solved: &Solved) -> Option<String> {
    let input = Input::parse(day, &solved.source.read().ok()?).ok()?;
    input.puzzle.text()
}
