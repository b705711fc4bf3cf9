//! `runner show`: the route in a terminal, as a picture, or as JSON.

mod keys;
mod terminal;

use std::path::Path;

use common::authoring::film::Tempo;
use common::authoring::weight::Weight;
use common::scene::Moment;
use common::{Algorithm, Day, OverBudget, Part, Route, Settings};
use engine::draw::{self, Animation, Drawing};
use engine::words;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::{ShowOptions, TextOrJson};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

#[derive(Clone, Copy)]
enum FileType {
    Png,
    Gif,
}

pub fn run(options: &ShowOptions) -> Finished {
    let out =
        options.out.as_deref().map(|path| file_type(path).map(|it| (path, it))).transpose()?;
    let source = Source::at(&options.path);
    if let Some((path, _)) = out.filter(|(path, _)| source.is_at(path)) {
        return Err(Problem::other("this is the input; give --out another name").of(path.display()));
    }

    let progress = Progress::new("Finding the route");
    let input = source.load(options.reading.taken_as)?;
    let algorithms = match options.weight {
        Some(_) if options.algorithm.is_empty() => &[Algorithm::AStar],
        Some(_) if !options.algorithm.contains(&Algorithm::AStar) => {
            return Err(Error::Usage(
                "--weight is for astar, which is not among the algorithms".to_owned(),
            ));
        }
        _ => &options.algorithm[..],
    };
    let (day, weight) = (input.day, options.weight.unwrap_or_default());
    if algorithms.len() > 2
        || !algorithms.iter().all(|algorithm| day.algorithms().contains(algorithm))
    {
        let names = day.algorithms().iter().join(", ");
        return Err(Error::Usage(format!(
            "--algorithm: give one or two of {}'s, which are {names}",
            day.name()
        )));
    }
    let too_large = |what: &str, instead: &str, stop: OverBudget| {
        source.blame(Problem::other(format!("{what} is {stop}; {instead}")))
    };
    let drawing = Drawing::new(&input, options.part, Settings::default()).map_err(|stop| {
        too_large("finding a route", "plain `runner` may still give the answer", stop)
    })?;
    let drawing = drawing.weighted(weight);

    let scenes = match out {
        Some((_, FileType::Gif)) if algorithms.is_empty() => drawing.animation(),
        None if options.format == TextOrJson::Json && weight <= Weight::ONE => Ok(Vec::new()),
        _ => drawing.films(algorithms, Tempo::BRIEF),
    };
    let scenes = scenes.map_err(|stop| {
        too_large("drawing the search", "try --algorithm fast, or the route alone in a .png", stop)
    })?;
    if !algorithms.is_empty() && scenes.first().is_some_and(|scene| scene.frames() == 1) {
        output::note(
            &source.name(),
            &format!("{} takes no search, so none is drawn", options.part),
        );
    }

    if let Some((path, file_type)) = out {
        let bytes = match file_type {
            FileType::Png => draw::png(&scenes, &drawing.title(), Moment::Still),
            FileType::Gif => {
                let animation = Animation::new(&scenes, &drawing.title());
                let batches = (0..animation.batches()).into_par_iter();
                animation.finish(batches.map(|batch| animation.draw(batch)).collect())
            }
        };
        output::write_whole(
            path,
            &bytes.map_err(|error| Problem::Unwritable(error).of(path.display()))?,
        )?;
    }
    drop(progress);
    match (options.format, out) {
        (TextOrJson::Json, _) => {
            let mut weighted = algorithms
                .iter()
                .zip(&scenes)
                .filter(|(it, _)| **it == Algorithm::AStar && weight > Weight::ONE);
            let own = weighted.find_map(|(_, scene)| scene.trace_at(Moment::Still)?.0.route());
            let route = RouteJson::new(source.name(), input.day, options.part, &drawing, own);
            output::print(&output::json(&route)?)?;
        }
        (TextOrJson::Text, Some((path, _))) => {
            output::remark(&format!("Wrote {}", words::printable(&path.display().to_string())));
        }
        (TextOrJson::Text, None) => terminal::show(&scenes, &drawing.title())?,
    }
    Ok(Status::Success)
}

fn file_type(path: &Path) -> Result<FileType, Error> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(FileType::Png),
        Some("gif") => Ok(FileType::Gif),
        _ => Err(Error::Usage(format!(
            "--out {}: the name must end in .png or .gif",
            path.display()
        ))),
    }
}

#[derive(Serialize)]
struct RouteJson {
    input: String,
    year: u16,
    day: u8,
    part: u8,
    answer: Option<u64>,
    upper_bound: bool,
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
    /// A `weighted` search's route takes the place of the best.
    fn new(
        input: String,
        day: &dyn Day,
        part: Part,
        drawing: &Drawing<'_>,
        weighted: Option<&Route>,
    ) -> Self {
        let answer = weighted.map(Route::cost).or_else(|| drawing.outcome().number());
        let steps =
            weighted.or(drawing.route.as_ref()).into_iter().flat_map(Route::steps).map(|step| {
                StepJson {
                    x: step.point().x,
                    y: step.point().y,
                    cost: step.cost(),
                    tool: step.tool(),
                }
            });
        Self {
            input,
            year: day.year(),
            day: day.day(),
            part: part.number(),
            answer,
            upper_bound: weighted.is_some(),
            route: steps.collect(),
        }
    }
}
