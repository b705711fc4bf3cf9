//! `runner show`: the route in a terminal, as a picture, or as JSON.
//!
//! Every output shows the same best route, unless an algorithm finds a dearer one, as `dp` or a
//! weight above 1 can. Two searches advance by the same number of states in each frame, and `fast`
//! is paced to end when the other algorithm does. A map that does not fit is shrunk, and a long one
//! is cut into strips.

mod json;
mod keys;
mod terminal;

use std::path::Path;

use common::film::Tempo;
use common::scene::Moment;
use common::search::Weight;
use common::{Algorithm, OverBudget, Route, Settings};
use diagnosis::explain::route::RouteQuestion;
use engine::draw::{self, Animation, Drawing, Scenes};
use engine::{Input, words};
use itertools::Itertools;
use json::RouteJson;
use rayon::prelude::*;

use crate::cli::{ShowOptions, TextOrJson};
use crate::error::{Error, Finished, Problem, Status};
use crate::explain;
use crate::input::Source;
use crate::output::{self, Progress};

#[derive(Clone, Copy)]
enum FileType {
    Png,
    Gif,
}

pub fn run(options: &ShowOptions) -> Finished {
    let source = Source::at(&options.path);
    if let Some(path) = &options.out {
        if matches!(file_type(path)?, FileType::Gif) && options.route.is_some() {
            return Err(Error::Usage(
                "--route makes a still picture: give --out a .png".to_owned(),
            ));
        }
        let route = options.route.clone().map(Source::File);
        if source.is_at(path) || route.is_some_and(|route| route.is_at(path)) {
            let advice = "this is the input; give --out another name";
            return Err(Problem::other(advice).of(path.display()));
        }
    }
    let input = source.load(options.reading.taken_as)?;
    let title = format!("{}, {}", input.day.name(), options.part);
    let Some(route) = &options.route else { return show_ours(&source, &input, &title, options) };

    let (part, order) = (options.part, options.order);
    let question = RouteQuestion { part, is_hint: false, order };
    let judgement = explain::judge(&input, &options.path, route, question)?;
    judgement.doubts().for_each(|doubt| output::note(&route.display().to_string(), &doubt));
    let json = || {
        let mut json = RouteJson::new(source.name(), &input, part, judgement.steps());
        (json.answer, json.judgement) =
            (judgement.json()["answer"].as_u64(), Some(judgement.json()));
        json
    };
    let progress = Progress::new("Drawing the route");
    put_out(&[diagnosis::marked::judged(&input, part, &judgement)], &title, json, options, progress)
}

/// Shows the best route, or our algorithms at work.
fn show_ours(source: &Source, input: &Input, title: &str, options: &ShowOptions) -> Finished {
    let progress = Progress::new("Finding the route");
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
    let drawing = Drawing::new(input, options.part, Settings::default()).map_err(|stop| {
        too_large("finding a route", "plain `runner` may still give the answer", stop)
    })?;
    let mut drawing = drawing.weighted(weight);

    let too_large = |stop: OverBudget| {
        too_large("drawing the search", "try --algorithm fast, or the route alone in a .png", stop)
    };
    let mut drawn = Vec::new();
    let scenes = match options.out.as_deref().map(file_type).transpose()? {
        Some(FileType::Gif) if algorithms.is_empty() => drawing.animation().map_err(too_large)?,
        None if options.format == TextOrJson::Json && weight <= Weight::ONE => Vec::new(),
        _ => {
            let traces = drawing.traces(algorithms).map_err(too_large)?;
            drawn.extend(traces.iter().map(|&(algorithm, _)| algorithm));
            for algorithm in algorithms.iter().filter(|it| !drawn.contains(it)) {
                output::note(
                    &source.name(),
                    &match engine::searches(day, options.part) {
                        true => format!("{algorithm} has no picture here, so it is not drawn"),
                        false => {
                            format!("{} takes no search, so {algorithm} is not drawn", options.part)
                        }
                    },
                );
            }
            drawing.films_of(traces, Tempo::BRIEF)
        }
    };

    if options.format != TextOrJson::Json {
        // The scenes have all that they need, and a long route takes hundreds of megabytes.
        drawing.route = None;
    }
    let json = || {
        // A weighted search's own route takes the place of the best.
        let is_weighted = |it: Algorithm| it == Algorithm::AStar && weight > Weight::ONE;
        let mut weighted = drawn.iter().zip(&scenes).filter(|(it, _)| is_weighted(**it));
        let own = weighted.find_map(|(_, scene)| scene.trace_at(Moment::Still)?.0.route());
        let steps = own.or(drawing.route.as_ref()).into_iter().flat_map(Route::steps);
        let mut json =
            RouteJson::new(source.name(), input, options.part, steps.map(|&it| it.into()));
        json.answer = own.map(Route::cost).or_else(|| drawing.outcome().number());
        json.upper_bound = own.is_some();
        json
    };
    put_out(&scenes, title, json, options, progress)
}

/// Writes the file that is asked for, and then the JSON or the picture in the terminal.
fn put_out<'a>(
    scenes: &Scenes<'_>,
    title: &str,
    json: impl FnOnce() -> RouteJson<'a>,
    options: &ShowOptions,
    progress: Progress,
) -> Finished {
    if let Some(path) = &options.out {
        let bytes = match file_type(path)? {
            FileType::Png => draw::png(scenes, title, Moment::Still),
            FileType::Gif => {
                let animation = Animation::new(scenes, title);
                let batches = (0..animation.batches()).into_par_iter();
                animation.finish(batches.map(|batch| animation.draw(batch)).collect())
            }
        };
        let bytes = bytes.map_err(|error| Problem::Unwritable(error).of(path.display()))?;
        output::write_whole(path, &bytes)?;
    }
    drop(progress);
    match (options.format, &options.out) {
        (TextOrJson::Json, _) => output::print_json(&json())?,
        (TextOrJson::Text, Some(path)) => {
            output::remark(&format!("Wrote {}", words::printable(&path.display().to_string())));
        }
        (TextOrJson::Text, None) => terminal::show(scenes, title)?,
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
