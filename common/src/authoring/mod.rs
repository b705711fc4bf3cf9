//! The tools for writing a day, which is one puzzle's crate. This module changes as our own days
//! need, and is no part of the stable interface.
//!
//! A day implements [`Day`](crate::Day) and [`Puzzle`](crate::Puzzle). All else is optional, and is
//! handed over in one of the two structs of [`extras`]:
//!
//! | To | Provide | With |
//! | --- | --- | --- |
//! | Read an input in any form | `parse`, `survey` | [`reading`] |
//! | Keep a search within the budget | `solver` | [`meter`], [`buckets`] |
//! | Generate inputs | `generate` | [`generate`] |
//! | Draw an algorithm at work | `pictures` | [`trace`], [`film`], [`weight`] |
//! | Name a wrong answer's cause | `wrong_rules` | [`predict`], [`parameter`], [`barred`] |
//! | Name a bug in the search | `wrong_rules` | [`search_bugs`] |
//! | Show the step that a program gets wrong | `wrong_rules` | [`step_kinds`] |
//! | Judge somebody's route | `referee` | [`referee`] |
//! | Check somebody's program | `fair_inputs`, `exercise` | [`exercise`] |
//! | Print working values | `tables`, `working_values` | [`values`] |

pub mod barred;
pub mod buckets;
pub mod exercise;
pub mod extras;
pub mod film;
pub mod generate;
pub mod meter;
pub mod parameter;
pub mod predict;
pub mod referee;
pub mod search_bugs;
mod sketch;
pub mod step_kinds;
pub mod trace;
pub mod values;
pub mod weight;
pub mod words;

/// Finding an input in a [`Text`](crate::Text), and reading its rows. Begin with
/// [`Text::body`](crate::Text::body) or [`Text::grid`](crate::Text::grid).
pub mod reading {
    pub use crate::text::{
        ANSWER_DIGITS, Aside, Body, Encoding, End, Likeness, Line, Lines, Row, Rows, Survey,
        after_bullet, is_an_answer,
    };
}
