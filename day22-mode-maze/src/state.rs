//! A region, and the tool in hand there.

use std::fmt;

use common::Point;

use crate::cave::Tool;

/// Packed into one word, which `pathfinding` hashes and compares faster than three fields.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State(u64);

impl State {
    /// `region` has no negative coordinate, so each takes 31 bits.
    #[inline]
    pub const fn new(region: Point, tool: Tool) -> Self {
        Self((region.y as u64) << 33 | (region.x as u64) << 2 | tool as u64)
    }

    /// The region.
    #[inline]
    pub fn region(self) -> Point {
        Point::new((self.0 >> 2) as i32 & i32::MAX, (self.0 >> 33) as i32)
    }

    /// The tool in hand.
    #[inline]
    pub fn tool(self) -> Tool {
        match self.0 & 3 {
            0 => Tool::Neither,
            1 => Tool::Torch,
            _ => Tool::Gear,
        }
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {}", self.region(), self.tool().name())
    }
}
