//! The puzzles, and how people name them.

use common::Day;
use itertools::Itertools;

/// The seed of the inputs in `inputs/`, and of the built-in ones.
pub const DEFAULT_SEED: u64 = 1;

/// Some days, no two with the same year and number.
#[derive(Clone, Copy)]
pub struct Days(pub &'static [&'static dyn Day]);

impl Days {
    /// Every day that the front ends offer.
    pub const ALL: Self = Self(&[
        &day15_chiton::Chiton, // One line a day.
        &day22_mode_maze::ModeMaze,
        &day24_blizzard::BlizzardBasin,
    ]);

    /// The day that `15`, `day15` or `2021/15` names, or what to write instead.
    pub fn named(self, name: &str) -> Result<&'static dyn Day, String> {
        let (year, number) =
            name.split_once('/').map_or((None, name), |(year, day)| (Some(year), day));
        let number = number.strip_prefix("day").unwrap_or(number).parse();
        let is_named = |day: &&dyn Day| {
            number == Ok(day.day()) && year.is_none_or(|year| year.parse() == Ok(day.year()))
        };
        match self.0.iter().copied().filter(is_named).collect_vec()[..] {
            [day] => Ok(day),
            [] => Err(format!("the days are {}", self.listed(self.0))),
            ref several => Err(format!("give the year too: {}", self.listed(several))),
        }
    }

    /// The shortest name for `day`: its number, with its year if another day shares that.
    pub fn name_of(self, day: &dyn Day) -> String {
        let is_shared =
            self.0.iter().any(|other| other.day() == day.day() && other.year() != day.year());
        if is_shared { format!("{}/{}", day.year(), day.day()) } else { day.day().to_string() }
    }

    /// For messages: "15 (Chiton), 22 (Mode Maze), ...".
    pub fn listed(self, days: &[&dyn Day]) -> String {
        days.iter().map(|&day| format!("{} ({})", self.name_of(day), day.name())).join(", ")
    }
}

/// Whether two days are one.
pub fn is_same_day(a: &dyn Day, b: &dyn Day) -> bool {
    (a.year(), a.day()) == (b.year(), b.day())
}
