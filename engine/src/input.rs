//! A day's puzzle, and what any front end asks of it.

use common::{Budget, Day, Outcome, ParseError, Part, Puzzle, Settings, Solver, Text};

/// A valid input.
pub struct Input {
    /// The day that it is for.
    pub day: &'static dyn Day,
    /// What it says.
    pub puzzle: Box<dyn Puzzle>,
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

    /// Says so if this is neither the example nor of a real input's shape: that may be the whole
    /// reason for a rejected answer.
    pub fn oddity(&self) -> Option<String> {
        let (exercise, size) = (self.puzzle.extras().exercise?, self.puzzle.extras().size?);
        let reason = exercise.unreal_size().or_else(|| exercise.unfairness())?;
        (exercise.text() != self.day.extras().fair_inputs?.example() && !self.is_a_small_test()).then(|| {
            format!(
                "This input, of size {size}, is neither the example nor of a real shape: {reason}. \
                 If it should be your puzzle input, download it again: that may be the whole bug."
            )
        })
    }

    /// Whether it is fair and well below real size, as the inputs that `check` writes are.
    pub fn is_a_small_test(&self) -> bool {
        let (Some(exercise), Some(size)) =
            (self.puzzle.extras().exercise, self.puzzle.extras().size)
        else {
            return false;
        };
        let real = self.day.extras().fair_inputs.map_or(&[][..], |it| it.sizes().real);
        real.iter().all(|real| size.width + size.height < real.width + real.height)
            && exercise.unreal_size().is_some()
            && exercise.unfairness().is_none()
    }

    /// Whether a part of this day is a search for a route.
    pub fn searches(&self, part: Part) -> bool {
        let example = self
            .day
            .extras()
            .fair_inputs
            .and_then(|it| Self::parse(self.day, it.example().as_bytes()).ok());
        example.is_none_or(|example| example.puzzle.route(part, Budget::default()) != Ok(None))
    }

    /// One part's true result.
    pub fn outcome(&self, part: Part, settings: Settings) -> Outcome {
        self.solver(settings).solve(part).outcome()
    }
}
