//! Where Cargo builds in the copy.

use std::fs;
use std::process::Command;

use super::Machine;
use crate::{finish, runner};

const MANIFEST: &str = "[package]\nname = 'aoc'\nedition = '2021'\n[workspace]";

#[test]
fn cargo_builds_anew_in_the_copy_whatever_its_config_says() {
    let main = r#"fn main() {
        let read = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/in.txt"));
        std::fs::write(std::env::var("LOG").unwrap(), read.unwrap()).unwrap();
    }"#;
    for is_configured in [false, true] {
        let machine = Machine::with(&[
            ("home/aoc/Cargo.toml", MANIFEST),
            ("home/aoc/src/main.rs", main),
            ("home/aoc/in.txt", "mine"),
        ]);
        if is_configured {
            let config = format!("build.target-dir = '{}/builds'", machine.top.display());
            machine.write("home/aoc/.cargo/config.toml", &config);
        }
        let [input, log] = ["input", "log"].map(|name| machine.folder.path().join(name));
        let in_project = |mut command: Command| {
            command.current_dir(machine.top.join("home/aoc")).env("LOG", &log);
            finish(command.env_remove("CARGO_TARGET_DIR"))
        };
        let mut build = Command::new(env!("CARGO"));
        build.arg("build");
        assert_eq!(in_project(build).status, 0);
        let before = machine.contents();

        let (mut race, program) = (runner(&machine.top), format!("'{}' run", env!("CARGO")));
        race.arg("bench").arg(input).args(["--input-file", "in.txt", "--program", &program]);
        in_project(race);
        assert_ne!(fs::read_to_string(&log).unwrap(), "mine");
        assert!(machine.contents() == before);
    }
}

#[test]
fn the_binary_that_a_command_builds_is_the_one_that_it_runs() {
    let main = |word: &str| {
        format!(
            r#"fn main() {{ std::fs::write(std::env::var("LOG").unwrap(), "{word}").unwrap() }}"#
        )
    };
    // Each has a config file or a variable that chooses the folder to build in, or neither.
    for (config, variable, script) in [
        (None, None, "cargo build --manifest-path rust/Cargo.toml && rust/target/debug/aoc"),
        (Some(("home/aoc/.cargo", "out")), None, "cd rust && cargo build && ../out/debug/aoc"),
        (Some(("home/aoc/rust/.cargo", "FAR")), None, "cd rust && cargo build && 'FAR'/debug/aoc"),
        (Some(("cargo", "FAR")), None, "cd rust && cargo build && 'FAR'/debug/aoc"),
        (None, Some("FAR"), "cd rust && cargo build && 'FAR'/debug/aoc"),
        (None, Some("out"), "cd rust && cargo build && out/debug/aoc"),
    ] {
        let source = "home/aoc/rust/src/main.rs";
        let machine =
            Machine::with(&[("home/aoc/rust/Cargo.toml", MANIFEST), (source, &main("old"))]);
        let far = |text: &str| text.replace("FAR", machine.top.join("far").to_str().unwrap());
        if let Some((folder, target)) = config {
            let text = far(&format!("[build]\ntarget-dir = \"{target}\" # why\n"));
            machine.write(&format!("{folder}/config.toml"), &text);
        }
        let script = far(&script.replace("cargo", &format!("'{}'", env!("CARGO"))));
        let [input, log] = ["input", "log"].map(|name| machine.folder.path().join(name));
        let word_from = |command: &mut Command| {
            command.current_dir(machine.top.join("home/aoc")).env("LOG", &log);
            command.env("CARGO_HOME", machine.top.join("cargo")).env_remove("CARGO_TARGET_DIR");
            let ran = finish(command.envs(variable.map(|it| ("CARGO_TARGET_DIR", far(it)))));
            fs::read_to_string(&log).expect(&ran.err)
        };
        assert_eq!(word_from(Command::new("sh").args(["-c", &script])), "old");
        machine.write(source, &main("new"));
        let outside_cargos_home = || {
            let mut contents = machine.contents();
            contents.retain(|path, _| !path.starts_with(machine.top.join("cargo")));
            contents
        };
        let before = outside_cargos_home();

        let program = format!("sh -c {}", shlex::try_quote(&script).unwrap());
        let mut race = runner(&machine.top);
        race.arg("bench").arg(input).args(["--seconds=0", "--program", &program]);
        assert_eq!(word_from(&mut race), "new", "{config:?} {script}");
        assert!(outside_cargos_home() == before, "{config:?} {script}");
    }
}
