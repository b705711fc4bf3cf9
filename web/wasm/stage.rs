//! A part's scenes, handed out a view at a time, so that a huge map costs only what is on screen.

use std::collections::HashSet;
use std::rc::Rc;

use common::scene::{Ink, Look, Moment, Scene, Shape};
use common::search::Weight;
use common::trace::{Entry, Trace};
use common::{Algorithm, Outcome, Point, Route, Settings, Step};
use diagnosis::pointer::Pointer;
use engine::Input;
use engine::draw::{self, Drawing, palette};
use self_cell::self_cell;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::puzzle::{Puzzle, SEARCH_BUDGET, part};
use crate::questions::OwnRoute;
use crate::to_js;

/// The entries of a queue, or of a cell, that are listed.
const MOST_ENTRIES: usize = 5;

struct Shown<'a> {
    drawing: Drawing<'a>,
    scenes: Vec<Box<dyn Scene + 'a>>,
    algorithms: Vec<Algorithm>,
    /// Whether a cell's values must be kept from the user, since they would give the answer away.
    is_secret: bool,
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
    /// The frames in which an algorithm takes a step each, before its route is drawn. With none, a
    /// frame is a minute.
    steps: u64,
    /// What each algorithm came to, in words.
    outcomes: Vec<String>,
    /// Whether an algorithm has a queue, whose next cell is marked.
    #[serde(rename = "hasQueue")]
    has_queue: bool,
    legend: Vec<LegendKey>,
    /// Red, green and blue for each colour.
    palette: Vec<u8>,
}

#[derive(Serialize, Tsify)]
struct LegendKey {
    label: String,
    glyph: char,
    colour: u8,
    /// The colour of this ground where a search has been, or else `colour` again.
    searched: u8,
    figure: Figure,
}

/// What is drawn for a look.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Figure {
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

/// x, y, the colour, how many thirds of a cell it is off centre, its figure, whether a line leads to
/// it from the spot before, and its glyph.
#[derive(Serialize, Tsify)]
struct Spot(i32, i32, u8, i8, Figure, bool, char);

/// What there is to read in one panel. Each row is a state, its cost so far, its estimate and the sum.
#[derive(Serialize, Tsify)]
struct Readout {
    /// About the cell that is pointed at.
    facts: Vec<String>,
    /// Its states, each with whether it has been expanded.
    states: Vec<(Vec<String>, bool)>,
    /// How many more it has.
    more: usize,
    /// The head of the queue, if the algorithm has one.
    queue: Option<Vec<Vec<String>>>,
    /// The cell of the state that is first in the queue, unless the search has ended.
    next: Option<(i32, i32)>,
    #[serde(rename = "hasEnded")]
    has_ended: bool,
}

fn figure(scene: &dyn Scene, look: Look) -> Figure {
    match (look.ink, scene.shape(look)) {
        (_, Shape::Endpoint) => Figure::Endpoint,
        (Ink::Marker, _) | (_, Shape::Halt(_)) => Figure::Dot,
        (Ink::Route(_), _) => Figure::Line,
        _ => Figure::Cell,
    }
}

/// A negative `frame` is the still picture.
fn moment(frame: i32) -> Moment {
    usize::try_from(frame).map_or(Moment::Still, Moment::Frame)
}

