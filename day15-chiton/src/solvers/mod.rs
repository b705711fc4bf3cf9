//! The plain algorithms other than `pathfinding`'s, and finding a best route.

pub(crate) mod bfs;
pub(crate) mod both_ends;
pub mod buckets;
pub mod dp;
pub(crate) mod map;
pub(crate) mod route;
