//! The puzzle as a graph for `pathfinding`: a state is a cell, and a move costs the risk of the
//! cell that it enters.

use common::search::{Bounded, Graph, Limits, Search};
use common::{OverBudget, Part, Point, Route, Step};
use pathfinding::prelude::{astar, dijkstra};

use crate::scan::{Scan, raise};

/// The rules that a search plays by. `mistakes.rs` lists the ways to get them wrong.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub moves: &'static [Point],
    /// A scanned risk, as it is in a tile this far from the first.
    pub raise: fn(u8, u8) -> u8,
    /// The least that `raise` gives.
    pub least_risk: u64,
    pub pays_for_start: bool,
    pub pays_for_exit: bool,
}

impl Rules {
    pub const RIGHT: Self = Self {
        moves: &Point::MOVES,
        raise,
        least_risk: 1,
        pays_for_start: false,
        pays_for_exit: true,
    };
}

/// One part's map.
pub(crate) struct Cavern<'a> {
    scan: &'a Scan,
    exit: Point,
    rules: Rules,
}

impl Graph for Cavern<'_> {
    type State = Point;

    fn start(&self) -> Point {
        Point::ORIGIN
    }

    fn moves(&self, from: Point) -> impl Iterator<Item = (Point, u64)> {
        let neighbours = self.rules.moves.iter().map(move |&step| from + step);
        neighbours.filter(|to| to.is_within(self.exit)).map(|to| (to, self.risk(to)))
    }

    /// Admissible: the exit is at least this many moves away, and none costs under the least risk.
    fn estimate(&self, from: Point) -> u64 {
        from.distance(self.exit) * self.rules.least_risk
    }

    fn is_goal(&self, point: Point) -> bool {
        point == self.exit
    }

    fn point(&self, point: Point) -> Point {
        point
    }
}

impl<'a> Cavern<'a> {
    pub fn new(scan: &'a Scan, part: Part, rules: Rules) -> Self {
        Self { scan, exit: scan.exit(part), rules }
    }

    pub fn dijkstra(&self, limits: Limits) -> Search<Point> {
        let cavern = Bounded::new(self, limits);
        cavern.conclude(dijkstra(
            &cavern.start(),
            |&n| cavern.successors(n),
            |&n| cavern.success(n),
        ))
    }

    pub fn astar(&self, limits: Limits) -> Search<Point> {
        let cavern = Bounded::new(self, limits);
        cavern.conclude(astar(
            &cavern.start(),
            |&n| cavern.successors(n),
            |&n| cavern.heuristic(n),
            |&n| cavern.success(n),
        ))
    }

    pub fn route(&self, limits: Limits) -> Result<Option<Route>, OverBudget> {
        // Every route has the same two ends, so what they cost cannot change which is best.
        let extra = if self.rules.pays_for_start { self.risk(Point::ORIGIN) } else { 0 };
        let step = |(point, cost)| {
            let is_waived = point == self.exit && !self.rules.pays_for_exit;
            Step::new(point, cost + extra - if is_waived { self.risk(point) } else { 0 })
        };
        Ok(self.astar(limits).path?.map(|path| path.into_iter().map(step).collect()))
    }

    fn risk(&self, point: Point) -> u64 {
        let (scanned, distance) = self.scan.tiled(point);
        (self.rules.raise)(scanned, distance).into()
    }
}
