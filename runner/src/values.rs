//! `runner values`: a table of working values, as plain rows, or compared with the user's.

use common::{Budget, Part};
use diagnosis::compare::{Comparison, NoComparison};
use itertools::Itertools;
use mistakes::values::{Choice, NoValues, Request};

use crate::cli::{TextOrJson, ValuesOptions};
use crate::error::{Error, Finished, Problem, Status};
use crate::input::Source;
use crate::output::{self, Progress};

pub fn run(options: &ValuesOptions) -> Finished {
    let source = Source::at(&options.path);
    let input = source.load(options.reading.taken_as)?;
    if mistakes::tables(input.day).is_empty() {
        return Err(Error::lacking(input.day, "tables of values"));
    }
    let (day, name) = (input.day.name(), options.name.as_str());
    let Some(table) = mistakes::tables(input.day).iter().find(|table| table.name == name) else {
        let tables = mistakes::tables(input.day)
            .iter()
            .map(|table| format!("`{}` ({})", table.name, table.about));
        return Err(Error::Usage(format!(
            "{day} has no table `{name}`, but has: {}",
            tables.format(", ")
        )));
    };
    for (choice, flag, is_given) in [
        (Choice::Minute, "--minute", options.minute.is_some()),
        (Choice::Size, "--size", options.size.is_some()),
        (Choice::Tool, "--tool", options.tool.is_some()),
        (Choice::Leg, "--leg", options.leg.is_some()),
    ] {
        if is_given && !table.varies_by.contains(&choice) {
            return Err(Error::Usage(format!("{flag} does not apply to {day}'s `{name}`")));
        }
    }
    // `--part` is let through: both parts of the other days have the same values.
    if options.part == Some(Part::Two)
        && options.leg.is_none()
        && table.varies_by.contains(&Choice::Leg)
    {
        output::remark(
            "note: --part changes nothing here, and this is leg 1. Use --leg 2 or --leg 3.",
        );
    }

    let &ValuesOptions { minute, size, leg, .. } = options;
    let (part, tool) = (options.part.unwrap_or(Part::Two), options.tool.as_deref());
    let request = Request { name, part, minute, size, tool, leg };
    let theirs =
        options.compare.as_deref().map(|path| Source::beside(&options.path, path)).transpose()?;
    let progress = Progress::new("Working the values out");
    let Some(theirs) = theirs else {
        let values = mistakes::known(&*input.puzzle)
            .map_or(Err(NoValues::Unknown), |it| it.values(request, Budget::default()));
        let rows = values.map_err(|error| source.blame(Problem::other(error)))?.rows();
        drop(progress);
        output::print_plain(&rows)?;
        return Ok(Status::Success);
    };

    let bytes = theirs.read().map_err(|problem| theirs.blame(problem))?;
    let compare = |part: Part| {
        Comparison::new(&input, table, Request { part, ..request }, &bytes, Budget::default())
    };
    // With no --part, a table of part 1's width is part 1's.
    let first =
        options.part.is_none().then(|| compare(Part::One).ok().filter(Comparison::is_as_wide));
    let comparison = first.flatten().map_or_else(|| compare(part), Ok).map_err(|error| {
        let culprit = if let NoComparison::NoValues(_) = error { &source } else { &theirs };
        culprit.blame(Problem::other(error))
    })?;
    drop(progress);
    output::print(&match options.format {
        TextOrJson::Text => output::prose(&comparison.text()),
        TextOrJson::Json => output::json(&comparison.json())?,
    })?;
    Ok(Status::Success)
}
