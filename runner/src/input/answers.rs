//! `NAME.answers`: the known answers beside an input.
//!
//! Two inputs never share a file. `input.answers` belongs to `input`, or else to `input.txt`, or
//! else to the only `input.*` that has no `.answers` file under its full name.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use input_files::{Answers, answers_files};
use itertools::Itertools;

use super::{Source, read_file};
use crate::error::{Error, Problem};

/// A broken link is there too, so that it is reported.
fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// How good an input's claim to `NAME.answers` is; the lowest is the best.
fn rank(input: &Path) -> u8 {
    input.extension().map_or(0, |extension| if extension == "txt" { 1 } else { 2 })
}

/// Finds inputs' answers. It lists a folder once at most.
#[derive(Default)]
pub struct AnswersFiles {
    /// For each folder, its files by their names without an extension.
    folders: Mutex<BTreeMap<PathBuf, HashMap<OsString, Vec<PathBuf>>>>,
}

impl AnswersFiles {
    /// The answers beside `source`; with no such file, none are known. `notes` gets a clause if a
    /// file is there that may be another input's.
    pub fn of(&self, source: &Source, notes: &mut Vec<String>) -> Result<Answers, Error> {
        let input: &PathBuf = match source {
            Source::File(input) => input,
            Source::Example(_, example) => return Ok(example.answers.into()),
            _ => return Ok(Answers::default()),
        };
        let [own, shared] = answers_files(input);
        if is_there(&own) {
            return read_answers(&own);
        } else if !is_there(&shared) || shared == *input {
            return Ok(Answers::default());
        }
        let Some(rival) = self.rival(input) else { return read_answers(&shared) };
        let [shared, rival, own] = [&shared, &rival, &own].map(|path| path.display());
        notes.push(format!(
            "{shared} may belong to {rival}, so it is not checked; this input's own is {own}"
        ));
        Ok(Answers::default())
    }

    /// The file to record the answers of `source` in: the one that [`of`](Self::of) reads, or else
    /// a new one that no other input has a claim to.
    pub fn place_for(&self, source: &Source) -> Result<PathBuf, Problem> {
        let input: &PathBuf = match source {
            Source::File(input) if input.is_file() => input,
            _ => return Err(Problem::other("only a file's answers can be recorded")),
        };
        let [own, shared] = answers_files(input);
        if is_there(&own) || shared == *input {
            return Ok(own);
        } else if !is_there(&shared) {
            let is_undisputed: bool = rank(input) == 1 && !input.with_extension("").is_file();
            return Ok(if is_undisputed { shared } else { own });
        }
        match self.rival(input) {
            None => Ok(shared),
            Some(rival) if rank(&rival) < rank(input) || rival == input.with_extension("") => {
                Ok(own)
            }
            // A file of its own would hand the shared one, which may be this input's, to the rival.
            Some(rival) => Err(Problem::other(format!(
                "not recorded, since {} may belong to it or to {}; give that file its input's full name",
                shared.display(),
                rival.display()
            ))),
        }
    }

    /// Another input with as good a claim to the shorter name. `NAME` has the best, then
    /// `NAME.txt`.
    fn rival(&self, input: &Path) -> Option<PathBuf> {
        let claims = |other: &PathBuf| {
            let is_another = other.file_name() != input.file_name()
                && other.extension().is_none_or(|it| it != "answers");
            is_another
                && rank(other) <= rank(input)
                && (rank(other) == 0 || !is_there(&answers_files(other)[0]))
                && other.is_file()
        };
        // A copy of this input has the same answers.
        let is_an_input = |other: &PathBuf| {
            read_file(other).ok() != read_file(input).ok()
                && Source::File(other.clone()).parse(None).is_ok()
        };
        let shorter: PathBuf = input.with_extension("");
        if rank(input) > 0 && shorter.is_file() && is_an_input(&shorter) {
            return Some(shorter);
        } else if rank(input) < 2 {
            return None;
        }
        self.namesakes(input)?.into_iter().filter(claims).find(is_an_input)
    }

    fn namesakes(&self, input: &Path) -> Option<Vec<PathBuf>> {
        let folder = input.parent()?;
        let list = || {
            let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
            let files = entries.map(|entry| folder.join(entry.file_name())).sorted();
            files.into_group_map_by(|file| file.file_stem().unwrap_or_default().to_owned())
        };
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        folders.entry(folder.to_owned()).or_insert_with(list).get(input.file_stem()?).cloned()
    }
}

/// The answers in the file at `path`; with no such file, none are known.
pub fn answers_at(path: &Path) -> Result<Answers, Error> {
    if is_there(path) { read_answers(path) } else { Ok(Answers::default()) }
}

fn read_answers(path: &Path) -> Result<Answers, Error> {
    // Opening anything else, such as a pipe, could block.
    let bytes = fs::metadata(path).and_then(|file| match file.is_file() {
        true => read_file(path),
        false => Err(std::io::Error::other("it is not a plain file")),
    });
    let bytes = bytes.map_err(|error| Problem::Unreadable(error).of(path.display()))?;
    let expected = "expected two words, for part 1 and part 2, each a number, `none` or `-`; \
                    or lines such as `Part 1: 5637`";
    Answers::parse(&bytes).ok_or_else(|| Problem::other(expected).of(path.display()))
}
