//! `check` on the programs in `diagnosis/corpus/stuck/`, which are full of debug prints. A model
//! wrote them without having seen `check`. They need Python and Node, so they are run only on
//! request: `diagnosis/corpus/run stuck`.

use std::fs;

use serde_json::Value;

use crate::{Ran, checkout, folder_of, runner};

#[test]
#[ignore = "needs other languages, and several minutes"]
fn whole() {
    let folder = checkout().join("diagnosis/corpus/stuck");
    let list = fs::read(folder.join("programs.json")).unwrap();
    let programs: Vec<Value> = serde_json::from_slice(&list).unwrap();
    let mut verdicts = 0;
    for program in &programs {
        let file = program["file"].as_str().unwrap();
        let project = folder_of(&[]);
        fs::copy(folder.join(file), project.path().join(file)).unwrap();
        let check = |options: &[String]| {
            let language = if file.ends_with(".py") { "python3" } else { "node" };
            let mut runner = runner(project.path());
            runner.args(["check", "--seconds", "8", "--format", "json"]).args(options);
            runner.args(["--day", &program["day"].to_string()]);
            runner.args(["--program", &format!("{language} {file} {{}}")]);
            Ran::from(runner.output().unwrap()).json()
        };
        let mut report = check(&[]);
        println!("{file}: {}", report["verdict"]);
        if report["verdict"] != "unusable" {
            verdicts += 1;
        } else if let [only] = program["parts"].as_array().unwrap().as_slice() {
            // The report on a program that solves only one part asks for `--part`.
            report = check(&[format!("--part={only}")]);
        } else {
            let choice = &report["choices"][0];
            let pattern = choice["pattern"].as_str().unwrap();
            report = check(&[format!("--part={}", choice["part"]), format!("--pattern={pattern}")]);
        }
        let expected = if program["right"] == true { "passes" } else { "fails" };
        assert_eq!(report["verdict"], expected, "{file}");
    }
    println!("{verdicts} of {} got a verdict with no option", programs.len());
    assert!(verdicts * 5 >= programs.len() * 4, "four in five must get a verdict");
}
