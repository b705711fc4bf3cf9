//! Inputs for testing somebody's own program.
//!
//! An input is *fair* if it has what all real inputs have in common, whatever its size. A program
//! may rely on that, so only a fair input can show that it is wrong.

use common::Size;
use common::generate::Dice;

/// Makes inputs on which to test somebody's program. They are *fair*: they have all that real
/// inputs have in common.
pub trait FairInputs: Sync {
    /// The sizes of input to test a program on: small, medium and real, each from the smallest.
    fn sizes(&self) -> Sizes;

    /// The text of a random fair input of this `size`. Unless `round` is 0 it is *sharp*: picked
    /// from many because its best route has most of some feature that brings out bugs, such as
    /// changes of tool. The features take turns from round to round.
    fn fair(&self, size: Size, round: usize, dice: &mut Dice) -> String;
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

/// An input that can say how it differs from real ones.
pub trait Fairness {
    /// What all real inputs have and this one lacks, as a clause such as "every real scan is
    /// square". `None` if it lacks nothing, and so is a *fair* test of a program.
    fn unfairness(&self) -> Option<&'static str>;

    /// If this input's size is not a real input's, a clause that gives the real size, such as "a
    /// real scan is 100x100". Otherwise `None`.
    fn unreal_size(&self) -> Option<&'static str>;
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
