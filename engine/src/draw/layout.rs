//! Fitting a map into a window: by shrinking it, and by folding a long one into strips.
//!
//! A *tile* is what is drawn as one character or one square. It covers one cell or several.

use common::Point;

/// A width and a height.
pub type Extent = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    corner: Point,
    /// The cells that a tile covers.
    shrink: Extent,
    /// The whole map, in tiles.
    tiles: Extent,
    /// One strip, in tiles.
    strip: Extent,
    strips: usize,
    /// The axis that is cut into strips. They stand side by side along the other.
    cut: usize,
    /// The tiles between two strips.
    gutter: usize,
}

impl Layout {
    /// The layout with this `shrink`, if it fits in `room` tiles.
    pub fn fit(corner: Point, shrink: Extent, room: Extent, gutter: usize) -> Option<Self> {
        let cells = [corner.x as usize + 1, corner.y as usize + 1];
        let tiles = [0, 1].map(|axis| cells[axis].div_ceil(shrink[axis]));
        let cut = usize::from(cells[1] >= cells[0]);
        // Folding makes a map harder to read, so it is only for those that are truly long.
        let is_long = cells[cut] > [8, 3][cut] * cells[1 - cut];
        let strips = if is_long { tiles[cut].div_ceil(room[cut].max(1)) } else { 1 };

        let mut strip = tiles;
        strip[cut] = tiles[cut].div_ceil(strips);
        let layout = Self { corner, shrink, tiles, strip, strips, cut, gutter };
        let size = layout.size();
        (size[0] <= room[0].max(1) && size[1] <= room[1].max(1)).then_some(layout)
    }

    /// The layout that shrinks least, where a tile is drawn `aspect` times as tall as it is wide.
    pub fn shrunk(corner: Point, room: Extent, gutter: usize, aspect: usize) -> Self {
        let mut down: usize = 1;
        loop {
            let across = down.div_ceil(aspect);
            if let Some(layout) = Self::fit(corner, [across, down], room, gutter) {
                // Rows to spare are better spent on detail than on true proportions.
                let taller =
                    (across..down).find_map(|down| Self::fit(corner, [across, down], room, gutter));
                return taller.unwrap_or(layout);
            }
            down += 1 + down / 32;
        }
    }

    /// The cells that a tile covers.
    pub fn cells_to_a_tile(&self) -> usize {
        self.shrink[0] * self.shrink[1]
    }

    pub fn is_shrunk(&self) -> bool {
        self.cells_to_a_tile() > 1
    }

    /// Neither shrunk nor folded.
    pub fn is_whole(&self) -> bool {
        !self.is_shrunk() && self.strips == 1
    }

    /// The tiles taken up, gutters included.
    pub fn size(&self) -> Extent {
        let mut size = self.strip;
        size[1 - self.cut] = self.strips * (size[1 - self.cut] + self.gutter) - self.gutter;
        size
    }

    /// The strip that a cell is in, and where its tile is drawn.
    pub fn place(&self, cell: Point) -> (usize, Extent) {
        let mut at = [cell.x as usize / self.shrink[0], cell.y as usize / self.shrink[1]];
        let strip = at[self.cut] / self.strip[self.cut];
        at[self.cut] %= self.strip[self.cut];
        at[1 - self.cut] += strip * (self.strip[1 - self.cut] + self.gutter);
        (strip, at)
    }

    /// For every tile, the cell that stands for it: its first, but at the far edges its last, so
    /// that a wall there is not lost.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let Self { tiles, shrink, corner, .. } = *self;
        let along = move |axis: usize, last: i32| {
            (0..tiles[axis] - 1).map(move |tile| (tile * shrink[axis]) as i32).chain([last])
        };
        along(1, corner.y).flat_map(move |y| along(0, corner.x).map(move |x| Point::new(x, y)))
    }

    /// How to read the picture, if it is shrunk or folded; `tile` names a tile.
    pub fn describe(&self, tile: &str) -> Option<String> {
        let [across, down] = self.shrink;
        let shrunk = (across * down > 1).then(|| format!("A {tile} covers {across}x{down} cells."));
        let folded = (self.strips > 1).then(|| {
            let (length, unit) =
                (self.strip[self.cut] * self.shrink[self.cut], ["columns", "rows"][self.cut]);
            format!(
                "Read the strips {}, {length} {unit} each.",
                ["top to bottom", "left to right"][self.cut]
            )
        });
        [shrunk, folded].into_iter().flatten().reduce(|a, b| format!("{a} {b}"))
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    #[test]
    fn every_tile_gets_a_place_of_its_own_within_the_room() {
        let corners = [(0, 0), (499, 499), (60, 800), (800, 20), (4, 99_999), (121, 26)];
        for ((x, y), room) in iproduct!(corners, [[1, 1], [80, 20], [31, 57]]) {
            let layout = Layout::shrunk(Point::new(x, y), room, 2, 2);
            let places = layout.cells().map(|cell| layout.place(cell).1).collect_vec();
            assert!(places.iter().all_unique());
            assert!(places.iter().all(|at| at[0] < room[0] && at[1] < room[1]));
            assert!(places.contains(&layout.place(Point::new(x, y)).1));
        }
    }
}
