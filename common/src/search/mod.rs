//! Finding the cheapest route through a [`StateGraph`](crate::StateGraph).
//!
//! [`dijkstra`] and [`astar`] are each one call of the `pathfinding` library. [`buckets`] is the
//! same search on a quicker queue. Each keeps within a [`Budget`](crate::Budget), by a [`Meter`].
//!
//! An input that hands over its [`Graphs`] gets a [`solver`] for all three, and for any
//! [`GraphSearch`] of your own.

mod buckets;
mod graphs;
mod library;
mod meter;
mod numbered;
mod own;
mod queue;
mod weight;

pub use buckets::buckets;
pub use graphs::{Graphs, Plain, Searcher, solver};
pub use library::{astar, dijkstra, route};
pub use meter::Meter;
pub use numbered::{NumberedGraph, numbered};
pub use own::{GraphSearch, Method};
pub use queue::BucketQueue;
pub use weight::Weight;
