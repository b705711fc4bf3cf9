//! The map, shaded by risk, with Dijkstra spreading over it and the best route.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Spread};
use common::search::Limits;
use common::{Budget, OverBudget, Part, Point};

use crate::Scan;
use crate::search::{Cavern, Rules};

const ONWARD: Look = Look::new(Ink::Route(0), '#');
const BACKWARD: Look = Look::new(Ink::Route(1), '<');
const END: Look = Look::new(Ink::Marker, '@');

/// Light glyphs, since digits would hide the route where there is no colour.
fn ground(ink: Ink, risk: u8) -> Look {
    Look::new(ink, [' ', '.', ':'][usize::from(risk - 1) / 3])
}

pub(crate) struct CavernScene<'a> {
    scan: &'a Scan,
    exit: Point,
    spread: Spread,
    trail: Vec<(Point, Look)>,
    total: u64,
}

impl<'a> CavernScene<'a> {
    pub fn new(scan: &'a Scan, part: Part, budget: Budget) -> Result<Self, OverBudget> {
        let search = Cavern::new(scan, part, Rules::RIGHT).dijkstra(Limits::new(budget).traced());
        let path = search.path?.unwrap_or_default();
        let mut previous = Point::ORIGIN;
        let mut look = |point: Point| {
            let step = point - std::mem::replace(&mut previous, point);
            if step.x + step.y < 0 { BACKWARD } else { ONWARD }
        };
        Ok(Self {
            scan,
            exit: scan.exit(part),
            spread: Spread::new(scan.exit(part), &search.spread),
            trail: path.iter().map(|&(point, _)| (point, look(point))).collect(),
            total: path.last().map_or(0, |&(_, total)| total),
        })
    }
}

impl Scene for CavernScene<'_> {
    fn corner(&self) -> Point {
        self.exit
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        Spread::FRAMES
    }

    fn legend(&self) -> Vec<Key> {
        let risk = |risk, label| Key::new(ground(Ink::Ground(risk - 1), risk), label);
        let mut keys = vec![
            Key::new(ONWARD, "route"),
            Key::new(BACKWARD, "move left or up"),
            Key::new(END, "start and exit"),
            risk(2, "risk 1-3"),
            risk(5, "4-6"),
            risk(8, "7-9"),
        ];
        keys.extend(Spread::KEYS);
        keys
    }

    fn cell(&self, moment: Moment, point: Point) -> Look {
        let risk = if point.is_within(self.exit) { self.scan.risk(point) } else { 1 };
        ground(self.spread.ink(moment, point, risk - 1), risk)
    }

    fn overlay(&self, moment: Moment) -> Overlay {
        let caption = self.spread.caption(moment, "Dijkstra").unwrap_or_else(|| {
            let backward = self.trail.iter().filter(|&&(_, look)| look == BACKWARD).count();
            let (total, moves) = (self.total, self.trail.len().saturating_sub(1));
            format!("Total risk {total} in {moves} moves, {backward} of them left or up")
        });
        let mut overlay = Overlay::new(caption);
        overlay.trail = Spread::drawn(moment, &self.trail).to_vec();
        // Marked too, since one step is easy to miss in a large map.
        overlay.marks =
            overlay.trail.iter().copied().filter(|&(_, look)| look == BACKWARD).collect();
        overlay.marks.extend([(Point::ORIGIN, END), (self.exit, END)]);
        overlay
    }
}
