//! Drawing the route that a user's program found on the map, with its first bad step marked.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{Part, Point, Route, Step};

use crate::Input;
use crate::explain::route::Judgement;

const FAULT: Key = Key::new(Look::new(Ink::Fault, 'X'), "first bad step");
/// Day 22's endless map is extended to hold the user's route, but to no more cells than this.
const MOST_CELLS: i64 = 1 << 22;

struct Judged<'a> {
    map: Box<dyn Scene + 'a>,
    caption: String,
    fault: Option<Point>,
}

/// A still picture of the user's route from `judgement`, with its first bad step marked. A step
/// that is off the map is drawn in the nearest cell that is on the map.
pub fn judged<'a>(input: &'a Input, part: Part, judgement: &Judgement) -> Box<dyn Scene + 'a> {
    let extend = |corner: Point, cell: Point| {
        let wider = corner.max(cell);
        if (i64::from(wider.x) + 1) * (i64::from(wider.y) + 1) <= MOST_CELLS {
            wider
        } else {
            corner
        }
    };
    let covering = judgement.steps().map(|it| it.cell).fold(Point::ORIGIN, extend);
    let pictures = input.puzzle.extras().pictures;
    let corner = pictures.route_scene(part, None, covering).corner();
    let on_map = |cell: Point| Point::new(cell.x.clamp(0, corner.x), cell.y.clamp(0, corner.y));

    let steps = judgement.steps().map(|it| {
        let step = Step::new(on_map(it.cell), it.cost.unwrap_or_default());
        it.tool.map_or(step, |tool| step.holding(tool))
    });
    let route: Route = steps.collect();
    Box::new(Judged {
        map: pictures.route_scene(part, Some(&route), covering),
        caption: judgement.caption(),
        fault: judgement.first_bad_step().map(|index| route.steps()[index].point()),
    })
}

impl Scene for Judged<'_> {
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
        self.fault.map(|_| FAULT).into_iter().chain(self.map.legend()).collect()
    }

    fn cell(&self, _: Moment, point: Point) -> Look {
        self.map.cell(Moment::Still, point)
    }

    fn overlay(&self, _: Moment) -> Overlay {
        let mut overlay = self.map.overlay(Moment::Still);
        overlay.caption.clone_from(&self.caption);
        overlay.marks.extend(self.fault.map(|cell| (cell, FAULT.look)));
        overlay
    }

    fn shape(&self, look: Look) -> Shape {
        if look == FAULT.look { Shape::Endpoint } else { self.map.shape(look) }
    }
}
