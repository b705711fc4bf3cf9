//! What wrong answers suggest, where no known mistake gives them.

use common::authoring::values::Choice;
use common::{Day, Part};

use crate::diagnose::suspect::Suspect;
use crate::prose::Passage;

/// The way in which answers are wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// None was too low.
    TooHigh,
    /// None was too high.
    TooLow,
    /// Some were each.
    Mixed,
    /// The part is a sum over the map, with no search.
    NoSearch,
}

impl Lead {
    /// What it points to, as the end of a sentence.
    pub fn points_to(self) -> &'static str {
        match self {
            Self::TooHigh => {
                "the search missing a route: look at the visited set (what is in a state, and \
                 when it is marked), the estimate, and the order of the queue"
            }
            Self::TooLow => "an illegal move, or a wrong map",
            Self::Mixed => "a wrong map, or a wrong cost for a move",
            Self::NoSearch => "a wrong map, or the wrong cells being added up",
        }
    }
}

/// Points to the table of values that fits: for a `suspect` if there is one, else for the `lead`.
/// `path` must be ready for a shell.
pub fn to_values(
    day: &dyn Day,
    part: Part,
    suspect: Option<&Suspect>,
    lead: Lead,
    path: &str,
) -> Vec<Passage> {
    let Some(exercises) = day.exercises() else { return Vec::new() };
    let is_of_the_map = match suspect {
        Some(suspect) => suspect.mistakes().into_iter().any(|it| exercises.spoils_the_map(it)),
        None => lead != Lead::TooHigh,
    };
    let name = exercises.telling_tables()[usize::from(!is_of_the_map)];
    let Some(table) = day.tables().iter().find(|table| table.name == name) else {
        return Vec::new();
    };
    let (option, advice) = match table.varies_by {
        Choice::Part => (format!(" --part {}", part.number()), ""),
        Choice::Minute => (" --minute 1".to_owned(), ", minute by minute"),
        Choice::Size => (String::new(), "; --size goes past the target"),
    };
    vec![
        Passage::Paragraph(format!("Compare your program's values with ours{advice}:")),
        Passage::Verbatim(format!("runner values {path} {name}{option}")),
    ]
}
