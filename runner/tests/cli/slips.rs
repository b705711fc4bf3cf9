//! `check` on the right programs in `diagnosis/corpus/slips/`, each with one line changed. They were written by
//! a model that had seen neither the list of mistakes nor how `check` works. They need Python and
//! Node, so they are run only on request: `diagnosis/corpus/run slips`.

use std::fs;

use serde_json::Value;

use crate::checkout;
use crate::planted::check_edited;

#[test]
#[ignore = "needs other languages, and several minutes"]
fn whole() {
    let read = |name: &str| -> Vec<Value> {
        serde_json::from_slice(
            &fs::read(checkout().join("diagnosis/corpus/slips").join(name)).unwrap(),
        )
        .unwrap()
    };
    let (first, later) = (read("slips.json"), read("later.json"));
    let only = std::env::var("ONLY").unwrap_or_default();
    let (mut of_steps, mut traced, mut false_claims) = (0, 0, 0);
    for (index, slip) in first.iter().chain(&later).enumerate() {
        let set = if index < first.len() { "studied" } else { "later" };
        if !format!("{set} {}", slip["source"]).contains(&only) {
            continue;
        }
        let report = check_edited("slips", slip);
        let mut claims = report["confirmed"].as_array().unwrap().clone();
        claims.extend(report["lead"].get("kind").cloned());
        let true_claims = slip["true"].as_array().cloned().unwrap_or_default();
        let is_true = claims.iter().all(|claim| true_claims.contains(claim));
        println!(
            "{index:2} {set} {} {}: {}\n   {} after {} inputs, {} {}{}",
            slip["source"],
            slip["effect"],
            slip["bug"],
            report["verdict"],
            report["tried"],
            report["confirmed"],
            report["lead"],
            if is_true { "" } else { " NOT LISTED AS TRUE" }
        );
        false_claims += usize::from(!is_true);
        if slip["effect"] == "allows" || slip["effect"] == "bars" {
            of_steps += 1;
            traced += usize::from(is_true && !claims.is_empty());
        }
    }
    println!(
        "{traced} of the {of_steps} that bar or allow a step were traced; {false_claims} false"
    );
    assert!(false_claims == 0 && 3 * traced >= 2 * of_steps && traced > 0);
}
