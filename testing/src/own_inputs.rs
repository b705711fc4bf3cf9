//! Holding a day against the answers that its owner has recorded.

use std::fs;
use std::path::{Path, PathBuf};

use common::text::Likeness;
use common::{Day, Part, Settings, Text};
use input_files::{Answers, Date, answers_files};
use walkdir::WalkDir;

/// Panics unless the quickest algorithm of `day` gives the recorded answers to each of its inputs in
/// and below `folder`. Returns how many inputs that was.
pub fn check_own_inputs(day: &dyn Day, folder: &Path) -> usize {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.map(|entry| entry.into_path()).filter(|path| path.is_file());
    files.filter_map(|path| check_input(day, folder, &path)).count()
}

/// `None` if the file at `path` has no answers, or is no input of `day`.
fn check_input(day: &dyn Day, folder: &Path, path: &Path) -> Option<()> {
    let (kept, bytes) = (answers_file(path)?, fs::read(path).ok()?);
    let text = Text::decode(&bytes).ok()?;
    let named = Date::in_path(path.strip_prefix(folder).ok()?).map(|date| date.is_of(day));
    let is_its_own = match day.survey(&text).likeness {
        Likeness::Unmistakable => true,
        Likeness::Answers => false,
        Likeness::Faint => named == Some(true),
        Likeness::Unusual | Likeness::Usual => named != Some(false),
    };
    let puzzle = day.parse(&text).ok().filter(|_| is_its_own && day.recognise(&text))?;

    let answers = fs::read(&kept).ok().and_then(|bytes| Answers::parse(&bytes));
    let answers = answers.unwrap_or_else(|| panic!("{} cannot be read", kept.display()));
    let algorithm = day.algorithms()[0];
    let mut solver = puzzle.solver(algorithm, Settings::default()).expect("the day lists it");
    for part in Part::BOTH {
        let Some(right) = answers.of(part) else { continue };
        let (outcome, path) = (solver.solve(part).outcome(), path.display());
        assert!(
            outcome == right,
            "{path}, {part}: {algorithm} gives {outcome}, not the recorded {right}"
        );
    }
    Some(())
}

/// The file with the answers to `input`. `NAME.answers` counts only for `NAME.txt`, since other
/// inputs may have as good a claim to it.
fn answers_file(input: &Path) -> Option<PathBuf> {
    let [own, shared] = answers_files(input);
    let has_first_claim =
        input.extension() == Some("txt".as_ref()) && !input.with_extension("").is_file();
    [own].into_iter().chain(has_first_claim.then_some(shared)).find(|file| file.is_file())
}
