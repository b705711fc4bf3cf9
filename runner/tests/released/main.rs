//! Programs and files from release 937c4b0. Every later release must pass these unchanged, so add
//! a module for a new release, and never edit one.

mod own_day;
mod stored;
mod using_days;
