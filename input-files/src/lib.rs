//! How people keep their inputs: the day that a path names, and the answers beside a file.
//!
//! `runner` and the days' tests share this. It is internal: it promises no stable Rust interface.

mod answers;
mod date;

pub use answers::{Answers, answers_files};
pub use date::Date;
