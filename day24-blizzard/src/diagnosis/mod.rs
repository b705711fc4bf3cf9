//! Finding the bug in somebody's program: known mistakes, a referee for routes, tables of working
//! values, and inputs to test the program on.

mod exercise;
pub(crate) mod mistakes;
mod referee;
pub(crate) mod values;
