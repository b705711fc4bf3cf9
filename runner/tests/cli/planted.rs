//! `check` on the right programs in `diagnosis/corpus/planted/`, each with a known mistake edited into it.
//! They need Python and Node, so they are run only on request: `diagnosis/corpus/run planted`.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, checkout, folder_of, runner};

fn plantings() -> Vec<Value> {
    serde_json::from_slice(&fs::read(checkout().join("diagnosis/corpus/planted.json")).unwrap())
        .unwrap()
}

/// The report on a source in this folder of the corpus, once the `planting`'s edits are made to it.
pub fn check_edited(folder: &str, planting: &Value) -> Value {
    let name = planting["source"].as_str().unwrap();
    let mut source =
        fs::read_to_string(checkout().join("diagnosis/corpus").join(folder).join(name)).unwrap();
    for edit in planting["edits"].as_array().unwrap() {
        let [old, new] = [0, 1].map(|at| edit[at].as_str().unwrap());
        assert_eq!(source.matches(old).count(), 1, "{planting}");
        source = source.replace(old, new);
    }
    let folder = folder_of(&[(&format!("project/{name}"), &source)]);
    let command = format!("{} {name}", if name.ends_with(".py") { "python3" } else { "node" });
    let mut check = runner(&folder.path().join("project"));
    check.args(["check", "--day", &name[3..5], "--program", &command, "--format", "json"]);
    Ran::from(check.output().unwrap()).json()
}

/// Whether the mistake is confirmed. No other may be.
fn is_named(planting: &Value) -> bool {
    let (name, report) = (&planting["source"], check_edited("planted", planting));
    let (mistake, confirmed) = (&planting["mistake"], &report["confirmed"]);
    println!(
        "{name} {mistake}: {} after {} inputs, {confirmed}",
        report["verdict"], report["tried"]
    );
    assert!(*confirmed == json!([]) || *confirmed == json!([mistake]), "{report:#}");
    *confirmed != json!([])
}

#[test]
#[ignore = "needs other languages"]
fn sample() {
    assert!(plantings().iter().filter(|it| it["sample"] == true).all(is_named));
}

#[test]
#[ignore = "needs other languages, and several minutes"]
fn whole() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let mut chosen = plantings();
    chosen.retain(|it| format!("{} {}", it["source"], it["mistake"]).contains(&only));
    let named = chosen.iter().filter(|it| is_named(it)).count();
    println!("{named} of {} were confirmed by name", chosen.len());
    assert!(5 * named >= 4 * chosen.len() && named > 0);
}
