//! All that `check` knows of the program that it is checking.

use std::time::Duration;

/// Somebody's program.
pub trait Subject {
    /// What the program printed for this input, how it ended, and what it took.
    fn run(&mut self, input: &[u8], limits: Limits) -> Result<Run, Stopped>;

    /// The ways in which an input might reach it, the likeliest first. There is at least one.
    fn deliveries(&self) -> Vec<Delivery> {
        vec![Delivery::Stdin]
    }

    /// From now on, inputs go by this `delivery`. If there is a `decoy`, it stands in for the
    /// user's own input in the other places that the program might read.
    fn deliver_by(&mut self, _delivery: &Delivery, _decoy: Option<&str>) {}

    /// Sentences on what would keep an input from reaching it, if that is known before it runs.
    fn obstacle(&self) -> Option<String> {
        None
    }

    /// Sentences on what it lacks here that it has when the user runs it.
    fn caveats(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What one run may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// From start to exit.
    pub time: Duration,
    /// Resident memory, of the program and its children together.
    pub memory_mib: u64,
}

/// One run of a program.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Its standard output, without colour codes.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
    /// The lines of its source that its standard error points to.
    pub blamed_lines: Vec<String>,
    /// How it ended.
    pub ending: Ending,
    /// From start to exit.
    pub time: Duration,
    /// Whether the time may include building the program, which only a first run does.
    pub was_building: bool,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with success.
    #[default]
    Finished,
    /// By itself, with this status.
    Crashed(String),
    /// At the limit of time.
    TimedOut,
    /// At the limit of memory.
    OutOfMemory,
}

/// Why there was no run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// The user asked to stop.
    Interrupted,
    /// The command is at fault, as this says.
    CannotStart(String),
    /// Something of ours is at fault, such as a full disk.
    Broken(String),
}

/// How an input reaches a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// As a path in its command.
    Argument,
    /// On standard input.
    Stdin,
    /// In the place of the file with this name.
    File(String),
    /// Written into the source with this name.
    Source(String),
}

impl Delivery {
    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Argument => "argument",
            Self::Stdin => "stdin",
            Self::File(_) => "file",
            Self::Source(_) => "source",
        }
    }

    /// What follows "It got each input".
    pub fn describe(&self) -> String {
        match self {
            Self::Argument => "as a path, in place of {}".to_owned(),
            Self::Stdin => "on standard input".to_owned(),
            Self::File(name) => format!("in the place of {name}, in a private copy"),
            Self::Source(name) => format!("written into {name}, in a private copy"),
        }
    }
}
