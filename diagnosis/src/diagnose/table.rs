//! Choosing the table of values that the user should compare with their program's.

use engine::Input;
use itertools::{Itertools, chain};
use mistakes::values::{Choice, Clues, Request, Shows};

use crate::diagnose::candidate::Candidate;
use crate::prose::Passage;

/// The one table that is most likely to show a difference, given the `clues` about a wrong answer
/// and the `candidate` for its cause, if there is one. It is what the search finds, since a wrong
/// map shows there too, unless the candidate changes the map or the part has no search.
pub fn telling(
    input: &Input,
    candidate: Option<&Candidate>,
    clues: Clues,
) -> Option<Request<'static>> {
    let known = mistakes::known(&*input.puzzle)?;
    let shows = match candidate {
        Some(candidate) => {
            let of_rules =
                candidate.mistakes().into_iter().dropping_back(candidate.is_vague().into());
            let mut shows = of_rules.map(|it| known.shows_in(it));
            shows.find(|&it| it != Shows::Nowhere)?
        }
        None if engine::searches(input.day, clues.part) => Shows::Search,
        None => Shows::Map,
    };
    known.telling_table(shows, clues)
}

/// The `runner values` command that prints the table in `request`. `path` is the input's path, and
/// must already be quoted for a shell.
fn values_command(input: &Input, path: &str, request: &Request<'_>) -> String {
    let Request { name, part, minute, size, tool, leg } = request;
    let is_of_a_part = mistakes::tables(input.day)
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

/// Advice to compare the program's values with this `table`, and the `runner values` command for it.
/// `path` is the input's path, already quoted for a shell.
pub fn to_values(input: &Input, path: &str, table: &Request<'_>) -> [Passage; 2] {
    let advice = "Have your program print the same values, and add `--compare FILE` to find the first that is wrong:";
    [Passage::Paragraph(advice.to_owned()), Passage::Verbatim(values_command(input, path, table))]
}
