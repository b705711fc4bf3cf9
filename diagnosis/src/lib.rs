//! Finding the bug in somebody's program: [`check`] runs it on inputs, [`explain`] judges one answer
//! or route, and [`compare`] looks through a table of its working values.
//!
//! What each puzzle's mistakes are is in the `mistakes` crate, which is optimised even in the dev
//! profile. This one draws the conclusions and words them. It knows how programs print a route or a
//! map, and hold an input in their source. Like `engine`, it does no I/O.
//!
//! This crate is internal: it promises no stable Rust interface.

pub mod check;
pub mod compare;
pub mod diagnose;
pub mod explain;
pub mod marked;
pub mod oddity;
pub mod pointer;
pub mod printed;
pub mod prose;
