//! A parsed puzzle input with its day, and the questions that every front end asks about an input.

use common::{Budget, Day, Outcome, ParseError, Part, Puzzle, Settings, Solver, Text};

/// A puzzle input that has been parsed and found valid, together with its day.
pub struct Input {
    /// The day whose puzzle this input is for.
    pub day: &'static dyn Day,
    /// The parsed contents of the input, ready to be solved.
    pub puzzle: Box<dyn Puzzle>,
}

impl Input {
    /// Decodes `bytes`, cleans the text up and parses it as an input of `day`. This is the step
    /// that is timed as parsing. The error says why the bytes are not a valid input.
    pub fn parse(day: &'static dyn Day, bytes: &[u8]) -> Result<Self, ParseError> {
        Ok(Self { day, puzzle: day.parse(&Text::decode(bytes)?)? })
    }

    /// A solver for this input that uses the day's quickest exact algorithm.
    pub fn solver(&self, settings: Settings) -> Box<dyn Solver + '_> {
        let solver = |&algorithm| self.puzzle.solver(algorithm, settings);
        self.day
            .algorithms()
            .iter()
            .find_map(solver)
            .expect("a day has the algorithms that it lists")
    }

    /// Solves `part` exactly. The outcome is its answer, "no route" or "over budget".
    pub fn outcome(&self, part: Part, settings: Settings) -> Outcome {
        self.solver(settings).solve(part).outcome()
    }
}

/// Whether `part` of this `day` is a search for a route. Day 22's part 1 is not: it is a sum.
pub fn searches(day: &'static dyn Day, part: Part) -> bool {
    let example = day.example().and_then(|it| Input::parse(day, it.text.as_bytes()).ok());
    example.is_none_or(|example| example.puzzle.route(part, Budget::default()) != Ok(None))
}
