//! Working out which mistakes could cause a program's wrong answers. `explain` and `check` share
//! this.

pub mod candidate;
pub mod case;
pub mod table;
