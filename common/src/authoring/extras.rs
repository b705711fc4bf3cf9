//! All that our own front ends ask of a day, beyond what [`Day`](crate::Day) and [`Puzzle`](crate::Puzzle) promise.
//!
//! Each of those traits has one hidden method, `extras`, which returns a struct from here. Every
//! field has a default, so a new day fills in only what it has:
//! `PuzzleExtras { referee: Some(self), ..PuzzleExtras::default() }`.

use super::exercise::{Exercise, FairInputs};
use super::predict::WrongRules;
use super::referee::Referee;
use super::sketch::Sketch;
use super::trace::Traced;
use super::values::{NoValues, Request, Table, Values, WorkingValues};
use crate::scene::Scene;
use crate::text::Survey;
use crate::{Algorithm, Budget, Part, Point, Route, Settings, Size, Text};

/// What a [`Day`](crate::Day) offers before any input is read.
#[derive(Clone, Copy)]
pub struct DayExtras {
    /// The puzzle, in a sentence or two for someone who is looking at its map.
    pub about: &'static str,
    /// How much A*'s estimate helps in this puzzle, and why.
    pub about_estimate: &'static str,
    /// Finds which lines of a text hold the day's input, and which lines are passed over.
    pub survey: fn(&Text<'_>) -> Survey,
    /// The tables that `runner values` can print for this day.
    pub tables: &'static [Table],
    /// Makes the inputs that `runner check` tests a program on.
    pub fair_inputs: Option<&'static dyn FairInputs>,
}

/// What a [`Puzzle`](crate::Puzzle) offers for its one input.
#[derive(Clone, Copy)]
pub struct PuzzleExtras<'a> {
    /// The input's size, in the terms that [`Day::generate`](crate::Day::generate) takes.
    pub size: Option<Size>,
    /// Draws the map, and the algorithms at work on it.
    pub pictures: &'a dyn Pictures,
    /// Works out the tables that [`DayExtras::tables`] lists.
    pub working_values: &'a dyn WorkingValues,
    /// Judges whether somebody's route keeps to the puzzle's rules. `None` if the day cannot.
    pub referee: Option<&'a dyn Referee>,
    /// Says whether the input is fair to test a program on, and makes smaller ones from it.
    pub exercise: Option<&'a dyn Exercise>,
    /// Solves the input as a program with a known mistake would.
    pub wrong_rules: Option<&'a dyn WrongRules>,
}

/// An input that can be drawn.
pub trait Pictures {
    /// The part's map with this `route` on it. A map without end, as the cave is, is drawn at least
    /// as far as the cell `covering`.
    fn route_scene(
        &self,
        part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_>;

    /// Runs `algorithm` on the part, and returns a record of each step that it took, or `None` if
    /// it does no search that could be drawn.
    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced;
}

impl DayExtras {
    /// Finds which lines of `text` hold the day's input, by calling the `survey` field.
    pub fn survey(&self, text: &Text<'_>) -> Survey {
        (self.survey)(text)
    }
}

impl<'a> PuzzleExtras<'a> {
    /// The extras of a `puzzle` of this `size` that offers them all, by implementing every trait.
    pub fn all<P: Pictures + WorkingValues + Referee + Exercise + WrongRules>(
        puzzle: &'a P,
        size: Size,
    ) -> Self {
        Self {
            size: Some(size),
            pictures: puzzle,
            working_values: puzzle,
            referee: Some(puzzle),
            exercise: Some(puzzle),
            wrong_rules: Some(puzzle),
        }
    }
}

impl Default for DayExtras {
    fn default() -> Self {
        let survey = |_: &Text<'_>| Survey::default();
        Self { about: "", about_estimate: "", survey, tables: &[], fair_inputs: None }
    }
}

impl Default for PuzzleExtras<'_> {
    fn default() -> Self {
        let (referee, exercise, wrong_rules) = Default::default();
        Self { size: None, pictures: &Bare, working_values: &Bare, referee, exercise, wrong_rules }
    }
}

/// Stands in for a day that has no map to draw, and no tables.
struct Bare;

impl Pictures for Bare {
    fn route_scene(&self, _: Part, route: Option<&Route>, covering: Point) -> Box<dyn Scene + '_> {
        Box::new(Sketch::new(route, covering))
    }

    fn trace(&self, _: Algorithm, _: Part, _: Settings) -> Traced {
        Ok(None)
    }
}

impl WorkingValues for Bare {
    fn values(&self, _: Request<'_>, _: Budget) -> Result<Values, NoValues> {
        Err(NoValues::Unknown)
    }

    fn derivation(&self, _: Request<'_>, _: Point, _: Budget) -> Option<String> {
        None
    }
}
