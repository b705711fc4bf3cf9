//! An input that has been read.

use std::path::Path;
use std::rc::Rc;

use common::{Budget, Part, Point, Settings};
use engine::words::printable;
use engine::{Date, Days, Input, Provenance, Read, Refusal};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::Worker;
use crate::to_js;

/// A quarter of the runner's, since a tab has less memory to spare.
pub const SEARCH_BUDGET: Budget = Budget::new(4_000_000);

#[wasm_bindgen]
pub struct Puzzle {
    pub(crate) input: Rc<Input>,
    pub(crate) bytes: Vec<u8>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Solved {
    day: String,
    size: String,
    notes: Vec<String>,
    answers: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Refused {
    message: String,
    place: Option<ErrorPlace>,
    /// The name of the puzzle that would read the input, if the user insisted.
    anyway: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
struct ErrorPlace {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

pub fn part(number: u8) -> Part {
    if number == 1 { Part::One } else { Part::Two }
}

fn refused(refusal: &Refusal) -> Refused {
    let place = refusal.place().map(|place| {
        let (before, after) = place.excerpt();
        ErrorPlace {
            line: place.line(),
            column: place.column(),
            before: printable(before),
            after: printable(after),
        }
    });
    let anyway = refusal.day_if_overruled().map(|day| day.name());
    Refused { message: refusal.to_string(), place, anyway }
}

#[wasm_bindgen]
impl Puzzle {
    /// Reads the input in the file called `name`, or throws a `Refused`. One that `is_insisted` on
    /// is read even if it looks like answers or like another puzzle's input.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, name: &str, is_insisted: bool) -> Result<Self, JsValue> {
        let named = Date::in_path(Path::new(name));
        let read = |taken_as| Days::ALL.read(&bytes, Provenance { taken_as, named }, &Worker);
        let read = read(None).or_else(|refusal| match refusal.day_if_overruled() {
            Some(day) if is_insisted => read(Some(day)),
            _ => Err(refusal),
        });
        let Read { input, notes, .. } = read.map_err(|refusal| to_js(&refused(&refusal)))?;
        Ok(Self { input: Rc::new(input), bytes, notes })
    }

    #[wasm_bindgen(unchecked_return_type = "Solved")]
    pub fn solve(&self) -> JsValue {
        let mut solver = self.input.solver(Settings::default());
        to_js(&Solved {
            day: Days::ALL.name_of(self.input.day),
            size: self.input.puzzle.size().map(|size| size.to_string()).unwrap_or_default(),
            notes: self.notes.clone(),
            answers: Part::BOTH.map(|part| solver.solve(part).outcome().to_string()).into(),
        })
    }

    /// The input with one cell of its map changed, if that cell can be.
    pub fn edited(&self, x: i32, y: i32) -> Option<String> {
        self.input.puzzle.edited(Point::new(x, y))
    }
}
