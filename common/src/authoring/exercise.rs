//! Inputs for testing somebody's own program.
//!
//! An input is *fair* if it has what all real inputs have in common, whatever its size. A program
//! may rely on that, so only a fair input can show that it is wrong.

use crate::authoring::generate::Dice;
use crate::authoring::values::Request;
use crate::{Part, Point, Size, Step};

/// A day's fair inputs.
pub trait FairInputs: Sync {
    /// The puzzle's own example.
    fn example(&self) -> &'static str;

    /// The sizes to try, each list from the smallest.
    fn sizes(&self) -> Sizes;

    /// A fair input of this size. Unless `round` is 0 it is *sharp*: the best of many at bringing
    /// out one kind of route. The kinds take turns from round to round.
    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String;
}

/// The kind of table in which a bug shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// The map.
    Map,
    /// What the search finds.
    Search,
    /// None: it is in what is done with the values.
    Nowhere,
}

/// What is known of a wrong answer to one input.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    /// The part.
    pub part: Part,
    /// The answer.
    pub given: Option<u64>,
    /// Whether part 1 is known to have come out right.
    pub is_first_right: bool,
    /// Where its route breaks a rule, if that is known.
    pub breach: Option<Step>,
}

/// A day's sizes of input.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// Those that can be traced by hand.
    pub small: &'static [Size],
    /// Those between.
    pub medium: &'static [Size],
    /// Those of real inputs.
    pub real: &'static [Size],
}

/// One input, as a test of a program.
pub trait Exercise {
    /// What it lacks that all real inputs have, as a clause; or `None` if it is fair.
    fn unfairness(&self) -> Option<&'static str>;

    /// If its size is not a real input's, a clause that says what is.
    fn unreal_size(&self) -> Option<&'static str>;

    /// The tables of one kind that cover wherever the bug can be. `shows` is not `Nowhere`.
    fn telling_tables(&self, shows: Shows, clues: Clues) -> Vec<Request<'static>>;

    /// An input whose part 1 is this one's part 2, and what that leaves out, such as "the tiling".
    fn part_two_as_part_one(&self) -> Option<(String, &'static str)> {
        None
    }

    /// The input as clean text.
    fn text(&self) -> String;

    /// This input with one `cell` of its map changed, as a click might change it.
    fn edited(&self, cell: Point) -> Option<String>;

    /// Inputs like this one but smaller, the smallest first. Some may be unfair.
    fn smaller(&self) -> Vec<String>;

    /// The `index`th input of this size that is easier to trace, until there are no more.
    fn plainer(&self, index: usize) -> Option<String>;
}

/// Of `tries` things that `make` makes, the first with the highest `score`.
pub fn best_of<T>(tries: u32, mut make: impl FnMut() -> T, score: impl Fn(&T) -> u64) -> T {
    let mut scored = || {
        let made = make();
        (score(&made), made)
    };
    let first = scored();
    (1..tries)
        .map(|_| scored())
        .fold(first, |best, next| if next.0 > best.0 { next } else { best })
        .1
}
