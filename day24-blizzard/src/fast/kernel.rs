//! The set of all cells that the expedition could be in, from one minute to the next.

use std::ops::Range;

use common::simd::lanes::{any, from_left};
use fearless_simd::prelude::*;

use super::expedition::{Expedition, Snapshot};
use super::planes::{Cell, Vector, Word};
use super::weather::{Clear, Weather};

/// One minute in one band: every move, the wait and the `inflow`, less the cells that are not
/// clear. `cells` ends in an empty vector, which the others lack.
#[inline(always)]
fn advance<S: Simd, W: Word>(
    cells: &mut [Vector<S, W>],
    inflow: &[Vector<S, W>],
    clear: Clear<'_, S, W>,
) {
    let Some((mut slot, rest)) = cells.split_first_mut() else { return };
    let (simd, lanes) = (slot.token(), Vector::<S, W>::LEN);
    let masks = clear
        .of_right
        .chunks_exact(lanes)
        .zip(clear.of_left.chunks_exact(lanes))
        .zip(clear.of_vertical);

    let (mut before, mut here) = (Vector::<S, W>::splat(simd, W::default()), *slot);
    for ((next_slot, &inflow), ((right, left), &vertical)) in rest.iter_mut().zip(inflow).zip(masks)
    {
        let after = *next_slot;
        let moved = here << 1 | here >> 1 | from_left(before, here) | here.slide::<1>(after);
        let clear = vertical
            & Vector::<S, W>::from_slice(simd, right)
            & Vector::<S, W>::from_slice(simd, left);
        *slot = (here | moved | inflow) & clear;
        (slot, before, here) = (next_slot, here, after);
    }
}

/// One cell, as a vector's index and a vector with only that cell's bit.
#[derive(Clone, Copy)]
struct Mark<V> {
    at: usize,
    bit: V,
}

pub(super) struct Kernel<'a, S: Simd, W: Word> {
    weather: &'a Weather<S, W>,
    minute: u64,
    /// Band by band, each a `row` long and ending in an empty vector.
    cells: Vec<Vector<S, W>>,
    row: usize,
    /// What enters each vector other than from its own band: from the gap, above and below.
    inflow: Vec<Vector<S, W>>,
    first: Mark<Vector<S, W>>,
    last: Mark<Vector<S, W>>,
    /// The vectors of a band that the expedition has reached, or may in the next minute.
    window: Range<usize>,
    /// A vector's first lane, and its last.
    edges: [Vector<S, W>; 2],
    empty: Vector<S, W>,
}

impl<'a, S: Simd, W: Word> Kernel<'a, S, W> {
    const LANES: usize = Vector::<S, W>::LEN;

    /// An expedition that waits in the gap beside `first`, to go to `last`.
    pub fn new(weather: &'a Weather<S, W>, first: Cell, last: Cell, minute: u64) -> Self {
        let row = weather.vectors + 1;
        let window = first.column / Self::LANES..first.column / Self::LANES + 1;
        let empty = Vector::<S, W>::splat(weather.simd, W::default());
        let only = |lane: usize, bits: W| {
            let mut vector = empty;
            vector[lane] = bits;
            vector
        };
        let mark = |cell: Cell| Mark {
            at: cell.row / W::BITS * row + cell.column / Self::LANES,
            bit: only(cell.column % Self::LANES, W::from(1) << (cell.row % W::BITS)),
        };
        let (first, last) = (mark(first), mark(last));
        let edges = [only(0, !W::default()), only(Self::LANES - 1, !W::default())];

        let cells = vec![empty; weather.bands * row];
        let mut inflow = cells.clone();
        inflow[first.at] = first.bit;
        Self { weather, minute, cells, row, inflow, first, last, window, edges, empty }
    }

    #[inline(always)]
    fn run_to_last(&mut self, until: u64) -> bool {
        while self.minute < until {
            if self.weather.bands > 1 {
                self.step_bands();
            } else {
                // A run watches only the ends of the window, so it must not pass over an arrival.
                let hides_last =
                    (self.window.start + 1..self.window.end - 1).contains(&self.last.at);
                self.run_window(if hides_last { self.minute + 1 } else { until });
            }
            if any(self.cells[self.last.at] & self.last.bit) {
                return true;
            }
            self.widen();
        }
        false
    }

    /// Runs the window until the last cell or an edge is reached, or a table runs out.
    #[inline(always)]
    fn run_window(&mut self, until: u64) {
        let (start, count) = (self.window.start, self.window.len());
        let left = self.watched(start, 0, start > 0);
        let right = self.watched(start + count - 1, 1, start + count < self.weather.vectors);
        let (inflow, mut minute) = (&self.inflow[start..][..count], self.minute);
        let cells = &mut self.cells[start..][..=count];
        for clear in self.weather.forecast(0, start, count, minute + 1) {
            advance(cells, inflow, clear);
            minute += 1;
            if any(cells[0] & left | cells[count - 1] & right) || minute == until {
                break;
            }
        }
        self.minute = minute;
    }

