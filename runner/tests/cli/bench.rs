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
fn all_is_seven_algorithms_on_day_15_and_four_on_the_others() {
    let rows = run(&format!("bench {EXAMPLES} --algorithm all --seconds 0 --format json")).rows();
    let days = rows.iter().map(|row| row["day"].as_u64().unwrap()).dedup_with_count();
    assert_eq!(days.collect_vec(), [(7, 15), (4, 22), (4, 24)]);
    for row in rows {
        for stage in [&row, &row["parse"], &row["parts"][0], &row["parts"][1]] {
            assert!(stage["median_nanos"].is_u64() && stage["spread_nanos"].is_u64(), "{row}");
        }
        assert!(row["runs"].as_u64() >= Some(3) && row["peak_bytes"].is_null());
        assert!(row["algorithm"] == "dp" || row["ratio_on_input"].as_f64() >= Some(1.0));
    }
}

#[test]
fn the_table_names_the_machine_and_ends_with_the_days() {
    let ran = run(&format!("bench {EXAMPLES} --algorithm all --seconds 0"));
    ran.assert_fits(100);
    let lines = ran.out.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
    assert!(lines[0].ends_with(&format!("vector level {}", common::VectorLevel::default())));
    let [heading, .., total, _, _, note] = &lines[lines.len() - 8..] else { unreachable!() };
    assert!(
        heading.starts_with("Puzzle fast dijkstra astar buckets bfs dp both_ends Share"),
        "{}",
        ran.out
    );
    assert!(total.starts_with("Total") && total.ends_with("s - - -"), "{total}");
    assert_eq!(note, "dp is inexact: it gives only an upper bound.");
}

#[test]
fn a_bare_bench_leads_with_the_days_and_times_only_their_inputs() {
    let (scan, cave) = (example(15), example(22));
    let folder = folder_of(&[
        ("inputs/a", "510 3,4"),
        ("inputs/b", "510 3,4"),
        ("inputs/c", &cave),
        ("inputs/d", &scan),
    ]);
    let bench = |more| run_in(&folder, &format!("bench --day 15,22 --seconds 0 {more}"));
    let rows = bench("--format json").rows();
    let timed = rows.iter().map(|row| row["input"].as_str().unwrap().chars().last().unwrap());
    assert_eq!(timed.collect::<String>(), "aadd");
    let table = bench("").out;
    assert!(table.lines().nth(2).unwrap().starts_with("Puzzle"), "{table}");
    let named = bench("inputs").out;
    assert!(named.contains("counts once") && !named.contains("mean over"), "{named}");
}

#[test]
fn markdown_is_the_days_table_with_units() {
    let ran =
        run(&format!("bench {EXAMPLES} --algorithm fast,astar --seconds 0 --format markdown"));
    let lines = ran.out.lines().collect_vec();
    assert_eq!(lines[..2], ["| Puzzle | fast | astar |", "| --- | ---: | ---: |"]);
    for (line, name) in lines[2..].iter().zip(["Chiton", "Mode Maze", "Blizzard Basin", "Total"]) {
        assert!(
            line.starts_with(&format!("| {name} | ")) && line.matches("s |").count() == 2,
            "{line}"
        );
    }
}

#[test]
fn sizes_give_a_row_each_a_trend_and_a_chart() {
    let folder = folder_of(&[("mine.svg", "<svg/>")]);
    let bench =
        |more| run_in(&folder, &format!("bench --day 15 --sizes 8x8,2x2 --seconds 0 {more}"));
    let rows = bench("--format json --out a.svg").rows();
    assert_eq!(rows.iter().map(|row| &row["size"]["width"]).collect_vec(), [2, 2, 8, 8]);
    assert!(bench("--out a.svg").out.contains("For dijkstra, twice the cells take about"));
    let chart = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert_eq!(chart.matches("<circle").count(), 4);
    assert_eq!([bench("--out mine.svg").status, bench("--out a.png").status], [1, 2]);
    assert_eq!([bench("--day 22").status, bench("--sizes 0x0").status], [2, 2]);
    assert_eq!(fs::read_to_string(folder.path().join("mine.svg")).unwrap(), "<svg/>");
}

#[test]
fn standard_input_can_be_timed() {
    let rows = run_with_input(checkout(), "bench - --seconds 0 --format json", example(24)).rows();
    assert_eq!(answers(&rows[0]), [Some(18), Some(54)]);
}

#[test]
fn a_saved_run_is_a_baseline() {
    let folder = folder_of(&[("a", "12\n34"), ("b", "21\n43")]);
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
fn a_baseline_compares_states() {
    let folder = folder_of(&[("a", &example(15))]);
    let bench =
        |more| run_in(&folder, &format!("bench a --algorithm astar,fast --seconds 0 {more}"));
    bench("--save run.json");
    assert!(bench("--baseline run.json").out.contains(" same\n"));

    let path = folder.path().join("run.json");
    let mut saved: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let more = saved["results"][0]["states"].as_u64().unwrap() + 123;
    saved["results"][0]["states"] = json!(more);
    fs::write(&path, saved.to_string()).unwrap();
    assert!(bench("--baseline run.json").out.contains(" -123\n"));
    let rows = bench("--baseline run.json --format json").rows();
    assert_eq!([0, 1].map(|at| rows[at]["baseline"]["states"].as_u64()), [Some(more), None]);
}

#[test]
fn format_version_1_is_read() {
    let ran = run_in(
        folder_of(&[("a", "1"), ("old.json", VERSION_1)]),
        "bench a --as 15 --seconds 0 --baseline old.json",
    );
    let is_noisy = ran.out.contains("!fast");
    let verdict = if is_noisy { "too noisy to tell" } else { "faster, beyond the noise" };
    assert!(ran.out.contains("90.0 s") && ran.out.contains(verdict), "{}", ran.out);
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

#[test]
fn the_chart_of_the_days_has_a_bar_and_a_time_for_each_contender() {
    let folder = folder_of(&[("a", &example(15)), ("b", &example(22)), ("c", &example(24))]);
    let bench = |more| run_in(&folder, &format!("bench a b c --seconds 0 {more}"));
    let table = bench("--algorithm astar,fast --format markdown --out days.svg").out;
    let chart = fs::read_to_string(folder.path().join("days.svg")).unwrap();
    // Two contenders, in the legend, for three puzzles, and for the total.
    assert_eq!(chart.matches("<rect x=").count(), 2 * 5);
    let cells = table.lines().skip(2).take(4).flat_map(|row| row.split('|').map(str::trim));
    let cells = cells.filter(|cell| !cell.is_empty()).collect_vec();
    assert_eq!(cells.len(), 12, "{table}");
    cells.iter().for_each(|cell| assert!(chart.contains(&format!(">{cell}<")), "{cell}: {chart}"));

    assert_eq!(bench("--out new.svg --save ./new.svg").status, 2);
    assert!(!folder.path().join("new.svg").exists());
}
