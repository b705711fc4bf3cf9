//! The runner on a terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, Winsize, tcsetwinsize};

use crate::checkout;

/// Our end and theirs.
fn terminal(columns: u16) -> (File, File) {
    let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).unwrap();
    let name = pty::ptsname(&ours, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
    tcsetwinsize(&theirs, Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
        .unwrap();
    (File::from(ours), theirs)
}

/// All that the runner writes to a terminal of this many columns and 24 rows. `variables` are set
/// over `TERM=xterm`, and an empty one is unset.
fn on_terminal(columns: u16, variables: &[(&str, &str)], arguments: &str) -> String {
    typing(columns, variables, arguments, &[])
}

/// In place of a key.
const SIGTERM: &str = "SIGTERM";

/// The same, where each of the `keys` is typed once its cue has been written.
fn typing(
    columns: u16,
    variables: &[(&str, &str)],
    arguments: &str,
    keys: &[(&str, &str)],
) -> String {
    let (ours, theirs) = terminal(columns);
    let mut command = Command::new(env!("CARGO_BIN_EXE_runner"));
    command.current_dir(checkout()).args(arguments.split(' ')).env_clear().env("TERM", "xterm");
    for &(name, value) in variables {
        if value.is_empty() {
            command.env_remove(name)
        } else {
            command.env(name, value)
        };
    }
    command.stdin(theirs.try_clone().unwrap()).stdout(theirs.try_clone().unwrap()).stderr(theirs);
    let mut child = command.spawn().unwrap();
    drop(command);

    // Linux reports the other end's closing as an error.
    let mut screen = Vec::new();
    let (mut ours, mut byte) = (ours, [0]);
    for (cue, key) in keys {
        while !screen.ends_with(cue.as_bytes()) {
            ours.read_exact(&mut byte).unwrap();
            screen.push(byte[0]);
        }
        match *key {
            SIGTERM => kill_process(Pid::from_child(&child), Signal::TERM).unwrap(),
            key => ours.write_all(key.as_bytes()).unwrap(),
        }
    }
    let _ = ours.read_to_end(&mut screen);
    let modes = rustix::termios::tcgetattr(&ours).unwrap().local_modes;
    assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG));
    let is_ended = keys.iter().any(|(_, key)| *key == SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(if is_ended { 130 } else { 0 }));
    String::from_utf8(screen).unwrap()
}

#[test]
fn no_color_turns_the_colour_off() {
    for arguments in ["inputs/day15-example.txt", "show inputs/day22-example.txt"] {
        assert!(on_terminal(100, &[], arguments).contains("\x1b[0m"));
        let plain = on_terminal(100, &[("NO_COLOR", "1")], arguments);
        assert!(plain.contains("art 2") && !plain.contains('\x1b'), "{plain}");
    }
}

#[test]
fn a_valley_plays_minute_by_minute_and_ends_on_the_still() {
    let screen = on_terminal(80, &[("NO_COLOR", "1")], "show inputs/day24-example.txt --part 1");
    let mut rest = screen.as_str();
    for minute in 0..=18 {
        rest = rest.split_once(&format!("Minute {minute} of 18")).expect("the next minute").1;
        let frame = rest.split_once("\x1b[").unwrap();
        assert!(frame.1.starts_with(&format!("{}A", frame.0.matches('\n').count())), "{rest:?}");
    }
    assert!(rest.split_once("\x1b[J").unwrap().1.contains("18 minutes"));
}

#[test]
fn playback_is_paused_stepped_and_left_with_keys() {
    let paused = "Space: play";
    let keys = [
        ("Space: pause", " "),
        (paused, "\x1b[C"),
        (paused, "."),
        (paused, "\x1b[D"),
        (paused, "q"),
    ];
    let screen = typing(80, &[("NO_COLOR", "1")], "show inputs/day24-example.txt", &keys);
    let minutes: Vec<u32> = screen
        .split("Minute ")
        .skip(1)
        .map(|rest| rest.split(' ').next().unwrap().parse().unwrap())
        .collect();
    let [.., at, one_on, two_on, one_back] = minutes[..] else { panic!("{screen}") };
    assert_eq!([one_on, two_on, one_back], [at + 1, at + 2, at + 1]);
    assert!(screen.contains("54 minutes"));
}

#[test]
fn a_dumb_or_unnamed_terminal_gets_only_the_still() {
    for kind in ["dumb", ""] {
        let screen = on_terminal(80, &[("TERM", kind)], "show inputs/day24-example.txt");
        assert!(screen.contains("54 minutes") && !screen.contains('\x1b'), "{screen}");
    }
}

#[test]
fn every_table_fits_the_terminal() {
    let inputs = "inputs/day15-example.txt inputs/day24-example.txt --algorithm all";
    let baseline = "--seconds 0 --baseline runner/tests/stored/benchmark-version-1.json";
    for columns in [80, 60] {
        for arguments in [inputs.to_owned(), format!("bench {inputs} {baseline}")] {
            let screen = on_terminal(columns, &[("TERM", "dumb")], &arguments);
            let fits = |line: &str| line.trim_end().chars().count() <= columns.into();
            assert!(screen.lines().all(fits) && screen.contains("dijkstra"), "{screen}");
        }
    }
}

#[test]
fn sigterm_leaves_the_terminal_as_it_was_playing_or_paused() {
    let (playing, paused) = ("Space: pause", "Space: play");
    for keys in [&[(playing, SIGTERM)][..], &[(playing, " "), (paused, SIGTERM)]] {
        typing(80, &[], "show inputs/day24-example.txt", keys);
    }
}

/// Only Linux has a command that starts the runner with a terminal of its own.
#[cfg(target_os = "linux")]
#[test]
fn a_program_cannot_open_the_terminal() {
    use crate::{example, finish, folder_of, puzzler};

    let folder = folder_of(&[("a", &example(15))]);
    let (_ours, theirs) = terminal(80);
    let program = format!("sh -c \"(: </dev/tty) || {}\"", puzzler("").replace('·', " "));
    let mut command = Command::new("setsid");
    command.args(["--ctty", "--wait", env!("CARGO_BIN_EXE_runner")]).current_dir(&folder);
    command.args(["bench", "a", "--seconds", "0", "--program", &program]).stdin(theirs);
    let ran = finish(&mut command);
    assert_eq!(ran.status, 0, "{}", ran.err);
}
