//! `runner explain`: is this answer right, and if not, which known mistakes give it?

use common::Budget;
use engine::explain::{Explanation, Question};

use crate::cli::{ExplainOptions, TextOrJson};
use crate::error::{Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

pub fn run(options: &ExplainOptions) -> Finished {
    let source = Source::at(&options.path);
    let input = source.load(options.reading.taken_as)?;
    let progress = Progress::counting("Trying the known mistakes", 1);
    let question = Question { part: options.part, given: options.answer.0, is_hint: options.hint };
    let explanation =
        Explanation::new(input, question, Budget::default(), &progress).map_err(|stop| {
            source.blame(Problem::other(format!("{} is not solved: {stop}", question.part)))
        })?;
    drop(progress);

    output::print(&match options.format {
        TextOrJson::Text => output::prose(&explanation.text(&output::for_a_shell(&options.path))),
        TextOrJson::Json => output::json(&explanation.json(&source.name()))?,
    })?;
    Ok(Status::Success)
}
