//! `runner values`

use crate::{checkout, example, run, run_with_input};

fn values(input: &str, options: &str) -> String {
    let ran = run_with_input(checkout(), &format!("values - {options}"), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

#[test]
fn a_scans_map_and_costs() {
    assert_eq!(values("8", "map --as 15"), "89123\n91234\n12345\n23456\n34567\n");
    assert_eq!(values("191\n191\n111", "map --part 1"), "191\n191\n111\n");
    assert_eq!(values("191\n191\n111", "costs --part 1"), "0 9 6\n1 10 5\n2 3 4\n");
}

#[test]
fn a_caves_map_erosion_and_costs() {
    assert_eq!(values("510 2,1", "map"), "M=.\n.|T\n");
    assert_eq!(values(&example(22), "erosion --size 2x2"), "510 17317\n8415 1805\n");
    assert_eq!(values(&example(22), "costs --size 2x2"), "0 8\n1 2\n");
    // The gear gets there 7 minutes before the torch.
    assert!(values(&example(22), "costs").ends_with(" 38\n"));
}

#[test]
fn a_valleys_map_and_reach() {
    let valley = "#.###\n#>.<#\n#...#\n###.#\n";
    assert_eq!(values(valley, "map"), valley);
    assert_eq!(values(valley, "map --minute 1"), "#.###\n#.2.#\n#...#\n###.#\n");
    assert_eq!(values(valley, "reachable --minute 2"), "#E###\n#<E>#\n#E..#\n###.#\n");
    let is_out =
        |minute| values(&example(24), &format!("reachable --minute {minute}")).ends_with("E#\n");
    assert_eq!([17, 18].map(is_out), [false, true]);
    let [late, later] = [601, u64::MAX - 2]
        .map(|minute| values(&example(24), &format!("reachable --minute {minute}")));
    assert_eq!(late, later);
}

#[test]
fn what_does_not_apply_is_refused() {
    for (arguments, status, message) in [
        ("15-example.txt erosion", 2, "but has: `map`"),
        ("15-example.txt map --minute 3", 2, "--minute does not apply"),
        ("22-example.txt map --size 99999x99999", 1, "over budget"),
        ("22-example.txt map --size 0x3", 1, "at least 1"),
    ] {
        let ran = run(&format!("values inputs/day{arguments}"));
        assert!(
            ran.status == status && ran.out.is_empty() && ran.err.contains(message),
            "{}",
            ran.err
        );
    }
}

#[test]
fn costs_for_one_tool_and_the_reach_on_a_later_leg() {
    assert_eq!(values(&example(22), "costs --size 2x2 --tool torch"), "0 -\n1 2\n");
    assert!(values(&example(22), "costs --tool torch").ends_with(" 45\n"));
    let reach = |options: &str| values(&example(24), &format!("reachable --leg 2{options}"));
    assert!(reach("").matches('E').count() == 1 && reach("").ends_with("E#\n"));
    assert_eq!(
        [" --minute 40", " --minute 41"].map(|minute| reach(minute).starts_with("#E")),
        [false, true]
    );
    assert!(
        run("values inputs/day24-example.txt reachable --leg 2 --minute 3")
            .err
            .contains("begins only at minute 18")
    );
    let ran = run("values inputs/day24-example.txt reachable --part 2");
    assert!(ran.status == 0 && ran.err.contains("--leg"));
}

fn compare(input: &str, options: &str, theirs: &str) -> (serde_json::Value, String) {
    let folder = crate::folder_of(&[("a", input), ("b", theirs)]);
    let ran = |format| {
        crate::run_in(&folder, &format!("values a {options} --compare b --format {format}"))
    };
    (
        ran("json").json()["difference"].clone(),
        ran("text").out.split_whitespace().collect::<Vec<_>>().join(" "),
    )
}

#[test]
fn the_first_difference_is_the_one_that_the_others_depend_on() {
    let scan = "191\n191\n111";
    let (difference, text) =
        compare(scan, "costs", "costs:\n[[0, 9, 10],\n [1, 10, 11], [2, 3, 4]]");
    assert_eq!(difference, serde_json::json!({"x": 2, "y": 1, "ours": "5", "yours": "11"}));
    assert!(text.contains("cheapest neighbour is (2,2), at 4"), "{text}");
    assert!(compare(scan, "costs", "0.0,9,6\r\n1,10,5\r\n2,3,4\r\n").0.is_null());
    assert_eq!(compare(scan, "costs", "0 9 10\n1 10 11\ninf 11 12").0["yours"], "-");
    assert!(
        compare(&example(22), "erosion", "510 8415\n17317 1805")
            .1
            .contains("rows and columns swapped")
    );
    assert!(compare(&example(22), "map", "0 1\n0 2").0.is_null());
    assert!(
        compare(&example(22), "costs --tool torch", "0 -\n1 3")
            .1
            .contains("(0,1) is reached with `torch` at minute 1")
    );
    let (difference, text) = compare("#.###\n#>.<#\n#...#\n###.#\n", "map --minute 1", ".<.\n...");
    assert!(difference["x"] == 2 && text.contains("the `>` that began at (1,1)"), "{text}");
}

#[test]
fn no_row_is_dropped_or_blamed_in_silence_and_the_file_is_quoted() {
    let said = |table: &str| {
        let folder = crate::folder_of(&[("a", "123\n456\n789"), ("mine", table)]);
        let ran = crate::run_in(folder, "values a costs --compare mine");
        (ran.out + &ran.err).split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for (table, phrase) in [
        ("0 2 5\n4 7 11\n11 99 nil", "at (1,2), as (x,y): it has `99`"),
        ("0 2 5\n4 7 11\n11 99 oops", "row 2, counted from 0, holds `oops`"),
        ("0 2 5\n4 7 11\nwhat 99 oops", "row 2, counted from 0, holds `what`"),
        ("0 2 5\n4 7 11", "rows are missing, from (0,2) on"),
        ("0 2 5\n4 7 11\n11 15 999999999", "it has `999999999`"),
        (
            "My costs:\n0 2 5\n4 7 11\n11 15 20\ndone",
            "agrees with ours. Not read as rows: `My costs:`, `done`.",
        ),
    ] {
        assert!(said(table).contains(phrase), "{}", said(table));
    }
}

#[test]
fn a_remark_in_brackets_is_no_part_of_the_table() {
    for (name, table) in [
        ("costs", "0 9 6\n1 10 5\n2 3 4"),
        ("costs", "[[0, 9, 6], [1, 10, 5], [2, 3, 4]]"),
        ("map", "191\n191\n111"),
        ("map", "[1, 9, 1]\n[1, 9, 1]\n[1, 1, 1]"),
    ] {
        for theirs in [
            format!("{table}\n[0.02s]\nPart 1: 4"),
            format!("[0.02s]\n{table}"),
            format!("{table} [0.02s]"),
        ] {
            let (_, text) = compare("191\n191\n111", name, &theirs);
            assert!(
                text.contains("agrees with ours. Not read as rows: `0.02s`"),
                "{theirs}: {text}"
            );
        }
    }
}

#[test]
fn a_table_is_either_wrong_or_lacks_values() {
    let said = |theirs| compare("191\n191\n111", "costs", theirs).1;
    let negated = said("0 -9 -6\n-1 -10 -5\n-2 -3 -4");
    assert!(negated.contains("goes wrong at (0,1)") && !negated.contains("is right"), "{negated}");
    for lacking in ["0 9 -1\n1 10 -1\n2 3 4", "0 9 inf\n1 10 inf\n2 3 4"].map(said) {
        assert!(
            lacking.contains("is right, but it has none at (2,1)") && !lacking.contains("wrong"),
            "{lacking}"
        );
    }
}

#[test]
fn the_smallest_scan_that_a_check_writes_is_not_doubted() {
    let ran = crate::run_in(crate::folder_of(&[("a", "19\n11\n")]), "values a map --part 1");
    assert_eq!([ran.out, ran.err], ["19\n11\n", ""]);
}
