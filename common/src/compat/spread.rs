//! A search's progress, cut into frames. A `Film` does that too, and knows the open set.

use crate::scene::{Ink, Key, Look, Moment};
use crate::{Grid, Point};

/// The frames in which the search spreads, and those in which the route is then drawn.
const SEARCH_FRAMES: usize = 90;
const ROUTE_FRAMES: usize = 30;
const NEVER: u8 = u8::MAX;

/// The frame in which a search first expanded each cell.
#[derive(Clone, Debug)]
pub struct Spread {
    first_seen: Grid<u8>,
    expanded: usize,
}

impl Spread {
    /// The legend's entries for a search.
    pub const KEYS: [Key; 2] = [
        Key::new(Look::new(Ink::Searched(5), ' '), "searched"),
        Key::new(Look::new(Ink::Frontier, ' '), "frontier"),
    ];

    /// The length of the animation.
    pub const FRAMES: usize = SEARCH_FRAMES + ROUTE_FRAMES;

    /// From the cells that a search expanded, in order, on a map that ends at `corner`.
    pub fn new(corner: Point, expanded: &[Point]) -> Self {
        let mut first_seen = Grid::filled(corner, NEVER);
        for (index, &point) in expanded.iter().enumerate() {
            if first_seen.get(point) == Some(NEVER) {
                first_seen[point] =
                    (index as u64 * SEARCH_FRAMES as u64 / expanded.len() as u64) as u8;
            }
        }
        Self { first_seen, expanded: expanded.len() }
    }

    /// The ink for a cell of the map in this `shade`.
    pub fn ink(&self, moment: Moment, point: Point, shade: u8) -> Ink {
        let seen = self.first_seen.get(point).filter(|&seen| seen != NEVER).map(usize::from);
        match (moment, seen) {
            (Moment::Frame(frame), Some(seen)) if seen == frame => Ink::Frontier,
            (Moment::Frame(frame), Some(seen)) if seen < frame => Ink::Searched(shade),
            _ => Ink::Ground(shade),
        }
    }

    /// A caption, for as long as the search is spreading.
    pub fn caption(&self, moment: Moment, algorithm: &str) -> Option<String> {
        let Moment::Frame(frame @ ..SEARCH_FRAMES) = moment else { return None };
        let so_far = self.expanded as u64 * (frame as u64 + 1) / SEARCH_FRAMES as u64;
        Some(format!("{algorithm} has expanded {so_far} states"))
    }

    /// The part of `route` that is drawn by now.
    pub fn drawn<T>(moment: Moment, route: &[T]) -> &[T] {
        let Moment::Frame(frame @ ..Self::FRAMES) = moment else { return route };
        &route[..route.len() * (frame + 1).saturating_sub(SEARCH_FRAMES) / ROUTE_FRAMES]
    }
}
