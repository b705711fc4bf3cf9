//! Blizzard Basin: its known mistakes, its referee, its tables of working values, and inputs to test a
//! program on.

mod fair;
mod referee;
pub(crate) mod values;
mod wrong;
