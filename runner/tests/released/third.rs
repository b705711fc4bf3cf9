//! What release 001733b added: a script that reads the JSON of `--route`, `--compare`, `--sizes`
//! and `--weight`, and the field `delivery`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

const SCAN: &str = "191\n191\n111\n";

/// Runs in a folder that has `SCAN` as `scan`, the Chiton example as `example`, and `mine`.
fn runner(arguments: &str, more: &[&str], mine: &str, status: i32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let example = include_str!("../../../inputs/day15-example.txt");
    for (name, text) in [("scan", SCAN), ("example", example), ("mine", mine)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_runner"));
    command.current_dir(&folder).args(arguments.split(' ')).args(more).args(["--format", "json"]);
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

fn pick(json: &Value, fields: &str) -> Value {
    let field = |name| json.pointer(&format!("/{name}")).unwrap_or_else(|| panic!("no {name}"));
    fields.split(' ').map(field).cloned().collect()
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
