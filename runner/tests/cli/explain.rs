//! `runner explain`. Each day's own tests cover its mistakes.

use serde_json::{Value, json};

use crate::{Ran, checkout, example, run_with_input};

fn explain(input: &str, options: &str) -> Ran {
    let ran = run_with_input(checkout(), &format!("explain - {options}"), input);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran
}

/// The right answer, the verdict and the single mistakes' names.
fn summary(input: &str, part: u8, answer: &str) -> Value {
    let json = explain(input, &format!("--part {part} --answer {answer} --format json")).json();
    let names: Vec<_> =
        json["matches"].as_array().unwrap().iter().map(|found| &found["mistake"]).collect();
    json!([json["answer"], json["verdict"], names])
}

fn words(ran: Ran) -> String {
    ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn verdicts_and_matches() {
    assert_eq!(summary(&example(15), 1, "40"), json!([40, "right", []]));
    assert_eq!(
        summary(&example(15), 1, "41"),
        json!([40, "too-high", ["start-counted", "off-by-one"]])
    );
    assert_eq!(summary(&example(24), 2, "18"), json!([54, "too-low", ["other-part"]]));
    assert_eq!(summary(&example(22), 2, "18446744073709551615"), json!([45, "too-high", []]));
    assert_eq!(summary("511 10,10", 2, "1"), json!([null, "no-route", []]));
}

#[test]
fn none_and_negative_answers_are_taken() {
    for words in ["none", "null", "undefined"] {
        assert_eq!(summary("511 10,10", 2, words), json!([null, "right", []]));
    }
    assert_eq!(summary(&example(15), 1, "-1"), json!([40, "too-low", []]));
    let stuck = summary(&example(24), 1, "none");
    assert!(
        stuck[1] == "too-high" && stuck[2].as_array().unwrap().contains(&json!("no-waiting")),
        "{stuck}"
    );
}

#[test]
fn a_match_is_a_candidate_with_evidence() {
    let barred = words(explain("4002 7,82", "--part 2 --answer 135"));
    for phrase in [
        "135 is too low",
        "`tool-barred-here` would give 135",
        "first breaks a rule at step",
        "runner values PATH costs",
    ] {
        assert!(barred.contains(phrase), "{phrase}: {barred}");
    }
    assert!(
        words(explain("10230 8,730", "--part 2 --answer 998")).contains("a margin of 26 to 29")
    );
}

#[test]
fn pairs_are_tried_but_not_where_one_mistake_is_enough() {
    // 315 with 9 raised to 0 is 261, and the start's risk is 1.
    let json = explain(&example(15), "--part 2 --answer 262 --format json").json();
    assert_eq!(
        (&json["matches"], &json["pairs"][0]["mistakes"]),
        (&json!([]), &json!(["start-counted", "wraps-to-zero"]))
    );
    let json = explain(&example(15), "--part 1 --answer 41 --format json").json();
    assert!(!json["pairs"].to_string().contains("\"start-counted\""), "{json}");
}

#[test]
fn a_cave_is_cut_off_at_a_multiple() {
    // The number comes from a separate implementation.
    assert!(summary("330 2,30", 2, "68")[2].as_array().unwrap().contains(&json!("cave-cut-off")));
}

#[test]
fn a_small_input_tells_the_candidates_apart() {
    let test = &explain(&example(15), "--part 1 --answer 41 --format json").json()["test"];
    let input = test["input"].as_str().unwrap();
    let (right, start) =
        (summary(input, 1, "0")[0].as_u64().unwrap(), input[..1].parse::<u64>().unwrap());
    assert!(start > 1 && input.lines().count() <= 6 && test["expected"] == right);
    assert_eq!(
        [&test["candidates"][0]["prints"], &test["candidates"][1]["prints"]],
        [right + start, right + 1]
    );
}

#[test]
fn no_match_guesses_nothing_and_offers_one_table() {
    let [high, low] = ["1000", "2"]
        .map(|answer| words(explain(&example(24), &format!("--part 1 --answer {answer}"))));
    assert!(
        high.contains("No known mistake")
            && !high.contains("suggests")
            && high.contains("runner check"),
        "{high}"
    );
    assert_eq!(low.matches("runner values PATH").count(), 1, "{low}");
}

#[test]
fn a_hint_keeps_the_answer_to_itself() {
    for answer in [314, 316, 9] {
        let options = format!("--part 2 --answer {answer} --hint");
        let (text, json) = (
            explain(&example(15), &options),
            explain(&example(15), &format!("{options} --format json")),
        );
        assert!(json.json().get("answer").is_none());
        for output in [text.out, json.out] {
            assert!(
                !output.contains("315") && !output.contains("off-by-one") && output.contains("too"),
                "{output}"
            );
        }
    }
}

#[test]
fn an_odd_input_is_mentioned_first() {
    assert!(
        words(explain("12\n34\n56", "--part 1 --answer 3"))
            .starts_with("This input, of size 2x3, is neither")
    );
    assert!(words(explain(&example(15), "--part 1 --answer 3")).starts_with("Chiton"));
}

#[test]
fn a_small_test_input_is_not_to_be_downloaded_again() {
    assert!(words(explain("191\n191\n111", "--part 1 --answer 3")).starts_with("Chiton"));
}

#[test]
fn a_mistake_that_fails_the_example_comes_last() {
    let json = explain("19\n12", "--part 1 --answer 2 --format json").json();
    let ranked: Vec<_> = json["matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["mistake"], it["fails_example"]]))
        .collect();
    assert_eq!(ranked[..2], [json!(["start-counted-not-end", false]), json!(["wrong-wrap", true])]);
    assert!(words(explain("19\n12", "--part 1 --answer 2")).contains("would fail the example too"));
}

#[test]
fn a_loose_pair_that_fails_the_example_is_seldom_offered() {
    let is_loose = |pair: &Value| {
        ["off-by-one", "cave-cut-off"]
            .iter()
            .any(|name| pair["mistakes"].to_string().contains(name))
            && pair["fails_example"] == true
    };
    let offers = |answer: &u32| {
        let json = explain("330 2,30", &format!("--part 2 --answer {answer} --format json")).json();
        json["pairs"].as_array().unwrap().iter().any(is_loose)
    };
    assert!((50..70).filter(offers).count() <= 3);
}

#[test]
fn a_hint_names_no_amount_and_offers_a_small_input() {
    let json = explain(&example(24), "--part 1 --answer 17 --hint --format json").json();
    assert!(
        !json.to_string().contains("last-step-uncounted") && json["test"]["expected"].is_u64(),
        "{json}"
    );
    assert!(!words(explain(&example(24), "--part 1 --answer 17 --hint")).contains("runner values"));
}

#[test]
fn the_values_that_are_suggested_cover_the_route_and_the_leg() {
    // This cave's best route strays as far as x = 74.
    assert!(words(explain("10230 8,730", "--part 2 --answer 998")).contains("costs --size 76x732"));
    // The first leg ends at minute 18, and a program that is far too low may end it at 10.
    for (answer, minute) in [(1000, 18), (2, 10)] {
        let said = words(explain(&example(24), &format!("--part 2 --answer {answer}")));
        assert!(said.contains(&format!("reachable --leg 1 --minute {minute} ")), "{said}");
    }
}

#[test]
fn a_route_is_judged_from_a_file() {
    let folder = crate::folder_of(&[
        ("a", "191\n191\n111"),
        ("r", "[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]"),
        ("x", "hello"),
    ]);
    let judged = |options: &str| crate::run_in(&folder, &format!("explain a --part 1 {options}"));
    let json = judged("--route r --format json").json();
    let step = json!({"index": 2, "x": 1, "y": 1, "cost": 10, "rule": "after it the least total is 12, not 4"});
    assert_eq!(
        [&json["verdict"], &json["answer"], &json["step"]],
        [&json!("not-best"), &json!(4), &step]
    );
    assert!(!judged("--route r --hint --format json").out.contains("answer"));
    assert_eq!(
        ["--route x", "--route r --answer 4", ""].map(|options| judged(options).status),
        [1, 2, 2]
    );
}

#[test]
fn a_pair_that_passes_the_example_comes_first_and_is_told_from_the_right_answer() {
    let json = explain("906 6,140", "--part 2 --answer 204 --format json").json();
    let (pairs, test) = (json["pairs"].as_array().unwrap(), &json["test"]);
    assert_eq!(pairs[0]["mistakes"], json!(["tool-barred-here", "cave-cut-off"]));
    assert!(
        test["candidates"].as_array().unwrap().iter().all(|it| it["prints"] != test["expected"])
    );
    let text = words(explain("906 6,140", "--part 2 --answer 204"));
    assert!(text.contains("margin is free to choose") && text.contains("Left out: "), "{text}");
}

#[test]
fn a_wide_margin_gets_a_large_input() {
    let test = &explain("10230 8,730", "--part 2 --answer 998 --format json").json()["test"];
    assert_eq!(test["candidates"][0]["mistakes"], json!(["cave-cut-off"]));
    assert!(test["candidates"][0]["prints"].as_u64() > test["expected"].as_u64(), "{test}");
}

#[test]
fn of_a_huge_input_only_that_is_said() {
    let text =
        words(explain(&crate::run("generate 15 --size 2000x2000").out, "--part 2 --answer 5"));
    assert!(text.ends_with("too large to try the known mistakes on."), "{text}");
}
