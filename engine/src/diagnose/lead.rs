//! What wrong answers suggest, where no known mistake gives them.

use common::authoring::exercise::{Clues, Shows};
use common::authoring::values::{Choice, Request};
use itertools::{Itertools, chain};

use crate::Input;
use crate::diagnose::candidate::Candidate;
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
    /// Only large inputs came out wrong.
    OnlyLarge,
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
            Self::OnlyLarge => {
                "a cap that small inputs never reach: a beam, a limit on minutes or steps, or a \
                 margin. Keys that collide, too, need large coordinates"
            }
            Self::Mixed => "a wrong map, or a wrong cost for a move",
            Self::NoSearch => "a wrong map, or the wrong cells being added up",
        }
    }
}

/// The kinds of table in which a bug must show: a `candidate`'s, or if there is none, any bug.
pub fn kinds_of_table(input: &Input, candidate: Option<&Candidate>) -> Vec<Shows> {
    let (Some(candidate), Some(wrong_rules)) = (candidate, input.puzzle.extras().wrong_rules)
    else {
        return vec![Shows::Map, Shows::Search];
    };
    let of_rules =
        candidate.mistakes().into_iter().dropping_back(usize::from(candidate.is_vague()));
    of_rules.map(|it| wrong_rules.shows_in(it)).filter(|&it| it != Shows::Nowhere).dedup().collect()
}

/// The tables of those `kinds` that cover wherever the bug can be.
pub fn telling_tables(input: &Input, kinds: &[Shows], clues: Clues) -> Vec<Request<'static>> {
    let Some(exercise) = input.puzzle.extras().exercise else { return Vec::new() };
    kinds.iter().flat_map(|&shows| exercise.telling_tables(shows, clues)).collect()
}

/// The command that prints a table. `path` must be ready for a shell.
fn values_command(input: &Input, path: &str, request: &Request<'_>) -> String {
    let Request { name, part, minute, size, tool, leg } = request;
    let is_of_a_part = input
        .day
        .extras()
        .tables
        .iter()
        .any(|it| it.name == *name && it.varies_by.contains(&Choice::Part));
    chain!(
        [format!("runner values {path} {name}")],
        is_of_a_part.then(|| format!("--part {}", part.number())),
        size.map(|size| format!("--size {size}")),
        tool.map(|tool| format!("--tool {tool}")),
        leg.map(|leg| format!("--leg {leg}")),
        minute.map(|minute| format!("--minute {minute}")),
    )
    .join(" ")
}

/// Says to compare these `tables`, if there are any.
pub fn to_values(input: &Input, path: &str, tables: &[Request<'_>]) -> Vec<Passage> {
    if tables.is_empty() {
        return Vec::new();
    }
    let advice = "Have your program print the same values, and add `--compare FILE` to find the first that is wrong:";
    let commands = tables.iter().map(|request| values_command(input, path, request)).join("\n");
    vec![Passage::Paragraph(advice.to_owned()), Passage::Verbatim(commands)]
}
