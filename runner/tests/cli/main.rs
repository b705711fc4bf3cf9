//! The runner, as its users meet it.

mod bench;
mod check;
mod corpus;
mod damage;
mod each_day;
mod explain;
mod folders;
mod inputs;
mod json_fields;
mod new;
mod oracle;
mod planted;
#[cfg(unix)]
mod private_copy;
#[cfg(unix)]
mod processes;
mod race;
mod record;
mod show;
mod slips;
mod solve;
mod stored_files;
mod stuck;
#[cfg(unix)]
mod terminal;
mod thin;
mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// A finished run.
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    /// The rows of JSON from a run that went well.
    fn rows(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.json().as_array().unwrap().clone()
    }

    fn assert_fits(&self, columns: usize) {
        assert!(self.out.lines().all(|line| line.chars().count() <= columns), "{}", self.out);
    }
}

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn runner(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_runner"));
    for name in ["COLUMNS", "LINES", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command.current_dir(folder);
    command
}

#[cfg(unix)]
fn finish(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

/// Runs in `folder`. The arguments are split at spaces, and then each `·` becomes one.
fn run_with_input(folder: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    assert_cmd::Command::from_std(runner(folder))
        .args(arguments.split_terminator(' ').map(|argument| argument.replace('·', " ")))
        .write_stdin(input)
        .output()
        .unwrap()
        .into()
}

fn run_in(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    run_with_input(folder.as_ref(), arguments, "")
}

fn run(arguments: &str) -> Ran {
    run_in(checkout(), arguments)
}

/// The command, for `run`, of the stand-in for a puzzler's program, with these `traits`.
fn puzzler(traits: &str) -> String {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        // A name for each process, since some test runners use several.
        let built =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("puzzler-{}", std::process::id()));
        let built = built.with_extension(std::env::consts::EXE_EXTENSION);
        let source = checkout().join("runner/examples/puzzler.rs");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        assert!(
            rustc
                .args(["--edition=2024", "-Copt-level=1", "-o"])
                .args([&built, &source])
                .status()
                .unwrap()
                .success()
        );
        built
    });
    format!("'{}' {traits}", BUILT.display()).replace(' ', "·")
}

fn example(day: u8) -> String {
    fs::read_to_string(checkout().join(format!("inputs/day{day}-example.txt"))).unwrap()
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// One of the folders of test inputs.
fn test_inputs(name: &str) -> PathBuf {
    checkout().join("runner/tests/inputs").join(name)
}

/// The names of the inputs in such a folder, in order.
fn inputs_of(name: &str) -> Vec<String> {
    let names = fs::read_dir(test_inputs(name))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.ends_with(".txt")).collect();
    names.sort();
    assert!(!names.is_empty());
    names
}

fn answers(row: &Value) -> Vec<Option<u64>> {
    row["parts"].as_array().unwrap().iter().map(|part| part["answer"].as_u64()).collect()
}
