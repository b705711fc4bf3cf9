//! `runner show`: the route in a terminal, as a picture, or as JSON.

mod animation;
mod canvas;
mod layout;
mod palette;
mod picture;
mod terminal;

use std::path::Path;

use common::scene::{Ink, Key, Moment, Motion, Scene};
use common::{Budget, Day, OverBudget, Part, Puzzle, Route};
use serde::Serialize;

use crate::cli::{ShowOptions, TextOrJson};
use crate::failure::{Failure, Fault, Status};
use crate::input::Source;
use crate::output::{self, Progress};
use crate::{Finished, solve};

/// Turns a scene and its title into a file's bytes.
type Encoder = fn(&dyn Scene, &str) -> std::io::Result<Vec<u8>>;

pub fn run(options: &ShowOptions) -> Finished {
    let out = options
        .out
        .as_deref()
        .map(|path| encoder(path).map(|encoder| (path, encoder)))
        .transpose()?;
    let source = Source::at(&options.path);
    if let Some((path, _)) = out.filter(|(path, _)| source.is_at(path)) {
        return Err(Fault::other("this is the input; give --out another name").of(path.display()));
    }

    let progress = Progress::new("Finding the route");
    let (day, puzzle) = source.load()?;
    let (part, budget) = (options.part, Budget::default());
    let title = format!("{}, {part}", day.name());
    let too_large = |stop: OverBudget| {
        source.blame(Fault::other(format!(
            "the search for a route ran {stop}; plain `runner` may still give the answer"
        )))
    };

    if let Some((path, encode)) = out {
        let scene = puzzle.scene(part, budget).map_err(too_large)?;
        let bytes =
            encode(&*scene, &title).map_err(|error| Fault::Unwritable(error).of(path.display()))?;
        output::write_whole(path, &bytes)?;
    }
    match (options.format, out) {
        (TextOrJson::Json, _) => {
            let route = puzzle.route(part, budget).map_err(too_large)?;
            let json = output::json(&RouteJson::new(source.name(), day, &*puzzle, part, route))?;
            drop(progress);
            output::print(&json)?;
        }
        (TextOrJson::Text, Some((path, _))) => {
            drop(progress);
            output::remark(&format!("Wrote {}", output::printable(&path.display().to_string())));
        }
        (TextOrJson::Text, None) => {
            let scene = puzzle.scene(part, budget).map_err(too_large)?;
            drop(progress);
            terminal::show(&*scene, &title)?;
        }
    }
    Ok(Status::Success)
}

fn encoder(path: &Path) -> Result<Encoder, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(picture::png),
        Some("gif") => Ok(animation::gif),
        _ => Err(Failure::Usage(format!(
            "--out {}: the name must end in .png or .gif",
            path.display()
        ))),
    }
}

/// The legend of one picture. A still shows no search.
fn legend(scene: &dyn Scene, moment: Moment) -> Vec<Key> {
    let is_of_search = |key: &Key| matches!(key.look.ink, Ink::Searched(_) | Ink::Frontier);
    let has_search = moment != Moment::Still && scene.motion() == Motion::Search;
    scene.legend().into_iter().filter(|key| has_search || !is_of_search(key)).collect()
}

#[derive(Serialize)]
struct RouteJson {
    input: String,
    year: u16,
    day: u8,
    part: u8,
    answer: Option<u64>,
    /// Empty for a part that has no route.
    route: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    x: i32,
    y: i32,
    cost: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<&'static str>,
}

impl RouteJson {
    fn new(
        input: String,
        day: &dyn Day,
        puzzle: &dyn Puzzle,
        part: Part,
        route: Option<Route>,
    ) -> Self {
        // A part can have an answer that is not a route's cost.
        let answer =
            route.as_ref().map(Route::cost).or_else(|| solve::exactly(puzzle, part).number());
        let steps = route.iter().flat_map(Route::steps).map(|step| StepJson {
            x: step.point().x,
            y: step.point().y,
            cost: step.cost(),
            tool: step.tool(),
        });
        Self {
            input,
            year: day.year(),
            day: day.day(),
            part: part.number(),
            answer,
            route: steps.collect(),
        }
    }
}
