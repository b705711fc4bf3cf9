//! Programs and files from past releases: 937c4b0 here, and 3824582 in `second/`. Every later
//! release must pass these unchanged, so add a module for a new release, and never edit one.

mod own_day;
mod second;
mod stored;
mod using_days;
