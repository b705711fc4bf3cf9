//! Kept only because a release offered it, under the path that it had then. Nothing of ours calls
//! it, and `runner/tests/released/` does.

mod evidence;
mod misreading;
pub mod search;
mod spread;
mod text;

pub use misreading::Misreading;
pub use spread::Spread;

pub use crate::authoring::generate::Dice;
pub use crate::text::Line;
