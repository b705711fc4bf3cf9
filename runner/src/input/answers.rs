//! `NAME.answers`: the known answers beside an input.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use common::{Outcome, Part, Text};
use itertools::Itertools;

use super::{Source, read_file};
use crate::error::{Error, Problem};

/// The files in which an input's answers may be, the preferred first: for `input.15`, they are
/// `input.15.answers` and `input.answers`.
pub(super) fn places(input: &Path) -> [PathBuf; 2] {
    let mut whole = input.as_os_str().to_owned();
    whole.push(".answers");
    [whole.into(), input.with_extension("answers")]
}

/// A broken link is there too, so that it is reported.
fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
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
        let Source::File(input) = source else { return Ok(Answers::default()) };
        let [own, shared] = places(input);
        if is_there(&own) {
            return Answers::read(&own);
        } else if !is_there(&shared) || shared == *input {
            return Ok(Answers::default());
        }
        let Some(rival) = self.rival(input) else { return Answers::read(&shared) };
        let [shared, rival, own] = [&shared, &rival, &own].map(|path| path.display());
        notes.push(format!(
            "{shared} may belong to {rival}, so it is not checked; this input's own is {own}"
        ));
        Ok(Answers::default())
    }

    /// Another input with as good a claim to the shorter name. `NAME` has the best, then
    /// `NAME.txt`.
    fn rival(&self, input: &Path) -> Option<PathBuf> {
        let rank = |path: &Path| {
            path.extension().map_or(0, |extension| if extension == "txt" { 1 } else { 2 })
        };
        let claims = |other: &PathBuf| {
            let is_another = other.file_name() != input.file_name()
                && other.extension().is_none_or(|it| it != "answers");
            is_another
                && rank(other) <= rank(input)
                && (rank(other) == 0 || !is_there(&places(other)[0]))
                && other.is_file()
        };
        // A copy of this input has the same answers.
        let is_an_input = |other: &PathBuf| {
            read_file(other).ok() != read_file(input).ok()
                && Source::File(other.clone()).parse(None).is_ok()
        };
        let namesakes = match rank(input) {
            0 => return None,
            1 => vec![input.with_extension("")],
            _ => self.namesakes(input)?,
        };
        let is_namesake = |other: &PathBuf| other.file_stem() == input.file_stem();
        namesakes.into_iter().filter(is_namesake).filter(claims).find(is_an_input)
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

/// What each part should come to, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers([Option<Outcome>; 2]);

impl Answers {
    fn read(path: &Path) -> Result<Self, Error> {
        // Opening anything else, such as a pipe, could block.
        let bytes = fs::metadata(path).and_then(|file| match file.is_file() {
            true => read_file(path),
            false => Err(std::io::Error::other("it is not a plain file")),
        });
        let bytes = bytes.map_err(|error| Problem::Unreadable(error).of(path.display()))?;
        let expected = "expected two words, for part 1 and part 2, each a number, `none` or `-`";
        Self::parse(&bytes).ok_or_else(|| Problem::other(expected).of(path.display()))
    }

    pub fn of(self, part: Part) -> Option<Outcome> {
        self.0[usize::from(part.number() - 1)]
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = Text::decode(bytes).ok()?;
        let words = text.all_lines().flat_map(|line| line.text().split_whitespace());
        let answer = |word: &str| match word {
            "-" => Some(None),
            _ if word.eq_ignore_ascii_case("none") => Some(Some(Outcome::NoRoute)),
            _ => word.parse().ok().map(|answer| Some(Outcome::Solved(answer))),
        };
        let (first, second) = words.collect_tuple()?;
        Some(Self([answer(first)?, answer(second)?]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_words_in_any_layout() {
        let expected = Answers([Some(Outcome::Solved(40)), Some(Outcome::NoRoute)]);
        assert_eq!(Answers::parse(b"40 none"), Some(expected));
        assert_eq!(Answers::parse(b"\xEF\xBB\xBF40\r\nNone\r\n"), Some(expected));
        assert_eq!(Answers::parse(b"- -\n"), Some(Answers::default()));
    }

    #[test]
    fn anything_else_is_refused() {
        for bad in ["", "40", "40 315 7", "40 -3", "forty 315"] {
            assert_eq!(Answers::parse(bad.as_bytes()), None, "{bad}");
        }
    }
}
