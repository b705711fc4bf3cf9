//! A puzzle as a front end sees it, before any input is read.

use std::fmt;

use crate::text::Survey;
use crate::{Algorithm, ParseError, Puzzle, Size, SizeError, Text};

/// One of Advent of Code's puzzles, before any input is read.
pub trait Day: Sync {
    /// The year of the event.
    fn year(&self) -> u16;

    /// The day of December.
    fn day(&self) -> u8;

    /// The puzzle's title.
    fn name(&self) -> &'static str;

    /// Reads and validates an input.
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError>;

    /// The algorithms that solve this day, the quickest exact one first.
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Dijkstra]
    }

    /// The `pathfinding` search that suits this day, which `fast` is compared with.
    fn search(&self) -> Algorithm {
        self.algorithms().first().copied().unwrap_or(Algorithm::Dijkstra)
    }

    /// Whether `text` is meant as this day's input, even if damaged. By default, whether it parses.
    fn recognise(&self, text: &Text<'_>) -> bool {
        self.parse(text).is_ok()
    }

    /// A valid input, of real shape unless `size` is given. The same arguments give the same
    /// bytes on every machine and in every release.
    fn generate(&self, _size: Option<Size>, _seed: u64) -> Result<String, SizeError> {
        Err(SizeError::NoGenerator)
    }

    /// An input of real shape on which a common shortcut gives a wrong answer; as stable as
    /// [`generate`](Self::generate). It is empty if the day has no such generator.
    fn generate_tricky(&self, _seed: u64) -> String {
        String::new()
    }

    /// Which lines of `text` hold this day's input, and how surely it is this day's.
    fn survey(&self, _text: &Text<'_>) -> Survey {
        Survey::default()
    }

    /// The example from the puzzle's description.
    fn example(&self) -> Option<Example> {
        None
    }

    /// The puzzle, in a sentence or two for someone who is looking at its map.
    fn about(&self) -> &'static str {
        ""
    }

    /// How much A*'s estimate helps in this puzzle, and why.
    fn about_estimate(&self) -> &'static str {
        ""
    }
}

impl fmt::Debug for dyn Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A small input whose answers are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// The input.
    pub text: &'static str,
    /// The answers to part 1 and part 2.
    pub answers: [u64; 2],
}
