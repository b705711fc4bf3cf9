//! The regions of one diagonal after another. A region depends only on the two to its left and
//! above it, which both lie on the diagonal before.

use std::ops::Range;

use common::lanes::{LANES, Lanes, columns_of, from_left, lanes_in, span};
use fearless_simd::prelude::*;

use crate::cave::{Cave, MODULUS, X_FACTOR, Y_FACTOR};

const M: u16 = MODULUS as u16;
/// `M * M_INVERSE` is 1, modulo 2¹⁶.
const M_INVERSE: u16 = M.wrapping_pow((1 << 15) - 1);
const THREE_INVERSE: u16 = 3_u16.wrapping_pow((1 << 15) - 1);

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
    let zero = Lanes::splat(simd, 0);
    let mut sums = vec![zero; erosion.levels.len()];
    for d in 0..=cave.diagonal() {
        let columns = d.saturating_sub(cave.y)..d.min(cave.x) + 1;
        let levels = erosion.advance(d, &columns);
        for block in span(&columns, LANES) {
            sums[block] += lanes_in(simd, block, &columns).select(kinds(levels[block]), zero);
        }
    }
    sums.iter().flat_map(|sums| sums.as_slice()).map(|&sum| u64::from(sum)).sum()
}

/// The erosion levels of the newest diagonal.
///
/// Vectors cannot divide, so a level e is held in Montgomery form, as -e · 2¹⁶ modulo `M`. In that
/// form a product modulo `M` takes only multiplications, and the minus sign spares [`kinds`] a step.
pub(super) struct Erosion<S: Simd> {
    simd: S,
    cave: TallCave,
    levels: Vec<Lanes<S>>,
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
        let levels = vec![Lanes::splat(simd, 0); width.div_ceil(LANES)];
        let base = to_form(cave.base_level);
        let axis = |factor| Axis { level: base, step: to_form(factor) };
        Self {
            simd,
            cave: *cave,
            levels,
            base,
            x_axis: axis(cave.x_factor),
            y_axis: axis(cave.y_factor),
        }
    }

    /// Moves on to the next diagonal, `d`, and returns its levels, which are right in `columns`.
    #[inline(always)]
    pub fn advance(&mut self, d: usize, columns: &Range<usize>) -> &[Lanes<S>] {
        let span = span(columns, LANES);
        // Three regions follow other rules: one on each axis, and the target.
        let on_y_axis = Lanes::splat(self.simd, self.y_axis.next());
        let mut before = on_y_axis;
        for block in span.clone() {
            let above = self.levels[block];
            let left = from_left(before, above);
            before = above;
            let mut levels = multiply_add(above, left, self.base);
            if block == 0 {
                levels = columns_of(self.simd, 0).simd_eq(0).select(on_y_axis, levels);
            }
            self.levels[block] = levels;
        }
        if d < columns.end {
            let on_x_axis = self.x_axis.next();
            self.set(d, on_x_axis);
        }
        if d == self.cave.diagonal() {
            self.set(self.cave.x, self.base);
        }
        &self.levels
    }

    /// Blends a whole vector, since storing one lane would stall the next load of it.
    #[inline(always)]
    fn set(&mut self, x: usize, level: u16) {
        let levels = &mut self.levels[x / LANES];
        let is_x = columns_of(self.simd, x / LANES).simd_eq(x as u16);
        *levels = is_x.select(Lanes::splat(self.simd, level), *levels);
    }
}

/// The kind of each region, from its level in Montgomery form.
#[inline(always)]
pub(super) fn kinds<S: Simd>(form: Lanes<S>) -> Lanes<S> {
    let splat = |value| Lanes::splat(form.simd, value);
    let level = multiply_high(form * M_INVERSE, splat(M));
    // Times the inverse of 3, a level of 3k + r becomes k plus 0, 2/3 or 1/3 of 2¹⁶.
    let scaled = level * THREE_INVERSE;
    scaled
        .simd_ge(THREE_INVERSE)
        .select(splat(1), scaled.simd_gt(u16::MAX / 3).select(splat(2), splat(0)))
}

/// `a * b + c` modulo `M`, all in Montgomery form.
#[inline(always)]
fn multiply_add<S: Simd>(a: Lanes<S>, b: Lanes<S>, c: u16) -> Lanes<S> {
    // This multiple of `M` has the same low half as the product, so their high halves differ by
    // the product over 2¹⁶, modulo `M`.
    let multiple = multiply_high(a * b * M_INVERSE, Lanes::splat(a.simd, M));
    let rest = wrap_up(Lanes::splat(a.simd, c) - multiply_high(a, b));
    wrap_up(multiple + (rest - M))
}

/// Adds `M` to the lanes that went below zero, which as unsigned numbers are huge.
#[inline(always)]
fn wrap_up<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    lanes.min(lanes + M)
}

/// The high half of each product. It compiles to one instruction.
#[inline(always)]
fn multiply_high<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> Lanes<S> {
    Lanes::from_fn(a.simd, |lane| ((u32::from(a[lane]) * u32::from(b[lane])) >> 16) as u16)
}