    /// The bits that end a run, in the vector at one `side` of the window.
    #[inline(always)]
    fn watched(&self, at: usize, side: usize, can_widen: bool) -> Vector<S, W> {
        let last = if at == self.last.at { self.last.bit } else { self.empty };
        if can_widen { last | self.edges[side] } else { last }
    }

    /// One minute of a valley whose columns take several words.
    #[inline(always)]
    fn step_bands(&mut self) {
        let (Range { start, end }, top_bit) = (self.window.clone(), W::BITS as u32 - 1);
        let window = |band: usize| band * self.row + start..band * self.row + end;
        for band in 0..self.weather.bands {
            let (has_above, has_below) = (band > 0, band + 1 < self.weather.bands);
            let above = &self.cells[window(band - usize::from(has_above))];
            let below = &self.cells[window(band + usize::from(has_below))];
            // At the top and the bottom, the band stands in for its missing neighbour, masked out.
            let [from_above, from_below] = [has_above, has_below].map(W::from);
            for ((inflow, &above), &below) in
                self.inflow[window(band)].iter_mut().zip(above).zip(below)
            {
                *inflow = above >> top_bit & from_above | (below & from_below) << top_bit;
            }
        }
        self.inflow[self.first.at] |= self.first.bit;

        self.minute += 1;
        let bands = self.cells.chunks_exact_mut(self.row).zip(self.inflow.chunks_exact(self.row));
        for (band, (cells, inflow)) in bands.enumerate() {
            if let Some(clear) = self.weather.forecast(band, start, end - start, self.minute).next()
            {
                advance(&mut cells[start..=end], &inflow[start..end], clear);
            }
        }
    }

    /// Takes in the next vector on any side where the expedition has reached the window's edge.
    #[inline(always)]
    fn widen(&mut self) {
        let Range { start, end } = self.window;
        let (mut left, mut right) = (self.empty, self.empty);
        for band in self.cells.chunks_exact(self.row) {
            left |= band[start] & self.edges[0];
            right |= band[end - 1] & self.edges[1];
        }
        let grows_left = start > 0 && any(left);
        let grows_right = end < self.weather.vectors && any(right);
        self.window = start - usize::from(grows_left)..end + usize::from(grows_right);
    }
}

impl<S: Simd, W: Word> Expedition<W> for Kernel<'_, S, W> {
    fn minute(&self) -> u64 {
        self.minute
    }

    fn arrives_by(&mut self, until: u64) -> bool {
        self.weather.simd.vectorize(
            #[inline(always)]
            || self.run_to_last(until),
        )
    }

    fn confine(&mut self, columns: Range<usize>) {
        let kept = columns.start / Self::LANES..columns.end.div_ceil(Self::LANES);
        for at in self.window.clone().filter(|at| !kept.contains(at)) {
            self.cells[at..].iter_mut().step_by(self.row).for_each(|cells| *cells = self.empty);
        }
        self.window = self.window.start.max(kept.start)..self.window.end.min(kept.end);
    }

    fn snapshot(&self) -> Snapshot<W> {
        let mut words = Vec::with_capacity(self.bytes() as usize / size_of::<W>());
        for band in self.cells.chunks_exact(self.row) {
            band[self.window.clone()].iter().for_each(|cells| words.extend(cells.as_slice()));
        }
        let columns = self.window.start * Self::LANES..self.window.end * Self::LANES;
        Snapshot { minute: self.minute, columns, words }
    }

    fn restore(&mut self, Snapshot { minute, columns, words }: &Snapshot<W>) {
        self.confine(0..0);
        (self.minute, self.window) =
            (*minute, columns.start / Self::LANES..columns.end / Self::LANES);
        let bands = self.cells.chunks_exact_mut(self.row);
        let vectors = bands.flat_map(|band| &mut band[self.window.clone()]);
        for (vector, words) in vectors.zip(words.chunks_exact(Self::LANES)) {
            vector.as_mut_slice().copy_from_slice(words);
        }
    }

    fn count(&self) -> u64 {
        let words = self.cells.iter().flat_map(|vector| vector.as_slice());
        words.map(|&word| u64::from(word.into().count_ones())).sum()
    }

    fn bytes(&self) -> u64 {
        (self.window.len() * self.weather.bands * size_of::<Vector<S, W>>()) as u64
    }
}
