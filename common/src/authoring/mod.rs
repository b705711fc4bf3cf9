//! What one writes a day with. It changes with our days, and is no part of the stable interface.
//!
//! A day implements [`Day`](crate::Day) and [`Puzzle`](crate::Puzzle). Each thing that it may add
//! is one more method of those, and one module here:
//!
//! | To | Implement | With |
//! | --- | --- | --- |
//! | Read an input in any form | `parse`, `survey` | [`reading`] |
//! | Keep a search within the budget | `solver` | [`meter`], [`buckets`] |
//! | Generate inputs | `generate` | [`generate`] |
//! | Draw an algorithm at work | `trace`, `route_scene` | [`trace`], [`film`], [`weight`] |
//! | Name a wrong answer's cause | `predictor` | [`predict`], [`hypothesis`], [`barred`] |
//! | Name a bug in the search | `predictor` | [`flawed`] |
//! | Judge somebody's route | `referee` | [`referee`] |
//! | Check somebody's program | `exercises`, `exercise` | [`exercise`] |
//! | Print working values | `tables`, `values`, `derivation` | [`values`] |

pub mod barred;
pub mod buckets;
pub mod exercise;
pub mod film;
pub mod flawed;
pub mod generate;
pub mod hypothesis;
pub mod meter;
pub mod predict;
pub mod referee;
pub(crate) mod sketch;
pub mod trace;
pub mod values;
pub mod weight;
pub mod words;

/// Finding an input in a [`Text`](crate::Text), and reading its rows. Begin with
/// [`Text::body`](crate::Text::body) or [`Text::grid`](crate::Text::grid).
pub mod reading {
    pub use crate::text::{
        Aside, Body, Encoding, End, Line, Lines, Row, Rows, Survey, after_bullet,
    };
}
