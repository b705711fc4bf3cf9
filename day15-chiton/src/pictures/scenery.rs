//! The map, shaded by risk, and the best route.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{Part, Point, Route};

use crate::Scan;

const ONWARD: Look = Look::new(Ink::Route(0), '#');
const BACKWARD: Look = Look::new(Ink::Route(1), '<');
const END: Look = Look::new(Ink::Marker, '@');

fn ground(risk: u8) -> Look {
    Look::new(Ink::Ground(risk - 1), char::from(b'0' + risk))
}

pub(crate) struct ScanScene<'a> {
    scan: &'a Scan,
    exit: Point,
    /// The cells of the route.
    cells: Vec<Point>,
    total: u64,
}

impl<'a> ScanScene<'a> {
    pub fn new(scan: &'a Scan, part: Part, route: Option<&Route>) -> Self {
        let steps = route.map_or(&[][..], Route::steps);
        Self {
            scan,
            exit: scan.exit(part),
            cells: steps.iter().map(|step| step.point()).collect(),
            total: route.map_or(0, Route::cost),
        }
    }
}

impl Scene for ScanScene<'_> {
    fn corner(&self) -> Point {
        self.exit
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        1
    }

    fn legend(&self) -> Vec<Key> {
        vec![
            Key::new(ONWARD, "route"),
            Key::new(BACKWARD, "move left or up"),
            Key::new(END, "start and exit"),
            Key::new(ground(1), "lowest risk"),
            Key::new(ground(9), "highest"),
        ]
    }

    fn cell(&self, _: Moment, point: Point) -> Look {
        ground(if point.is_within(self.exit) { self.scan.tiled_risk(point) } else { 1 })
    }

    fn overlay(&self, _: Moment) -> Overlay {
        let mut previous = Point::ORIGIN;
        let with_look = |&cell: &Point| {
            let step = cell - std::mem::replace(&mut previous, cell);
            (cell, if step.x + step.y < 0 { BACKWARD } else { ONWARD })
        };
        let trail: Vec<_> = self.cells.iter().map(with_look).collect();
        // Marked too, since one step is easy to miss in a large map.
        let mut marks: Vec<_> = trail.iter().copied().filter(|it| it.1 == BACKWARD).collect();
        let (total, moves, backward) = (self.total, trail.len().saturating_sub(1), marks.len());
        marks.extend([(Point::ORIGIN, END), (self.exit, END)]);

        let caption = format!("Total risk {total} in {moves} moves, {backward} of them left or up");
        let mut overlay = Overlay::new(caption);
        (overlay.trail, overlay.marks) = (trail, marks);
        overlay
    }

    fn shape(&self, look: Look) -> Shape {
        if look == END { Shape::Endpoint } else { Shape::Plain }
    }
}
