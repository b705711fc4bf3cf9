//! The user's table laid over ours, to find the cell in which it first goes wrong.

use common::{Grid, Point};
use mistakes::values::{NO_VALUE, Table};

use super::theirs::NONE;
use crate::printed;

pub(super) struct Overlay<'a> {
    table: &'a Table,
    ours: &'a Grid<u32>,
    theirs: &'a Grid<i64>,
    /// Where their first cell lies in our table.
    origin: Point,
    is_of_symbols: bool,
    /// Our largest value.
    largest: u32,
    /// Small negative numbers other than -1 are no placeholders, and beside them nor is -1.
    has_negatives: bool,
}

impl<'a> Overlay<'a> {
    pub fn new(
        table: &'a Table,
        ours: &'a Grid<u32>,
        theirs: &'a Grid<i64>,
        origin: Point,
        is_of_symbols: bool,
    ) -> Self {
        let largest = ours.cells().iter().filter(|&&it| it != NO_VALUE).max().copied().unwrap_or(0);
        let has_negatives = theirs.cells().iter().any(|&it| it < -1 && !is_huge(it, largest));
        Self { table, ours, theirs, origin, is_of_symbols, largest, has_negatives }
    }

    /// The wrong cell that says most about the cause.
    pub fn first_wrong(&self) -> Option<Point> {
        let (ours, is_of_costs) = (self.ours, self.table.is_of_costs);
        // A wrong value says more than a missing one: a search that stops at its goal leaves many.
        let mut cell = self.wrong().min_by_key(|&cell| {
            let theirs = self.theirs_at(cell);
            (theirs == NONE, if is_of_costs { theirs.abs().min(ours[cell].into()) } else { 0 })
        })?;
        // But a cost may be too high because a cell on the way to it was never reached.
        while is_of_costs && self.theirs_at(cell) > i64::from(ours[cell]) {
            let around = Point::MOVES.into_iter().map(|step| cell + step);
            let cheaper = around.filter(|&it| ours.get(it).is_some_and(|cost| cost < ours[cell]));
            match cheaper.min_by_key(|&it| ours[it]) {
                Some(source) if self.theirs_at(source) == NONE => cell = source,
                _ => break,
            }
        }
        Some(cell)
    }

    /// Whether theirs is a table of costs, in which every value that is there is right.
    pub fn only_lacks(&self) -> bool {
        self.table.is_of_costs && self.wrong().all(|it| self.theirs_at(it) == NONE)
    }

    /// Whether theirs would agree with its rows and columns swapped.
    pub fn is_mirrored(&self) -> bool {
        Point::up_to(self.ours.corner()).all(|it| {
            self.theirs
                .get(Point::new(it.y, it.x))
                .is_none_or(|value| value == i64::from(self.ours[it]))
        })
    }

    /// Our value in `cell`, as it is printed.
    pub fn shown(&self, cell: Point) -> String {
        match self.ours[cell] {
            NO_VALUE => "-".to_owned(),
            value if self.is_of_symbols => char::from(value as u8).to_string(),
            value => value.to_string(),
        }
    }

    fn wrong(&self) -> impl Iterator<Item = Point> {
        Point::up_to(self.ours.corner()).filter(|&cell| match self.theirs_at(cell) {
            theirs if self.is_of_symbols && theirs != NONE => {
                !(self.table.is_same)(self.ours[cell] as u8, theirs as u8)
            }
            theirs => theirs != i64::from(self.ours[cell]),
        })
    }

    fn theirs_at(&self, cell: Point) -> i64 {
        let (origin, corner) = (self.origin, self.ours.corner());
        let is_a_wall_left_out = (origin.x == 1 && [0, corner.x].contains(&cell.x))
            || (origin.y == 1 && [0, corner.y].contains(&cell.y));
        match self.theirs.get(cell - origin) {
            None if is_a_wall_left_out => self.ours[cell].into(),
            Some(it) if !is_huge(it, self.largest) && (it != -1 || self.has_negatives) => it,
            _ => NONE,
        }
    }
}

fn is_huge(value: i64, largest: u32) -> bool {
    printed::is_a_placeholder(i128::from(value).abs(), largest.into())
}
