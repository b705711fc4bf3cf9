//! What the input generators share.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{Size, SizeError};

/// Seeded random numbers for generating inputs. Users keep seeds to make an input again, so the
/// numbers that a seed gives must never change.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice that roll the same numbers for the same `seed`, on every machine.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A random number from 0 to `sides - 1`, or 0 if `sides` is 0.
    pub fn roll(&mut self, sides: u32) -> u32 {
        // Scaled here, since `rand` does not promise that its own ranges stay the same.
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }
}

impl Size {
    /// Returns this size if a grid of it has from 1 to `most` cells, and otherwise an error.
    /// `limit` is the upper limit in words, for the error's message.
    pub fn check_cells(self, most: usize, limit: &'static str) -> Result<Self, SizeError> {
        match u64::from(self.width) * u64::from(self.height) {
            0 => Err(SizeError::Empty),
            cells if cells > most as u64 => Err(SizeError::TooLarge(limit)),
            _ => Ok(self),
        }
    }
}
