//! The ways in which people get Chiton, Mode Maze and Blizzard Basin wrong.
//!
//! ```
//! use day15_chiton::{Budget, Part};
//! use mistakes::{Claim, KnownPuzzle};
//!
//! // The right answer is 2. Which known mistake gives 3?
//! let scan = day15_chiton::parse("19\n11\n")?;
//! let claim = Claim { part: Part::One, answer: 3 };
//! let gives_it = |it: &_| matches!(scan.try_mistake(*it, claim, Budget::default()), Ok(Some(_)));
//! let mistake = scan.mistakes(Part::One).into_iter().find(gives_it);
//! assert_eq!(mistake.map(|it| it.name()), Some("start-counted"));
//! # Ok::<(), day15_chiton::ParseError>(())
//! ```
//!
//! That much is stable. The modules serve the `diagnosis` crate, and change as it needs:
//!
//! | Question | Module |
//! | --- | --- |
//! | What does a program with a wrong rule print? | [`forms`], [`parameter`] |
//! | What does one with a bug in its search print? | [`search_bugs`] |
//! | Which kind of step does a program get wrong? | [`step_kinds`] |
//! | Is this route legal? | [`referee`], [`graph_referee`] |
//! | What should its working values be? | [`values`] |
//! | Which inputs may it be tested on? | [`fair`], [`simpler`] |
//!
//! # Adding a mistake
//!
//! A mistake is a change to a day's `Rules`. All of it is in `src/DAY/wrong/`:
//!
//! 1. In `mod.rs`, add a `Mistake` with its name and advice, and a row at the end of `FORMS` for
//!    each way to make it. If it shows in the map or in no table, say so in `shows_in`. If its
//!    amount can be read off, mark it `giving_away`.
//! 2. If no field of `Rules` says it yet, add one, and have `graph.rs` obey it.
//! 3. If its route breaks a rule in a new way, have `referee.rs` say so.
//! 4. Plant it in two programs in `diagnosis/corpus/planted.json`, and add its name to the list in
//!    `docs/debugging.md`.
//!
//! A bug whose number depends on the order of ties is a switch in [`search_bugs`] instead. A slip
//! on one axis, direction or wall needs only a `Fact` in the day's `steps.rs`.

pub mod fair;
pub mod forms;
pub mod graph_referee;
pub mod parameter;
pub mod referee;
pub mod search_bugs;
pub mod simpler;
pub mod step_kinds;
pub mod values;

mod barred;
mod blizzard;
mod chiton;
mod known;
mod mistake;
mod mode_maze;

pub use known::{KnownPuzzle, fair_inputs, known, tables};
pub use mistake::{Breach, Claim, Evidence, Mistake, Trial};
