//! What the input generators share.

use std::fmt;
use std::str::FromStr;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The size of an input to generate, written `WxH`. Each day says what it measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The extent along x.
    pub width: u32,
    /// The extent along y.
    pub height: u32,
}

impl Size {
    /// `width` by `height`.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Checks that a grid of this size has from 1 to `most` cells; `limit` says so in words.
    #[doc(hidden)]
    pub fn check_cells(self, most: usize, limit: &'static str) -> Result<Self, SizeError> {
        match u64::from(self.width) * u64::from(self.height) {
            0 => Err(SizeError::Empty),
            cells if cells > most as u64 => Err(SizeError::TooLarge(limit)),
            _ => Ok(self),
        }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', ',']).ok_or(SizeError::Malformed)?;
        let side = |digits: &str| digits.trim().parse().map_err(|_| SizeError::Malformed);
        Ok(Self::new(side(width)?, side(height)?))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A size that no valid input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// Not of the form `WxH`.
    #[error("write a size as two whole numbers, such as 100x35")]
    Malformed,
    /// A side of zero.
    #[error("each side must be at least 1")]
    Empty,
    /// Past a limit; holds the limit.
    #[error("too large: the limit is {0}")]
    TooLarge(&'static str),
    /// The day generates nothing, at any size.
    #[error("this day has no generator")]
    NoGenerator,
}

/// Seeded random numbers. Users keep seeds, so the stream must never change.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice that roll the same for the same `seed`, everywhere.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number below `sides`, or 0 if there are none.
    pub fn roll(&mut self, sides: u32) -> u32 {
        // Scaled here, since `rand` does not promise that its own ranges stay the same.
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }
}
