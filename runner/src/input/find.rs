//! From the paths on the command line to a list of inputs.
//!
//! A folder's inputs are taken in order of name, with `day2` before `day10`. An `.answers` file
//! among the paths is passed over if its input is there too. If a bare run finds no `inputs/`
//! folder, it solves a built-in input for each day.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, slice};

use common::{Day, Size, SizeError};
use engine::{DEFAULT_SEED, Days, Read, words};
use itertools::Itertools;

use super::{Source, folder};
use crate::error::{Error, Problem};
use crate::output;

/// A file that may be an input, or the name of a folder that gives none, with why.
pub type Found = Result<Given, (String, Error)>;

/// A file that may be an input, and how the user gave it.
pub struct Given {
    pub source: Source,
    way: Way,
}

#[derive(Clone, Copy)]
enum Way {
    ByName,
    DirectlyInAFolder,
    /// In a folder within the one that was given.
    FurtherDown,
    /// In a folder, under a name that inputs seldom have, such as `day15.py` or `index.html`.
    UnderAnotherName,
}

impl Given {
    pub fn by_name(source: Source) -> Self {
        Self { source, way: Way::ByName }
    }

    /// See [`Source::held`].
    pub fn held(self) -> Self {
        Self { source: self.source.held(), ..self }
    }

    /// Reads the input. A file that was only found in a folder gives `None` if it is not ours.
    pub fn parse(&self, taken_as: Option<&'static dyn Day>) -> Result<Option<Read>, Problem> {
        match self.source.parse(taken_as) {
            Err(problem) if !self.is_meant_as_an_input(&problem) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Whether the user is to be told of a `problem` with this file. A folder may hold anything, so
    /// there both the file's content and its place must suggest an input of ours.
    fn is_meant_as_an_input(&self, problem: &Problem) -> bool {
        let (is_damaged, days) = match problem {
            Problem::Refused(refusal) => {
                (refusal.is_damaged, refusal.day.as_ref().map_or(Days::ALL.0, slice::from_ref))
            }
            _ => (true, Days::ALL.0),
        };
        match (self.way, self.source.date()) {
            (Way::ByName, _) => true,
            (Way::UnderAnotherName, _) | (Way::FurtherDown, None) => false,
            (_, Some(date)) => is_damaged && days.iter().any(|&day| date.is_of(day)),
            (Way::DirectlyInAFolder, None) => is_damaged,
        }
    }
}

/// The inputs at `paths`, or the default ones.
pub fn find(paths: &[PathBuf]) -> Vec<Found> {
    let paths = if paths.is_empty() {
        let mut found: Vec<Found> = match checkout_inputs() {
            Some(folder) => found_at(&folder),
            None => built_in().map(Given::by_name).map(Ok).collect(),
        };
        found.extend(examples(Days::ALL).map(Given::by_name).map(Ok));
        return found;
    } else if paths.len() == 1 {
        paths.to_vec()
    } else {
        // As in `runner day15.*`.
        let answers: HashSet<PathBuf> = paths
            .iter()
            .flat_map(|path| {
                input_files::answers_files(path).into_iter().filter(move |place| place != path)
            })
            .collect();
        paths.iter().unique().filter(|path| !answers.contains(*path)).cloned().collect()
    };
    paths.iter().flat_map(|path| found_at(path)).collect()
}

fn found_at(path: &Path) -> Vec<Found> {
    if !path.is_dir() || path == Path::new("-") {
        return vec![Ok(Given::by_name(Source::at(path)))];
    }
    let given = |file: PathBuf| {
        let way = match folder::is_named_like_an_input(&file) {
            true if file.parent() == Some(path) => Way::DirectlyInAFolder,
            true => Way::FurtherDown,
            false => Way::UnderAnotherName,
        };
        Ok(Given { source: Source::File(file), way })
    };
    match folder::possible_inputs(path) {
        Ok(files) => files.into_iter().map(given).collect(),
        Err(problem) => vec![Err((path.display().to_string(), problem.of(path.display())))],
    }
}

/// Tells the user how many of the files in their folders were not inputs of ours.
pub fn say_passed_over(files: usize) {
    match files {
        0 => {}
        1 => output::remark("Passed over 1 file that is not an input of our days."),
        _ => output::remark(&format!(
            "Passed over {} files that are not inputs of our days.",
            words::count(files as u64)
        )),
    }
}

/// Whether `folder` is the top of a checkout of this workspace.
pub fn is_the_workspace(folder: &Path) -> bool {
    folder.join("runner/Cargo.toml").is_file()
}

/// `inputs/` in the current folder, or at the top of the checkout that it is in.
fn checkout_inputs() -> Option<PathBuf> {
    let up = env::current_dir().ok()?.ancestors().position(is_the_workspace).unwrap_or(0);
    Some(PathBuf::from("../".repeat(up)).join("inputs")).filter(|folder| folder.is_dir())
}

fn built_in() -> impl Iterator<Item = Source> {
    output::remark(
        "There is no inputs/ folder here, so these are built-in inputs. \
         To solve your own: runner PATH...",
    );
    Days::ALL.0.iter().filter_map(|&day| {
        let bytes = day.generate(None, DEFAULT_SEED).ok()?.into_bytes();
        Some(Source::Held { name: format!("built-in day {}", Days::ALL.name_of(day)), bytes })
    })
}

/// The example of each day that has no generator, and so may have no other input to show.
fn examples(days: Days) -> impl Iterator<Item = Source> {
    // The smallest size, since only the kind of error matters.
    let has_no_generator = |day: &&dyn Day| {
        day.generate(Some(Size::new(0, 0)), DEFAULT_SEED) == Err(SizeError::NoGenerator)
    };
    let days = days.0.iter().copied().filter(has_no_generator);
    days.filter_map(|day| Some(Source::Example(day, day.example()?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::made_up::Tally;

    #[test]
    fn only_a_day_with_no_generator_brings_its_example() {
        let days = Days(&[
            &day15_chiton::Chiton,
            &day22_mode_maze::ModeMaze,
            &day24_blizzard::BlizzardBasin,
            &Tally,
        ]);
        assert_eq!(examples(days).map(|it| it.name()).collect_vec(), ["day 26's example"]);
    }
}
