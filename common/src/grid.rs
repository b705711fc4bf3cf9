//! Points and rectangles of cells.

use std::fmt;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// A cell's position, or a move: x grows to the right and y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The top left cell, or a move to nowhere.
    pub const ORIGIN: Self = Self::new(0, 0);
    /// One cell to the right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One cell down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One cell to the left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// One cell up.
    pub const UP: Self = Self::new(0, -1);
    /// The four moves.
    pub const MOVES: [Self; 4] = [Self::RIGHT, Self::DOWN, Self::LEFT, Self::UP];

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The fewest moves to `other`, with nothing in the way.
    #[inline]
    pub fn distance(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)) + u64::from(self.y.abs_diff(other.y))
    }

    /// Whether this lies in the rectangle from the origin to `corner`, both included.
    #[inline]
    pub fn is_within(self, corner: Self) -> bool {
        (0..=corner.x).contains(&self.x) && (0..=corner.y).contains(&self.y)
    }

    /// Every point from the origin to `corner`, row by row.
    pub fn up_to(corner: Self) -> impl Iterator<Item = Self> + Clone {
        (0..=corner.y).flat_map(move |y| (0..=corner.x).map(move |x| Self::new(x, y)))
    }

    /// The cells that a move from here to `to` passes, ending with `to`. A move that is not along a
    /// row or a column passes no others.
    pub fn line_to(self, to: Self) -> impl Iterator<Item = Self> + Clone {
        let step = Self::new((to.x - self.x).signum(), (to.y - self.y).signum());
        let between = if step.x == 0 || step.y == 0 { self.distance(to) as i32 } else { 0 };
        (1..between).map(move |steps| self + step * steps).chain([to])
    }

    /// The greater x and the greater y of two points.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// A rectangle of at least one cell, row by row. Like a slice, it panics if indexed outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid of `cells`, or `None` unless they fill one or more rows of `width`.
    pub fn new(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width)?;
        (height > 0 && width * height == cells.len()).then_some(Self { width, height, cells })
    }

    /// A grid from the origin to `corner`, with `value` in every cell.
    pub fn filled(corner: Point, value: T) -> Self {
        let corner = corner.max(Point::ORIGIN);
        let (width, height) = (corner.x as usize + 1, corner.y as usize + 1);
        Self { width, height, cells: vec![value; width * height] }
    }

    /// A grid from the origin to `corner`, with what `value` gives for each cell, row by row.
    pub fn from_fn(corner: Point, value: impl FnMut(Point) -> T) -> Self {
        let corner = corner.max(Point::ORIGIN);
        let (width, height) = (corner.x as usize + 1, corner.y as usize + 1);
        Self { width, height, cells: Point::up_to(corner).map(value).collect() }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The bottom right cell.
    #[inline]
    pub fn corner(&self) -> Point {
        Point::new(self.width as i32 - 1, self.height as i32 - 1)
    }

    /// The cell at `point`, if the grid has one.
    #[inline]
    pub fn get(&self, point: Point) -> Option<T> {
        point.is_within(self.corner()).then(|| self[point])
    }

    /// Every cell's position, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        Point::up_to(self.corner())
    }

    /// The first cell that holds `value`, row by row.
    pub fn find(&self, value: T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.points().find(|&point| self[point] == value)
    }

    /// The cells that share a side with `point`, each with its value.
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = (Point, T)> {
        let around = Point::MOVES.into_iter().map(move |step| point + step);
        around.filter_map(|to| Some((to, self.get(to)?)))
    }

    /// Where a `point` of the grid is among its [`cells`](Self::cells).
    #[inline]
    pub fn index_of(&self, point: Point) -> usize {
        point.y as usize * self.width + point.x as usize
    }

    /// A grid of this size, with what `change` makes of each cell.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// All cells, row by row.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.width)
    }

    /// The grid with x and y swapped.
    pub fn transposed(&self) -> Self {
        let column = |x| self.rows().map(move |row| row[x]);
        let cells = (0..self.width).flat_map(column).collect();
        Self { width: self.height, height: self.width, cells }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[point.y as usize * self.width..][..self.width][point.x as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[point.y as usize * self.width..][..self.width][point.x as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_rows_make_a_grid() {
        assert_eq!(Grid::new(0, vec![1]), None);
        assert_eq!(Grid::<u8>::new(2, vec![]), None);
        assert_eq!(Grid::new(2, vec![1, 2, 3]), None);
    }

    #[test]
    fn transposing_swaps_x_and_y() {
        let grid = Grid::new(3, vec![1, 2, 3, 4, 5, 6]).unwrap().transposed();
        assert_eq!(grid.cells(), [1, 4, 2, 5, 3, 6]);
        assert_eq!(grid.get(Point::new(1, 2)), Some(6));
        assert_eq!(grid.get(Point::new(2, 1)), None);
    }
}
