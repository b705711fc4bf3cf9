//! `runner check`, on the program in `examples/puzzler.rs`. These cover only what takes a real process.
//! `diagnosis/src/check/tests/` covers the rest, on a made-up clock. Programs that fail get far more
//! time than they need, so that no verdict depends on the machine's speed.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, answers, checkout, example, folder_of, puzzler, run_in, run_with_input};

/// In a small project, since the checkout would be slow to copy.
fn run(arguments: &str) -> Ran {
    let names = ["inputs/day15-example.txt", "inputs/day15-generated.txt"];
    let texts = names.map(|name| fs::read_to_string(checkout().join(name)).unwrap());
    run_in(folder_of(&[(names[0], &texts[0]), (names[1], &texts[1])]), arguments)
}

fn check(day: u8, traits: &str, options: &str) -> Ran {
    run(&format!("check --day {day} --program {} {options}", puzzler(traits)))
}

fn report(day: u8, traits: &str) -> Value {
    let ran = check(day, traits, "--seconds 300 --format json");
    assert_eq!(ran.status, 1, "{}{}", ran.out, ran.err);
    ran.json()
}

#[test]
fn a_right_program_passes_with_colour_codes_and_a_path() {
    let ran = check(15, "open {} labelled", "--seconds 0 --format json");
    let json = ran.json();
    assert_eq!(
        json!([ran.status, json["verdict"], json["parts"], json["delivery"], json["tried"]]),
        json!([0, "passes", [1, 2], "argument", 20])
    );
}

/// The made-up programs get their wrong numbers from our own model of each mistake. These do not.
#[test]
fn mistakes_are_confirmed_in_a_program_that_shares_no_code_with_us() {
    for (day, traits, confirmed) in [
        (15, "start-counted wraps-to-zero labelled", json!(["start-counted", "wraps-to-zero"])),
        (22, "margin 2", json!(["cave-cut-off"])),
        (22, "marked-on-push", json!(["visited-when-queued"])),
        (24, "no-waiting", json!(["no-waiting"])),
    ] {
        let json = report(day, traits);
        assert_eq!(json["confirmed"], confirmed, "{json}");
        let (failure, input) = (&json["failure"], json["failure"]["input"].as_str().unwrap());
        let right = answers(&run_with_input(checkout(), "- --format json", input).rows()[0]);
        let part = failure["part"].as_u64().unwrap() as usize;
        assert_eq!(failure["expected"].as_u64(), right[part - 1]);
        assert!(input.len() <= 64 && failure["got"] != failure["expected"], "{json}");
    }
}

#[test]
fn the_same_seed_gives_the_same_report() {
    let (folder, program) = (folder_of(&[]), puzzler("start-counted"));
    let check = format!("check --day 15 --program {program} --part 1 --seconds 300");
    let with = |seed| run_in(&folder, &format!("{check} --seed {seed}"));
    let first = with(5).out;
    assert!(first == with(5).out && first != with(6).out);
}

#[test]
fn a_crash_is_quoted_without_its_control_codes() {
    let text = check(15, "crashes", "--part 1 --seconds 0").out;
    assert!(
        text.contains("key error") && !text.contains("[2J") && !text.contains('\x1b'),
        "{text}"
    );
}

#[test]
fn programs_that_cannot_be_checked_are_told_what_to_change() {
    for (program, advice) in [
        ("no-such-program".to_owned(), "cannot be started"),
        (puzzler("open inputs/day15-example.txt"), "the same answers"),
        (puzzler("open absent.txt"), "--input-file NAME"),
    ] {
        let ran = run(&format!("check --day 15 --program {program} --format json"));
        let json = ran.json();
        assert!(
            ran.status == 1
                && json["verdict"] == "unusable"
                && json["reason"].as_str().unwrap().contains(advice),
            "{json}"
        );
    }
    // Right at the real size, but only because that input is all that it ever reads.
    let own = "inputs/day15-generated.txt";
    assert_eq!(
        check(15, &format!("open {own} {{}}"), &format!("{own} --format json")).json()["verdict"],
        "unusable"
    );
    let in_its_place =
        check(15, &format!("open {own}"), &format!("{own} --seconds 0 --format json")).json();
    assert_eq!([&in_its_place["verdict"], &in_its_place["delivery"]], ["passes", "file"]);
}

