//! Where inputs come from, and reading them.

mod answers;
mod find;
mod folder;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read as _};
use std::path::{Path, PathBuf};

pub use answers::{AnswersFiles, answers_at};
use common::{Day, Example, MAX_FILE_BYTES, Part, Settings};
use diagnosis::check::OwnInput;
use diagnosis::diagnose::case::Case;
use engine::{Date, Days, Input, Provenance, Read};
pub use find::{Found, Given, find, is_the_workspace, say_passed_over};
pub use input_files::Answers;

use crate::error::{Error, Problem};
use crate::output;

pub enum Source {
    File(PathBuf),
    /// Standard input, which is read at once, so that no progress is drawn over what is typed.
    Piped(Result<Vec<u8>, io::ErrorKind>),
    /// A day's own example, which needs no file.
    Example(&'static dyn Day, Example),
    /// A generated input, or one that could be read only once.
    Held {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Source {
    /// The file at `path`, or standard input for `-`.
    pub fn at(path: &Path) -> Self {
        if path != Path::new("-") {
            return Self::File(path.to_owned());
        }
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output::remark(&format!("Paste or type the input, then press {keys} on a new line."));
        }
        Self::Piped(read_capped(io::stdin(), 0).map_err(|error| error.kind()))
    }

    /// A second file, at `path`, for a command whose input is at `first`.
    pub fn beside(first: &Path, path: &Path) -> Result<Self, Error> {
        if [first, path] == [Path::new("-"); 2] {
            return Err(Error::Usage("only one file can be standard input".to_owned()));
        }
        Ok(Self::at(path))
    }

    /// This input in a form that can be read twice, as a pipe such as `<(command)` cannot.
    pub fn held(self) -> Self {
        match self.size().is_none().then(|| self.read()) {
            Some(Ok(bytes)) => Self::Held { name: self.name(), bytes },
            _ => self,
        }
    }

    /// The name in reports.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Piped(_) => "-".to_owned(),
            Self::Example(day, _) => format!("day {}'s example", Days::ALL.name_of(*day)),
            Self::Held { name, .. } => name.clone(),
        }
    }

    /// The error for a `problem` in this input.
    pub fn blame(&self, problem: Problem) -> Error {
        problem.of(if let Self::Piped(_) = self {
            "standard input".to_owned()
        } else {
            self.name()
        })
    }

    /// The number of bytes, where that can be told without reading.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => {
                fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Self::Piped(bytes) => bytes.as_ref().ok().map(|bytes| bytes.len() as u64),
            Self::Example(_, example) => Some(example.text.len() as u64),
            Self::Held { bytes, .. } => Some(bytes.len() as u64),
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, Problem> {
        match self {
            Self::File(path) => read_file(path).map_err(|error| match path.is_dir() {
                true => Problem::other("this is a folder, and one file is needed here"),
                false => Problem::Unreadable(error),
            }),
            Self::Piped(bytes) => bytes.clone().map_err(|kind| Problem::Unreadable(kind.into())),
            Self::Example(_, example) => Ok(example.text.into()),
            Self::Held { bytes, .. } => Ok(bytes.clone()),
        }
    }

    /// The day that this file's whole path names. The name of a pipe, such as `/dev/fd/11`, is not
    /// the user's, so it names none.
    pub fn date(&self) -> Option<Date> {
        let Self::File(path) = self else { return None };
        let path = std::path::absolute(path).ok()?;
        let date = Date::in_path(&path).filter(|_| path.is_file() || !path.exists())?;
        // The workspace has days of several years, so what lies above it says nothing of its files.
        match path.ancestors().skip(1).find(|folder| find::is_the_workspace(folder)) {
            Some(top) => Date::in_path(path.strip_prefix(top).ok()?),
            None => Some(date),
        }
    }

    /// Reads, recognises and parses the input.
    pub fn parse(&self, taken_as: Option<&'static dyn Day>) -> Result<Read, Problem> {
        let taken_as = if let Self::Example(day, _) = self { Some(*day) } else { taken_as };
        let provenance = Provenance { taken_as, named: self.date() };
        Ok(Days::ALL.read(&self.read()?, provenance, &crate::program::clock)?)
    }

    /// Like [`parse`](Self::parse), and prints any notes on the input.
    pub fn load(&self, taken_as: Option<&'static dyn Day>) -> Result<Input, Error> {
        Ok(self.noted(self.parse(taken_as).map_err(|problem| self.blame(problem))?))
    }

    /// Prints the notes on what was `read` from here.
    pub fn noted(&self, Read { input, notes, .. }: Read) -> Input {
        notes.iter().for_each(|note| output::note(&self.name(), note));
        input
    }

    /// Solves the `input` that was loaded from here, so that a program can be tried on it.
    pub fn as_own(&self, input: Input) -> Result<OwnInput, Error> {
        let case = Case::new(input, &Part::BOTH, Settings::default());
        for part in Part::BOTH {
            let unsolved =
                |stop| self.blame(Problem::other(format!("{part} is not solved: {stop}")));
            case.answer(part).map_err(unsolved)?;
        }
        let bytes = self.read().map_err(|problem| self.blame(problem))?;
        Ok(OwnInput { name: self.name(), bytes, case: case.into() })
    }

    /// Whether writing to `path` would replace this input, under whatever name.
    pub fn is_at(&self, path: &Path) -> bool {
        // Opening anything but a plain file, such as a pipe, could block.
        let open =
            |path: &Path| path.is_file().then(|| same_file::Handle::from_path(path).ok()).flatten();
        let own = match self {
            Self::File(own) => open(own),
            Self::Piped(_) => same_file::Handle::stdin().ok(),
            Self::Example(..) | Self::Held { .. } => None,
        };
        own.is_some() && own == open(path)
    }
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_capped(file, size)
}

/// Reads one byte past the limit at most: enough to refuse an endless stream.
fn read_capped(reader: impl io::Read, expected: u64) -> io::Result<Vec<u8>> {
    let cap = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected.saturating_add(1).min(cap) as usize);
    reader.take(cap).read_to_end(&mut bytes)?;
    Ok(bytes)
}
