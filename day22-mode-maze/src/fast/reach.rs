//! How much of the endless cave a sweep must cover.
//!
//! A route's *delay* at region (x, y) is its minutes so far, less x + y. Moving right or down adds
//! nothing to it, moving left or up adds 2, and a change of tool adds 7, so it never falls. At the
//! target it is the answer less X + Y.
//!
//! A sweep covers every route that ends with a delay under some `limit`. A route that is m regions
//! past the target must come back, which adds 2m. So once all routes still in the running have a
//! delay of at least `floor`, they stay within (limit - 1 - floor) / 2 regions of the target.
//!
//! The limit is a forecast, lowered as the sweep goes on. If the best route found is within it,
//! no better one was missed. If not, the sweep proves nothing, and runs again with more caution.

use std::ops::Range;

use super::erosion::TallCave;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    x: usize,
    y: usize,
    /// What the forecast of the delay still to come is multiplied by.
    caution: u32,
    pub limit: u32,
    margin: usize,
}

impl Reach {
    pub fn new(cave: &TallCave, caution: u32) -> Self {
        let mut reach = Self { x: cave.x, y: cave.y, caution, limit: u32::MAX, margin: usize::MAX };
        reach.forecast(0, 0);
        reach.narrow(0);
        reach
    }

    /// This reach in a cave that is cut off `margin` regions past the target.
    pub fn cut_off(self, margin: usize) -> Self {
        Self { margin: self.margin.min(margin), ..self }
    }

    /// Lowers the limit, given a route to row `y` of the target's column with this `delay`.
    ///
    /// Going straight down through random regions adds about a third of a minute a row; this
    /// allows a little more, and is seldom too low. That costs time, but cannot
    /// change the answer.
    #[inline]
    pub fn forecast(&mut self, y: usize, delay: u32) {
        let to_come = self.y.abs_diff(y) as u32 * 9 / 25 + 24;
        self.limit = self.limit.min(delay + to_come * self.caution);
    }

    /// Whether a route with this `delay` in column `x` could still end under the limit.
    #[inline]
    pub fn can_win(&self, x: u32, delay: u32) -> bool {
        delay + 2 * x.saturating_sub(self.x as u32) < self.limit
    }

    /// Narrows the margin, given that no route that can still win has less delay than `floor`.
    #[inline]
    pub fn narrow(&mut self, floor: u32) {
        let slack = self.limit.saturating_sub(1).saturating_sub(floor);
        self.margin = self.margin.min(slack as usize / 2);
    }

    /// The number of columns in reach.
    #[inline]
    pub fn width(&self) -> usize {
        self.x + self.margin + 1
    }

    /// The columns of diagonal `d` that are in reach. Once empty, they stay so.
    #[inline]
    pub fn columns(&self, d: usize) -> Range<usize> {
        d.saturating_sub(self.y + self.margin)..self.width().min(d + 1)
    }
}
