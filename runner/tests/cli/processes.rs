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

#[test]
fn a_timeout_holds_while_a_log_is_written_and_the_program_may_say_where_it_was() {
    let script = r#"trap 'echo in the loop >&2; exit 1' INT
        for turn in $(seq 250); do echo $turn >>log; sleep 0.1; done
        touch "$ENDED"
    "#;
    let (project, outside) = (folder_of(&[("a.sh", script)]), folder_of(&[]));
    let (mut runner, ended) = (runner(project.path()), outside.path().join("ended"));
    runner.args("check --day 15 --timeout 0.3 --format json --program".split(' ')).arg("sh a.sh");
    let json = finish(runner.env("ENDED", &ended)).json();
    assert!(json["failure"]["how"] == "timeout" && json["delivery"].is_null(), "{json}");
    assert!(json["failure"]["stderr"] == "in the loop" && !ended.exists(), "{json}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_first_build_is_not_held_to_the_timeout() {
    let build = "printf '#!/bin/sh\\nsleep 3' >cc; chmod +x cc; ./cc";
    let ran = race(&format!("test -e cc || {{ {build}; }}; {}", puzzler("")), |runner| {
        runner.args(["--timeout", "2"]);
    });
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_too_and_the_pause_is_not_counted() {
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    let script = format!(
        r#"if test ! -e "$OUT/go"; then
            echo $$ >"$OUT/new" && mv "$OUT/new" "$OUT/pid"
            until test -e "$OUT/go"; do sleep 0.01; done
            sleep 0.1
        fi; {}"#,
        puzzler("").replace('·', " ")
    );
    let (project, folder) = (folder_of(&[("a", &example(15)), ("a.sh", &script)]), folder_of(&[]));
    let mut runner = runner(project.path());
    runner.args("bench a --seconds 0 --timeout 2 --input-file a --program".split(' '));
    runner.arg("sh -c 'sh a.sh <a'").env("OUT", folder.path());
    let mut runner = runner.stdout(Stdio::null()).spawn().unwrap();
    let is_stopped = || {
        let pid = fs::read_to_string(folder.path().join("pid")).unwrap();
        fs::read_to_string(format!("/proc/{}/stat", pid.trim())).unwrap().contains(") T ")
    };
    while !folder.path().join("pid").exists() && runner.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&runner), Signal::TSTP).unwrap();
    sleep(Duration::from_millis(2500));
    let was_stopped = is_stopped();
    fs::write(folder.path().join("go"), "").unwrap();
    kill_process(Pid::from_child(&runner), Signal::CONT).unwrap();
    assert!(runner.wait().unwrap().success() && was_stopped);
}

#[test]
fn with_no_home_set_the_list_of_users_is_not_asked() {
    let folder = folder_of(&[("a", &example(15))]);
    let program = format!("sh -c \"test $0 = '~/x' && {}\" ~/x", puzzler("").replace('·', " "));
    let mut runner = runner(folder.path());
    runner.args(["bench", "a", "--seconds", "0", "--program", &program]).env_remove("HOME");
    let ran = finish(&mut runner);
    assert_eq!(ran.status, 0, "{}", ran.err);
}
