//! The picture of a day that gives only a map, or not even that: the route, on that or on blank
//! ground.

use crate::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use crate::{Grid, Point, Route};

const ROUTE: Look = Look::new(Ink::Route(0), '*');
const END: Look = Look::new(Ink::Marker, '@');
const BLANK: Look = Look::new(Ink::Ground(0), '.');

pub(crate) struct MapScene {
    map: Option<Grid<Look>>,
    corner: Point,
    overlay: Overlay,
}

impl MapScene {
    pub fn new(map: Option<Grid<Look>>, route: Option<&Route>, covering: Point) -> Self {
        let mut overlay = Overlay::new(match route {
            Some(route) => format!("The route costs {}", route.cost()),
            None => "There is no route to draw".to_owned(),
        });
        let cells = route.iter().flat_map(|route| route.steps()).map(|step| step.point());
        // A scene begins at the origin. A route need not, and with no map it can be moved there.
        let least =
            |least: Point, cell: Point| Point::new(least.x.min(cell.x), least.y.min(cell.y));
        let origin = cells.clone().filter(|_| map.is_none()).fold(Point::ORIGIN, least);
        let mut before = None;
        for cell in cells.map(|cell| (cell - origin).max(Point::ORIGIN)) {
            let line = before.replace(cell).unwrap_or(cell).line_to(cell);
            overlay.trail.extend(line.map(|cell| (cell, ROUTE)));
        }
        let ends = overlay.trail.first().into_iter().chain(overlay.trail.last());
        overlay.marks = ends.map(|&(cell, _)| (cell, END)).collect();

        let covering = map.iter().fold(covering, |corner, map| corner.max(map.corner()));
        let corner = overlay.trail.iter().fold(covering, |corner, &(cell, _)| corner.max(cell));
        Self { map, corner, overlay }
    }
}

impl Scene for MapScene {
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
        let looks = || self.map.iter().flat_map(Grid::cells).copied();
        let shade =
            |look: Look| if let Ink::Ground(shade) = look.ink { Some((shade, look)) } else { None };
        let lowest = looks().filter_map(shade).min_by_key(|it| it.0).map(|it| it.1);
        let highest = looks().filter_map(shade).max_by_key(|it| it.0).map(|it| it.1);
        let is_flat = lowest.map(|it| it.ink) == highest.map(|it| it.ink);
        let keys = [
            (Some(ROUTE), "route"),
            (Some(END), "start and goal"),
            (lowest.filter(|_| !is_flat), "lowest"),
            (highest.filter(|_| !is_flat), "highest"),
            (looks().find(|it| it.ink == Ink::Wall), "wall"),
        ];
        keys.into_iter().filter_map(|(look, label)| Some(Key::new(look?, label))).collect()
    }

    fn cell(&self, _: Moment, point: Point) -> Look {
        self.map.as_ref().and_then(|map| map.get(point)).unwrap_or(BLANK)
    }

    fn overlay(&self, _: Moment) -> Overlay {
        self.overlay.clone()
    }

    fn shape(&self, look: Look) -> Shape {
        if look == END { Shape::Endpoint } else { Shape::Plain }
    }
}
