//! Timing a day's algorithms against each other, by a browser's coarse clock.

use std::time::Duration;

use common::{Part, Settings};
use engine::solve::{Run, run_parts};
use engine::timing::{self, Contender, ranking};
use engine::{Host, words};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::host::Worker;
use crate::puzzle::{Puzzle, SEARCH_BUDGET};
use crate::to_js;

/// A sample lasts this many of the clock's ticks, so that a tick is a small error.
const TICKS_TO_A_SAMPLE: u32 = 50;
const LONGEST_SAMPLE: Duration = Duration::from_millis(250);

#[derive(Serialize, Tsify)]
struct Race {
    /// The smallest step of the clock.
    tick: String,
    /// The winner first, and the inexact last.
    rows: Vec<RaceRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RaceRow {
    algorithm: String,
    time: String,
    states: String,
    ratio: String,
    is_noisy: bool,
}

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(unchecked_return_type = "Race")]
    pub fn race(&self) -> JsValue {
        let (day, settings, tick) =
            (self.input.day, Settings::default().with_budget(SEARCH_BUDGET), tick());
        let first = |&algorithm| {
            let parts = run_parts(&*self.input.puzzle, algorithm, settings, &Part::BOTH, &Worker);
            Run { algorithm, parse_time: Duration::ZERO, parts }
        };
        let runs: Vec<Run> = day.algorithms().iter().map(first).collect();
        let sample = LONGEST_SAMPLE.min(tick * TICKS_TO_A_SAMPLE);
        let contenders = runs.iter().map(|run| {
            Contender::repeating(run, day, &self.bytes, settings, &Worker).batched(sample, &Worker)
        });
        let timings = timing::interleaved(contenders.collect(), None, &Worker);

        let field = || runs.iter().zip(timings.iter().map(|it| it.total.median));
        let mut ranked: Vec<_> = runs.iter().zip(&timings).collect();
        ranked.sort_by_key(|(run, timings)| (!run.is_exact(), timings.total.median));
        let rows = ranked.into_iter().map(|(run, timings)| {
            let (median, spread) = (timings.total.median, timings.total.relative_spread() * 100.0);
            let [time, ratio] = match run.is_over_budget() {
                true => ["over budget".to_owned(), String::new()],
                false => [
                    format!("{} ±{spread:.0}%", words::time(median)),
                    if run.is_exact() {
                        words::ratio(ranking::ratio(median, field()))
                    } else {
                        "inexact".to_owned()
                    },
                ],
            };
            let states = run.states().map(words::count).unwrap_or_default();
            RaceRow {
                algorithm: run.algorithm.to_string(),
                time,
                states,
                ratio,
                is_noisy: timings.is_noisy(),
            }
        });
        to_js(&Race { tick: words::time(tick), rows: rows.collect() })
    }
}

/// The least of a few steps of the clock.
fn tick() -> Duration {
    let step = |_| {
        let before = Worker.now();
        std::iter::repeat_with(|| Worker.now() - before).find(|step| !step.is_zero())
    };
    (0..5).filter_map(step).min().unwrap_or_default()
}
