//! Solves, times, draws and explains the puzzles. It knows no puzzle's rules: those reach it
//! through [`common::Day`], and `days.rs` lists them.

mod bench;
mod budget;
mod cli;
mod days;
mod explain;
mod failure;
mod generate;
mod input;
mod output;
mod show;
mod solve;

use std::process::ExitCode;

use cli::{Cli, Command};
use failure::{Failure, Status};

fn main() -> ExitCode {
    let cli = Cli::from_arguments();
    let finished = match &cli.command {
        None => solve::run(&cli.solve),
        Some(Command::Bench(options)) => bench::run(options),
        Some(Command::Show(options)) => show::run(options),
        Some(Command::Explain(options)) => explain::run(options),
        Some(Command::Generate(options)) => generate::run(options),
    };
    ExitCode::from(finished.unwrap_or_else(Failure::report) as u8)
}

/// How a command ends.
type Finished = Result<Status, Failure>;
