//! The copy that a program runs in.

mod cargo;
mod leftovers;
mod own_files;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{Ran, example, finish, folder_of, puzzler, runner};

/// Files in a folder whose path needs quotes, with the user's home at `home` in it.
struct Machine {
    top: PathBuf,
    folder: TempDir,
}

impl Machine {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = folder_of(&[("input", &example(15))]);
        let machine = Self { top: folder.path().canonicalize().unwrap().join("a b"), folder };
        fs::create_dir_all(machine.top.join("home")).unwrap();
        files.iter().for_each(|(name, text)| machine.write(name, text));
        machine
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.top.join(name).parent().unwrap()).unwrap();
        fs::write(self.top.join(name), text).unwrap();
    }

    fn link(&self, name: &str, target: &str) {
        symlink(self.top.join(target), self.top.join(name)).unwrap();
    }

    fn run(&self, here: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Ran {
        let mut runner = runner(&self.top.join(here));
        runner.env("HOME", self.top.join("home")).env("LOG", self.folder.path().join("log"));
        runner.envs(variables.iter().map(|(name, path)| (name, self.top.join(path))));
        finish(runner.args(arguments))
    }

    /// What a command that gives no answer has written to `$LOG`, and what the runner says of it.
    fn log(&self, here: &str, command: &str, options: &[&str]) -> (String, String) {
        let [input, log] = ["input", "log"].map(|name| self.folder.path().join(name));
        fs::write(&log, "").unwrap();
        let arguments =
            [&["bench", input.to_str().unwrap(), "--seconds=0", "--program", command], options];
        let variables = [("DATA", "home/aoc/data"), ("CARGO_TARGET_DIR", "builds")];
        let ran = self.run(here, &arguments.concat(), &variables);
        (fs::read_to_string(log).unwrap(), ran.err.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// The names of the files whose copies are found from `here`, `up` folders above it.
    fn copied(&self, here: &str, up: usize, named: &str, options: &[&str]) -> String {
        let up = "/..".repeat(up);
        let command = format!("sh -c 'find \"$PWD\"{up} -name \\*.x -type f >\"$LOG\"' {named}");
        let log = self.log(here, &command, options).0;
        let mut names: Vec<_> = log.lines().map(|it| it.rsplit('/').next().unwrap()).collect();
        names.sort_unstable();
        names.join(" ").replace(".x", "")
    }

    fn contents(&self) -> BTreeMap<PathBuf, (Option<Vec<u8>>, SystemTime)> {
        let entries = WalkDir::new(&self.top).into_iter().map(Result::unwrap);
        let content =
            |path: &Path| (fs::read(path).ok(), path.metadata().unwrap().modified().unwrap());
        entries.map(|entry| (entry.path().to_owned(), content(entry.path()))).collect()
    }
}

#[test]
fn no_byte_of_the_users_changes() {
    let script = r#"set -e
        for file in out/answers big ../notes inner outer shelf/book shelf/back/big twin "$@"; do
            test -s "$file"
            echo harm >>"$file"
        done
        cmp inner out/answers
        touch new ../new shelf/new
    "#;
    let machine = Machine::with(&[
        ("home/aoc/15/harm.sh", script),
        ("home/aoc/15/in.txt", &example(15)),
        ("home/aoc/15/out/answers", "mine"),
        ("home/aoc/15/big", &"mine".repeat(1 << 20)),
        ("home/aoc/notes", "mine"),
        ("far/file", "mine"),
        ("far/shelf/book", "mine"),
    ]);
    machine.link("home/aoc/15/inner", "home/aoc/15/out/answers");
    machine.link("home/aoc/15/outer", "far/file");
    machine.link("home/aoc/15/shelf", "far/shelf");
    machine.link("far/shelf/back", "home/aoc/15");
    machine.link("alias", "home/aoc");
    fs::hard_link(machine.top.join("far/file"), machine.top.join("home/aoc/15/twin")).unwrap();
    let before = machine.contents();

    let top = machine.top.display();
    let paths =
        format!(r#""{top}/home/aoc/notes" "{top}"/alias/notes ~/aoc/notes "$HOME/aoc/notes""#);
    let ways = [("", &[][..]), ("open {}", &[]), ("open in.txt", &["--input-file", "in.txt"])];
    for (traits, options) in ways {
        let script = format!("sh harm.sh {paths} && {}", puzzler(traits).replace('·', " "));
        let program = format!("sh -c {}", shlex::try_quote(&script).unwrap());
        for command in ["check", "bench"] {
            let arguments = [command, "in.txt", "--seconds", "0", "--program", &program];
            let ran = machine.run("home/aoc/15", &[&arguments, options].concat(), &[]);
            assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
            assert!(machine.contents() == before, "{command} {options:?}");
        }
    }
}

#[test]
fn the_root_is_the_work_tree_or_the_parent_but_never_a_whole_home() {
    let machine = Machine::with(&[
        ("home/top.x", ""),
        ("home/.secret.x", ""),
        ("home/other/other.x", ""),
        ("home/aoc/aoc.x", ""),
        ("home/aoc/2021/year.x", ""),
        ("home/aoc/2021/15/day.x", ""),
    ]);
    let day = "home/aoc/2021/15";
    assert_eq!(machine.copied(day, 3, "", &[]), "day year");
    assert_eq!(machine.copied(day, 3, "", &["--root", "."]), "day");
    assert_eq!(machine.copied(day, 3, "", &["--root", "../../.."]), "day top");
    assert_eq!(machine.copied("home/aoc", 1, "", &[]), "aoc day year");
    assert_eq!(machine.copied("home", 0, "", &[]), "top");
    assert_eq!(machine.copied("home", 0, "aoc/2021/year.x", &[]), "day top year");
    assert!(machine.log("home/aoc", "true", &["--root", "2021"]).1.contains("--root: give"));

    machine.write("home/.git/git.x", "");
    assert_eq!(machine.copied(day, 3, "", &[]), "day year");
    machine.write("home/aoc/.git/git.x", "");
    machine.link("home/aoc/way-home", "home");
    assert_eq!(machine.copied(day, 3, "", &[]), "aoc day year");
}

#[test]
fn outside_git_the_folder_above_gives_only_source_code_small_text_and_what_is_named() {
    let (large, binary) = ("x".repeat(300 << 10), "\0");
    let machine = Machine::with(&[
        ("home/Documents/aoc/own.x", binary),
        ("home/Documents/note.x", "small"),
        ("home/Documents/lib/deep.x", "small"),
        ("home/Documents/lib/long.py", &large),
        ("home/Documents/book.x", &large),
        ("home/Documents/photos/photo.x", binary),
        ("home/Documents/venv/pyvenv.cfg", ""),
        ("home/Documents/venv/bin/python", ""),
        ("home/Documents/venv/lib/package.x", binary),
    ]);
    let here = "home/Documents/aoc";
    for (named, copied) in [
        ("", "deep note own"),
        (".. ../new", "deep note own"),
        ("../book.x", "book deep note own"),
        ("../photos", "deep note own photo"),
        ("../venv/bin/python", "deep note own package"),
    ] {
        assert_eq!(machine.copied(here, 1, named, &[]), copied, "{named}");
    }
    assert_eq!(machine.copied(here, 1, "", &["--root", ".."]), "book deep note own package photo");
    let (log, said) = machine.log(here, r#"sh -c 'ls "$PWD"/../lib >"$LOG"'"#, &[]);
    assert_eq!(log, "deep.x\nlong.py\n");
    assert!(said.contains("book.x") && said.contains("`--root ..`"), "{said}");

    machine.link("home/Documents/aoc/pictures", "home/Documents/photos");
    assert_eq!(machine.copied(here, 1, "", &[]), "deep note own photo");
}

#[test]
fn the_report_names_the_root() {
    let machine = Machine::with(&[("home/aoc/15/in.txt", &example(15))]);
    let (root, program) = (machine.top.join("home/aoc"), puzzler("open {}").replace('·', " "));
    let said = |arguments: &str| {
        let rest = ["in.txt", "--seconds=0", "--program", &program];
        let arguments: Vec<_> = arguments.split(' ').chain(rest).collect();
        let ran = machine.run("home/aoc/15", &arguments, &[]);
        ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let root = root.display();
    let both = format!("copy of {root}/15, with the source code and small text files of {root}.");
    assert!(said("check").contains(&both) && said("bench").contains(&both));
    assert!(said("check --root ..").contains(&format!("copy of {root}.")));
    assert!(said("check --format json").contains(&format!(r#""root": "{root}""#)));
}

#[test]
fn what_does_not_fit_is_the_farthest_and_is_named() {
    let part = "x".repeat(400 << 10);
    let machine = Machine::with(&[
        ("home/aoc/15/near.x", &part),
        ("home/aoc/15/node_modules/package.x", &part),
        ("home/aoc/15/target/CACHEDIR.TAG", ""),
        ("home/aoc/15/target/small.x", ""),
        ("home/aoc/15/target/built.x", &part),
        ("home/aoc/above.x", &part),
        ("home/aoc/22/deep/far.x", &part),
    ]);
    machine.write("home/aoc/.git/HEAD", "");
    let copied = |named, limit| machine.copied("home/aoc/15", 1, named, &["--copy-limit", limit]);
    assert_eq!(copied("", "1"), "above near");
    assert_eq!(copied("../22/deep/far.x", "1"), "far near");
    assert_eq!(copied("target/built.x", "1"), "built near small");
    assert_eq!(copied("", "2"), "above built far near package small");
    let said = machine.log("home/aoc/15", "false", &["--copy-limit", "1"]).1;
    assert!(said.contains("22/deep/far.x") && said.contains("--copy-limit"), "{said}");

    (0..300).for_each(|name| machine.write(&format!("home/many/{name}.x"), ""));
    let many = machine.copied("home/many", 0, "", &["--copy-limit", "1"]);
    assert!((190..200).contains(&many.split(' ').count()), "{many}");
}

#[test]
fn paths_into_the_root_mean_the_copy_and_others_still_work() {
    let script = r#"exec >"$LOG"
        for path in "$0" "${1#--in=}" "$DATA" "$PWD"; do
            case $path in */runner-*/home/aoc*) echo copy;; *) echo "$path";; esac
        done
        case $CARGO_TARGET_DIR in */runner-*) echo copy;; esac
        cat "$2"
        ls -ld "${PWD%%/copy/*}" | cut -c 1-10
    "#;
    let files = [("home/aoc/a.sh", script), ("home/aoc/data", ""), ("home/far", "far\n")];
    let machine = Machine::with(&files);
    let command = format!("sh ~/aoc/a.sh '--in={}/home/aoc/data' ../far", machine.top.display());
    assert_eq!(machine.log("home/aoc", &command, &[]).0, "copy\n".repeat(5) + "far\ndrwx------\n");
}

#[test]
fn modes_and_times_are_kept_and_the_input_is_the_newest() {
    let script = r#"#!/bin/sh
        test old -ot a.sh && test in.txt -nt "$LOG" && test ! -e dangling && echo yes >"$LOG"
    "#;
    let machine = Machine::with(&[("home/aoc/a.sh", script), ("home/aoc/old", "")]);
    let path = |name| machine.top.join("home/aoc").join(name);
    fs::set_permissions(path("a.sh"), fs::Permissions::from_mode(0o555)).unwrap();
    fs::File::open(path("old")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    machine.link("home/aoc/dangling", "nowhere");
    assert_eq!(machine.log("home/aoc", "./a.sh", &["--input-file", "in.txt"]).0, "yes\n");
}

#[test]
fn an_input_is_never_written_through_a_link_that_the_program_made() {
    let machine = Machine::with(&[("home/aoc/data/in.txt", "mine"), ("far/in.txt", "mine")]);
    let far = machine.top.join("far").display().to_string();
    for script in [format!("ln -sf '{far}/in.txt' data"), format!("rm -r data; ln -s '{far}' data")]
    {
        machine.write("home/aoc/a.sh", &script);
        let options = "--day 15 --seconds 0 --input-file data/in.txt".split(' ');
        let arguments: Vec<_> =
            ["check", "--program", "sh a.sh"].into_iter().chain(options).collect();
        assert_eq!(machine.run("home/aoc", &arguments, &[]).status, 1);
        assert_eq!(fs::read_to_string(machine.top.join("far/in.txt")).unwrap(), "mine");
    }
}
