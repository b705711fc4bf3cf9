//! The JSON fields, CSV columns and exit statuses that the manual promises to scripts.

use serde_json::{Value, json};

use crate::{Ran, example, folder_of};

/// Runs in a folder that has a small `scan`, the Chiton example as `example`, and `mine`.
fn printed(arguments: &str, more: &[&str], mine: &str, status: i32) -> String {
    let folder =
        folder_of(&[("scan", "191\n191\n111\n"), ("example", &example(15)), ("mine", mine)]);
    let mut command = crate::runner(folder.path());
    let ran = Ran::from(command.args(arguments.split(' ')).args(more).output().unwrap());
    assert_eq!(ran.status, status, "{}", ran.err);
    ran.out
}

fn runner(arguments: &str, more: &[&str], mine: &str, status: i32) -> Value {
    let more = [more, &["--format", "json"]].concat();
    serde_json::from_str(&printed(arguments, &more, mine, status)).unwrap_or_default()
}

fn assert_has(json: &str, fields: &str) -> Value {
    let json = serde_json::from_str(json).unwrap();
    pick(&json, fields);
    json
}

fn pick(json: &Value, fields: &str) -> Value {
    let field = |name| json.pointer(&format!("/{name}")).unwrap_or_else(|| panic!("no {name}"));
    fields.split_whitespace().map(field).cloned().collect()
}

#[test]
fn a_judged_route_keeps_its_fields() {
    let judge = |route, status| runner("explain scan --part 1 --route mine", &[], route, status);
    let best = judge("0,0\n0,1\n0,2\n1,2\n2,2\n", 0);
    assert_eq!(pick(&best, "verdict answer total step"), json!(["best", 4, 4, null]));
    assert!(best["reading"].is_string());

    let dear = judge("[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]", 0);
    assert_eq!(
        pick(&dear, "verdict total step/index step/x step/y step/cost"),
        json!(["not-best", 12, 2, 1, 1, 10])
    );
    let illegal = judge("0,0\n0,1\n0,2\n2,2\n", 0);
    assert_eq!(pick(&illegal, "verdict total step/index"), json!(["illegal", null, 3]));
    assert!(illegal["step"]["rule"].is_string());
    judge("no route here", 1);
}

#[test]
fn a_compared_table_keeps_its_fields() {
    let compare = |table, status| runner("values scan costs --compare mine", &[], table, status);
    assert_eq!(pick(&compare("0 9 6\n1 10 5\n2 3 4\n", 0), "difference"), json!([null]));
    assert_eq!(
        pick(&compare("0 9 10\n1 10 11\n2 3 4\n", 0)["difference"], "x y ours yours"),
        json!([2, 1, "5", "11"])
    );
    compare("0 9\n1 10 5\n", 1);
}

#[test]
fn timings_by_size_keep_their_fields() {
    let rows = runner("bench --day 15 --sizes 4x4,8x8 --algorithm fast --seconds 0", &[], "", 0);
    assert_eq!(
        pick(&rows, "0/input 1/input 1/size/width 1/algorithm 1/delivery 1/peak_bytes"),
        json!(["4x4", "8x8", 8, "fast", null, null])
    );
    assert!(rows[1]["median_nanos"].is_u64());
    runner("bench --sizes 4x4", &[], "", 2);
}

#[test]
fn a_weighted_search_keeps_its_fields() {
    let show = |weight, status| runner("show example --part 1 --weight", &[weight], "", status);
    assert_eq!(pick(&show("1", 0), "answer upper_bound route/0/cost"), json!([40, false, 0]));
    let greedy = show("greedy", 0);
    assert!(greedy["upper_bound"] == true && greedy["answer"].as_u64() > Some(40));
    show("1001", 2);
}

#[test]
fn the_delivery_keeps_its_names() {
    let ours = env!("CARGO_BIN_EXE_runner");
    for (path, delivery) in [("{}", "argument"), ("-", "stdin"), ("example", "file")] {
        let program = format!("'{ours}' {path} --as 15 --part 1 --format csv");
        let options = ["--program", &program, "--pattern", r"solved,(\d+)"];
        let report = runner("check example --part 1 --seconds 0", &options, "", 0);
        assert_eq!(pick(&report, "verdict delivery nearly"), json!(["passes", delivery, []]));
        let race = runner("bench example --part 1 --seconds 0", &options, "", 0);
        assert_eq!(race[1]["delivery"], delivery);
    }
}

#[test]
fn solving_and_timing_keep_their_fields() {
    assert_has(
        &printed("example --as 2021/15 --format json", &[], "", 0),
        "0/size/width 0/size/height 0/parse_nanos 0/parts/1/excess 0/parts/1/stopped_at_minute",
    );
    let sheet = printed("bench scan --seconds 0 --format csv", &[], "", 0);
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
        &printed("explain example --part 1 --answer 41 --format json", &[], "", 0),
        "input year day part given answer oddity pairs unchecked unchecked_pairs matches/0/advice \
         matches/0/detail matches/0/margin matches/0/widest_margin matches/0/step/rule test/input \
         test/expected test/candidates/0/prints test/candidates/0/mistakes",
    );
    assert_eq!([&json["verdict"], &json["matches"][0]["mistake"]], ["too-high", "start-counted"]);
}

#[test]
fn check_and_races_keep_their_fields() {
    let ours = |rest: &str| format!("'{}' {{}} {rest}", env!("CARGO_BIN_EXE_runner"));
    let pattern = r"upper-bound,(\d+)";
    let json = assert_has(
        &printed(
            "check --day 15 --part 1 --seconds 5 --timeout 20 --seed 2 --format json --program",
            &[&ours("--as 15 --algorithm dp --part 1 --format csv"), "--pattern", pattern],
            "",
            1,
        ),
        "tried confirmed year day parts own built_in_size reason failure/input failure/part \
         failure/expected failure/got failure/stderr",
    );
    assert_eq!([&json["verdict"], &json["failure"]["how"]], ["fails", "wrong-answer"]);

    assert_has(
        &printed(
            "bench example --part 1 --seconds 0 --format json --program",
            &[&ours("--algorithm dp --part 1 --format csv"), "--pattern", pattern],
            "",
            0,
        ),
        "1/whole_process 1/program 1/start_up_nanos 1/ratio_on_input 1/parse/median_nanos",
    );
}
