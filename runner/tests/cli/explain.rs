//! `runner explain`. Each day's own tests cover its mistakes.

use serde_json::{Value, json};

use crate::{Ran, checkout, example, run_with_input};

fn explain(input: &str, options: &str) -> Ran {
    let ran = run_with_input(checkout(), &format!("explain - {options}"), input);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran
}

/// The right answer, the verdict and the mistakes' names.
fn summary(input: &str, part: u8, answer: u64) -> Value {
    let json = explain(input, &format!("--part {part} --answer {answer} --format json")).json();
    let names: Vec<_> =
        json["matches"].as_array().unwrap().iter().map(|found| &found["mistake"]).collect();
    json!([json["answer"], json["verdict"], names])
}

#[test]
fn verdicts_and_matches() {
    assert_eq!(summary(&example(15), 1, 40), json!([40, "right", []]));
    assert_eq!(summary(&example(15), 1, 41), json!([40, "too-high", ["start-counted"]]));
    assert_eq!(summary(&example(24), 2, 18), json!([54, "too-low", ["other-part"]]));
    assert_eq!(summary(&example(22), 2, u64::MAX), json!([45, "too-high", []]));
    assert_eq!(summary("511 10,10", 2, 45), json!([null, "no-route", []]));
    assert_eq!(summary("11820 7,782", 2, 1069), json!([1075, "too-low", ["tool-barred-here"]]));
    assert_eq!(summary("3066 13,726", 2, 984), json!([990, "too-low", ["tool-barred-here"]]));
}

#[test]
fn a_match_is_worded_as_likely_and_shows_its_evidence() {
    let words = |ran: Ran| ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let barred = words(explain("3066 13,726", "--part 2 --answer 984"));
    assert!(
        barred.contains("984 is too low")
            && barred.contains("A likely cause is `tool-barred-here`"),
        "{barred}"
    );
    assert!(barred.contains("first breaks a rule at step 3"), "{barred}");
    assert!(
        words(explain("10230 8,730", "--part 2 --answer 998")).contains("a margin of 26 to 29")
    );
}

#[test]
fn no_match_points_to_a_tricky_input() {
    let text = explain(&example(24), "--part 1 --answer 1000").out;
    assert!(
        text.contains("No known mistake") && text.contains("runner generate 24 --tricky"),
        "{text}"
    );
}
