//! What there is to draw: the map with a route on it. `fast/trace.rs` has the course of `fast`.

pub(crate) mod scenery;
