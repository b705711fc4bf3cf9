//! A script that reads the JSON fields, the CSV columns and the exit statuses.

use std::process::Command;

use serde_json::Value;

fn runner(arguments: &str, more: &[&str], status: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_runner"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../inputs"));
    let output = command.args(arguments.split(' ')).args(more).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_has(json: &str, fields: &str) -> Value {
    let json: Value = serde_json::from_str(json).unwrap();
    for field in fields.split_whitespace() {
        assert!(json.pointer(&format!("/{field}")).is_some(), "{field} is not in {json:#}");
    }
    json
}

#[test]
fn solving_and_timing_keep_their_fields() {
    assert_has(
        &runner("day15-example.txt --as 2021/15 --format json", &[], 0),
        "0/size/width 0/size/height 0/parse_nanos 0/parts/1/excess 0/parts/1/stopped_at_minute",
    );
    let sheet = runner("bench day22-example.txt --seconds 0 --format csv", &[], 0);
    assert!(sheet.starts_with(
        "input,year,day,algorithm,median_nanos,spread_nanos,runs,noisy,ratio_on_input,\
         ratio_overall,parse_nanos,part1_nanos,part2_nanos,part1_status,part2_status,states,\
         baseline_nanos,baseline_ratio,beyond_noise,processor,vector_level,error,whole_process,\
         program,start_up_nanos"
    ));
}

#[test]
fn explain_keeps_its_fields() {
    let json = assert_has(
        &runner("explain day15-example.txt --part 1 --answer 41 --format json", &[], 0),
        "input year day part given answer oddity pairs unchecked unchecked_pairs matches/0/advice \
         matches/0/detail matches/0/margin matches/0/widest_margin matches/0/step/rule test/input \
         test/expected test/candidates/0/prints test/candidates/0/mistakes",
    );
    assert_eq!([&json["verdict"], &json["matches"][0]["mistake"]], ["too-high", "start-counted"]);
}

#[test]
fn values_keeps_its_rows() {
    assert_eq!(runner("values day22-example.txt erosion --size 2x1", &[], 0), "510 17317\n");
    assert!(runner("values day15-example.txt costs --part 1", &[], 0).starts_with("0 1 7 10 "));
    let reachable = runner("values day24-example.txt reachable --minute 1 --part 2", &[], 0);
    assert!(reachable.starts_with("#E######\n#E>3.<.#\n"));
    runner("values day24-example.txt costs", &[], 2);
}

#[test]
fn check_and_races_keep_their_fields() {
    let ours = |rest: &str| format!("'{}' {{}} {rest}", env!("CARGO_BIN_EXE_runner"));
    let pattern = r"upper-bound,(\d+)";
    let json = assert_has(
        &runner(
            "check --day 15 --part 1 --seconds 5 --timeout 20 --seed 2 --format json --program",
            &[&ours("--as 15 --algorithm dp --part 1 --format csv"), "--pattern", pattern],
            1,
        ),
        "tried confirmed year day parts own built_in_size reason failure/input failure/part \
         failure/expected failure/got failure/stderr",
    );
    assert_eq!([&json["verdict"], &json["failure"]["how"]], ["fails", "wrong-answer"]);

    assert_has(
        &runner(
            "bench day15-example.txt --part 1 --seconds 0 --format json --program",
            &[&ours("--algorithm dp --part 1 --format csv"), "--pattern", pattern],
            0,
        ),
        "1/whole_process 1/program 1/start_up_nanos 1/ratio_on_input 1/parse/median_nanos",
    );
}
