//! The blizzards at minute 0, as bits. A lane is a column, and a bit is a row.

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

pub(super) struct Planes<S: Simd, W: Word> {
    pub simd: S,
    pub width: usize,
    pub height: usize,
    pub bands: usize,
    /// The number of vectors in a band.
    pub vectors: usize,
    /// A tall valley is mirrored along its diagonal, so that columns are the short side.
    pub is_mirrored: bool,
    clear: Vec<W>,
}

impl<S: Simd, W: Word> Planes<S, W> {
    const LANES: usize = Vector::<S, W>::LEN;

    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let is_mirrored = valley.inside.height() > valley.inside.width();
        let mirrored = is_mirrored.then(|| valley.inside.transposed());
        let inside = mirrored.as_ref().unwrap_or(&valley.inside);
        let (width, height) = (inside.width(), inside.height());
        let (bands, vectors) = (height.div_ceil(W::BITS), width.div_ceil(Self::LANES));
        let clear = vec![W::default(); 4 * bands * vectors * Self::LANES];
        let mut planes = Self { simd, width, height, bands, vectors, is_mirrored, clear };
        planes.read(inside, if is_mirrored { *b"v^><" } else { *b"><v^" });
        planes
    }

    /// For `>`, `<`, `v` and `^`, band by band, the cells that do not hold it. Lanes and bits
    /// outside the valley are never set.
    #[inline(always)]
    pub fn clear(&self) -> [&[W]; 4] {
        let size = self.clear.len() / 4;
        std::array::from_fn(|plane| &self.clear[plane * size..][..size])
    }

    #[inline(always)]
    fn read(&mut self, inside: &Grid<u8>, symbols: [u8; 4]) {
        let (simd, chunk) = (self.simd, u8x64::<S>::LEN);
        let cells = [inside.cells(), &[0; 64]].concat();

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
                    let length = self.vectors * Self::LANES;
                    let band =
                        &mut self.clear[(plane * self.bands + top / W::BITS) * length..][..length];
                    let vectors = band[left..].chunks_exact_mut(Self::LANES);
                    for (words, bytes) in vectors.zip(bytes.chunks_exact(Self::LANES)) {
                        let rows = Vector::<S, W>::from_fn(simd, |lane| bytes[lane].into());
                        (load(simd, words, 0) | rows << (top % W::BITS) as u32).store_slice(words);
                    }
                }
            }
        }
    }
}

/// Vector number `at` of `words`.
#[inline(always)]
pub(super) fn load<S: Simd, W: Word>(simd: S, words: &[W], at: usize) -> Vector<S, W> {
    let lanes = Vector::<S, W>::LEN;
    Vector::<S, W>::from_slice(simd, &words[at * lanes..][..lanes])
}
