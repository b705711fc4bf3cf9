//! The trace of a sweep: an algorithm that has no queue, and works out the costs of a whole
//! diagonal of the map at once. Each step is one pass over one diagonal.

use std::ops::Range;

use super::{Trace, Visit};
use crate::Point;
use crate::words::counted;

/// One step of a sweep: a pass over one diagonal of the map, which lowers each cell's cost if a
/// neighbour offers a cheaper way.
#[derive(Clone, Debug)]
pub struct Pass {
    /// Which diagonal of the map is worked on: the x + y that all of its cells share.
    pub diagonal: usize,
    /// Which cells of the map's diagonal are worked on: a range of x, or of y if the axes swapped.
    pub lanes: Range<usize>,
}

/// The trace of an algorithm that sweeps the map a diagonal at a time. If the sweep gave up, the
/// trace goes on with the search that took over.
pub struct Sweep {
    passes: Vec<Pass>,
    /// For each diagonal of the map, the index in `passes` at which it is first worked on.
    opened: Vec<usize>,
    /// Whether the algorithm swapped x and y, so its ranges of cells on a diagonal are of y, not x.
    is_mirrored: bool,
    fallback: Option<Box<dyn Trace>>,
}

impl Sweep {
    /// The trace of an algorithm that made these `passes` over the map's diagonals. `is_mirrored`
    /// says that it swapped x and y. If it gave up, `fallback` traces the search that took over.
    pub fn new(passes: Vec<Pass>, is_mirrored: bool, fallback: Option<Box<dyn Trace>>) -> Self {
        // Diagonal 0 is open from the outset.
        let mut opened = vec![0];
        for (index, pass) in passes.iter().enumerate() {
            opened.resize(opened.len().max(pass.diagonal + 1), index);
        }
        Self { passes, opened, is_mirrored, fallback }
    }

    /// If the algorithm has given up sweeping the map's diagonals by `step`, the trace of the
    /// search that took over, and how many steps that search has taken by then.
    fn taken_over(&self, step: u64) -> Option<(&dyn Trace, u64)> {
        self.fallback
            .as_deref()
            .zip(step.checked_sub(self.passes.len() as u64).filter(|&step| step > 0))
    }
}

impl Trace for Sweep {
    fn steps(&self) -> u64 {
        self.passes.len() as u64 + self.fallback.as_ref().map_or(0, |search| search.steps())
    }

    fn counts_states(&self) -> bool {
        false
    }

    fn corner(&self) -> Point {
        let corner = |pass: &Pass| {
            Point::new(pass.lanes.end as i32 - 1, (pass.diagonal - pass.lanes.start) as i32)
        };
        let Point { x, y } = self.passes.iter().map(corner).fold(Point::ORIGIN, Point::max);
        let corner = if self.is_mirrored { Point::new(y, x) } else { Point::new(x, y) };
        self.fallback.iter().fold(corner, |corner, search| corner.max(search.corner()))
    }

    fn visit(&self, step: u64, cell: Point) -> Visit {
        if let Some((search, step)) = self.taken_over(step) {
            return search.visit(step, cell);
        }
        let (diagonal, lane) =
            ((cell.x + cell.y) as usize, if self.is_mirrored { cell.y } else { cell.x } as usize);
        let covers = |pass: &Pass| pass.diagonal == diagonal && pass.lanes.contains(&lane);
        let passes = &self.passes[..self.passes.len().min(step as usize)];
        let first = self.opened.get(diagonal).and_then(|&first| passes.get(first));
        match passes.last() {
            Some(newest) if covers(newest) => Visit::Open,
            _ if diagonal == 0 || first.is_some_and(covers) => Visit::Done,
            _ => Visit::Unseen,
        }
    }

    fn work(&self, step: u64) -> String {
        if let Some((search, step)) = self.taken_over(step) {
            return format!("gave up sweeping; {}", search.work(step));
        }
        let passes = &self.passes[..self.passes.len().min(step as usize)];
        let cells: usize = passes.iter().map(|pass| pass.lanes.len()).sum();
        format!("{} in {}", counted(cells as u64, "cell"), counted(step, "diagonal"))
    }

    fn labels(&self) -> [&'static str; 2] {
        ["diagonal being relaxed", "swept"]
    }
}
