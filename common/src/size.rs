//! The size of an input.

use std::fmt;
use std::str::FromStr;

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
