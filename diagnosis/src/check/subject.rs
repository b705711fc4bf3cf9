//! All that `check` knows of the program that it is checking.

use std::time::Duration;

/// The user's program, as something that a check can give inputs to and run.
pub trait Subject {
    /// Runs the program once on this input.
    fn run(&mut self, input: &InputFile, limits: Limits) -> Result<Run, Stopped>;

    /// The ways in which an input might reach the program, such as on standard input or in a file,
    /// the likeliest first. The list is never empty.
    fn deliveries(&self) -> Vec<Delivery>;

    /// Makes later runs give their input to the program by this `delivery` alone. With `None`, as
    /// at first, the input is given in every way at once. If there is a `decoy`, it replaces the
    /// user's own input in the other places that the program might read.
    fn deliver_by(&mut self, delivery: Option<&Delivery>, decoy: Option<&InputFile>);

    /// What would keep an input from reaching the program, if that is known before it runs.
    fn obstacle(&self) -> Option<Obstacle> {
        None
    }

    /// What was copied for the program to run in, or `None` if it runs among the user's own files.
    fn copied(&self) -> Option<Copied> {
        None
    }

    /// Warnings for the report, each a sentence, about what the program has when the user runs it
    /// but lacks during the check, such as a file that was left out of its private copy.
    fn caveats(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Which of the user's folders a program's private copy was made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Copied {
    /// The path of the topmost folder that was copied.
    pub root: String,
    /// If only source code and small text files were taken from the root, the path of the folder
    /// in it that was copied whole.
    pub only_whole: Option<String>,
}

/// An input, ready to be given to a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputFile {
    /// The bytes to write to the program's input file, or to its standard input.
    pub bytes: Vec<u8>,
    /// The input as text with plain `\n` line ends, for writing into a program's source code.
    pub text: String,
}

/// The most time and memory that one run of the user's program may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The longest that the program may run, not counting any time spent compiling it.
    pub time: Duration,
    /// The most extra time that is allowed for compiling the program, on top of `time`.
    pub build_time: Duration,
    /// The most resident memory, in MiB, that the program and its child processes may use together.
    pub memory_mib: u64,
}

impl Limits {
    /// The time that a program's first build may take.
    pub const FIRST_BUILD: Duration = Duration::from_secs(600);
}

/// What the user's program printed in one run, how the run ended, and how long it took.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// The program's standard output, without colour codes.
    pub stdout: String,
    /// The program's standard error. After a timeout, this includes what the program printed on
    /// being interrupted.
    pub stderr: String,
    /// The lines of the program's source that its standard error points to, as in a stack trace.
    pub blamed_lines: Vec<String>,
    /// Whether the program finished, crashed, or was stopped at a limit.
    pub ending: Ending,
    /// The time from the start of the command to its exit, including any compiling.
    pub time: Duration,
    /// How much of the run's `time` went on compiling: from the start until a compiler was last
    /// seen at work.
    pub build_time: Duration,
}

/// How a run of the user's program ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// The program exited by itself, with a status of success.
    #[default]
    Finished,
    /// The program ended by itself with an error. The text is its status, such as "exit status: 1".
    Crashed(String),
    /// The program was stopped because it reached the time limit.
    TimedOut,
    /// The program was stopped because it went over the memory limit.
    OutOfMemory,
}

/// Why the user's program could not be run to an end, so that the check has to stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// The user asked to stop.
    Interrupted,
    /// The user's command could not be started. The text says why.
    CannotStart(String),
    /// The check itself failed, for a reason such as a full disk. The text says what went wrong.
    Broken(String),
}

/// What keeps an input from reaching a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The user's command is written for a shell, as in `./solve < input`, but is run without one.
    NoShell {
        /// The character that only a shell understands, such as `<`.
        operator: char,
        /// The option that gives the command a shell, ready to paste.
        option: String,
    },
    /// The user's input is written into a source file, and cannot safely be replaced there.
    Pasted {
        /// The name of the source file that holds the input.
        source: String,
        /// A clause that says why the input cannot be replaced, and what the user should change.
        why: String,
    },
}

/// How an input reaches a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The input is in a file whose path is an argument of the program's command.
    Argument,
    /// The input is sent to the program's standard input.
    Stdin,
    /// The input replaces the file with this name, which the program opens by itself.
    File(String),
    /// The input is written into the source file with this name, over the input pasted there.
    Source(String),
}

impl Delivery {
    /// The name of this kind of delivery in a JSON report, such as "stdin".
    pub fn name(&self) -> &'static str {
        match self {
            Self::Argument => "argument",
            Self::Stdin => "stdin",
            Self::File(_) => "file",
            Self::Source(_) => "source",
        }
    }
}