#[wasm_bindgen]
impl Stage {
    /// With no `algorithms`, it shows the best route; or the `route` of the user, which is an
    /// `OwnRoute` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &Puzzle,
        number: u8,
        algorithms: Vec<String>,
        weight: &str,
        route: Option<String>,
    ) -> Result<Self, JsError> {
        let weight: Weight =
            weight.parse().map_err(|advice| JsError::new(&format!("For the weight, {advice}.")))?;
        let named = |name: &String| {
            puzzle.input.day.algorithms().iter().copied().find(|it| it.name() == name)
        };
        let algorithms: Vec<Algorithm> = algorithms.iter().filter_map(named).collect();
        let held = Held::try_new(Rc::clone(&puzzle.input), |input| {
            let too_large = |what: &str, stop| {
                JsError::new(&format!("This input is too large: {what} is {stop}."))
            };
            let drawing = Drawing::new(input, part(number), Settings::default());
            let mut drawing = drawing
                .map_err(|stop| too_large("finding its route", stop))?
                .within(SEARCH_BUDGET)
                .weighted(weight);
            if let Some(route) = route {
                let route: OwnRoute = serde_json::from_str(&route)?;
                let judgement = route.judge(input, part(number))?;
                let steps = judgement.steps().map_while(|it| Some(Step::new(it.cell, it.cost?)));
                drawing.route = Some(steps.collect());
                let scenes = vec![diagnosis::marked::judged(input, part(number), &judgement)];
                return Ok(Shown { drawing, scenes, algorithms, is_secret: route.is_hint });
            }
            let scenes = drawing
                .films(&algorithms, usize::MAX)
                .map_err(|stop| too_large("drawing the search", stop))?;
            Ok::<_, JsError>(Shown { drawing, scenes, algorithms, is_secret: false })
        })?;
        Ok(Self { held, pointer: Pointer::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "StageInfo")]
    pub fn info(&self) -> JsValue {
        self.held.with_dependent(|_, Shown { drawing, scenes, algorithms, .. }| {
            let traces = || scenes.iter().filter_map(|it| Some(it.trace_at(Moment::Still)?.0));
            let outcome = |(trace, algorithm): (&dyn Trace, &Algorithm)| {
                let (work, best) = (trace.work(trace.steps()), drawing.outcome());
                let verdict = match drawing.dearer_route(trace).map(Route::cost) {
                    Some(total) => format!("Its answer, {total}, is not the best, which is {best}"),
                    None if best == Outcome::NoRoute => {
                        "It has shown that there is no route".to_owned()
                    }
                    None => format!("Its answer, {best}, is the best"),
                };
                format!("{algorithm} ends with {work}. {verdict}.")
            };
            let (first, corner) = (&*scenes[0], scenes[0].corner());
            let legend = draw::legend(scenes);
            let keys = legend.iter().map(|key| LegendKey {
                label: key.label.to_owned(),
                glyph: key.look.glyph,
                colour: palette::colour(key.look.ink),
                searched: palette::once_searched(key.look.ink, &legend)
                    .unwrap_or(palette::colour(key.look.ink)),
                figure: figure(first, key.look),
            });
            to_js(&StageInfo {
                title: drawing.title(),
                width: corner.x + 1,
                height: corner.y + 1,
                panels: scenes.len(),
                frames: first.frames(),
                steps: draw::steps_of(traces()).unwrap_or(0),
                outcomes: traces().zip(algorithms).map(outcome).collect(),
                has_queue: traces().any(|it| it.ledger().is_some()),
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

    /// What is drawn over the same `view`.
    #[wasm_bindgen(unchecked_return_type = "Foreground")]
    pub fn foreground(&self, panel: usize, frame: i32, view: &[i32]) -> JsValue {
        let &[left, top, columns, rows, stride] = view else { return JsValue::NULL };
        // Only what can be seen is handed out: a spot for each square, and a square beyond each edge.
        let square = |cell: Point| {
            Point::new(
                (cell.x - left).div_euclid(stride) + 1,
                (cell.y - top).div_euclid(stride) + 1,
            )
        };
        let is_in_view = |cell: Point| square(cell).is_within(Point::new(columns + 1, rows + 1));
        self.held.with_dependent(|_, shown| {
            let (scene, overlay) =
                (&*shown.scenes[panel], shown.scenes[panel].overlay(moment(frame)));
            let spot = |(cell, look): (Point, Look), is_joined: bool| {
                let track = if let Shape::Track(track) | Shape::Halt(track) = scene.shape(look) {
                    track
                } else {
                    1
                };
                Spot(
                    cell.x,
                    cell.y,
                    palette::colour(look.ink),
                    track as i8 - 1,
                    figure(scene, look),
                    is_joined,
                    look.glyph,
                )
            };
            let (mut trail, mut last) = (Vec::new(), None);
            for &(cell, look) in &overlay.trail {
                let here = is_in_view(cell).then_some((square(cell), look));
                trail.extend(
                    here.filter(|_| here != last).map(|_| spot((cell, look), last.is_some())),
                );
                last = here;
            }
            let mut seen = HashSet::new();
            let is_new = |&&(cell, look): &&(Point, Look)| {
                is_in_view(cell) && seen.insert((square(cell), look.glyph))
            };
            let marks =
                overlay.marks.iter().filter(is_new).map(|&mark| spot(mark, false)).collect();
            to_js(&Foreground { trail, marks, caption: overlay.caption })
        })
    }

    /// `cursor` is x and y, or empty.
    #[wasm_bindgen(unchecked_return_type = "Readout")]
    pub fn readout(&mut self, panel: usize, frame: i32, cursor: &[i32]) -> JsValue {
        let cell = if let &[x, y] = cursor { Some(Point::new(x, y)) } else { None };
        self.held.with_dependent(|_, Shown { drawing, scenes, is_secret, .. }| {
            let (scene, moment) = (&*scenes[panel], moment(frame));
            let ledger =
                scene.trace_at(moment).and_then(|(trace, step)| Some((trace.ledger()?, step)));
            let states = ledger
                .zip(cell)
                .map(|((it, step), cell)| it.states_in(step, cell))
                .unwrap_or_default();
            // A cell of the valley has a state for each minute, and those still queued matter most.
            let (queued, expanded): (Vec<_>, _) =
                states.into_iter().partition(|it| !it.is_expanded);
            let states = [queued, expanded].concat();
            let row = |entry: Entry| draw::describe_entry(entry).to_vec();
            let has_ended = scene.trace_at(moment).is_some_and(|(it, step)| step >= it.steps());
            let head = ledger.map(|(it, step)| it.head(step, MOST_ENTRIES));
            let next =
                head.iter().flatten().next().filter(|_| !has_ended).map(|it| it.step.point());
            to_js(&Readout {
                next: next.map(|cell| (cell.x, cell.y)),
                has_ended,
                facts: cell
                    .map(|cell| match is_secret {
                        true => vec![cell.to_string()],
                        false => self.pointer.describe(drawing, scene, moment, cell),
                    })
                    .unwrap_or_default(),
                more: states.len().saturating_sub(MOST_ENTRIES),
                states: states
                    .into_iter()
                    .take(MOST_ENTRIES)
                    .map(|it| (row(it), it.is_expanded))
                    .collect(),
                queue: head.map(|head| head.into_iter().map(row).collect()),
            })
        })
    }
}
