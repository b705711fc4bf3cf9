//! Drawing the route that a user's program found on the map, with its first bad step marked.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{Part, Point, Route, Step};
use engine::Input;
use mistakes::referee::Waypoint;

use crate::explain::route::Judgement;

const FAULT: Look = Look::new(Ink::Fault, 'X');
/// Day 22's endless map is extended to hold the user's route, but to no more cells than this.
const MOST_CELLS: i64 = 1 << 22;

struct Marked<'a> {
    map: Box<dyn Scene + 'a>,
    caption: String,
    fault: Option<(Point, &'static str)>,
    /// Which picture of the map is under the route. One that moves is shown at the marked step.
    moment: Moment,
}

/// One still picture of a route that was judged, with its first bad step marked.
pub fn judged<'a>(input: &'a Input, part: Part, judgement: &Judgement) -> Box<dyn Scene + 'a> {
    let mark = judgement.first_bad_step().map(|index| (index, "first bad step"));
    marked(input, part, judgement.steps(), judgement.caption(), mark)
}

/// One still picture of a route that need not be legal. `mark` has the index of a step to mark, and
/// what the legend calls it. A step that is off the map is drawn in the nearest cell that is on it.
pub fn marked<'a>(
    input: &'a Input,
    part: Part,
    steps: impl Iterator<Item = Waypoint>,
    caption: String,
    mark: Option<(usize, &'static str)>,
) -> Box<dyn Scene + 'a> {
    let steps: Vec<Waypoint> = steps.collect();
    let extend = |corner: Point, cell: Point| {
        let wider = corner.max(cell);
        if (i64::from(wider.x) + 1) * (i64::from(wider.y) + 1) <= MOST_CELLS {
            wider
        } else {
            corner
        }
    };
    let puzzle = &input.puzzle;
    let own_corner = puzzle.route_scene(part, None, Point::ORIGIN).corner();
    let covering = steps.iter().map(|it| it.cell).fold(own_corner, extend);
    let corner = puzzle.route_scene(part, None, covering).corner();
    let on_map = |cell: Point| Point::new(cell.x.clamp(0, corner.x), cell.y.clamp(0, corner.y));

    let steps = steps.iter().map(|it| {
        let step = Step::new(on_map(it.cell), it.cost.unwrap_or_default());
        it.tool.map_or(step, |tool| step.holding(tool))
    });
    let route: Route = steps.collect();
    let map = puzzle.route_scene(part, Some(&route), covering);
    let fault = mark.map(|(index, label)| (route.steps()[index], label));
    let (moment, caption) = match fault.filter(|_| map.motion() == Motion::Minutes) {
        Some((step, _)) => {
            (Moment::Frame(step.cost() as usize), format!("{caption}. The map is of that minute"))
        }
        None => (Moment::Still, caption),
    };
    Box::new(Marked { map, caption, fault: fault.map(|(step, it)| (step.point(), it)), moment })
}

impl Scene for Marked<'_> {
    fn corner(&self) -> Point {
        self.map.corner()
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        1
    }

    fn legend(&self) -> Vec<Key> {
        self.fault
            .map(|(_, label)| Key::new(FAULT, label))
            .into_iter()
            .chain(self.map.legend())
            .collect()
    }

    fn cell(&self, _: Moment, point: Point) -> Look {
        self.map.cell(self.moment, point)
    }

    fn minute(&self, _: Moment) -> u64 {
        self.map.minute(self.moment)
    }

    fn overlay(&self, _: Moment) -> Overlay {
        let mut overlay = self.map.overlay(Moment::Still);
        overlay.caption.clone_from(&self.caption);
        overlay.marks.extend(self.fault.map(|(cell, _)| (cell, FAULT)));
        overlay
    }

    fn shape(&self, look: Look) -> Shape {
        if look == FAULT { Shape::Endpoint } else { self.map.shape(look) }
    }
}
