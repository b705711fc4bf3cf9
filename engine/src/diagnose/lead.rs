//! Advice on where to look for a bug: what wrong answers suggest when no known mistake gives them,
//! and which tables of values the user should compare with ours.

use common::authoring::exercise::{Clues, Shows};
use common::authoring::values::{Choice, Request};
use itertools::{Itertools, chain};

use crate::Input;
use crate::diagnose::candidate::Candidate;
use crate::prose::Passage;

/// The pattern in a program's wrong answers, which suggests where to look for its bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// Every wrong answer was too high.
    TooHigh,
    /// Every wrong answer was too low.
    TooLow,
    /// Some wrong answers were too high, and some too low.
    Mixed,
    /// The part is a sum over the map, with no search.
    NoSearch,
    /// Only large inputs came out wrong.
    OnlyLarge,
}

impl Lead {
    /// The kinds of bug that this pattern of wrong answers suggests, as words that can follow "Such
    /// an answer suggests".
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

/// The kinds of table (the map, or what the search finds) that a program with `candidate`'s
/// mistakes would get wrong. With `None` the bug is unknown, and both kinds are returned.
pub fn kinds_of_table(input: &Input, candidate: Option<&Candidate>) -> Vec<Shows> {
    let (Some(candidate), Some(wrong_rules)) = (candidate, input.puzzle.extras().wrong_rules)
    else {
        return vec![Shows::Map, Shows::Search];
    };
    let of_rules =
        candidate.mistakes().into_iter().dropping_back(usize::from(candidate.is_vague()));
    of_rules.map(|it| wrong_rules.shows_in(it)).filter(|&it| it != Shows::Nowhere).dedup().collect()
}

/// The tables of values that the user should compare with their program's to find a bug. They are
/// of the given `kinds`, and cover wherever the `clues` about the wrong answer say that it can be.
pub fn telling_tables(input: &Input, kinds: &[Shows], clues: Clues) -> Vec<Request<'static>> {
    let Some(exercise) = input.puzzle.extras().exercise else { return Vec::new() };
    kinds.iter().flat_map(|&shows| exercise.telling_tables(shows, clues)).collect()
}

/// The `runner values` command that prints the table in `request`. `path` is the input's path, and
/// must already be quoted for a shell.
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

/// Advice to compare the program's values with these `tables`, and the `runner values` command for
/// each. Empty if there are no tables. `path` is the input's path, already quoted for a shell.
pub fn to_values(input: &Input, path: &str, tables: &[Request<'_>]) -> Vec<Passage> {
    if tables.is_empty() {
        return Vec::new();
    }
    let advice = "Have your program print the same values, and add `--compare FILE` to find the first that is wrong:";
    let commands = tables.iter().map(|request| values_command(input, path, request)).join("\n");
    vec![Passage::Paragraph(advice.to_owned()), Passage::Verbatim(commands)]
}
