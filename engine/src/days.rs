//! The puzzles that the runner solves.

use common::{Day, Text};
use itertools::Itertools;

/// Where two days recognise an input, the earlier one takes it.
pub const DAYS: &[&dyn Day] = &[
    &day15_chiton::Chiton, // One line a day.
    &day22_mode_maze::ModeMaze,
    &day24_blizzard::BlizzardBasin,
];

pub fn recognise(text: &Text<'_>) -> Option<&'static dyn Day> {
    DAYS.iter().copied().find(|day| day.recognise(text))
}

pub fn numbered(number: u8) -> Option<&'static dyn Day> {
    DAYS.iter().copied().find(|day| day.day() == number)
}

/// For messages: "15 (Chiton), 22 (Mode Maze), ...".
pub fn listed() -> String {
    DAYS.iter().map(|day| format!("{} ({})", day.day(), day.name())).join(", ")
}
