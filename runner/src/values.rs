//! `runner values`: a table of working values, as plain rows for `diff`.

use common::authoring::values::{Choice, NoValues, Request};
use common::{Budget, Part};
use itertools::Itertools;

use crate::cli::ValuesOptions;
use crate::error::{Error, Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

pub fn run(options: &ValuesOptions) -> Finished {
    let source = Source::at(&options.path);
    let input = source.load(options.reading.taken_as)?;
    let (day, name) = (input.day.name(), options.name.as_str());
    let Some(table) = input.day.tables().iter().find(|table| table.name == name) else {
        let tables =
            input.day.tables().iter().map(|table| format!("`{}` ({})", table.name, table.about));
        return Err(Error::Usage(format!(
            "{day} has no table `{name}`, but has: {}",
            tables.format(", ")
        )));
    };
    // `--part` is let through: both parts of the other days have the same values.
    for (choice, flag, is_given) in [
        (Choice::Minute, "--minute", options.minute.is_some()),
        (Choice::Size, "--size", options.size.is_some()),
    ] {
        if is_given && table.varies_by != choice {
            return Err(Error::Usage(format!("{flag} does not apply to {day}'s `{name}`")));
        }
    }

    let progress = Progress::new("Working the values out");
    let (part, minute) = (options.part.unwrap_or(Part::Two), options.minute.unwrap_or(0));
    let values =
        input.puzzle.values(Request { name, part, minute, size: options.size }, Budget::default());
    let rows = values.map_err(|error: NoValues| source.blame(Problem::other(error)))?.rows();
    drop(progress);
    output::print_plain(&rows)?;
    Ok(Status::Success)
}
