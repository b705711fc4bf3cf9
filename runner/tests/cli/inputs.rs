//! The folders of tricky, oddly saved and bad inputs, and the project's own `inputs/`.

use std::fs;

use common::VectorLevel;
use itertools::Itertools;

use crate::{checkout, inputs_of, run, run_in, test_inputs};

/// A scan of one digit is taken for an answer unless its day is given.
const ONE_CELL: &str = "day15-one-cell.txt --as 15";

fn assert_all_correct(folder: &str, options: &str) {
    let rows_of =
        |path| run_in(test_inputs(folder), &format!("{path} --format json {options}")).rows();
    let mut rows = rows_of(".");
    if folder == "tricky" {
        rows.extend(rows_of(ONE_CELL));
    }
    assert_eq!(rows.iter().unique_by(|row| &row["input"]).count(), inputs_of(folder).len());
    for row in rows.iter().filter(|row| row["algorithm"] != "dp") {
        assert!(row["parts"][0]["correct"] == true && row["parts"][1]["correct"] == true, "{row}");
    }
}

#[test]
fn every_exact_algorithm_solves_the_tricky_inputs() {
    assert_all_correct("tricky", "--algorithm all");
}

#[test]
fn fast_solves_them_at_every_vector_level() {
    for level in VectorLevel::available() {
        assert_all_correct("tricky", &format!("--vector {level}"));
    }
}

#[test]
fn every_form_gives_the_clean_answers() {
    assert_all_correct("forms", "");
}

#[test]
fn each_refusal_names_the_file_the_cause_and_the_place() {
    let expected = [
        ("another-puzzle.txt", "not recognised"),
        ("answers-only-with-a-zero.txt", "this file seems to hold only answers"),
        ("answers-only.txt", "this file seems to hold only answers"),
        ("cave-then-scan.txt", "line 4, column 1: this file holds two inputs"),
        (
            "day15-answer-below.txt",
            "line 13, column 3: this row's length is 2, but the other rows have length 12. It may be a damaged row, or an answer",
        ),
        (
            "day15-answers-above.txt",
            "line 1, column 3: this row's length is 2, but the other rows have length 12. It may be a damaged row, or an answer",
        ),
        ("day15-cut-short.txt", "line 12, column 8: this row's length is 7"),
        (
            "day15-letter-in-first-row.txt",
            "line 1, column 5: expected a digit from 1 to 9, found 'l'",
        ),
        ("day15-short-first-row.txt", "line 1, column 12: this row's length is 11"),
        ("day15-zero.txt", "line 6, column 4: a risk level cannot be zero"),
        ("day22-negative.txt", "line 2, column 9: the depth and the target cannot be negative"),
        ("day22-no-target.txt", "the target (`target: X,Y`) is missing"),
        ("day22-too-far.txt", "line 2, column 9: too large: the limit is X + Y ≤ 20,000"),
        ("day22-two-targets.txt", "line 3, column 1: this is a second target"),
        ("day24-blizzard-count.txt", "line 3, column 4: a count of blizzards"),
        ("day24-inner-wall.txt", "line 3, column 4: there is a wall inside the valley"),
        ("day24-no-bottom-wall.txt", "line 6, column 1: the bottom wall is missing"),
        ("day24-no-exit.txt", "line 7, column 1: the exit (a gap in the bottom wall) is missing"),
        ("day24-two-entrances.txt", "line 1, column 6: this is a second entrance"),
        ("empty.txt", "the input is empty"),
        ("encrypted-by-git-crypt.txt", "this file is encrypted by git-crypt"),
        ("failed-download.txt", "this is a failed download: the site asks you to log in"),
        ("git-lfs-pointer.txt", "this is a Git LFS pointer"),
        ("several-caves.txt", "line 6, column 1: this file holds two inputs"),
        ("several-scans.txt", "line 8, column 1: this file holds two inputs"),
        ("web-page.txt", "this is a failed download: a web page"),
    ];
    assert_eq!(inputs_of("refused"), expected.map(|(name, _)| name));
    for (name, message) in expected {
        let ran = run_in(test_inputs("refused"), name);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(ran.err.starts_with(&format!("error: {name}: {message}")), "{}", ran.err);
    }
    let shown = run_in(test_inputs("refused"), "day15-zero.txt").err;
    assert!(shown.ends_with("6 | 626015623992\n  |    ^\n"), "{shown}");
}

#[test]
fn each_route_costs_the_right_answer() {
    for name in inputs_of("tricky") {
        let answers =
            fs::read_to_string(test_inputs("tricky").join(&name).with_extension("answers"))
                .unwrap();
        for (part, answer) in
            (1..).zip(answers.split_whitespace().map(|word| word.parse::<u64>().ok()))
        {
            let name = if ONE_CELL.starts_with(&name) { ONE_CELL } else { &name };
            let shown =
                run_in(test_inputs("tricky"), &format!("show {name} --part {part} --format json"))
                    .json();
            let cost =
                shown["route"].as_array().unwrap().last().and_then(|step| step["cost"].as_u64());
            let is_a_sum = shown["day"] == 22 && part == 1;
            assert_eq!(
                (shown["answer"].as_u64(), cost),
                (answer, answer.filter(|_| !is_a_sum)),
                "{name}"
            );
        }
    }
}

#[test]
fn the_real_size_inputs_are_what_generate_writes() {
    for day in [15, 22, 24] {
        let kept =
            fs::read_to_string(checkout().join(format!("inputs/day{day}-generated.txt"))).unwrap();
        assert_eq!(run(&format!("generate {day}")).out, kept);
        assert_ne!(run(&format!("generate {day} --seed 2")).out, kept);
    }
}
