//! A part's scenes, handed out a view at a time, so that a huge map costs only what is on screen.

use std::rc::Rc;

use common::scene::{Ink, Look, Moment, Scene, Shape};
use common::{Algorithm, Point, Settings};
use engine::Input;
use engine::draw::{self, Drawing, Pointer, palette};
use self_cell::self_cell;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, SEARCH_BUDGET, part};
use crate::to_js;

/// Enough that a small input goes a state at a time.
const FRAMES: usize = 420;
/// A longer trail is thinned to this many points.
const MOST_POINTS: usize = 20_000;

struct Shown<'a> {
    drawing: Drawing<'a>,
    scenes: Vec<Box<dyn Scene + 'a>>,
}

self_cell!(
    struct Held {
        owner: Rc<Input>,
        #[not_covariant]
        dependent: Shown,
    }
);

#[wasm_bindgen]
pub struct Stage {
    held: Held,
    pointer: Pointer,
}

#[derive(Serialize, Tsify)]
struct StageInfo {
    title: String,
    width: i32,
    height: i32,
    panels: usize,
    frames: usize,
    legend: Vec<LegendKey>,
    /// Red, green and blue for each colour.
    palette: Vec<u8>,
}

#[derive(Serialize, Tsify)]
struct LegendKey {
    label: String,
    glyph: char,
    colour: u8,
    form: Form,
}

/// What is drawn for a look.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Form {
    Cell,
    Line,
    Dot,
    Endpoint,
}

#[derive(Serialize, Tsify)]
struct Foreground {
    caption: String,
    trail: Vec<Spot>,
    marks: Vec<Spot>,
}

/// x, y, the colour, how many thirds of a cell it is off centre, and its form.
#[derive(Serialize, Tsify)]
struct Spot(i32, i32, u8, i8, Form);

fn form(scene: &dyn Scene, look: Look) -> Form {
    match (look.ink, scene.shape(look)) {
        (_, Shape::Endpoint) => Form::Endpoint,
        (Ink::Marker, _) | (_, Shape::Halt(_)) => Form::Dot,
        (Ink::Route(_), _) => Form::Line,
        _ => Form::Cell,
    }
}

/// A negative `frame` is the still picture.
fn moment(frame: i32) -> Moment {
    usize::try_from(frame).map_or(Moment::Still, Moment::Frame)
}

#[wasm_bindgen]
impl Stage {
    /// With no `algorithms`, it shows the route.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, number: u8, algorithms: Vec<String>) -> Result<Self, JsError> {
        let named = |name: &String| {
            puzzle.input.day.algorithms().iter().copied().find(|it| it.name() == name)
        };
        let algorithms: Vec<Algorithm> = algorithms.iter().filter_map(named).collect();
        let held = Held::try_new(Rc::clone(&puzzle.input), |input| {
            let too_large = |what: &str, stop| {
                JsError::new(&format!("This input is too large: {what} is {stop}."))
            };
            let drawing = Drawing::new(input, part(number), Settings::default());
            let drawing =
                drawing.map_err(|stop| too_large("finding its route", stop))?.within(SEARCH_BUDGET);
            let scenes = drawing
                .films(&algorithms, FRAMES)
                .map_err(|stop| too_large("drawing the search", stop))?;
            Ok::<_, JsError>(Shown { drawing, scenes })
        })?;
        Ok(Self { held, pointer: Pointer::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "StageInfo")]
    pub fn info(&self) -> JsValue {
        self.held.with_dependent(|_, Shown { drawing, scenes }| {
            let (first, corner) = (&*scenes[0], scenes[0].corner());
            let keys = draw::legend(scenes).into_iter().map(|key| LegendKey {
                label: key.label.to_owned(),
                glyph: key.look.glyph,
                colour: palette::colour(key.look.ink),
                form: form(first, key.look),
            });
            to_js(&StageInfo {
                title: drawing.title(),
                width: corner.x + 1,
                height: corner.y + 1,
                panels: scenes.len(),
                frames: first.frames(),
                legend: keys.collect(),
                palette: palette::colours(),
            })
        })
    }

    /// Every `stride`th cell of a rectangle, row by row: its colour, its glyph and the glyph's
    /// colour.
    /// `view` is the rectangle's left and top, the columns and rows to take, and the stride.
    pub fn cells(&self, panel: usize, frame: i32, view: &[i32]) -> Vec<u8> {
        let &[left, top, columns, rows, stride] = view else { return Vec::new() };
        self.held.with_dependent(|_, shown| {
            let mut cells = Vec::with_capacity((3 * columns * rows) as usize);
            for at in Point::up_to(Point::new(columns - 1, rows - 1)) {
                let look = shown.scenes[panel]
                    .cell(moment(frame), Point::new(left + at.x * stride, top + at.y * stride));
                cells.extend([
                    palette::colour(look.ink),
                    look.glyph as u8,
                    palette::text_on(look.ink),
                ]);
            }
            cells
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Foreground")]
    pub fn foreground(&self, panel: usize, frame: i32) -> JsValue {
        self.held.with_dependent(|_, shown| {
            let (scene, overlay) =
                (&*shown.scenes[panel], shown.scenes[panel].overlay(moment(frame)));
            let spot = |&(cell, look): &(Point, Look)| {
                let track = if let Shape::Track(track) | Shape::Halt(track) = scene.shape(look) {
                    track
                } else {
                    1
                };
                Spot(cell.x, cell.y, palette::colour(look.ink), track as i8 - 1, form(scene, look))
            };
            // From the end, where the endpoints are.
            let thinned = |spots: &[(Point, Look)]| {
                spots.iter().rev().step_by(1 + spots.len() / MOST_POINTS).rev().map(spot).collect()
            };
            to_js(&Foreground {
                trail: thinned(&overlay.trail),
                marks: thinned(&overlay.marks),
                caption: overlay.caption,
            })
        })
    }

    /// A few facts about a cell.
    pub fn describe(&mut self, panel: usize, frame: i32, x: i32, y: i32) -> Vec<String> {
        self.held.with_dependent(|_, Shown { drawing, scenes }| {
            self.pointer.describe(
                drawing,
                scenes[panel].corner(),
                Point::new(x, y),
                scenes[panel].minute(moment(frame)),
            )
        })
    }

    /// The picture that `runner show` would write.
    pub fn png(&self, frame: i32) -> Result<Vec<u8>, JsError> {
        Ok(self.held.with_dependent(|_, shown| {
            draw::png(&shown.scenes, &shown.drawing.title(), moment(frame))
        })?)
    }
}
