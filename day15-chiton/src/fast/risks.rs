//! The risks along a diagonal of the tiled map, as one run of bytes.

use common::Grid;
use common::simd::lanes::lane_numbers;
use common::simd::stripes::{Stripes, by_stripe};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::scan::raise;

/// The widest block at any level.
const PADDING: usize = 128;

/// The columns that are skewed at once.
const STRIP: usize = 16;

/// The scan, with column x moved down by x cells and wrapped, so that its rows are diagonals.
///
/// A cell that wrapped belongs to the tile above the rest of its row, so its risk is held lowered
/// by 1. Then one raise serves a whole row.
pub(super) struct SkewedScan {
    /// Doubled, row by row, with padding at the end for a vector to run into.
    risks: Vec<u8>,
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
        let mut stacked = vec![1; (STRIP + width + height) * width + STRIP];
        let (above, own) = stacked[STRIP * width..].split_at_mut(width * width);
        let rows_above = &scan.cells()[(height - width) * width..];
        above.iter_mut().zip(rows_above).for_each(|(above, &risk)| *above = raise(risk, 8));
        own[..width * height].copy_from_slice(scan.cells());

        let mut risks = vec![2; width * height + PADDING];
        let mut strip = vec![u8x16::splat(simd, 0); height + STRIP - 1];
        // The last strip goes first, since it runs over into the next row.
        for left in (0..width).step_by(STRIP).rev() {
            for (y, row) in strip.iter_mut().enumerate() {
                *row = u8x16::from_slice(
                    simd,
                    &stacked[(width - left + 1 + y) * width + left..][..STRIP],
                );
            }
            shear(simd, &mut strip);
            for (y, &row) in strip[..height].iter().enumerate() {
                (row + row).store_slice(&mut risks[y * width + left..][..STRIP]);
            }
        }
        Self { risks, width, height }
    }

    /// `tiles` scans side by side, each raised by 1 more than the one to its left.
    #[inline(always)]
    pub fn across<S: Simd>(&self, simd: S, tiles: usize) -> TileRow {
        let (width, height, lanes) = (self.width * tiles, self.height, S::u8s::LEN);
        let mut stripes = [(); 2].map(|()| vec![2; width.div_ceil(2) * height + PADDING]);
        for d in 0..height {
            // A block that overruns its tile, or its diagonal, is mended by the next.
            let (mut row, mut by) = (d, 0);
            for left in (0..tiles).map(|tile| d * width.next_multiple_of(2) + tile * self.width) {
                let blocks = self.risks[row * self.width..].chunks_exact(2 * lanes);
                for (column, block) in (left..left + self.width).step_by(2 * lanes).zip(blocks) {
                    let near = raised::<S, S::u8s>(simd, &block[..lanes], by);
                    let (first, second) =
                        near.deinterleave(raised::<S, S::u8s>(simd, &block[lanes..], by));
                    for (column, risks) in [(column, first), (column + 1, second)] {
                        risks.store_slice(&mut stripes[column % 2][column / 2..][..lanes]);
                    }
                }
                // The next tile is one further across, and maybe one further up.
                (row, by) = match row.checked_sub(self.width) {
                    Some(row) => (row, by + 1),
                    None => (row + height - self.width, by),
                };
            }
        }
        TileRow { stripes, width, height }
    }
}

/// Moves column x of a strip up by `STRIP - 1 - x` rows: by 1, 2, 4 and 8, as the bits of that say.
/// So whole rows move at once, in vectors.
#[inline(always)]
fn shear<S: Simd>(simd: S, strip: &mut [u8x16<S>]) {
    for distance in [1, 2, 4, 8] {
        let moves = (lane_numbers::<S, u8x16<S>>(simd) & distance as u8).simd_eq(0);
        for row in distance..strip.len() {
            strip[row - distance] = moves.select(strip[row], strip[row - distance]);
        }
    }
}

/// The top row of tiles, skewed and doubled. Every other row is this one, raised.
pub(super) struct TileRow {
    stripes: Stripes<Vec<u8>>,
    pub width: usize,
    pub height: usize,
}

impl TileRow {
    /// So many `blocks` of diagonal `d`, from an even `column` on, in stripes of `lanes`.
    #[inline(always)]
    pub fn diagonal(
        &self,
        d: usize,
        column: usize,
        blocks: usize,
        lanes: usize,
    ) -> impl Iterator<Item = (&[u8], &[u8])> {
        let start = d * self.width.div_ceil(2) + column / 2;
        let [even, odd] =
            by_stripe(|at| self.stripes[at][start..start + blocks * lanes].chunks_exact(lanes));
        even.zip(odd)
    }
}

/// [`raise`] for a vector's worth of doubled risks, by at most 9.
#[inline(always)]
pub(super) fn raised<S: Simd, V: SimdInt<S, Element: From<u8>>>(
    simd: S,
    risks: &[u8],
    by: u8,
) -> V {
    let [one, nine, by] = [2.into(), 18.into(), V::Element::from(2 * by)];
    // Counting from 0, taking off 9 where that is too much wraps to a huge number, and loses.
    let from_zero = V::from_fn(simd, |lane| risks[lane].into()) + by - one;
    from_zero.min(from_zero - nine) + one
}
