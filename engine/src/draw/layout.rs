//! Fitting a map into a window: by shrinking it, and by folding a long one into strips.
//!
//! A *tile* is what is drawn as one character or one square. It covers one cell or several.

use common::Point;

/// A horizontal and a vertical amount: a size as `[width, height]`, or a position as `[x, y]`.
pub type Extent = [usize; 2];

/// How a map is fitted into a window. A *tile* is what is drawn as one character or one square, and
/// covers one map cell or several. A long map is *folded*: cut into strips that stand side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    corner: Point,
    /// How many map cells one drawn character or square covers, across and down.
    shrink: Extent,
    /// The whole map's width and height in drawn characters or squares, before any cutting up.
    tiles: Extent,
    /// The width and height, in characters or squares, of each strip that a long map is cut into.
    strip: Extent,
    strips: usize,
    /// The axis along which a long map is cut into strips: 0 for x, or 1 for y. The strips are laid
    /// next to each other along the other axis.
    cut: usize,
    /// The width of the gap between two strips of the map, in tiles.
    gutter: usize,
}

impl Layout {
    /// Lays out the map whose bottom right cell is `corner`, so that each tile (a character or a
    /// square) covers `shrink` cells across and down. A long map is cut into strips, `gutter` tiles
    /// apart. `None` if the result does not fit in `room`, a width and height in tiles.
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

    /// The layout that fits a map into `room` tiles (characters or squares) with the least
    /// shrinking. `corner` is the map's bottom right cell, `gutter` is the gap between strips if
    /// the map is cut into any, and a tile is drawn `aspect` times as tall as it is wide.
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

    /// The number of map cells that one tile (a character or a square) covers: 1 unless shrunk.
    pub fn cells_to_a_tile(&self) -> usize {
        self.shrink[0] * self.shrink[1]
    }

    pub fn is_shrunk(&self) -> bool {
        self.cells_to_a_tile() > 1
    }

    /// Whether the map is drawn as it is: neither shrunk nor cut into strips.
    pub fn is_whole(&self) -> bool {
        !self.is_shrunk() && self.strips == 1
    }

    /// The drawn map's width and height in characters or squares, with any gaps between its strips.
    pub fn size(&self) -> Extent {
        let mut size = self.strip;
        size[1 - self.cut] = self.strips * (size[1 - self.cut] + self.gutter) - self.gutter;
        size
    }

    /// Where a map `cell` is drawn: the index of the strip of the map that holds it, and the
    /// `[x, y]` of its tile in the whole layout.
    pub fn place(&self, cell: Point) -> (usize, Extent) {
        let mut at = [cell.x as usize / self.shrink[0], cell.y as usize / self.shrink[1]];
        let strip = at[self.cut] / self.strip[self.cut];
        at[self.cut] %= self.strip[self.cut];
        at[1 - self.cut] += strip * (self.strip[1 - self.cut] + self.gutter);
        (strip, at)
    }

    /// For every tile, the one map cell that is drawn for all the cells that the tile covers. That
    /// is the top left one, but along the right and bottom edges it is a cell of the map's last
    /// column or row, so that a wall there is not lost.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let Self { tiles, shrink, corner, .. } = *self;
        let along = move |axis: usize, last: i32| {
            (0..tiles[axis] - 1).map(move |tile| (tile * shrink[axis]) as i32).chain([last])
        };
        along(1, corner.y).flat_map(move |y| along(0, corner.x).map(move |x| Point::new(x, y)))
    }

    /// A note on how to read a map that is shrunk or cut into strips, such as "A pixel covers 2x2
    /// cells.", or `None` if it is neither. `tile` is the word to use: "pixel" or "character".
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
