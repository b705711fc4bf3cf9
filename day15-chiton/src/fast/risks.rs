//! The risks along a diagonal of the tiled map, made from the scan in a few vector copies.

use std::ops::Range;

use common::Grid;
use common::lanes::{LANES, Lanes, columns_of};
use fearless_simd::prelude::*;

use super::kernel::{Block, NEVER};
use crate::scan::raise;

/// How many rows are skewed at a time, of which the first `LANES` only feed the others.
const BUFFER_ROWS: usize = 5 * LANES;

/// The scan, with column x moved down by x cells and wrapped, so that its rows are diagonals.
///
/// A cell that wrapped belongs to the tile above the rest of its row, so its risk is held lowered
/// by 1. Then one raise serves a whole row.
pub(super) struct SkewedScan {
    /// Row by row, with a block of padding at each end for loads to run into.
    risks: Vec<u16>,
    pub width: usize,
    pub height: usize,
}

impl SkewedScan {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, scan: &Grid<u8>) -> Self {
        // The puzzle is symmetric in x and y, and short diagonals keep the ring small.
        let mirrored = (scan.width() > scan.height()).then(|| scan.transposed());
        let scan = mirrored.as_ref().unwrap_or(scan);
        let (width, height) = (scan.width(), scan.height());

        // The scan, below `width` rows of the tile above it. Raising by 8 lowers by 1.
        let above = scan.cells()[(height - width) * width..].iter().map(|&risk| raise(risk, 8));
        let mut stacked = Vec::with_capacity((width + height) * width + LANES);
        stacked.extend(above);
        stacked.extend_from_slice(scan.cells());
        stacked.extend([0; LANES]);

        let mut risks = vec![0; width * height + 2 * LANES];
        let mut buffer = [Lanes::splat(simd, 0); BUFFER_ROWS];
        // From right to left, since a block that overruns its row spoils the start of the next.
        for left in (0..width).step_by(LANES).rev() {
            for top in (0..height).step_by(BUFFER_ROWS - LANES) {
                let rows = &mut buffer[..(height - top + LANES).min(BUFFER_ROWS)];
                for (y, row) in (top + width..).zip(rows.iter_mut()) {
                    let scanned =
                        &stacked[y.saturating_sub(left + LANES) * width + left..][..LANES];
                    *row = Lanes::from_fn(simd, |lane| scanned[lane].into());
                }
                skew(simd, rows);
                for (d, row) in (top..).zip(&rows[LANES..]) {
                    row.store_slice(&mut risks[LANES + d * width + left..][..LANES]);
                }
            }
        }
        Self { risks, width, height }
    }

    /// Writes the risks of diagonal `d`, which crosses the map in `columns`. In the blocks that it
    /// touches, lanes before those are left as they are, and lanes after become [`NEVER`].
    #[inline(always)]
    pub fn write_risks<S: Simd>(
        &self,
        simd: S,
        d: usize,
        columns: Range<usize>,
        blocks: &mut [Block<S>],
    ) {
        let lane = columns_of(simd, 0);
        // Sides fit 32 bits, where dividing is quicker.
        let divide = |a: usize, b: usize| (a as u32 / b as u32) as usize;
        let across = divide(columns.start, self.width);
        let mut left = across * self.width;
        let down = divide(d - left, self.height);
        let (mut row, mut by) = (d - left - down * self.height, across + down);

        // One run of blocks for each column of tiles.
        while left < columns.end {
            let (from, to) = (columns.start.max(left), columns.end.min(left + self.width));
            let run = &mut blocks[from / LANES..to.div_ceil(LANES)];
            let start = LANES + row * self.width + from / LANES * LANES - left;
            let earlier = run[0].risk;
            for (block, scanned) in run.iter_mut().zip(self.risks[start..].as_chunks().0) {
                block.risk = raise_lanes(Lanes::load_array_ref(simd, scanned), by as u16);
            }
            run[0].risk = lane.simd_lt((from % LANES) as u16).select(earlier, run[0].risk);

            // The next tile is one further across, and maybe one further up.
            left += self.width;
            (row, by) = match row.checked_sub(self.width) {
                Some(row) => (row, by + 1),
                None => (row + self.height - self.width, by),
            };
        }
        let (last, never) = (columns.end - 1, Lanes::splat(simd, NEVER));
        let risk = &mut blocks[last / LANES].risk;
        *risk = lane.simd_le((last % LANES) as u16).select(*risk, never);
    }
}

/// Moves lane x down by x rows, one bit of x at a time.
#[inline(always)]
fn skew<S: Simd>(simd: S, rows: &mut [Lanes<S>]) {
    for bit in 0..LANES.ilog2() {
        let moves = (columns_of(simd, 0) & (1 << bit)).simd_ne(0);
        for y in (1 << bit..rows.len()).rev() {
            rows[y] = moves.select(rows[y - (1 << bit)], rows[y]);
        }
    }
}

/// [`raise`] in every lane.
#[inline(always)]
fn raise_lanes<S: Simd>(risks: Lanes<S>, by: u16) -> Lanes<S> {
    // Counting from 0, taking off 9 where that is too much wraps to a huge number, and loses.
    let from_zero = risks + by.wrapping_sub(1);
    from_zero.min(from_zero - 9) + 1
}
