//! From bytes to a day's puzzle.

use common::{Day, Outcome, ParseError, Part, Puzzle, Settings, Solver, Text};
use itertools::Itertools;

use crate::Days;

/// A valid input.
pub struct Input {
    /// The day that it is for.
    pub day: &'static dyn Day,
    /// What it says.
    pub puzzle: Box<dyn Puzzle>,
}

/// Why some bytes are no input.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// They are damaged.
    #[error(transparent)]
    Invalid(#[from] ParseError),
    /// No day takes them; holds the list of days.
    #[error("not recognised as an input for any of these days: {0}")]
    Unrecognised(String),
    /// Several days can read them; holds the list of those.
    #[error("this is a valid input for several days, so choose one with --as: {0}")]
    Ambiguous(String),
}

impl Days {
    /// The day that `bytes` are meant for, even if they are damaged.
    pub fn recognise(self, bytes: &[u8]) -> Result<&'static dyn Day, Refusal> {
        let text = Text::decode(bytes)?;
        let takers = self.0.iter().copied().filter(|day| day.recognise(&text)).collect_vec();
        match takers[..] {
            [] => Err(Refusal::Unrecognised(self.listed(self.0))),
            [only] => Ok(only),
            [first, ..] => {
                match takers.into_iter().filter(|day| day.parse(&text).is_ok()).collect_vec()[..] {
                    [] => Ok(first),
                    [only] => Ok(only),
                    ref several => Err(Refusal::Ambiguous(self.listed(several))),
                }
            }
        }
    }

    /// Reads `bytes` as an input of the day that they are `taken_as`, or else are recognised as.
    pub fn read(self, bytes: &[u8], taken_as: Option<&'static dyn Day>) -> Result<Input, Refusal> {
        Ok(Input::parse(taken_as.map_or_else(|| self.recognise(bytes), Ok)?, bytes)?)
    }
}

impl Input {
    /// Cleans up and validates `bytes`: the step that is timed as parsing.
    pub fn parse(day: &'static dyn Day, bytes: &[u8]) -> Result<Self, ParseError> {
        Ok(Self { day, puzzle: day.parse(&Text::decode(bytes)?)? })
    }

    /// A solver by the day's quickest exact algorithm.
    pub fn solver(&self, settings: Settings) -> Box<dyn Solver + '_> {
        let solver = |&algorithm| self.puzzle.solver(algorithm, settings);
        self.day
            .algorithms()
            .iter()
            .find_map(solver)
            .expect("a day has the algorithms that it lists")
    }

    /// One part's true result.
    pub fn outcome(&self, part: Part, settings: Settings) -> Outcome {
        self.solver(settings).solve(part).outcome()
    }
}
