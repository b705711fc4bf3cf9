//! Finding the bug in somebody's program: [`check`] runs it on inputs, [`explain`] judges one answer
//! or route, and [`compare`] looks through a table of its working values.
//!
//! What each puzzle's mistakes are is in the `mistakes` crate, which is optimised even in the dev
//! profile. This one draws the conclusions and words them. It knows how programs print a route or a
//! map, and hold an input in their source. Like `engine`, it does no I/O.
//!
//! This crate is internal: it promises no stable Rust interface.
//!
//! A *case* is an input with its right answers, and an *attempt* is one run of a program on a case.
//! A *finding* is anything that `check` concludes from its attempts. A *kind of step* is the steps
//! that share one to three *facts*, such as "up" and "into the first row", and the kind that
//! accounts for a program is a *lead*.

pub mod check;
pub mod compare;
pub mod diagnose;
pub mod explain;
pub mod marked;
pub mod oddity;
pub mod pointer;
pub mod printed;
pub mod prose;
