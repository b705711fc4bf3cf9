//! `runner new`, on the files that it edits. `.ci/new-day` builds and tests what it makes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{checkout, folder_of, run_in};

fn workspace() -> tempfile::TempDir {
    let files = ["runner/Cargo.toml", "engine/Cargo.toml", "engine/src/days.rs"];
    let texts = files.map(|file| fs::read_to_string(checkout().join(file)).unwrap());
    folder_of(&[0, 1, 2].map(|index| (files[index], texts[index].as_str())))
}

/// Every file and folder, with its text.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).ok())).collect()
}

#[test]
fn a_day_is_made_and_listed_from_any_folder_of_the_workspace() {
    let folder = workspace();
    let ran = run_in(folder.path().join("engine"), "new 2030/5 Red-Nosed·Reports");
    assert!(
        ran.status == 0 && ran.out.contains("cargo test -p day05-red-nosed-reports"),
        "{}",
        ran.err
    );
    for (file, text) in [
        ("day05-red-nosed-reports/Cargo.toml", r#"name = "day05-red-nosed-reports""#),
        ("day05-red-nosed-reports/src/lib.rs", r#"const NAME: &str = "Red-Nosed Reports";"#),
        ("engine/Cargo.toml", r#"day05-red-nosed-reports = { path = "../day05-red-nosed-reports""#),
        ("engine/src/days.rs", "day05_red_nosed_reports::DAY,"),
    ] {
        assert!(fs::read_to_string(folder.path().join(file)).unwrap().contains(text), "{file}");
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = workspace();
    assert_eq!(run_in(&folder, "new 2030/5 Hills").status, 0);
    fs::create_dir(folder.path().join("day06-mine")).unwrap();
    let before = contents(folder.path());
    for (arguments, status, reason) in [
        ("2030/5 Dales", 1, "on this list already"),
        ("2021/15 Mine", 1, "on this list already"),
        ("2030/6 Mine", 1, "day06-mine: cannot write it"),
        ("2030/7 ../Up", 2, "does not make a crate's name"),
        ("2030/7 Say·\"no\"", 2, "does not make a crate's name"),
        ("2030/7 ·", 2, "does not make a crate's name"),
        ("2030/26 Late", 2, "a day from 1 to 25"),
    ] {
        let ran = run_in(&folder, &format!("new {arguments}"));
        assert!(ran.status == status && ran.err.contains(reason), "{arguments}: {}", ran.err);
        assert_eq!(contents(folder.path()), before);
    }
    let elsewhere = folder_of(&[("Cargo.toml", "[workspace]")]);
    assert!(run_in(&elsewhere, "new 2030/5 Hills").err.contains("this is not the workspace"));
    assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 1);
}

#[test]
fn a_failure_midway_leaves_nothing_behind() {
    let folder = workspace();
    let list = folder.path().join("engine/src/days.rs");
    let mut permissions = fs::metadata(&list).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&list, permissions).unwrap();
    let before = contents(folder.path());
    assert!(run_in(&folder, "new 2030/5 Hills").err.contains("read-only"));
    assert_eq!(contents(folder.path()), before);
}
