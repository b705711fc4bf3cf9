//! A program's process: its memory, its signals and what it is given.

use std::fs;
use std::process::Command;

use crate::{Ran, example, finish, folder_of, puzzler, runner};

fn race(script: &str, change: impl FnOnce(&mut Command)) -> Ran {
    let folder = folder_of(&[("a", &example(15))]);
    let program = format!("sh -c {}", shlex::try_quote(&script.replace('·', " ")).unwrap());
    let mut runner = runner(folder.path());
    change(runner.args(["bench", "a", "--seconds", "0", "--program", &program]));
    finish(&mut runner)
}

#[test]
fn a_child_that_takes_too_much_memory_is_ended() {
    let ran = race(&format!("{}; true", puzzler("hoards")), |runner| {
        runner.args(["--memory", "32"]);
    });
    assert!(ran.status == 1 && ran.err.contains("32 MiB"), "{}", ran.err);
}

#[test]
fn the_inputs_path_needs_no_quotes_and_no_file_is_left() {
    let folder = folder_of(&[("it's odd/file", "")]);
    let ran = race(&puzzler("open {}"), |runner| {
        runner.env("TMPDIR", folder.path().join("it's odd"));
    });
    assert_eq!(ran.status, 0, "{}", ran.err);

    let scratch = folder_of(&[]);
    race("mkdir -p locked/in; chmod 0 locked", |runner| {
        runner.env("TMPDIR", scratch.path());
    });
    assert!(fs::read_dir(&scratch).unwrap().next().is_none());
}

#[test]
fn python_is_set_up_unless_the_user_has() {
    let script = format!("test $PYTHONUNBUFFERED$PYTHONIOENCODING = 1ascii && {}", puzzler(""));
    let ran = race(&script, |runner| {
        runner.env_remove("PYTHONUNBUFFERED").env("PYTHONIOENCODING", "ascii");
    });
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
fn a_hang_up_ends_the_run_except_under_nohup() {
    let folder = folder_of(&[("a", &example(15))]);
    let program = format!("sh -c \"kill -HUP $PPID; {}\"", puzzler("").replace('·', " "));
    let status = |wrapper| {
        let mut command = Command::new(wrapper);
        command.current_dir(&folder).arg(env!("CARGO_BIN_EXE_runner"));
        finish(command.args(["bench", "a", "--seconds", "0", "--program", &program])).status
    };
    assert_eq!(status("nohup"), 0);
    // These tests may be under `nohup` themselves.
    let is_ignored = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    assert_eq!(status("env"), if is_ignored { 0 } else { 130 });
}
