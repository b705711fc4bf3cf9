//! Wrong answers from separate implementations of each mistake, traced to that mistake.

mod blizzard;
mod chiton;
mod mode_maze;

use common::{Budget, Part};
use mistakes::{Claim, KnownPuzzle, Trial};

fn trial(puzzle: &dyn KnownPuzzle, name: &str, part: Part, answer: u64) -> Trial {
    let mistake = puzzle.mistakes(part).into_iter().find(|mistake| mistake.name() == name);
    puzzle.try_mistake(mistake.expect(name), Claim { part, answer }, Budget::default())
}
