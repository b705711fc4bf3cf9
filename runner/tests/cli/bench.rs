//! `runner bench`. These test what is reported, never how fast anything is.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::{answers, checkout, example, folder_of, run, run_in, run_with_input};

const EXAMPLES: &str = "inputs/day15-example.txt inputs/day22-example.txt inputs/day24-example.txt";

/// A file of format version 1, for the scan `a`. Every later release must read it.
const VERSION_1: &str = r#"{"format_version": 1, "processor": "Abacus", "vector_level": "none", "results": [
    {"input": "old name", "fingerprint": "af63ac4c86019afc", "algorithm": "fast", "parts": [1, 2],
     "median_nanos": 90000000000, "low_nanos": 80000000000, "high_nanos": 99000000000}]}"#;

#[test]
fn all_is_six_algorithms_on_day_15_and_three_on_the_others() {
    let rows = run(&format!("bench {EXAMPLES} --algorithm all --seconds 0 --format json")).rows();
    let days = rows.iter().map(|row| row["day"].as_u64().unwrap()).dedup_with_count();
    assert_eq!(days.collect_vec(), [(6, 15), (3, 22), (3, 24)]);
    for row in rows {
        for stage in [&row, &row["parse"], &row["parts"][0], &row["parts"][1]] {
            assert!(stage["median_nanos"].is_u64() && stage["spread_nanos"].is_u64(), "{row}");
        }
        assert!(row["runs"].as_u64() >= Some(3) && row["ratio_on_input"].as_f64() >= Some(1.0));
    }
}

#[test]
fn the_table_names_the_machine_and_has_a_bar_for_each_row() {
    let ran = run(&format!("bench {EXAMPLES} --algorithm all --seconds 0"));
    ran.assert_fits(100);
    assert!(
        ran.out.contains("Total for all 3 inputs: fast ") && !ran.out.contains(", bfs"),
        "{}",
        ran.out
    );
    assert!(
        ran.out
            .lines()
            .next()
            .unwrap()
            .ends_with(&format!("vector level {}", common::VectorLevel::default()))
    );
    assert_eq!(
        ran.out
            .lines()
            .filter(|line| line.contains('×') && line.ends_with(|c| ('█'..='▏').contains(&c)))
            .count(),
        12
    );
}

#[test]
fn standard_input_can_be_timed() {
    let rows = run_with_input(checkout(), "bench - --seconds 0 --format json", example(24)).rows();
    assert_eq!(answers(&rows[0]), [Some(18), Some(54)]);
}

#[test]
fn a_saved_run_is_a_baseline() {
    let folder = folder_of(&[("a", "1"), ("b", "2")]);
    let saved = run_in(&folder, "bench a --seconds 0 --save run.json --format json").rows();
    let ran =
        run_in(&folder, "bench a b --seconds 0 --baseline run.json --save run.json --format json")
            .rows();
    assert_eq!(
        [&ran[0]["baseline"]["median_nanos"], &ran[1]["baseline"]],
        [&saved[0]["median_nanos"], &json!(null)]
    );
    assert!(
        fs::read_to_string(folder.path().join("run.json"))
            .unwrap()
            .contains("\"format_version\": 1")
    );
}

#[test]
fn format_version_1_is_read() {
    let ran = run_in(
        folder_of(&[("a", "1"), ("old.json", VERSION_1)]),
        "bench a --seconds 0 --baseline old.json",
    );
    assert!(
        ran.out.contains("90.0 s") && ran.out.contains("faster, beyond the noise"),
        "{}",
        ran.out
    );
    assert!(ran.err.contains("the baseline was taken on Abacus"));
}

#[test]
fn a_foreign_file_is_neither_read_nor_replaced() {
    let folder = folder_of(&[("a", "1"), ("new.json", r#"{"format_version": 2}"#)]);
    for (options, message) in [
        ("--baseline a", "a: not a file from `runner bench --save`"),
        ("--baseline new.json", "its format version is 2"),
        ("--save a", "a: it exists and is not a saved run"),
    ] {
        let ran = run_in(&folder, &format!("bench a --seconds 0 {options}"));
        assert!(ran.status == 1 && ran.err.contains(message), "{}", ran.err);
    }
    assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "1");
}
