//! The cells that are clear of blizzards, as bits, laid out so that no minute has to be simulated.

use std::mem;

use fearless_simd::prelude::*;

use super::planes::{Planes, Vector, Word, load};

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
    pub fn new(planes: &Planes<S, W>) -> Self {
        let &Planes { simd, width, height, bands, vectors, .. } = planes;
        let (no_right, no_left, no_vertical) = Default::default();
        let mut weather =
            Self { simd, width, height, bands, vectors, no_right, no_left, no_vertical };
        let [right, left, down, up] = planes.clear();
        weather.no_right = weather.doubled(right);
        weather.no_left = weather.doubled(left);
        let vertical = down.chunks_exact(Self::LANES).chain(up.chunks_exact(Self::LANES));
        weather.no_vertical = weather.rotations(vertical.map(|it| load(simd, it, 0)).collect());
        weather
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

    /// Each band of a plane twice in a row, with no padding between the two.
    fn doubled(&self, plane: &[W]) -> Vec<W> {
        let bands = plane.chunks_exact(self.vectors * Self::LANES);
        bands.flat_map(|band| [&band[..self.width], band]).collect::<Vec<_>>().concat()
    }

    /// Rotates the planes of `v` and `^`, which are both in `now`, through every minute.
    #[inline(always)]
    fn rotations(&self, mut now: Vec<Vector<S, W>>) -> Vec<Vector<S, W>> {
        let mut next = now.clone();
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
