//! The command line: arguments, files, threads, tables and the terminal. The work is `engine`'s.

mod bench;
mod budget;
mod check;
mod cli;
mod error;
mod explain;
mod generate;
mod host;
mod input;
#[cfg(test)]
mod made_up;
mod new;
mod output;
mod program;
mod show;
mod solve;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use cli::{Cli, Command};

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|first| first == program::peak::FLAG) {
        return program::peak::measure(&arguments[2..]);
    }
    let cli = Cli::from_arguments(&arguments);
    let finished = match &cli.command {
        None => solve::run(&cli.solve),
        Some(Command::Bench(options)) => bench::run(options),
        Some(Command::Check(options)) => check::run(options),
        Some(Command::Values(options)) => values::run(options),
        Some(Command::Show(options)) => show::run(options),
        Some(Command::Explain(options)) => explain::run(options),
        Some(Command::New(options)) => new::run(options),
        Some(Command::Generate(options)) => generate::run(options),
    };
    let status = finished.inspect_err(output::complain).unwrap_or_else(|error| error.status());
    ExitCode::from(status as u8)
}
