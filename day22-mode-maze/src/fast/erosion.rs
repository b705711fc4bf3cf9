//! The regions of one diagonal after another. A region depends only on the two to its left and
//! above it, which both lie on the diagonal before.

use std::ops::Range;
use std::slice::IterMut;

use common::simd::lanes::{from_left, lane_numbers, span};
use fearless_simd::prelude::*;

use crate::cave::{Cave, MODULUS, X_FACTOR, Y_FACTOR};

const M: u16 = MODULUS as u16;
/// `M * M_INVERSE` is 1, modulo 2¹⁶.
const M_INVERSE: u16 = M.wrapping_pow((1 << 15) - 1);

/// A cave, mirrored if need be so that x ≤ y: the lanes then run along its short side.
#[derive(Clone, Copy, Debug)]
pub(super) struct TallCave {
    pub x: usize,
    pub y: usize,
    base_level: u32,
    x_factor: u32,
    y_factor: u32,
}

impl TallCave {
    pub fn new(cave: &Cave) -> Self {
        let (x, y, base_level) =
            (cave.target.x as usize, cave.target.y as usize, cave.base_level());
        if x <= y {
            Self { x, y, base_level, x_factor: X_FACTOR, y_factor: Y_FACTOR }
        } else {
            Self { x: y, y: x, base_level, x_factor: Y_FACTOR, y_factor: X_FACTOR }
        }
    }

    /// The target's diagonal, which is also its distance from the mouth.
    pub fn diagonal(&self) -> usize {
        self.x + self.y
    }

    /// The minutes to the target, for a route that takes `delay` more than the distance.
    pub fn minutes(&self, delay: u32) -> u64 {
        self.diagonal() as u64 + u64::from(delay)
    }
}

/// Part 1: the sum of the kinds from the mouth to the target.
#[inline(always)]
pub(super) fn risk<S: Simd>(simd: S, cave: &TallCave) -> u64 {
    let mut erosion = Erosion::new(simd, cave, cave.x + 1);
    // A sum for each column, which has at most 20,001 regions, and so fits 16 bits.
    let zero = S::u16s::splat(simd, 0);
    let mut sums = vec![zero; erosion.levels.len()];
    for d in 0..=cave.diagonal() {
        let columns = d.saturating_sub(cave.y)..d.min(cave.x) + 1;
        let span = span(&columns, S::u16s::LEN);
        let mut diagonal = erosion.diagonal(d, span.clone());
        for at in span {
            // A column before the start wraps to a huge number.
            let is_inside =
                (columns_of(simd, at) - columns.start as u16).simd_lt(columns.len() as u16);
            sums[at] += is_inside.select(diagonal.next_kinds(), zero);
        }
    }
    sums.iter().flat_map(|sums| sums.as_slice()).map(|&sum| u64::from(sum)).sum()
}

/// The erosion levels of the next diagonal.
///
/// Vectors cannot divide, so a level e is held in Montgomery form, as -e · 2¹⁶ modulo `M`. In that
/// form a product modulo `M` takes only multiplications, and the minus sign spares the kinds a
/// step.
pub(super) struct Erosion<S: Simd> {
    simd: S,
    cave: TallCave,
    levels: Vec<S::u16s>,
    base: u16,
    x_axis: Axis,
    y_axis: Axis,
}

/// The levels along an axis, which rise by the same step each time.
struct Axis {
    level: u16,
    step: u16,
}

impl Axis {
    #[inline(always)]
    fn next(&mut self) -> u16 {
        let (level, sum) = (self.level, self.level + self.step);
        self.level = sum.min(sum.wrapping_sub(M));
        level
    }
}

fn to_form(level: u32) -> u16 {
    ((MODULUS - level % MODULUS) * ((1 << 16) % MODULUS) % MODULUS) as u16
}

impl<S: Simd> Erosion<S> {
    #[inline(always)]
    pub fn new(simd: S, cave: &TallCave, width: usize) -> Self {
        let levels = vec![S::u16s::splat(simd, 0); width.div_ceil(S::u16s::LEN)];
        let base = to_form(cave.base_level);
        let [x_axis, mut y_axis] = [cave.x_factor, cave.y_factor]
            .map(|factor| Axis { level: base, step: to_form(factor) });
        y_axis.next();
        Self { simd, cave: *cave, levels, base, x_axis, y_axis }
    }

