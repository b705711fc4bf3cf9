//! The list of puzzles (days), and the names by which users choose one, such as `15` or `2021/15`.

use common::{Algorithm, Day};
use itertools::Itertools;

/// The random seed that is used when none is given. It generates the inputs in `inputs/`, and the
/// built-in inputs that are solved where that folder is missing.
pub const DEFAULT_SEED: u64 = 1;

/// A list of Advent of Code puzzles, no two of which have the same year and day number.
#[derive(Clone, Copy)]
pub struct Days(pub &'static [&'static dyn Day]);

impl Days {
    /// Every day that the front ends offer.
    pub const ALL: Self = Self(&[
        // 2021/15
        &day15_chiton::Chiton,
        // 2018/22
        &day22_mode_maze::ModeMaze,
        // 2022/24
        &day24_blizzard::BlizzardBasin,
        // `runner new` adds a day above this line.
    ]);

    /// Every algorithm of any of these days, each name once.
    pub fn algorithms(self) -> impl Iterator<Item = Algorithm> {
        self.0.iter().flat_map(|day| day.algorithms()).copied().unique()
    }

    /// Finds the day with this `name`, which is written like `15`, `day15` or `2021/15`. If no day
    /// or several have that name, the error tells the user which names to choose from.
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

    /// Lists `days` for a message, such as "15 (Chiton), 22 (Mode Maze)".
    pub fn listed(self, days: &[&dyn Day]) -> String {
        days.iter().map(|&day| format!("{} ({})", self.name_of(day), day.name())).join(", ")
    }
}

/// Whether `a` and `b` are the same puzzle: they have the same year and day number.
pub fn is_same_day(a: &dyn Day, b: &dyn Day) -> bool {
    (a.year(), a.day()) == (b.year(), b.day())
}
