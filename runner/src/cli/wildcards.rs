//! `*` and `?` in a PATH, which the shells of Windows leave to each program.
//!
//! Only PATHs are expanded, after parsing. PowerShell drops the quotes of an argument with no
//! space, so on the raw command line `--pattern '[0-9][0-9]*'` would turn into `15.py`.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use glob::MatchOptions;
use itertools::Itertools;

use super::{Cli, Command};

/// With each wildcard replaced by what it matches, if the command takes several PATHs.
pub fn expand(mut cli: Cli) -> Result<Cli, clap::Error> {
    let paths: &mut Vec<PathBuf> = match &mut cli.command {
        None => &mut cli.solve.paths,
        Some(Command::Bench(options)) => &mut options.solve.paths,
        Some(Command::Check(options)) => &mut options.paths,
        Some(_) => return Ok(cli),
    };
    *paths = paths.iter().map(|path| matches(path)).flatten_ok().try_collect()?;
    Ok(cli)
}

fn matches(path: &Path) -> Result<Vec<PathBuf>, clap::Error> {
    let Some(pattern) = path.to_str().filter(|text| text.contains(['*', '?'])) else {
        return Ok(vec![path.to_owned()]);
    };
    // Names on Windows may hold brackets, as in `input[1].txt`, so these stand for themselves.
    let escaped: String = pattern.replace('[', "[[]");
    let options: MatchOptions = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // As in `sh`, `*` leaves out `.gitignore`. `glob` has an option for that, but with it a name
    // that is not Unicode causes a panic.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    // A folder that cannot be listed stays in, to be reported when it is read.
    let found: Vec<PathBuf> = (glob::glob_with(&escaped, options).into_iter().flatten())
        .map(|found| found.unwrap_or_else(|error| error.path().to_owned()))
        .filter(|found| is_hidden(path) || !is_hidden(found))
        .collect();
    if found.is_empty() {
        let message: String = format!("no file matches {pattern}\n");
        return Err(clap::Error::raw(ErrorKind::InvalidValue, message));
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::Parser;

    use super::*;

    #[test]
    fn a_star_or_a_question_mark_matches_as_on_windows() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.TXT", "a.txt", "a1.txt", "a[1].txt", ".hidden.txt", "a.py"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let names = |pattern: &str| {
            let found = matches(&folder.path().join(pattern)).unwrap();
            found.iter().map(|path| path.strip_prefix(&folder).unwrap().display()).join(" ")
        };
        assert_eq!(names("*.txt"), "a.txt a1.txt a[1].txt b.TXT");
        assert_eq!(names("?.txt"), "a.txt b.TXT");
        assert_eq!(names(".*.txt"), ".hidden.txt");
        assert_eq!(names("a[1].*"), "a[1].txt");
        assert_eq!(names("missing[1].txt"), "missing[1].txt");
        for pattern in ["*.in", "missing/*", "a***"] {
            let error = matches(&folder.path().join(pattern)).unwrap_err().to_string();
            assert!(error.contains("no file matches") && error.contains(pattern), "{error}");
        }
    }

    #[test]
    fn only_paths_are_expanded() {
        let expanded = |line: &str| expand(Cli::parse_from(line.split(' '))).unwrap();
        let paths = ["-", "Cargo.toml"].map(PathBuf::from);
        assert_eq!(expanded("runner - *.toml").solve.paths, paths);
        let Some(Command::Bench(bench)) = expanded("runner bench - *.toml").command else {
            panic!()
        };
        assert_eq!(bench.solve.paths, paths);
        let line = "runner check - *.toml --program * --pattern C*";
        let Some(Command::Check(check)) = expanded(line).command else { panic!() };
        assert_eq!(check.paths, paths);
        assert_eq!([&check.program, check.running.pattern.unwrap().as_str()], ["*", "C*"]);
    }
}
