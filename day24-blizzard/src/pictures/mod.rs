//! What there is to draw: the map with a route on it, and the course of each algorithm.

pub(crate) mod scenery;
pub(crate) mod trace;
