//! `--record`: keeping each input's answers in its `.answers` file.

use std::path::{Path, PathBuf};

use common::Outcome;
use engine::solve::PartRun;
use engine::words::printable;

use super::{Report, Solved};
use crate::error::{Error, Problem};
use crate::input::{self, Answers, AnswersFiles, Source};
use crate::output;

/// Fills in the unknown answers of every solved file, and returns what stood in the way.
pub fn record(reports: &[Report]) -> Vec<Error> {
    let solved = || reports.iter().filter_map(|report| report.result.as_ref().ok());
    // An algorithm that may be wrong on one input is not to be trusted on the others.
    if solved().any(Solved::is_contradicted) {
        output::remark("Nothing was recorded.");
        return Vec::new();
    }
    // A built-in input needs no file, and a file that cannot be read has been reported already.
    let is_due = |it: &&Solved| {
        matches!(it.source, Source::File(_) | Source::Piped(_)) && it.answers.is_ok()
    };
    // Every place is chosen first, since a new file changes whom a shared one belongs to.
    let files = AnswersFiles::default();
    let places: Vec<(&Solved, Result<PathBuf, Problem>)> =
        solved().filter(is_due).map(|it| (it, files.place_for(&it.source))).collect();

    let (mut errors, mut is_any_new) = (Vec::new(), false);
    for (solved, place) in places {
        match place.map_err(|it| solved.source.blame(it)).and_then(|path| fill_in(solved, &path)) {
            Ok(is_new) => is_any_new |= is_new,
            Err(error) => errors.push(error),
        }
    }
    if !is_any_new && errors.is_empty() {
        output::remark("There is nothing new to record.");
    }
    errors
}

/// Adds the exact results to the file at `path`, and tells whether any was new.
fn fill_in(solved: &Solved, path: &Path) -> Result<bool, Error> {
    // Read again, since the user, or another input of this run, may have written it by now.
    let kept: Answers = input::answers_at(path)?;
    let runs = || solved.runs.iter().flat_map(|run| &run.parts);
    let filled: Answers = runs().fold(kept, |known, run| known.filled(run.part, run.outcome()));
    let refuse = |why: String| {
        Err(solved.source.blame(Problem::other(format!("not recorded, since {why}"))))
    };

    let differs =
        |run: &PartRun| run.outcome().is_exact() && filled.of(run.part) != Some(run.outcome());
    if runs().any(differs) {
        return refuse(format!("{} now holds other answers", path.display()));
    }
    if filled != kept {
        output::write_whole(path, format!("{filled}\n").as_bytes())?;
        output::remark(&printable(&format!("Recorded {filled} in {}", path.display())));
    }
    let is_only_a_bound = |run: &&PartRun| {
        matches!(run.outcome(), Outcome::UpperBound(_)) && filled.of(run.part).is_none()
    };
    match runs().find(is_only_a_bound) {
        Some(run) => refuse(format!("{} has only an upper bound", run.part)),
        None => Ok(filled != kept),
    }
}
