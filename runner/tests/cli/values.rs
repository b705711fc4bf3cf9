//! `runner values`

use crate::{checkout, example, run, run_with_input};

fn values(input: &str, options: &str) -> String {
    let ran = run_with_input(checkout(), &format!("values - {options}"), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

#[test]
fn a_scans_map_and_costs() {
    assert_eq!(values("8", "map"), "89123\n91234\n12345\n23456\n34567\n");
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
