//! The copies that killed runs leave behind.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::{example, finish, folder_of, runner};

#[test]
fn a_run_removes_the_copies_of_dead_runs_and_nothing_else() {
    let script = r#"mkdir -p locked/in; chmod 0 locked
        echo "$PWD" >"$OUT/new" && mv "$OUT/new" "$OUT/copy"
        while test -e "$OUT/copy"; do sleep 0.05; done
    "#;
    let project = folder_of(&[("a", &example(15)), ("waits.sh", script)]);
    let out = folder_of(&[("runner-link.lock", "")]);
    let temporary = folder_of(&[("runner-mine/lock", ""), ("runner-mine/runner-other.lock", "")]);
    symlink(out.path(), temporary.path().join("runner-link")).unwrap();
    let race = |program| {
        let mut race = runner(project.path());
        race.args(["bench", "a", "--seconds=0", "--program", program]);
        race.env("TMPDIR", temporary.path()).env("OUT", out.path());
        race
    };

    let mut first = race("sh waits.sh").stdout(Stdio::null()).spawn().unwrap();
    while !out.path().join("copy").exists() && first.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    let copy = PathBuf::from(fs::read_to_string(out.path().join("copy")).unwrap().trim_end());
    finish(&mut race("true"));
    let was_spared = copy.join("a").exists();
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(was_spared && copy.join("a").exists());

    finish(&mut race("true"));
    let mut left: Vec<_> =
        fs::read_dir(&temporary).unwrap().map(|it| it.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["runner-link", "runner-mine"]);
}
