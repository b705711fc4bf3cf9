//! Programs and files from past releases: 937c4b0 here, 3824582 in `second/`, and 001733b in
//! `third.rs`. Every later release must pass these unchanged, so add a module for a new release,
//! and never edit one.

mod own_day;
mod second;
mod stored;
mod third;
mod using_days;