    /// The next diagonal, `d`, to be read through all of `vectors`. They must hold each region
    /// of it on which a later one that matters depends.
    #[inline(always)]
    pub fn diagonal(&mut self, d: usize, vectors: Range<usize>) -> Diagonal<'_, S> {
        // Three regions follow other rules: one on each axis, and the target.
        if d < self.levels.len() * S::u16s::LEN {
            let on_x_axis = self.x_axis.next();
            self.set(d, on_x_axis);
        }
        if d == self.cave.diagonal() {
            self.set(self.cave.x, self.base);
        }
        let splat = |level| S::u16s::splat(self.simd, level);
        // With 0 to the left of the y axis, a level there is just what is added.
        let added =
            columns_of(self.simd, 0).simd_eq(0).select(splat(self.y_axis.next()), splat(self.base));
        Diagonal {
            before: splat(0),
            added,
            base: splat(self.base),
            levels: self.levels[vectors].iter_mut(),
        }
    }

    /// Blends a whole vector, since storing one lane would stall the next load of it.
    #[inline(always)]
    fn set(&mut self, x: usize, level: u16) {
        let levels = &mut self.levels[x / S::u16s::LEN];
        let is_x = columns_of(self.simd, x / S::u16s::LEN).simd_eq(x as u16);
        *levels = is_x.select(S::u16s::splat(self.simd, level), *levels);
    }
}

/// The column of each lane of vector number `at`.
#[inline(always)]
fn columns_of<S: Simd>(simd: S, at: usize) -> S::u16s {
    lane_numbers::<S, S::u16s>(simd) + (at * S::u16s::LEN) as u16
}

/// One diagonal, from left to right. What has been read is eroded into the diagonal after.
pub(super) struct Diagonal<'a, S: Simd> {
    levels: IterMut<'a, S::u16s>,
    before: S::u16s,
    added: S::u16s,
    base: S::u16s,
}

impl<S: Simd> Diagonal<'_, S> {
    /// The kinds of the next vector of regions.
    #[inline(always)]
    pub fn next_kinds(&mut self) -> S::u16s {
        let slot = self.levels.next().expect("no more are read than were asked for");
        let (above, simd) = (*slot, slot.token());
        let (left, splat) = (from_left(self.before, above), |value| S::u16s::splat(simd, value));

        // `multiple` has the same low half as the product of the neighbours, and is a multiple of
        // `M`. So their high halves differ by the product over 2¹⁶, modulo `M`.
        let quotient = above * M_INVERSE;
        let multiple = multiply_high::<S>(quotient * left, splat(M));
        let rest = wrap_up::<S>(self.added - multiply_high::<S>(above, left));
        *slot = wrap_up::<S>(multiple + (rest - M));
        (self.before, self.added) = (above, self.base);

        let level = multiply_high::<S>(quotient, splat(M));
        // A third of the level, in 65,536ths, wraps to its fraction. Three times that is the kind.
        multiply_high::<S>(level * (u16::MAX / 3 + 1), splat(3))
    }
}

/// Adds `M` to the lanes that went below zero, which as unsigned numbers are huge.
#[inline(always)]
fn wrap_up<S: Simd>(lanes: S::u16s) -> S::u16s {
    lanes.min(lanes + M)
}

/// The high half of each product.
#[inline(always)]
fn multiply_high<S: Simd>(a: S::u16s, b: S::u16s) -> S::u16s {
    if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
        // This compiles to one instruction, which other processors lack.
        S::u16s::from_fn(a.token(), |lane| ((u32::from(a[lane]) * u32::from(b[lane])) >> 16) as u16)
    } else {
        let ((a_low, a_high), (b_low, b_high)) = (a.widen(), b.widen());
        ((a_low * b_low) >> 16).narrow((a_high * b_high) >> 16)
    }
}
