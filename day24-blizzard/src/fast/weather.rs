//! The cells that are clear of blizzards, as bits, laid out so that no minute has to be simulated.

use std::mem;

use common::{Grid, Point};
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::Valley;

/// Some rows of one column, with the topmost in the lowest bit. A column that is taller than a
/// word is cut into *bands*.
pub(super) trait Word:
    SimdIntElement + From<u8> + Into<u64> + Send + Sync + 'static
{
}
impl<W: SimdIntElement + From<u8> + Into<u64> + Send + Sync + 'static> Word for W {}

/// Neighbouring columns of one band.
pub(super) type Vector<S, W> = <W as SimdIntElement>::Native<S>;

/// A cell inside the valley, after any mirroring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    pub fn new(cell: Point, is_mirrored: bool) -> Self {
        let (x, y) = (cell.x as usize - 1, cell.y as usize - 1);
        if is_mirrored { Self { column: y, row: x } } else { Self { column: x, row: y } }
    }
}

/// One minute's masks for some columns of a band. A cell is clear if it is set in all three.
pub(super) struct Clear<'a, S: Simd, W: Word> {
    pub of_right: &'a [W],
    pub of_left: &'a [W],
    pub of_vertical: &'a [Vector<S, W>],
}

pub(super) struct Weather<S: Simd, W: Word> {
    pub simd: S,
    width: usize,
    height: usize,
    pub bands: usize,
    /// The number of vectors in a band.
    pub vectors: usize,
    /// A tall valley is mirrored along its diagonal, so that columns are the short side.
    pub is_mirrored: bool,
    /// For each band, the cells with no `>` at minute 0, twice over. Any minute is a window on it.
    no_right: Vec<W>,
    /// The same for `<`.
    no_left: Vec<W>,
    /// For each minute modulo the height, and each band, the cells with no `v` or `^`. Lanes and
    /// bits outside the valley are never set, which keeps the expedition within the walls.
    no_vertical: Vec<Vector<S, W>>,
}

impl<S: Simd, W: Word> Weather<S, W> {
    pub const LANES: usize = Vector::<S, W>::LEN;

    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let is_mirrored = valley.inside.height() > valley.inside.width();
        let mirrored = is_mirrored.then(|| valley.inside.transposed());
        let inside = mirrored.as_ref().unwrap_or(&valley.inside);
        let (width, height) = (inside.width(), inside.height());
        let mut weather = Self {
            simd,
            width,
            height,
            bands: height.div_ceil(W::BITS),
            vectors: width.div_ceil(Self::LANES),
            is_mirrored,
            no_right: Vec::new(),
            no_left: Vec::new(),
            no_vertical: Vec::new(),
        };

