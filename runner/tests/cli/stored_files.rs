//! What users keep, and every later release must read alike: a saved benchmark, and generator seeds.

use serde_json::Value;

use crate::run;

#[test]
fn a_saved_benchmark_is_a_baseline_for_each_of_its_rows() {
    let saved: Value =
        serde_json::from_str(include_str!("../stored/benchmark-version-1.json")).unwrap();
    let rows =
        run("bench inputs/day15-example.txt inputs/day22-example.txt inputs/day24-example.txt \
         --algorithm all --seconds 0 --format json \
         --baseline runner/tests/stored/benchmark-version-1.json")
        .rows();
    // Some algorithms are newer than the file.
    let rows: Vec<_> = rows.iter().filter(|row| !row["baseline"].is_null()).collect();
    assert_eq!(rows.len(), 12);
    for (row, saved) in rows.iter().zip(saved["results"].as_array().unwrap()) {
        assert_eq!(row["baseline"]["median_nanos"], saved["median_nanos"]);
    }
}

#[test]
fn seeds_give_the_same_bytes() {
    let hash = |sum: u32, &byte: &u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    for (arguments, expected) in [
        ("15 --seed 5", 911967099),
        ("15 --size 7x3 --seed 9", 120177131),
        ("15 --tricky --seed 3", 3604483059),
        ("22 --seed 5", 133869119),
        ("22 --size 7x3 --seed 9", 2532762757),
        ("22 --tricky --seed 3", 3490125057),
        ("22 --tricky --seed 4", 369322555),
        ("24 --seed 5", 709946992),
        ("24 --size 7x3 --seed 9", 1157240258),
        ("24 --size 300x40", 1736028822),
        ("24 --tricky --seed 3", 375240522),
        ("24 --tricky --seed 4", 2254224960),
    ] {
        let input = run(&format!("generate {arguments}")).out;
        assert_eq!(input.as_bytes().iter().fold(0, hash), expected, "{arguments}");
    }
}