#[test]
fn a_pattern_overrides_the_reading() {
    let ran = check(15, "sentences", r"--pattern was·(\d+) --seconds 300 --format json");
    assert_eq!(ran.json()["confirmed"], json!(["off-by-one"]));
}

#[test]
fn the_day_is_the_one_whose_example_comes_out_right() {
    let guess =
        |traits| run(&format!("check --program {} --seconds 0 --format json", puzzler(traits)));
    assert_eq!(guess("start-counted").json()["day"], 22);
    assert!(guess("open absent.txt").err.contains("give your input, or --day"));
}

#[test]
fn the_users_own_input_is_reported_and_never_replaced() {
    let folder = folder_of(&[("mine", &example(15)), ("odd", "12\n34\n56")]);
    let check = |options| {
        run_in(
            &folder,
            &format!("check --program {} --seconds 300 {options}", puzzler("start-counted")),
        )
    };
    let ran = check("mine --out small --format json");
    assert_eq!(ran.json()["own"], json!([{"input": "mine", "right": false}]));
    assert_eq!(
        ran.json()["failure"]["input"],
        fs::read_to_string(folder.path().join("small")).unwrap()
    );
    assert!(check("mine --out ./mine").err.contains("give --out another name"));
    assert!(check("mine --out small").err.contains("Wrote small"));
    for text in ["print(1)", "40\n", "depth = 510\ntarget = (10, 10)\n"] {
        fs::write(folder.path().join("a.py"), text).unwrap();
        assert!(check("mine --out a.py").err.contains("give --out another name"));
        assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), text);
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine")).unwrap(), example(15));
    assert!(check("odd").out.starts_with("odd: This input, of size 2x3, is neither"));
}

#[cfg(unix)]
#[test]
fn a_fixed_name_is_given_in_a_scratch_folder() {
    let folder =
        folder_of(&[("work/data/in.txt", "mine"), ("work/data/key", ""), ("lib/helper", "")]);
    for needs in ["data/key", "../lib/helper"] {
        let program = puzzler(&format!("open data/in.txt needs {needs} start-counted"));
        let options = format!(
            "check --day 15 --program {program} --input-file data/in.txt --seconds 300 --format json"
        );
        assert_eq!(
            run_in(folder.path().join("work"), &options).json()["confirmed"],
            json!(["start-counted"])
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("work/data/in.txt")).unwrap(), "mine");
    assert!(folder.path().join("lib/helper").exists());
}

#[cfg(unix)]
#[test]
fn a_timeout_or_ctrl_c_ends_the_children_and_leaves_no_files() {
    use std::process::{Command, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    for timeout in ["1", "600"] {
        let [project, folder, scratch] = [(); 3].map(|()| folder_of(&[]));
        let lock = folder.path().join("lock");
        let program = puzzler(&format!("hangs '{}'", lock.display())).replace('·', " ");
        let mut runner = Command::new(env!("CARGO_BIN_EXE_runner"));
        runner.args([
            "check",
            "--day",
            "15",
            "--seconds",
            "3",
            "--format",
            "json",
            "--timeout",
            timeout,
            "--program",
            &program,
        ]);
        let mut runner = runner
            .current_dir(&project)
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !fs::read(&lock).is_ok_and(|it| it == b"held") && runner.try_wait().unwrap().is_none()
        {
            sleep(Duration::from_millis(10));
        }
        if timeout == "600" {
            rustix::process::kill_process(
                rustix::process::Pid::from_child(&runner),
                rustix::process::Signal::INT,
            )
            .unwrap();
        }
        let output = runner.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(if timeout == "1" { 1 } else { 130 }));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["verdict"], if timeout == "1" { "fails" } else { "unsure" });
        assert!(output.stdout.len() < 10_000);

        // The lock is free only once the child has ended, one way or the other.
        fs::File::open(&lock).unwrap().lock().unwrap();
        assert_ne!(fs::read(&lock).unwrap(), b"survived");
        assert!(fs::read_dir(&scratch).unwrap().next().is_none());
    }
}
