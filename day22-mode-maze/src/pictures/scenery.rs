//! The cave around the route, and the tool held at each step.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{Grid, Part, Point, Route, Step};

use crate::cave::{Cave, Kind, Tool};
use crate::regions::Regions;

const CHANGE: Look = Look::new(Ink::Marker, '*');
const MOUTH: Look = Look::new(Ink::Marker, 'M');
const TARGET: Look = Look::new(Ink::Marker, 'T');

/// The most regions that are shown beyond the route.
const BORDER: i32 = 8;

fn held(tool: Option<&str>) -> Look {
    match tool.and_then(Tool::named) {
        Some(Tool::Gear) => Look::new(Ink::Route(1), 'g'),
        Some(Tool::Neither) => Look::new(Ink::Route(2), 'n'),
        Some(Tool::Torch) => Look::new(Ink::Route(0), 't'),
        // Somebody's own route need not say which tools it holds.
        None => Look::new(Ink::Route(0), '#'),
    }
}

fn ground(kind: Kind) -> Look {
    Look::new(Ink::Ground(kind as u8 * 4), char::from(kind.symbol()))
}

pub(crate) struct CaveScene {
    target: Point,
    kinds: Grid<Kind>,
    steps: Vec<Step>,
    summary: String,
}

impl CaveScene {
    pub fn new(cave: &Cave, part: Part, route: Option<&Route>, covering: Point) -> Self {
        let (target, steps) = (cave.target, route.map_or(&[][..], Route::steps));
        let farthest = steps.iter().fold(target, |far, step| far.max(step.point()));
        let border = if steps.is_empty() { 0 } else { BORDER.min(1 + steps.len() as i32 / 32) };
        let corner = covering.max(farthest + Point::new(border, border));

        let mut regions = Regions::new(cave);
        let kinds = Grid::from_fn(corner, |region| regions.kind(region));
        let summary = match (part, route) {
            (Part::One, _) => {
                format!("The kinds from the mouth to {target} add up to {}", regions.risk(target))
            }
            (Part::Two, None) => {
                "No route: the mouth is wet, so the torch cannot be held there".to_owned()
            }
            (Part::Two, Some(route)) => {
                let (changes, Point { x, y }) = (changes(steps).count(), farthest - target);
                format!(
                    "{} minutes, {changes} changes; strays past the target by {x} in x and {y} in y",
                    route.cost()
                )
            }
        };
        Self { target, kinds, steps: steps.to_vec(), summary }
    }
}

/// The step after each change of tool.
fn changes(steps: &[Step]) -> impl Iterator<Item = Step> {
    let differ = |pair: &&[Step]| pair[0].tool().is_some() && pair[0].tool() != pair[1].tool();
    steps.windows(2).filter(differ).map(|pair| pair[1])
}

impl Scene for CaveScene {
    fn corner(&self) -> Point {
        self.kinds.corner()
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        1
    }

    fn legend(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.steps.last().is_some_and(|last| last.tool().is_none()) {
            keys.push(Key::new(held(None), "route"));
        } else if !self.steps.is_empty() {
            let tools = [Tool::Torch, Tool::Gear, Tool::Neither].map(Tool::name);
            keys.extend(tools.map(|tool| Key::new(held(Some(tool)), tool)));
            keys.push(Key::new(CHANGE, "change"));
        }
        keys.extend([Key::new(MOUTH, "mouth"), Key::new(TARGET, "target")]);
        keys.extend(Kind::ALL.map(|kind| Key::new(ground(kind), kind.name())));
        keys
    }

    fn cell(&self, _: Moment, point: Point) -> Look {
        let look = ground(self.kinds.get(point).unwrap_or(Kind::Rocky));
        match point {
            Point::ORIGIN => Look { glyph: MOUTH.glyph, ..look },
            _ if point == self.target => Look { glyph: TARGET.glyph, ..look },
            _ => look,
        }
    }

    fn overlay(&self, _: Moment) -> Overlay {
        let mut overlay = Overlay::new(self.summary.clone());
        overlay.trail = self.steps.iter().map(|step| (step.point(), held(step.tool()))).collect();
        overlay.marks = changes(&self.steps).map(|step| (step.point(), CHANGE)).collect();
        overlay.marks.extend([(Point::ORIGIN, MOUTH), (self.target, TARGET)]);
        overlay
    }

    fn notes(&self) -> Vec<String> {
        let note = |step: Step| format!("{}{}", held(step.tool()).glyph, step.point());
        let list = changes(&self.steps).map(note).collect::<Vec<_>>().join(" ");
        if list.is_empty() { Vec::new() } else { vec![format!("Changes: {list}")] }
    }

    fn shape(&self, look: Look) -> Shape {
        if look == MOUTH || look == TARGET { Shape::Endpoint } else { Shape::Plain }
    }
}
