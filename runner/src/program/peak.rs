//! The most memory that a program held at once.
//!
//! The system counts a new process's peak from that of its parent, and ours has solved puzzles. So
//! a fresh `runner` stands between the two: it starts the program, and prints the peak.

use std::env;
use std::ffi::OsString;
use std::process::{Command, ExitCode, Stdio};

use wait4::Wait4;

/// The first argument of that `runner`.
pub const FLAG: &str = "--internal-peak-of";

/// What goes before a program's words, for its peak to be printed in place of its output.
pub(super) fn prefix() -> Option<[OsString; 2]> {
    Some([env::current_exe().ok()?.into(), FLAG.into()])
}

/// Runs the program, and prints its peak in bytes if it ends well.
pub fn measure(words: &[OsString]) -> ExitCode {
    let peak = words.split_first().and_then(|(name, arguments)| {
        let mut child = Command::new(name).args(arguments).stdout(Stdio::null()).spawn().ok()?;
        let ended = child.wait4().ok()?;
        // A peak of 0 means that the system did not tell.
        Some(ended.rusage.maxrss).filter(|&bytes| ended.status.success() && bytes > 0)
    });
    match peak.map(|bytes| crate::output::print_plain(&bytes.to_string())) {
        Some(Ok(())) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
