//! From the paths on the command line to a list of inputs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use engine::{DEFAULT_SEED, Days};
use itertools::Itertools;

use super::{Source, answers};
use crate::error::{Error, Problem};
use crate::output;

/// An input, or the name of a folder that gives none, with why.
pub type Found = Result<Source, (String, Error)>;

/// The inputs at `paths`, or the default ones.
pub fn find(paths: &[PathBuf]) -> Vec<Found> {
    let paths = if paths.is_empty() {
        let Some(folder) = checkout_inputs() else { return built_in().map(Ok).collect() };
        vec![folder]
    } else if paths.len() == 1 {
        paths.to_vec()
    } else {
        // As in `runner day15.*`.
        let answers: HashSet<PathBuf> = paths
            .iter()
            .flat_map(|path| answers::places(path).into_iter().filter(move |place| place != path))
            .collect();
        paths.iter().unique().filter(|path| !answers.contains(*path)).cloned().collect()
    };
    let sources = |path: PathBuf| {
        if !path.is_dir() || path == Path::new("-") {
            return vec![Ok(Source::at(&path))];
        }
        let problem = match files_in(&path) {
            Ok(files) if files.is_empty() => {
                Problem::other("this folder holds no inputs (folders within it are not searched)")
            }
            Ok(files) => return files.into_iter().map(Source::File).map(Ok).collect(),
            Err(error) => Problem::Unreadable(error),
        };
        vec![Err((path.display().to_string(), problem.of(path.display())))]
    };
    paths.into_iter().flat_map(sources).collect()
}

/// `inputs/` in the current folder, or at the top of the checkout that it is in.
fn checkout_inputs() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let is_top = |folder: &Path| folder.join("runner/Cargo.toml").is_file();
    let up = here.ancestors().position(is_top).unwrap_or(0);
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

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let lowercase = name.to_string_lossy().to_lowercase();
        let is_other = lowercase.starts_with('.')
            || [".answers", ".md", ".markdown"].iter().any(|end| lowercase.ends_with(end));
        // A broken link stays in, to be reported. A pipe does not: reading it could block.
        let is_file = entry.file_type()?.is_file()
            || fs::metadata(entry.path()).map_or(true, |target| target.is_file());
        if is_file && !is_other {
            names.push(name);
        }
    }
    names.sort_by_cached_key(|name| (in_natural_order(&name.to_string_lossy()), name.clone()));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// A key by which `day2` comes before `day10`: every number is padded to one length.
fn in_natural_order(name: &str) -> String {
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let padded =
        |(is_number, run): (bool, String)| if is_number { format!("{run:0>20}") } else { run };
    runs.into_iter().map(|(is_number, run)| padded((is_number, run.collect()))).collect()
}
