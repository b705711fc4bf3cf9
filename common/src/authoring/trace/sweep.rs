//! The trace of a sweep, a diagonal to a step.

use std::ops::Range;

use super::{Trace, Visit};
use crate::Point;
use crate::authoring::words::counted;

/// One diagonal being relaxed.
#[derive(Clone, Debug)]
pub struct Pass {
    /// Its x + y.
    pub diagonal: usize,
    /// Its cells, by their lanes.
    pub lanes: Range<usize>,
}

/// The passes of a sweep, and then any search that took over from it.
pub struct Sweep {
    passes: Vec<Pass>,
    /// For each diagonal, the index of its first pass.
    opened: Vec<usize>,
    /// Whether lanes run along y.
    is_mirrored: bool,
    fallback: Option<Box<dyn Trace>>,
}

impl Sweep {
    /// From the `passes` that a sweep logged.
    pub fn new(passes: Vec<Pass>, is_mirrored: bool, fallback: Option<Box<dyn Trace>>) -> Self {
        // Diagonal 0 is open from the outset.
        let mut opened = vec![0];
        for (index, pass) in passes.iter().enumerate() {
            opened.resize(opened.len().max(pass.diagonal + 1), index);
        }
        Self { passes, opened, is_mirrored, fallback }
    }

    /// The search that has taken over by `step`, and its own step.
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
