//! `runner --record`

use std::fs;

use tempfile::TempDir;

use crate::{example, folder_of, run_in, run_with_input};

fn kept(folder: &TempDir, name: &str) -> Option<String> {
    fs::read_to_string(folder.path().join(name)).ok()
}

#[test]
fn a_bare_run_offers_it_until_the_answers_are_kept() {
    let folder = folder_of(&[("inputs/mine.txt", "depth: 511\ntarget: 0,0")]);
    assert!(run_in(&folder, "").out.contains("--record"));
    let ran = run_in(&folder, "--record");
    assert!(ran.status == 0 && !ran.out.contains("--record"), "{}", ran.err);
    assert_eq!(kept(&folder, "inputs/mine.answers").unwrap(), "1 none\n");
    let after = run_in(&folder, "").out;
    assert!(after.contains('✓') && !after.contains("--record"), "{after}");
}

#[test]
fn unknown_answers_are_filled_in_and_known_ones_kept() {
    let whole = "Part 1: 114\r\nPart 2: 45";
    let folder = folder_of(&[("a.txt", &example(15)), ("b", &example(22)), ("b.answers", whole)]);
    assert_eq!(run_in(&folder, ". --record --part 2").status, 0);
    assert_eq!(kept(&folder, "a.answers").unwrap(), "- 315\n");
    assert_eq!(run_in(&folder, ". --record --part 1").status, 0);
    assert_eq!(kept(&folder, "a.answers").unwrap(), "40 315\n");
    assert_eq!(kept(&folder, "b.answers").unwrap(), whole);
}

#[test]
fn an_answer_that_differs_stops_all_writing() {
    let folder = folder_of(&[("a", &example(15)), ("b", &example(22)), ("b.answers", "113 -")]);
    let ran = run_in(&folder, ". --record");
    assert!(ran.status == 1 && ran.err.contains("Nothing was recorded"), "{}", ran.err);
    assert_eq!(
        [kept(&folder, "a.answers"), kept(&folder, "b.answers")],
        [None, Some("113 -".into())]
    );
}

#[test]
fn a_bound_a_stream_and_a_foreign_file_are_refused() {
    let folder = folder_of(&[("a", &example(15)), ("b", &example(22)), ("b.answers", "my notes")]);
    for (arguments, why) in [
        ("a --algorithm dp", "only an upper bound"),
        ("-", "only a file's answers"),
        ("b", "expected two words"),
    ] {
        let ran = run_with_input(folder.path(), &format!("{arguments} --record"), example(15));
        assert!(ran.status == 1 && ran.err.contains(why), "{}", ran.err);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(kept(&folder, "b.answers").unwrap(), "my notes");
}

#[test]
fn namesakes_get_a_file_each_and_a_disputed_one_is_left_to_the_user() {
    let (scan, cave, valley) = (example(15), example(22), example(24));
    let folder = folder_of(&[("in.15", &scan), ("in.22", &cave), ("in.answers", "40 315")]);
    let ran = run_in(&folder, "in.15 --record");
    assert!(ran.status == 1 && kept(&folder, "in.15.answers").is_none(), "{}", ran.err);

    let folder = folder_of(&[("in", &scan), ("in.txt", &cave), ("in.24", &valley)]);
    assert_eq!(run_in(&folder, ". --record").status, 0);
    let rows = run_in(&folder, ". --format json").rows();
    assert!(rows.len() == 3 && rows.iter().all(|row| row["parts"][1]["correct"] == true));
}

#[test]
fn a_file_under_an_inputs_full_name_is_never_another_inputs() {
    let (scan, cave) = (example(15), example(22));
    let folder = folder_of(&[("a.in", &scan), ("a.in.txt", &cave), ("a.in.answers", "- -")]);
    assert_eq!(run_in(&folder, "a.in.txt --record").status, 0);
    assert_eq!(kept(&folder, "a.in.answers").unwrap(), "- -");
    assert_eq!(kept(&folder, "a.in.txt.answers").unwrap(), "114 45\n");
}
