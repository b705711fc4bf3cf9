//! `engine`, for the page's worker. This crate is internal: it promises no stable interface.
//!
//! Each type that crosses to JavaScript is plain data, whose TypeScript type is generated.

mod host;
mod puzzle;
mod questions;
mod race;
mod stage;

use common::{Algorithm, Day, Part, Text};
use engine::Days;
use mistakes::values::Choice;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("plain data can be written as JSON");
    js_sys::JSON::parse(&json).expect("serde writes valid JSON")
}

fn day_named(name: &str) -> Result<&'static dyn Day, JsError> {
    Days::ALL.named(name).map_err(|advice| JsError::new(&advice))
}

#[derive(Serialize, Tsify)]
struct DayInfo {
    id: String,
    name: String,
    about: String,
    #[serde(rename = "aboutEstimate")]
    about_estimate: String,
    /// The parts that are a search for a route.
    #[serde(rename = "routeParts")]
    route_parts: Vec<u8>,
    algorithms: Vec<Named>,
    tables: Vec<TableInfo>,
}

#[derive(Serialize, Tsify)]
struct Named {
    name: String,
    about: String,
}

#[derive(Serialize, Tsify)]
struct TableInfo {
    name: String,
    about: String,
    /// The fields of a `TableRequest` that change it.
    choices: Vec<String>,
    #[serde(rename = "givesAway")]
    gives_away: bool,
}

/// Every day, with all that the page says about it.
#[wasm_bindgen(unchecked_return_type = "DayInfo[]")]
pub fn days() -> JsValue {
    let info = |&day: &&'static dyn Day| DayInfo {
        id: Days::ALL.name_of(day),
        name: day.name().to_owned(),
        about: day.about().to_owned(),
        about_estimate: day.about_estimate().to_owned(),
        route_parts: Part::BOTH
            .into_iter()
            .filter(|&it| engine::searches(day, it))
            .map(Part::number)
            .collect(),
        algorithms: (day.algorithms().iter())
            // These are offered for watching, and a day's own have no picture.
            .filter(|it| !matches!(it, Algorithm::Own(_)))
            .map(|&it| Named { name: it.to_string(), about: engine::draw::about(it).to_owned() })
            .collect(),
        tables: (mistakes::tables(day).iter())
            .map(|it| TableInfo {
                name: it.name.to_owned(),
                about: it.about.to_owned(),
                choices: it.varies_by.iter().map(|it| format!("{it:?}").to_lowercase()).collect(),
                gives_away: it.is_of_costs || it.varies_by.contains(&Choice::Leg),
            })
            .collect(),
    };
    to_js(&Days::ALL.0.iter().map(info).collect::<Vec<_>>())
}

/// What `runner generate DAY --seed SEED --size SIZE` writes, or with neither, the day's example.
#[wasm_bindgen]
pub fn generate(day: &str, seed: Option<String>, size: Option<String>) -> Result<String, JsError> {
    let day = day_named(day)?;
    if let (None, None, Some(example)) = (&seed, &size, day.example()) {
        return Ok(example.text.to_owned());
    }
    let seed = seed.map_or(Ok(engine::DEFAULT_SEED), |seed| seed.parse());
    let seed = seed.map_err(|_| JsError::new("a seed is a whole number"))?;
    Ok(day.generate(size.map(|size| size.parse()).transpose()?, seed)?)
}

/// A file's bytes as text, in whatever encoding the engine finds them to be.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    Text::decode(bytes).ok().map(|text| text.source().to_owned())
}

/// The size of the largest input that is read.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    common::MAX_FILE_BYTES
}
