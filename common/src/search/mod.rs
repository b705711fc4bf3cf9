//! Finding the cheapest route through a [`StateGraph`](crate::StateGraph).
//!
//! [`Meter::dijkstra`] and [`Meter::astar`] are each one call of the `pathfinding` library, kept
//! within a [`Budget`](crate::Budget). [`Buckets`] is a quicker queue, for a search of your own.

mod buckets;
mod meter;
mod weight;

pub use buckets::Buckets;
pub use meter::{Found, Meter};
pub use weight::Weight;
