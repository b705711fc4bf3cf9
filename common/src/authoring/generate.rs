//! What the input generators share.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Size, SizeError};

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

#[cfg_attr(not(feature = "authoring-docs"), doc(hidden))]
impl Size {
    /// Checks that a grid of this size has from 1 to `most` cells; `limit` says so in words.
    pub fn check_cells(self, most: usize, limit: &'static str) -> Result<Self, SizeError> {
        match u64::from(self.width) * u64::from(self.height) {
            0 => Err(SizeError::Empty),
            cells if cells > most as u64 => Err(SizeError::TooLarge(limit)),
            _ => Ok(self),
        }
    }
}
