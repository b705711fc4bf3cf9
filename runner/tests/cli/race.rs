//! `runner bench --program`

use serde_json::json;

use crate::{answers, example, folder_of, puzzler, run_in};

#[test]
fn whole_processes_race_on_the_same_parts() {
    let folder = folder_of(&[("a", &example(15))]);
    let programs =
        format!("--program {} --program {}", puzzler("labelled"), puzzler("second-only"));
    let race = |options| run_in(&folder, &format!("bench a {programs} --seconds 0 {options}"));
    let rows = race("--format json --save run.json").rows();
    let summary: Vec<_> =
        rows.iter().map(|row| (row["program"].is_string(), answers(row))).collect();
    let (both, second) = (vec![Some(40), Some(315)], vec![Some(315)]);
    assert_eq!(
        summary,
        [(false, both.clone()), (false, second.clone()), (true, both), (true, second)]
    );
    for row in &rows {
        assert!(
            row["whole_process"] == true
                && row["start_up_nanos"].is_u64()
                && row["peak_bytes"].as_u64() > Some(0)
                && row["parse"]["median_nanos"].is_null(),
            "{row}"
        );
    }
    assert_eq!(rows.iter().filter(|row| row["ratio_on_input"] == 1.0).count(), 2);

    assert!(
        race("--format json --baseline run.json")
            .rows()
            .iter()
            .all(|row| row["baseline"].is_object())
    );
    let alone = run_in(&folder, "bench a --seconds 0 --format json --baseline run.json").rows();
    assert_eq!(alone[0]["baseline"], json!(null));
    assert!(race("--format table").out.contains("Start-up"));
    assert!(
        race("--format csv")
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with("error,whole_process,program,start_up_nanos,peak_bytes,baseline_states")
    );
}

#[test]
fn a_wrong_program_is_not_timed() {
    let arguments =
        format!("bench a --program {} --seconds 0 --format json", puzzler("start-counted"));
    let ran = run_in(folder_of(&[("a", &example(15))]), &arguments);
    assert!(
        ran.status == 1 && ran.err.contains("gives 41 for part 1, where the right answer is 40"),
        "{}",
        ran.err
    );
    assert_eq!(ran.json().as_array().unwrap().len(), 1);
}

#[test]
fn a_program_is_timed_at_each_size() {
    let arguments = format!(
        "bench --day 15 --sizes 3x3,6x6 --algorithm fast --program {} --seconds 0 --format json",
        puzzler("labelled")
    );
    let rows = run_in(folder_of(&[]), &arguments).rows();
    let summary: Vec<_> = rows
        .iter()
        .map(|row| (row["input"].as_str().unwrap(), row["program"].is_string()))
        .collect();
    assert_eq!(summary, [("3x3", false), ("3x3", true), ("6x6", false), ("6x6", true)]);
}

#[cfg(unix)]
#[test]
fn a_program_for_each_day_makes_one_column_with_a_total() {
    let (a, b, c) = (example(15), example(22), example(24));
    let scripts = [("15", "echo 40 315"), ("22", "echo 114 45"), ("24", "echo 18 54")];
    let folder = folder_of(&[&scripts[..], &[("a", &a), ("b", &b), ("c", &c)]].concat());
    let command = "sh·-c·'day={day};·sh·${day}'·{}";
    let ran =
        run_in(&folder, &format!("bench a b c --program {command} --seconds 0 --format markdown"));
    let total = ran.out.lines().find(|line| line.contains("Total")).unwrap_or_default();
    assert!(ran.status == 0 && !ran.err.contains("seems not"), "{}", ran.err);
    assert!(total.matches('|').count() == 4 && !total.contains('-'), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn it_takes_one_run_to_learn_that_a_program_is_for_another_day() {
    let script = r#"grep -q '#' "$1" && echo run >> "$2" || echo 40 315"#;
    let folder = folder_of(&[("a", &example(15)), ("c", &example(24)), ("p", script)]);
    let log = folder_of(&[]);
    let log = log.path().join("log");
    let command = format!("sh·p·{{}}·'{}'", log.display()).replace(' ', "·");
    let ran = run_in(&folder, &format!("bench a c --program {command} --seconds 0"));
    assert!(ran.status == 0 && ran.err.contains("seems not to be for Blizzard"), "{}", ran.err);
    assert_eq!(std::fs::read_to_string(log).unwrap(), "run\n");
}

#[test]
fn a_contender_is_left_out_of_sizes_that_it_cannot_finish() {
    for small in ["2x2", "100x100"] {
        let arguments = format!("bench --day 15 --sizes {small},2000x2000 --algorithm dijkstra");
        let ran = run_in(folder_of(&[]), &format!("{arguments} --seconds 0 --format json"));
        assert!(ran.err.contains("dijkstra is left out from 2000x2000 on"), "{}", ran.err);
        assert_eq!(ran.rows().len(), 1);
    }
}
