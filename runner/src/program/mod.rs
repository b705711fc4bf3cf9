//! Running somebody's own program on an input, and reading its answers.

mod group;
mod interrupt;
mod numbers;
mod process;
mod reading;
mod scratch;

use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Duration;

pub use interrupt::check_interrupt;
pub use numbers::Number;
pub use process::{Ending, Ran};
pub use reading::{Printed, Reading};
use regex_lite::Regex;
use scratch::Scratch;

use crate::cli::ProgramOptions;
use crate::error::Error;

/// Stands for the input's path in a command.
const PLACEHOLDER: &str = "{}";

pub struct Program {
    words: Vec<OsString>,
    pattern: Option<Regex>,
    scratch: Scratch,
}

impl Program {
    /// `command` is split into words as a shell would, but no shell is run.
    pub fn new(command: &str, options: &ProgramOptions) -> Result<Self, Error> {
        // On Windows a backslash separates folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
        let words = shlex::split(&escaped).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| {
            Error::Usage("--program: give a command, with its quotes closed".to_owned())
        })?;
        Self::of_words(words.into_iter().map(OsString::from).collect(), options)
    }

    pub fn of_words(words: Vec<OsString>, options: &ProgramOptions) -> Result<Self, Error> {
        // First, so that no signal can leave the scratch folder behind.
        interrupt::catch();
        let scratch = Scratch::new(options.input_file.as_deref(), &words)?;
        Ok(Self { words, pattern: options.pattern.clone(), scratch })
    }

    /// Whether the input goes where the command has `{}`.
    pub fn takes_a_path(&self) -> bool {
        self.words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER))
    }

    /// Runs it on `input`, for at most `timeout`.
    pub fn run(&self, input: &[u8], timeout: Duration) -> Result<Ran, Error> {
        let path = self.scratch.write(input).map_err(Error::Scratch)?;
        let mut words = self.words.iter().map(|word| match word.to_str() {
            Some(word) => word.replace(PLACEHOLDER, &path.to_string_lossy()).into(),
            None => word.clone(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        // A file, unlike a pipe, cannot block us if it is never read.
        let stdin = if self.takes_a_path() {
            Stdio::null()
        } else {
            File::open(&path).map_err(Error::Scratch)?.into()
        };
        command.args(words).stdin(stdin);
        if let Some(folder) = self.scratch.working_folder() {
            command.current_dir(folder).env("PWD", folder);
        }
        process::run(command, timeout)
    }

    /// All that could be an answer in what it printed.
    pub fn numbers(&self, ran: &Ran) -> Vec<Number> {
        match &self.pattern {
            Some(pattern) => numbers::matching(pattern, &ran.stdout),
            None => numbers::find(&ran.stdout),
        }
    }
}
