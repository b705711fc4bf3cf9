//! Inputs for testing somebody's own program.
//!
//! An input is *fair* if it has what all real inputs have in common, whatever its size. A program
//! may rely on that, so only a fair input can show that it is wrong.

use crate::authoring::generate::Dice;
use crate::authoring::values::Request;
use crate::{Part, Point, Size, Step};

/// Makes inputs on which to test somebody's program. They are *fair*: they have all that real
/// inputs have in common.
pub trait FairInputs: Sync {
    /// The text of the example input from the puzzle's description.
    fn example(&self) -> &'static str;

    /// The sizes of input to test a program on: small, medium and real, each from the smallest.
    fn sizes(&self) -> Sizes;

    /// The text of a random fair input of this `size`. Unless `round` is 0 it is *sharp*: picked
    /// from many because its best route has most of some feature that brings out bugs, such as
    /// changes of tool. The features take turns from round to round.
    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String;
}

/// Which kind of table of working values a mistake makes wrong, and so where to look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// The mistake shows in the program's map, such as its risks or its blizzards.
    Map,
    /// The mistake shows in what the search finds, such as the least cost to each cell.
    Search,
    /// The mistake shows in no table: it is in how the answer is worked out from right values.
    Nowhere,
}

/// What is known of a wrong answer to one input.
#[derive(Clone, Copy, Debug)]
pub struct Clues {
    /// The part of the puzzle that the program got wrong.
    pub part: Part,
    /// The wrong answer that the program gave, or `None` if it gave no number that fits a `u64`.
    pub given: Option<u64>,
    /// Whether part 1 is known to have come out right.
    pub is_first_right: bool,
    /// The step at which the mistaken program's route first breaks a rule, if that is known.
    pub breach: Option<Step>,
}

/// The sizes of input on which a day tests somebody's program.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// Sizes so small that a person can work through the input by hand.
    pub small: &'static [Size],
    /// Sizes too large to work through by hand, but smaller than real inputs.
    pub medium: &'static [Size],
    /// The sizes that real puzzle inputs have.
    pub real: &'static [Size],
}

/// An input on which somebody's program can be tested. It says whether it is a fair test, and makes
/// smaller and simpler inputs from itself.
pub trait Exercise {
    /// What all real inputs have and this one lacks, as a clause such as "every real scan is
    /// square". `None` if it lacks nothing, and so is a *fair* test of a program.
    fn unfairness(&self) -> Option<&'static str>;

    /// If this input's size is not a real input's, a clause that gives the real size, such as "a
    /// real scan is 100x100". Otherwise `None`.
    fn unreal_size(&self) -> Option<&'static str>;

    /// The one table of working values that is most likely to differ from the program's, given the
    /// `clues` about its wrong answer. `shows` says which kind of table is wanted, and must not be
    /// `Nowhere`. `None` if the part has no table of that kind.
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>>;

    /// The text of an input whose part 1 has the answer of this input's part 2, and a name for the
    /// work that a program is then spared, such as "the tiling". `None` if the day has no such
    /// input.
    fn part_two_as_part_one(&self) -> Option<(String, &'static str)> {
        None
    }

    /// This input written out in the puzzle's own format, with nothing else around it.
    fn text(&self) -> String;

    /// The text of this input after a click on one `cell` of its map, which changes that cell or
    /// moves the target there. `None` if the cell cannot be changed.
    fn edited(&self, cell: Point) -> Option<String>;

    /// The texts of smaller inputs like this one, the smallest first. Some may be unlike real ones.
    fn smaller(&self) -> Vec<String>;

    /// The text of this input with one small change that makes it easier to work through by hand,
    /// such as a blizzard fewer. Each `index` from 0 picks another change, and past the last the
    /// result is `None`.
    fn plainer(&self, index: usize) -> Option<String>;
}

/// Calls `make` `tries` times, or once if that is 0, and returns the result with the highest
/// `score`. In a tie, the first wins.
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
