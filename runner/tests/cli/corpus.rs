//! `check` and `bench --program` on the programs in `diagnosis/corpus/`. These need Python, Node, `make` and
//! a C compiler, so they are run only on request: `diagnosis/corpus/run`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Ran, checkout, folder_of, run, runner};

#[test]
#[ignore = "needs other languages"]
fn sample() {
    judge(|program| program["sample"] == true);
}

#[test]
#[ignore = "needs other languages, and several minutes"]
fn whole() {
    let only = std::env::var("ONLY").unwrap_or_default();
    judge(|program| program["folder"].as_str().unwrap().contains(&only));
}

fn judge(is_chosen: impl Fn(&Value) -> bool) {
    let list = fs::read(checkout().join("diagnosis/corpus/programs.json")).unwrap();
    let programs: Vec<Value> = serde_json::from_slice(&list).unwrap();
    let chosen: Vec<&Value> = programs.iter().filter(|it| is_chosen(it)).collect();
    let misjudged = chosen.iter().filter(|it| !is_judged_rightly(it)).count();
    println!("{} of {} were judged rightly", chosen.len() - misjudged, chosen.len());
    assert!(misjudged == 0 && !chosen.is_empty());
}

fn is_judged_rightly(program: &Value) -> bool {
    let text = |field: &str| program[field].as_str().unwrap();
    let temporary = folder_of(&[]);
    let project = temporary.path().join("project");
    copy(&checkout().join("diagnosis/corpus").join(text("folder")), &project);
    let here = project.join(text("from"));
    let input = here.join(text("input"));
    fs::create_dir_all(input.parent().unwrap()).unwrap();
    let generated = run(&format!("generate {}", text("generate"))).out;
    let is_trimmed = program["final_newline"] == false;
    fs::write(input, if is_trimmed { generated.trim_end() } else { &generated }).unwrap();

    let run = |arguments: &[&str]| -> Ran {
        let command = text("command").replace("$PROJECT", project.to_str().unwrap());
        let mut runner = runner(&here);
        runner.args(arguments).args([text("input"), "--program", &command, "--format", "json"]);
        for option in ["part", "memory"].into_iter().filter(|&it| !program[it].is_null()) {
            runner.args([format!("--{option}"), program[option].to_string()]);
        }
        runner.output().unwrap().into()
    };
    let report = run(&["check"]).json();
    // How much is confirmed depends on the machine's speed, but a cause must never be a false one.
    let causes = program["causes"].as_array().cloned().unwrap_or_default();
    let stderr = report["failure"]["stderr"].as_str().unwrap_or_default();
    let is_checked = ["verdict", "delivery"].iter().all(|&it| report[it] == program[it])
        && report["confirmed"].as_array().unwrap().iter().all(|it| causes.contains(it))
        && stderr.contains(program["stderr"].as_str().unwrap_or_default());
    let race = (program["bug"].is_null() && program["verdict"] != "slow")
        .then(|| run(&["bench", "--seconds", "0"]))
        .filter(|race| race.status != 0 || race.json()[1]["delivery"] != program["delivery"]);
    println!(
        "{:28} {} after {} inputs, by {}, parts {} {} {}",
        text("folder"),
        report["verdict"],
        report["tried"],
        report["delivery"],
        report["parts"],
        report["failure"]["how"].as_str().unwrap_or_default(),
        report["confirmed"],
    );
    if !is_checked || race.is_some() {
        println!("MISJUDGED: {report:#}\n{}", race.as_ref().map_or("", |race| &race.err));
    }
    is_checked && race.is_none()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}
