//! Making an input on which a program fails small enough to work through by hand.

/// An input from which smaller and simpler ones can be made.
pub trait Simpler {
    /// The text of an input whose part 1 has the answer of this input's part 2, and a name for the
    /// work that a program is then spared, such as "the tiling". `None` if the day has no such
    /// input.
    fn part_two_as_part_one(&self) -> Option<(String, &'static str)> {
        None
    }

    /// The texts of smaller inputs like this one, the smallest first. Some may be unlike real ones.
    fn smaller(&self) -> Vec<String>;

    /// The text of this input with one small change that makes it easier to work through by hand,
    /// such as a blizzard fewer. Each `index` from 0 picks another change, and past the last the
    /// result is `None`.
    fn plainer(&self, index: usize) -> Option<String>;
}
