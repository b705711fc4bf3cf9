//! `runner [PATH]...`

use std::path::MAIN_SEPARATOR;

use serde_json::json;

use crate::{answers, checkout, example, folder_of, run, run_in, run_with_input, test_inputs};

/// A copy of the project's `inputs/`, since users may drop anything into the real one.
fn project_inputs() -> tempfile::TempDir {
    let folder = folder_of(&[("inputs/.keep", "")]);
    for name in itertools::iproduct!([15, 22, 24], ["example", "generated"], ["txt", "answers"]) {
        let name = format!("inputs/day{}-{}.{}", name.0, name.1, name.2);
        std::fs::copy(checkout().join(&name), folder.path().join(&name)).unwrap();
    }
    folder
}

/// Leaves out any day that the workspace's owner has added.
const OUR_DAYS: &str = "--day=2021/15,2018/22,2022/24";

/// The lines of a bare run at 80 columns, with single spaces.
fn bare(folder: &tempfile::TempDir) -> Vec<String> {
    let ran = crate::Ran::from(
        crate::runner(folder.path()).arg(OUR_DAYS).env("COLUMNS", "80").output().unwrap(),
    );
    ran.assert_fits(80);
    ran.out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_bare_run_has_a_row_a_day_and_a_line_for_the_examples() {
    let lines = bare(&project_inputs());
    assert_eq!(lines[0], "Puzzle Part 1 Part 2 pathfinding fast Share");
    let rows = [("Chiton", "dijkstra"), ("Mode Maze", "astar"), ("Blizzard Basin", "astar")];
    for (line, (name, search)) in lines[1..].iter().zip(rows) {
        let has_bar = line.ends_with(|c| ('█'..='▏').contains(&c));
        assert!(
            line.starts_with(name) && line.contains(&format!("✓ {search}")) && has_bar,
            "{line}"
        );
    }
    assert!(lines[4].starts_with("Total "));
    assert_eq!(lines[6], "Examples: Chiton 40 315 ✓, Mode Maze 114 45 ✓, Blizzard Basin 18 54 ✓");
}

#[test]
fn own_inputs_replace_the_generated_one_and_a_wrong_example_gets_a_row() {
    let folder = project_inputs();
    std::fs::create_dir(folder.path().join("inputs/me")).unwrap();
    for (name, text) in
        [("me/no10.txt", "19\n11"), ("me/no2.txt", "12\n34"), ("day24-example.answers", "1 2")]
    {
        std::fs::write(folder.path().join("inputs").join(name), text).unwrap();
    }
    let lines = bare(&folder);
    let starts = [
        &format!("Chiton me{MAIN_SEPARATOR}no2 6 "),
        &format!("Chiton me{MAIN_SEPARATOR}no10 2 "),
        "Mode Maze ",
        "Blizzard Basin ",
        "Blizzard Basin ",
        "Total",
    ];
    assert!(
        lines[1..].iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{lines:#?}"
    );
    assert!(lines[0].ends_with("pathfinding fast Share") && lines[4].contains("18 54 ✗"));
}

#[test]
fn a_days_name_is_that_day_unless_it_is_a_file() {
    let folder = project_inputs();
    let days = |arguments: &str| {
        let rows = run_in(&folder, &format!("{arguments} --format json")).rows();
        rows.iter().map(|row| row["day"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([days("22"), days("day22")], [[22; 4]; 2]);
    assert!(days("bench 22 --seconds 0").starts_with(&[22, 22]));
    assert!(run_in(&folder, "22").out.contains("Examples: Mode Maze 114 45 ✓\n"));
    std::fs::write(folder.path().join("22"), example(24)).unwrap();
    assert_eq!(days("22"), [24]);
}

#[test]
fn one_thread_is_not_called_parallel() {
    let is_parallel = |threads| {
        run_in(project_inputs(), &format!("--threads {threads}")).out.contains("parallel")
    };
    assert!(!is_parallel(1) && is_parallel(2));
}

#[test]
fn the_projects_inputs_match_their_answers() {
    for name in
        ["15-example", "22-example", "24-example", "15-generated", "22-generated", "24-generated"]
    {
        for row in run(&format!("inputs/day{name}.txt --algorithm fast,astar --format json")).rows()
        {
            assert_eq!(
                [&row["parts"][0]["correct"], &row["parts"][1]["correct"]],
                [true, true],
                "{name}"
            );
        }
    }
}

#[test]
fn outside_a_checkout_it_solves_built_in_inputs() {
    let ran = run_in(folder_of(&[]), &format!("{OUR_DAYS} --format json"));
    let days: Vec<_> = ran.rows().iter().map(|row| row["day"].clone()).collect();
    assert_eq!(days, [15, 15, 22, 22, 24, 24]);
    assert!(ran.err.contains("runner PATH"));
}

#[test]
fn standard_input_and_the_fields_of_json() {
    let row = run_with_input(checkout(), "- --part 2 --format json", "511 10,10").rows().remove(0);
    for (field, value) in [
        ("input", json!("-")),
        ("year", json!(2018)),
        ("day", json!(22)),
        ("algorithm", json!("fast")),
        ("error", json!(null)),
        ("size", json!({"width": 10, "height": 10})),
    ] {
        assert_eq!(row.get(field), Some(&value));
    }
    let [part] = &row["parts"].as_array().unwrap()[..] else { panic!("{row}") };
    assert_eq!([&part["part"], &part["status"]], [&json!(2), &json!("no-route")]);
    assert!(part.get("answer").unwrap().is_null() && part["nanos"].is_u64());
}

#[test]
fn a_folder_is_filtered_and_days_come_from_the_content() {
    let (scan, cave) = (example(15), example(22));
    let folder = folder_of(&[
        ("scan.txt", &scan),
        ("x", &cave),
        (".hidden", "?"),
        ("NOTES.MD", "?"),
        ("deeper/y", "?"),
    ]);
    let solved = |options: &str| {
        let rows = run_in(&folder, &format!(". --format json{options}")).rows();
        rows.iter()
            .map(|row| format!("{} {}", row["day"], row["algorithm"].as_str().unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(solved(""), ["15 fast", "22 fast"]);
    assert_eq!(solved(" --day 22,24 --threads 3"), ["22 fast"]);
    assert_eq!(solved(" --algorithm bfs,astar,bfs"), ["15 bfs", "15 astar", "22 astar"]);
    assert!(solved(" --day 24").is_empty());
}

#[test]
fn as_overrides_recognition_wherever_a_path_is_read() {
    let folder = folder_of(&[("a", &example(15))]);
    for command in ["a", "bench a --seconds 0", "show a", "explain a --part 1 --answer 1"] {
        assert_eq!(run_in(&folder, &format!("{command} --as 2021/15")).status, 0, "{command}");
        let ran = run_in(&folder, &format!("{command} --as 24"));
        assert!(
            ran.status == 1 && ran.err.contains("line 1, column 1: expected a wall"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn one_bad_input_never_stops_the_others() {
    let folder = folder_of(&[("bad", "120\n111"), ("good", &example(15)), ("hollow/.keep", "")]);
    let ran = run_in(&folder, "bad absent hollow good --format json");
    let rows = ran.json();
    assert_eq!((ran.status, answers(&rows[3])), (1, vec![Some(40), Some(315)]));
    for (index, name) in ["bad", "absent", "hollow"].into_iter().enumerate() {
        assert!(
            rows[index]["error"].as_str().unwrap().starts_with(name)
                && answers(&rows[index]).is_empty()
        );
        assert!(ran.err.contains(&format!("error: {name}: ")));
    }
}

#[test]
fn answers_files_are_checked() {
    let with =
        |answers| run_in(folder_of(&[("a.txt", &example(15)), ("a.answers", answers)]), "a.txt");
    assert!(with("- 315").out.contains('✓'));
    let wrong = with("40 none");
    assert!(
        wrong.status == 1
            && wrong.out.contains('✗')
            && wrong.err.contains("says no route, but fast gives 315")
    );
    let damaged = with("40");
    assert!(
        damaged.status == 1
            && damaged.out.contains("315")
            && damaged.err.contains("a.answers: expected two words")
    );
}

#[test]
fn no_two_inputs_share_an_answers_file() {
    let (scan, cave) = (example(15), example(22));
    let mut files = vec![
        ("input.15", scan.as_str()),
        ("input.22", &cave),
        ("input.py", "print(1)"),
        ("input.answers", "40 315"),
    ];
    let correct = |files: &[(&str, &str)]| {
        let ran = run_in(folder_of(files), "input.15 input.22 input.answers --format json");
        (
            ran.rows().iter().map(|row| row["parts"][1]["correct"].as_bool()).collect::<Vec<_>>(),
            ran.err,
        )
    };
    let (unknown, note) = correct(&files);
    assert!(
        unknown == [None, None] && note.contains("input.answers may belong to input.22"),
        "{note}"
    );
    files.push(("input.22.answers", "114 45"));
    assert_eq!(correct(&files), (vec![Some(true); 2], String::new()));
}

#[cfg(unix)]
#[test]
fn an_answers_file_that_cannot_be_read_is_an_error() {
    let folder = folder_of(&[("a.txt", "12\n34")]);
    std::os::unix::fs::symlink("absent", folder.path().join("a.answers")).unwrap();
    let ran = run_in(&folder, "a.txt");
    assert!(ran.status == 1 && ran.err.contains("a.answers: cannot read it"), "{}", ran.err);
}

#[test]
fn an_option_before_a_command_is_told_its_place() {
    let ran = run("--format json bench");
    assert!(ran.status == 2 && ran.err.contains("runner bench --format ..."), "{}", ran.err);
    let folder = folder_of(&[("bench", "12\n34"), ("values", "12\n34")]);
    for arguments in ["--format json bench", "values --format json"] {
        assert_eq!(run_in(&folder, arguments).rows().len(), 1);
    }
}

#[test]
fn dp_is_a_bound_and_never_wrong() {
    let ran = run_in(test_inputs("tricky"), "day15-up-and-left.txt --algorithm dp");
    assert!(
        ran.out.contains("≤ 28") && ran.out.contains("only an upper bound, off by 6 on part 1"),
        "{}",
        ran.out
    );
    let rows =
        run_in(test_inputs("tricky"), "day15-up-and-left.txt --algorithm dp,fast --format json")
            .rows();
    let part = &rows[0]["parts"][0];
    assert_eq!(
        [&part["status"], &part["answer"], &part["excess"]],
        [&json!("upper-bound"), &json!(28), &json!(6)]
    );
}

#[test]
fn searches_report_their_states() {
    let rows =
        run("inputs/day22-example.txt --algorithm dijkstra,astar --part 2 --format json").rows();
    let states = |row: usize| rows[row]["parts"][0]["states"].as_u64().unwrap();
    assert!(states(0) > 2 * states(1));
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "--day 26",
        "--part 3",
        "--algorithm best",
        "--threads 0",
        "generate 15 --size 0x4",
        "generate 22 --size 1x20000",
        "generate 24 --size 9x9 --tricky",
        "show x --out x.jpg",
        "explain x --part 1",
    ] {
        let ran = run(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn a_stream_past_the_limit_is_refused() {
    let ran = run_with_input(checkout(), "-", vec![b'1'; common::MAX_FILE_BYTES + 1]);
    assert!(
        ran.status == 1 && ran.err.contains("standard input: too large: the limit is 64 MiB"),
        "{}",
        ran.err
    );
}

#[cfg(unix)]
#[test]
fn control_characters_never_reach_the_terminal() {
    let folder =
        folder_of(&[("a\x1b[2J\u{9b}\n\x7f", "12\n34"), ("b\x07", "111\n1\x1b1\u{9b}\x08\n111")]);
    let commands = ["", "bench --seconds 0 "].map(|command| {
        ["table", "json", "csv", "markdown"].map(|format| format!("{command}. --format {format}"))
    });
    for command in commands.iter().flatten().map(String::as_str).chain(["--\x1b[2J", "show b\x07"])
    {
        let ran = run_in(&folder, command);
        assert_ne!(ran.status, 0);
        assert!(!(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'), "{command}");
    }
    assert_eq!(run_in(&folder, ". --format json").json()[0]["input"], "./a\x1b[2J\u{9b}\n\x7f");
}

#[cfg(unix)]
#[test]
fn a_name_stays_text() {
    let (name, long) = ("=1+1,\"x\"|*<b>", "long".repeat(50));
    let folder = folder_of(&[(name, "12\n34"), (&long, "12\n34")]);
    for command in ["", "bench --seconds 0 "] {
        let csv = run_in(&folder, &format!("{command}{name} --format csv")).out;
        let record = csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!([&record[0], &record[2]], [&format!("'{name}"), "15"]);
        run_in(&folder, &format!("{command}{long}")).assert_fits(100);
    }
    let markdown = run_in(&folder, &format!("{name} --format markdown")).out;
    assert!(markdown.contains(r#"| =1+1,"x"\|\*\<b\> | 2021 | 15 | fast |"#), "{markdown}");
}
