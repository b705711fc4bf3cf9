//! For tests: a day as its owner first writes it, with no `fast`, generator, tables or mistakes.

use common::{
    Algorithm, Cause, Day, Example, Outcome, ParseError, Part, Puzzle, Settings, Solver, Text,
};

/// The answer is the number of `~` in the input, times the part's number.
pub struct Tally;
struct Marks(u64);

impl Day for Tally {
    fn year(&self) -> u16 {
        2030
    }
    fn day(&self) -> u8 {
        26
    }
    fn name(&self) -> &'static str {
        "Tally"
    }
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        match text.source().matches('~').count() {
            0 => Err(Cause::Forbidden("there must be a mark").into()),
            marks => Ok(Box::new(Marks(marks as u64))),
        }
    }
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Buckets, Algorithm::Dijkstra, Algorithm::AStar]
    }
    fn search(&self) -> Algorithm {
        Algorithm::AStar
    }
    fn example(&self) -> Option<Example> {
        Some(Example { text: "~~\n~\n", answers: [3, 6] })
    }
}

impl Puzzle for Marks {
    fn solver(&self, _: Algorithm, _: Settings) -> Option<Box<dyn Solver + '_>> {
        Some(Box::new(|part: Part| Outcome::Solved(self.0 * u64::from(part.number())).into()))
    }
}
