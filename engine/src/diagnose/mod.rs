//! From wrong numbers to their causes: what `explain` and `check` share.

pub mod candidate;
pub mod case;
pub mod lead;
