//! The command line: its subcommands, and parsing the arguments.

mod options;
mod parsers;
mod shell;
#[cfg(any(windows, test))]
mod wildcards;

use std::ffi::OsString;
use std::path::Path;
use std::process;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use engine::words::printable;
use itertools::Itertools;
pub use options::*;
pub use shell::Shell;

use crate::output;

/// Solves Advent of Code's Chiton (2021 day 15), Mode Maze (2018 day 22) and Blizzard Basin
/// (2022 day 24), exactly and fast.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveOptions,
    /// Keep each input's answers in an .answers file beside it, for later runs to check
    #[arg(long)]
    pub record: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the bug in your own program: run it on many inputs, and show a small one that it fails
    Check(CheckOptions),
    /// Time the algorithms, or your own program, over many runs taken in turns
    Bench(BenchOptions),
    /// Draw the best route in the terminal, as a PNG or as a GIF
    Show(ShowOptions),
    /// Say whether your answer or your route is right, and if not, what may be wrong
    Explain(ExplainOptions),
    /// Print the map, or the cost to reach each cell, as rows to compare with your program's
    Values(ValuesOptions),
    /// Write a random, valid puzzle input to standard output
    Generate(GenerateOptions),
    /// Make a crate for another day, and add it to this workspace
    New(NewOptions),
}

impl Cli {
    /// Parses the arguments, or prints the help or a usage error and exits.
    pub fn from_arguments(arguments: &[OsString]) -> Self {
        let parsed: Result<Self, clap::Error> =
            Self::of_paths(arguments).map_or_else(|| Self::parse_leniently(arguments), Ok);
        #[cfg(windows)]
        let parsed: Result<Self, clap::Error> = parsed.and_then(wildcards::expand);
        parsed.map(Self::with_days_for_paths).unwrap_or_else(|error| {
            // The error may quote an argument, which may be a file's name with control characters.
            let is_clean = |argument: &str| printable(argument) == argument;
            if arguments.iter().all(|argument| is_clean(&argument.to_string_lossy())) {
                error.exit();
            }
            output::remark(&error.render().to_string().lines().map(printable).join("\n"));
            process::exit(error.exit_code())
        })
    }

    /// Takes a PATH such as `22` or `day22` as `--day 22`, if there is no such file.
    fn with_days_for_paths(mut self) -> Self {
        let SolveOptions { paths, day: days, .. } = match &mut self.command {
            None => &mut self.solve,
            Some(Command::Bench(options)) => &mut options.solve,
            Some(_) => return self,
        };
        paths.retain(|path| {
            let day = path.to_str().and_then(|name| parsers::day(name).ok());
            let day = day.filter(|_| path.symlink_metadata().is_err());
            days.extend(day);
            day.is_none()
        });
        self
    }

    /// Reads a command line of nothing but paths without `clap`, or gives `None` for any other.
    /// This saves time: building `clap`'s parser takes longer than solving day 24.
    fn of_paths(arguments: &[OsString]) -> Option<Self> {
        let is_path = |argument: &OsString| {
            let word = argument.to_string_lossy();
            !(word.is_empty()
                || word.starts_with('-')
                || word == "help"
                || Command::has_subcommand(&word))
        };
        let paths = arguments.get(1..).filter(|paths| paths.iter().all(is_path))?;
        let paths = paths.iter().map(Into::into).collect();
        Some(Self {
            command: None,
            solve: SolveOptions { paths, ..SolveOptions::default() },
            record: false,
        })
    }

    fn parse_leniently(arguments: &[OsString]) -> Result<Self, clap::Error> {
        /// The command line read as paths and options to solve, with no subcommand such as `bench`.
        #[derive(Parser)]
        struct Bare {
            #[command(flatten)]
            solve: SolveOptions,
            #[arg(long)]
            record: bool,
        }

        let mut command = Self::command();
        let is_command = |argument: &OsString| command.find_subcommand(argument).is_some();
        let exists = |argument: &OsString| Path::new(argument).exists();
        let (first, rest) = (arguments.get(1), arguments.get(2..).unwrap_or_default());
        let follows_an_option = first
            .is_some_and(|first| first.to_string_lossy().starts_with("--") && first != "--help");
        if let Some(late) =
            rest.iter().find(|&it| follows_an_option && is_command(it) && !exists(it))
        {
            let (late, option) = (late.display(), arguments[1].display());
            let advice = format!("options belong after the command: runner {late} {option} ...");
            return Err(command.error(ErrorKind::ArgumentConflict, advice));
        }
        Self::try_parse_from(arguments).or_else(|error| {
            // A file that has a command's name is still a PATH, if the rest makes no such command.
            let bare = Bare::try_parse_from(arguments).ok().filter(|_| first.is_some_and(exists));
            bare.map(|Bare { solve, record }| Self { command: None, solve, record }).ok_or(error)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_alone_mean_what_they_mean_to_the_parser() {
        let summary = |Cli { command, solve, record }: Cli| {
            let SolveOptions { paths, reading, day, part, algorithm, threads, vector, format } =
                solve;
            let are_unset =
                [command.is_none(), reading.taken_as.is_none(), vector.is_none(), !record];
            (paths, day.len(), part, algorithm, threads, format as u8, are_unset)
        };
        let words = ["a", "b.txt", "", "-", "--", "-h", "help", "bench", "--part=1"];
        let mut taken = 0;
        for rest in words.into_iter().powerset().filter(|it| it.len() <= 2) {
            let arguments = ["runner"].into_iter().chain(rest).map(OsString::from).collect_vec();
            if let Some(cli) = Cli::of_paths(&arguments) {
                assert_eq!(summary(cli), summary(Cli::parse_leniently(&arguments).unwrap()));
                taken += 1;
            }
        }
        assert_eq!(taken, 4);
    }
}