        let mut planes = weather.planes(inside, if is_mirrored { *b"v^><" } else { *b"><v^" });
        let size = weather.bands * weather.vectors;
        let (horizontal, vertical) = planes.split_at_mut(2 * size);
        weather.no_right = weather.doubled(&horizontal[..size]);
        weather.no_left = weather.doubled(&horizontal[size..]);
        weather.no_vertical = weather.rotations(vertical, horizontal);
        weather
    }

    /// Where a cell of the valley is held.
    pub fn locate(&self, cell: Point) -> Cell {
        Cell::new(cell, self.is_mirrored)
    }

    /// The masks for `count` vectors of a band, from `minute` until a table runs out, which is
    /// after one minute at least.
    #[inline(always)]
    pub fn forecast(
        &self,
        band: usize,
        start: usize,
        count: usize,
        minute: u64,
    ) -> impl Iterator<Item = Clear<'_, S, W>> {
        let (across, down) =
            ((minute % self.width as u64) as usize, (minute % self.height as u64) as usize);
        let first = band * (self.width + self.vectors * Self::LANES) + start * Self::LANES;
        let (length, size) = (count * Self::LANES, self.bands * self.vectors);

        let right =
            self.no_right[first..first + self.width - across + length].windows(length).rev();
        let left = self.no_left[first + across..first + self.width + length].windows(length);
        let vertical = self.no_vertical[down * size..].chunks_exact(size);
        right.zip(left).zip(vertical).map(move |((of_right, of_left), all)| Clear {
            of_right,
            of_left,
            of_vertical: &all[band * self.vectors + start..][..count],
        })
    }

    /// For each of `symbols` and each band, the cells that do not hold it at minute 0.
    #[inline(always)]
    fn planes(&self, inside: &Grid<u8>, symbols: [u8; 4]) -> Vec<Vector<S, W>> {
        let (simd, chunk) = (self.simd, u8x64::<S>::LEN);
        let cells = [inside.cells(), &[0; 64]].concat();
        let mut planes =
            vec![Vector::<S, W>::splat(simd, W::default()); 4 * self.bands * self.vectors];

        // Eight rows are gathered in bytes before they are widened: a vector takes more of those.
        for top in (0..self.height).step_by(8) {
            for left in (0..self.width).step_by(chunk) {
                let zero = u8x64::splat(simd, 0);
                let is_inside = u8x64::from_fn(simd, |lane| lane as u8)
                    .simd_lt((self.width - left).min(chunk) as u8);
                let (mut gathered, mut bit) = ([zero; 4], is_inside.select(zero + 1, zero));
                for y in top..self.height.min(top + 8) {
                    let row = u8x64::from_slice(simd, &cells[y * self.width + left..][..chunk]);
                    for (bytes, symbol) in gathered.iter_mut().zip(symbols) {
                        *bytes |= row.simd_eq(symbol).select(zero, bit);
                    }
                    bit += bit;
                }
                for (plane, bytes) in gathered.iter().enumerate() {
                    let band = &mut planes[(plane * self.bands + top / W::BITS) * self.vectors..]
                        [..self.vectors];
                    for (words, bytes) in
                        band[left / Self::LANES..].iter_mut().zip(bytes.chunks_exact(Self::LANES))
                    {
                        *words |= Vector::<S, W>::from_fn(simd, |lane| bytes[lane].into())
                            << (top % W::BITS) as u32;
                    }
                }
            }
        }
        planes
    }

    /// Each band of a plane twice in a row, with no padding between the two.
    #[inline(always)]
    fn doubled(&self, plane: &[Vector<S, W>]) -> Vec<W> {
        let length = self.width + self.vectors * Self::LANES;
        let mut doubled = vec![W::default(); self.bands * length];
        for (band, words) in plane.chunks_exact(self.vectors).zip(doubled.chunks_exact_mut(length))
        {
            for copy in [0, self.width] {
                for (vector, words) in band.iter().zip(words[copy..].chunks_exact_mut(Self::LANES))
                {
                    vector.store_slice(words);
                }
            }
        }
        doubled
    }

    /// Rotates the planes of `v` and `^`, which are both in `now`, through every minute.
    #[inline(always)]
    fn rotations<'a>(
        &self,
        mut now: &'a mut [Vector<S, W>],
        mut next: &'a mut [Vector<S, W>],
    ) -> Vec<Vector<S, W>> {
        let (count, size) = (self.vectors, self.bands * self.vectors);
        let (top_bit, last_row) = (W::BITS as u32 - 1, ((self.height - 1) % W::BITS) as u32);
        let mut table = Vec::with_capacity(self.height * size);
        for _ in 0..self.height {
            let ((down, up), (next_down, next_up)) = (now.split_at(size), next.split_at_mut(size));
            table.extend(down.iter().zip(up).map(
                #[inline(always)]
                |(&down, &up)| down & up,
            ));
            for own in (0..size).step_by(count) {
                let (above, from_bit) =
                    if own == 0 { (size - count, last_row) } else { (own - count, top_bit) };
                let (below, to_bit) =
                    if own + count == size { (0, last_row) } else { (own + count, top_bit) };
                let (next_down, next_up) =
                    (&mut next_down[own..][..count], &mut next_up[own..][..count]);
                let [down, above, up, below] = [
                    &down[own..][..count],
                    &down[above..][..count],
                    &up[own..][..count],
                    &up[below..][..count],
                ];
                for at in 0..count {
                    next_down[at] = down[at] << 1 | above[at] >> from_bit & W::from(1);
                    next_up[at] = up[at] >> 1 | (below[at] & W::from(1)) << to_bit;
                }
            }
            mem::swap(&mut now, &mut next);
        }
        table
    }
}
