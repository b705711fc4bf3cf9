//! `runner explain`: is this answer or this route right, and if not, what may be wrong?

use std::path::Path;

use common::Budget;
use diagnosis::explain::route::{Judgement, NoJudgement, RouteQuestion};
use diagnosis::explain::{Explanation, Question};
use engine::{Days, Input};

use crate::cli::{ExplainOptions, TextOrJson, TypedAnswer};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

pub fn run(options: &ExplainOptions) -> Finished {
    let source = Source::at(&options.path);
    let input = source.load(options.reading.taken_as)?;
    let Some(TypedAnswer(given)) = options.answer else { return judge_route(&input, options) };
    let (day, has_mistakes) = (input.day, mistakes::known(&*input.puzzle).is_some());
    let progress = Progress::counting("Trying the known mistakes", 1);
    let question = Question { part: options.part, given, is_hint: options.hint };
    let explanation =
        Explanation::new(input, question, Budget::default(), &progress).map_err(|stop| {
            source.blame(Problem::other(format!("{} is not solved: {stop}", question.part)))
        })?;
    drop(progress);

    output::print(&match options.format {
        TextOrJson::Text => {
            // A command that we suggest must read the input as this one did.
            let taken_as =
                options.reading.taken_as.map(|day| format!(" --as {}", Days::ALL.name_of(day)));
            let input = output::for_a_shell(&options.path) + &taken_as.unwrap_or_default();
            output::prose(&[explanation.text(), explanation.commands(&input)].concat())
        }
        TextOrJson::Json => output::json(&explanation.json(&source.name()))?,
    })?;
    if !has_mistakes && !explanation.is_right() {
        return Err(Error::lacking(day, "known mistakes, so there is no telling what went wrong"));
    }
    Ok(Status::Success)
}

/// Judges the route in the file at `route`, for the `input` that was read from `path`.
pub fn judge(
    input: &Input,
    path: &Path,
    route: &Path,
    question: RouteQuestion,
) -> Result<Judgement, Error> {
    let source = Source::beside(path, route)?;
    let route = source.read().map_err(|problem| source.blame(problem))?;
    let _progress = Progress::new("Following the route");
    Judgement::new(input, &route, question, Budget::default()).map_err(|error| match error {
        NoJudgement::NoSearch(_) => Error::Usage(error.to_string()),
        _ => source.blame(Problem::other(error)),
    })
}

fn judge_route(input: &Input, options: &ExplainOptions) -> Finished {
    let route = options.route.as_deref().unwrap_or(Path::new("-"));
    let question =
        RouteQuestion { part: options.part, is_hint: options.hint, order: options.order };
    let judgement = judge(input, &options.path, route, question)?;
    output::print(&match options.format {
        TextOrJson::Text => output::prose(&judgement.text()),
        TextOrJson::Json => output::json(&judgement.json())?,
    })?;
    Ok(Status::Success)
}
