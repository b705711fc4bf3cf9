//! A* on plain arrays, and the routes and costs that it finds.

pub(crate) mod arrays;
pub mod route;
