//! `runner explain`: is this answer right, and if not, which known mistake gives it?

use common::Settings;
use common::mistake::Claim;
use engine::explain::Explanation;

use crate::cli::{ExplainOptions, TextOrJson};
use crate::error::{Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

pub fn run(options: &ExplainOptions) -> Finished {
    let source = Source::at(&options.path);
    let progress = Progress::new("Trying the known mistakes");
    let input = source.load(options.reading.taken_as)?;
    let claim = Claim { part: options.part, answer: options.answer };
    let explanation = Explanation::new(&input, claim, Settings::default()).map_err(|stop| {
        source.blame(Problem::other(format!("{} is not solved: {stop}", claim.part)))
    })?;
    drop(progress);

    output::print(&match options.format {
        TextOrJson::Text => explanation.text(),
        TextOrJson::Json => output::json(&explanation.json(&source.name()))?,
    })?;
    Ok(Status::Success)
}
