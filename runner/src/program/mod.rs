//! Running somebody's own program on an input.

mod blame;
mod command;
mod copy;
mod day;
mod family;
mod group;
mod interrupt;
mod pause;
pub mod peak;
mod process;
mod quoting;
mod scratch;
mod subject;
mod watch;

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use common::Day;
use copy::PrivateCopy;
pub use day::for_day;
use diagnosis::check::{Ending, Limits, Obstacle, Run};
pub use interrupt::{catch_interrupt, check_interrupt};
pub use pause::clock;
use scratch::Scratch;
pub use subject::Delivered;
pub use watch::default_limit_mib;

use crate::cli::ProgramOptions;
use crate::error::Error;

/// Stands for the input's path in a command.
const PLACEHOLDER: &str = "{}";

/// Without these, Python loses its last lines at a timeout, and in some locales fails to print.
const PYTHON_DEFAULTS: [(&str, &str); 2] =
    [("PYTHONUNBUFFERED", "1"), ("PYTHONIOENCODING", "utf-8")];

pub struct Program {
    /// The first word, as the user gave it.
    name: String,
    words: Vec<OsString>,
    /// What to give instead, if the command seems to be meant for a shell.
    shell_advice: Option<Obstacle>,
    input_file: Option<PathBuf>,
    copy: Option<PrivateCopy>,
    scratch: Scratch,
}

impl Program {
    /// `command` is split into words as a shell would, but no shell is run. `inputs` are the
    /// user's own, which the copy takes in first. `{day}` stands for the number of `day`.
    pub fn new(
        command: &str,
        day: Option<&dyn Day>,
        options: &ProgramOptions,
        inputs: &[PathBuf],
    ) -> Result<Self, Error> {
        if day.is_none() && options.varies_by_day(command) {
            return Err(Error::Usage("{day} needs a day: give your input, or --day".to_owned()));
        }
        let command = &day.map_or(command.to_owned(), |day| for_day(command, day));
        let options =
            &ProgramOptions { input_file: options.input_file_for(day), ..options.clone() };
        let program = Self::prepare(command::split(command)?, options, inputs)?;
        Ok(Self { shell_advice: command::shell_advice(command), ..program })
    }

    pub fn of_words(words: Vec<OsString>, options: &ProgramOptions) -> Result<Self, Error> {
        Self::prepare(words, options, &[])
    }

    fn prepare(
        mut words: Vec<OsString>,
        options: &ProgramOptions,
        inputs: &[PathBuf],
    ) -> Result<Self, Error> {
        // First, so that no signal can leave the scratch folder behind.
        catch_interrupt();
        #[cfg(unix)]
        pause::catch_pause();
        let scratch = Scratch::new().map_err(Error::Scratch)?;
        let name = words.first().map(|word| word.to_string_lossy().into()).unwrap_or_default();
        let copy =
            (!options.in_place).then(|| PrivateCopy::new(scratch.path(), &words, options, inputs));
        let copy = copy.transpose()?;
        if let Some(copy) = &copy {
            words = copy.words().to_vec();
        }
        Ok(Self {
            name,
            words,
            shell_advice: None,
            input_file: options.input_file.clone(),
            copy,
            scratch,
        })
    }

    /// Whether the input goes where the command has `{}`.
    fn takes_a_path(&self) -> bool {
        self.words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER))
    }

    /// Where this file of the user's is in the private copy, if it is there.
    fn copy_of(&self, path: &Path) -> Option<PathBuf> {
        self.copy.as_ref().filter(|copy| copy.has(path)).map(|copy| copy.place(path))
    }

    /// The user's files that the command names, and that are in the copy.
    fn sources(&self) -> Vec<PathBuf> {
        self.copy.as_ref().map(PrivateCopy::sources).unwrap_or_default()
    }

    /// Writes `bytes` in the copy, at the place of the user's file `path`.
    fn put(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.copy.as_ref().map_or(Ok(()), |copy| copy.put(path, bytes))
    }

    /// Runs it on `input`, within the `limits`.
    /// The words in `prefix` go before its own.
    fn run(&self, prefix: &[OsString], input: &[u8], limits: Limits) -> Result<Run, Error> {
        if let Some(name) = &self.input_file {
            self.put(name, input)?;
        }
        let given = self.scratch.write(input).map_err(Error::Scratch)?;
        let command = self.command(prefix, &given.path)?;
        let started = SystemTime::now();
        let mut run = process::run(&self.name, command, limits)?;
        run.stdout = given.with_plain_name(&run.stdout);
        run.stderr = given.with_plain_name(&run.stderr);
        if let Ending::Crashed(_) = run.ending {
            let locate = |path: &Path| self.copy_of(path).unwrap_or_else(|| path.to_owned());
            run.blamed_lines = blame::blamed_lines(&run.stderr, locate);
        }
        if let Some(copy) = &self.copy {
            copy.tidy(&mut run, started);
        }
        Ok(run)
    }

    fn command(&self, prefix: &[OsString], input: &Path) -> Result<Command, Error> {
        let mut words = self.words.iter().map(|word| match word.to_str() {
            Some(word) => word.replace(PLACEHOLDER, &input.to_string_lossy()).into(),
            None => word.clone(),
        });
        let name = words.next().unwrap_or_default();
        #[cfg(windows)]
        let name = command::find(name, self.copy.as_ref());
        let mut words = prefix.iter().cloned().chain([name]).chain(words);
        let mut command = Command::new(words.next().unwrap_or_default());
        // A file, unlike a pipe, cannot block us if it is never read.
        let stdin = if self.takes_a_path() {
            Stdio::null()
        } else {
            File::open(input).map_err(Error::Scratch)?.into()
        };
        command.args(words).stdin(stdin);
        command.envs(PYTHON_DEFAULTS.into_iter().filter(|(name, _)| env::var_os(name).is_none()));
        if let Some(copy) = &self.copy {
            command.current_dir(copy.working_folder()).envs(copy.variables());
        }
        Ok(command)
    }
}

/// The user's home folder. On Unix only `HOME` is asked: without it, [`env::home_dir`] goes on to
/// the system's list of users, and that can crash a program that is linked statically.
fn home() -> Option<PathBuf> {
    if cfg!(unix) && env::var_os("HOME")?.is_empty() { None } else { env::home_dir() }
}
