//! All that `check` knows of the program that it is checking.

use std::time::Duration;

/// Somebody's program.
pub trait Subject {
    /// Runs the program once on this input.
    fn run(&mut self, input: &InputFile, limits: Limits) -> Result<Run, Stopped>;

    /// The ways in which an input might reach the program, the likeliest first. There is at least
    /// one.
    fn deliveries(&self) -> Vec<Delivery>;

    /// From now on, inputs go by this `delivery`. With none, as at first, they go all ways at once.
    /// If there is a `decoy`, it stands in for the user's own input in the other places that the
    /// program might read.
    fn deliver_by(&mut self, delivery: Option<&Delivery>, decoy: Option<&InputFile>);

    /// What would keep an input from reaching the program, if that is known before it runs.
    fn obstacle(&self) -> Option<Obstacle> {
        None
    }

    /// Sentences on what the program lacks here that it has when the user runs it.
    fn caveats(&self) -> Vec<String> {
        Vec::new()
    }
}

/// An input, ready to be given to a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputFile {
    /// What goes into a file, or to standard input.
    pub bytes: Vec<u8>,
    /// The input as clean text, which is what goes into source code.
    pub text: String,
}

/// What one run may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// From the start, or from the end of a build, to the exit.
    pub time: Duration,
    /// The most that a build may add to that.
    pub build_time: Duration,
    /// Resident memory, of the program and its children together.
    pub memory_mib: u64,
}

impl Limits {
    /// The time that a program's first build may take.
    pub const FIRST_BUILD: Duration = Duration::from_secs(600);
}

/// One run of a program.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Its standard output, without colour codes.
    pub stdout: String,
    /// Its standard error. After a timeout, this includes what it printed on being interrupted.
    pub stderr: String,
    /// The lines of its source that its standard error points to.
    pub blamed_lines: Vec<String>,
    /// How it ended.
    pub ending: Ending,
    /// From start to exit.
    pub time: Duration,
    /// The first part of that time, up to when a compiler was last seen at work.
    pub build_time: Duration,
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

/// What keeps an input from reaching a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The command is written for a shell, but none is run.
    NoShell {
        /// The character that only a shell understands, such as `<`.
        operator: char,
        /// The option that gives the command a shell, ready to paste.
        option: String,
    },
    /// The user's input is written into a source file, and cannot safely be replaced there.
    Pasted {
        /// The file's name.
        source: String,
        /// A clause that says why not, and what to change.
        why: String,
    },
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
}
