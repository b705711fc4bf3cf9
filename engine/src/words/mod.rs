//! Formatting names, times, counts and ratios for people to read.

mod numbers;
mod text;

pub use numbers::{count, memory, ratio, time};
pub use text::{is_control, printable, shorten, wrap};
