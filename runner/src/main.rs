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
use error::Finished;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|first| first == program::peak::FLAG) {
        return program::peak::measure(&arguments[2..]);
    }
    let finished: Finished = run(&Cli::from_arguments(&arguments));
    let status = finished.inspect_err(output::complain).unwrap_or_else(|error| error.status());
    ExitCode::from(status as u8)
}

fn run(cli: &Cli) -> Finished {
    match &cli.command {
        None => solve::run(&cli.solve, cli.record),
        Some(Command::Bench(options)) => bench::run(options),
        Some(Command::Check(options)) => check::run(options),
        Some(Command::Values(options)) => values::run(options),
        Some(Command::Show(options)) => show::run(options),
        Some(Command::Explain(options)) => explain::run(options),
        Some(Command::New(options)) => new::run(options),
        Some(Command::Generate(options)) => generate::run(options),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::made_up::Tally;

    #[test]
    fn a_command_that_a_day_cannot_serve_says_so_and_fails() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "~~").unwrap();
        let run_on_tally = |line: &str| {
            let words =
                line.split(' ').map(|it| if it == "FILE" { file.path() } else { it.as_ref() });
            let mut cli = Cli::parse_from(itertools::chain!(["runner".as_ref()], words));
            match cli.command.as_mut().unwrap() {
                Command::Generate(options) => options.day = &Tally,
                Command::Bench(options) => options.solve.day = vec![&Tally],
                Command::Check(options) => options.reading.taken_as = Some(&Tally),
                Command::Values(options) => options.reading.taken_as = Some(&Tally),
                Command::Explain(options) => options.reading.taken_as = Some(&Tally),
                _ => unreachable!(),
            }
            run(&cli)
        };
        for line in [
            "generate 2021/15",
            "generate 2021/15 --tricky",
            "bench --day 2021/15 --sizes 3x3",
            "check FILE --program absent",
            "values FILE map",
            "explain FILE --part 1 --answer 3",
        ] {
            let error = run_on_tally(line).unwrap_err();
            assert!(error.to_string().starts_with("Tally has no "), "{line}: {error}");
            assert_eq!(error.status() as u8, 1);
        }
        assert!(run_on_tally("explain FILE --part 1 --answer 2").is_ok());
    }
}
