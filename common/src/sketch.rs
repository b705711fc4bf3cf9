//! The picture for a day that cannot draw its own map: just the route, on blank ground.

use crate::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene};
use crate::{Point, Route};

const ROUTE: Look = Look::new(Ink::Route(0), '#');

pub(crate) struct Sketch {
    corner: Point,
    overlay: Overlay,
}

impl Sketch {
    pub fn new(route: Option<&Route>, covering: Point) -> Self {
        let mut overlay = Overlay::new(match route {
            Some(route) => format!("The route costs {}", route.cost()),
            None => "This day gives no route to draw".to_owned(),
        });
        let cells = route.iter().flat_map(|route| route.steps()).map(|step| step.point());
        // A scene begins at the origin, and a route need not.
        let least =
            |least: Point, cell: Point| Point::new(least.x.min(cell.x), least.y.min(cell.y));
        let origin = cells.clone().fold(Point::ORIGIN, least);
        overlay.trail = cells.map(|cell| (cell - origin, ROUTE)).collect();
        let corner = overlay.trail.iter().fold(covering, |corner, &(cell, _)| corner.max(cell));
        Self { corner, overlay }
    }
}

impl Scene for Sketch {
    fn corner(&self) -> Point {
        self.corner
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        1
    }

    fn legend(&self) -> Vec<Key> {
        vec![Key::new(ROUTE, "route")]
    }

    fn cell(&self, _: Moment, _: Point) -> Look {
        Look::new(Ink::Ground(0), '.')
    }

    fn overlay(&self, _: Moment) -> Overlay {
        self.overlay.clone()
    }
}
