//! Folders as people keep them, with other puzzles' inputs, answers and source code.

use crate::{Ran, example, folder_of, run, run_in, run_with_input};

const DIGITS: &str = "5483\n2745\n5264\n6141\n";
const NUMBERS: &str = "9,4,12\n";
const ONE_ROW: &str = "3,4,3,1,2,5,1,1\n";
const DAMAGED: &str = "5483\n2745\n5064\n6141\n";

/// The inputs that were solved, with `/` between folders.
fn solved(ran: &Ran) -> Vec<String> {
    let name = |row: &serde_json::Value| row["input"].as_str().unwrap().replace('\\', "/");
    ran.rows().iter().map(|row| name(row).trim_start_matches("./").to_owned()).collect()
}

/// Searches a folder that has one file: `Ok` with whether that is solved, or the error.
fn fate(path: &str, text: &str) -> Result<bool, String> {
    let ran = run_in(folder_of(&[(path, text)]), ". --format json");
    if ran.status == 0 { Ok(!ran.rows().is_empty()) } else { Err(ran.err) }
}

#[test]
fn a_repository_gives_its_inputs_of_our_days_and_nothing_else() {
    let (scan, cave, valley) = (example(15), example(22), example(24));
    let folder = folder_of(&[
        ("Makefile", "target: all\n\tcc day15.c\n"),
        ("index.html", "<html>"),
        ("rust-toolchain", "1.89.0\n"),
        ("session", "53616c7465645f5f123456789012345678"),
        ("inputs/2018/22.txt", &cave),
        ("inputs/2020/15.txt", NUMBERS),
        ("inputs/2021/01.txt", &"199\n200\n1208\n".repeat(9)),
        ("inputs/2021/06.txt", ONE_ROW),
        ("inputs/2021/09.txt", DAMAGED),
        ("inputs/2021/11.txt", DIGITS),
        ("inputs/2021/15.txt", &scan),
        ("2022/day24/input", &valley),
        ("2022/day24/solve.py", &valley),
        ("2023/day17/17-2.txt", DIGITS),
        ("cache/2021_15_input.txt", &scan),
        ("cache/2021_15a_answer.txt", "583"),
        ("target/classes/15.txt", &scan),
        (".git/15.txt", &scan),
    ]);
    let ran = run_in(&folder, ". --format json");
    let ours =
        ["2022/day24/input", "cache/2021_15_input.txt", "inputs/2018/22.txt", "inputs/2021/15.txt"];
    assert_eq!(solved(&ran), ours);
    assert_eq!(ran.err, "Passed over 11 files that are not inputs of our days.\n");
    assert_eq!(
        solved(&run_in(&folder, "bench . --seconds 0 --algorithm fast --format json")),
        ours
    );
    let checked = run_in(&folder, "check inputs --program absent");
    assert!(checked.err.contains("choose one with --day"), "{}", checked.err);
}

#[test]
fn further_down_only_names_such_as_inputs_have_are_read() {
    for name in ["input", "a.txt", "a.IN", "a.input", "input.15"] {
        assert_eq!(fate(&format!("src/bin/{name}"), DIGITS), Ok(true), "{name}");
    }
    assert_eq!([fate("scan.csv", DIGITS), fate("a/scan.csv", DIGITS)], [Ok(true), Ok(false)]);
}

#[cfg(unix)]
#[test]
fn links_to_folders_are_not_followed() {
    let folder = folder_of(&[("a/input", DIGITS)]);
    for (target, link) in [(".", "loop"), ("a", "b"), ("a/input", "c")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    assert_eq!(solved(&run_in(&folder, ". --format json")), ["a/input", "c"]);
    assert_eq!(solved(&run_in(&folder, "b --format json")), ["b/input"]);
}

#[test]
fn content_that_cannot_be_mistaken_wins_over_the_path() {
    for text in [run("generate 15").out, example(22), example(24)] {
        assert_eq!(fate("2019/day3/input", &text), Ok(true), "{text}");
    }
}

#[test]
fn other_content_is_ours_unless_the_path_names_another_day() {
    for (text, own, year) in [(DIGITS, 15, 2021), (NUMBERS, 22, 2018)] {
        for path in ["input".to_owned(), "2019/input".to_owned(), format!("{year}/{own}.txt")] {
            assert_eq!(fate(&path, text), Ok(true), "{path}");
        }
        for path in ["day24/input".to_owned(), format!("2019/{own}.txt")] {
            assert_eq!(fate(&path, text), Ok(false), "{path}");
        }
    }
}

#[test]
fn the_whole_path_counts_up_to_the_top_of_the_workspace() {
    let folder = folder_of(&[
        ("2021/day11/input", DIGITS),
        ("2019/ours/runner/Cargo.toml", ""),
        ("2019/ours/inputs/day15.txt", DIGITS),
    ]);
    let within = |path: &str, arguments| run_in(folder.path().join(path), arguments);
    assert!(within("2021/day11", "input").err.contains("its path names day 11 of 2021"));
    assert!(within("2019/ours", "").out.contains("Chiton"));
}

#[test]
fn short_numbers_are_answers_and_one_row_needs_its_day_in_the_path() {
    for (text, is_a_scan) in [("7", false), ("583", false), ("225\n711", false), ("12\n34", true)] {
        assert_eq!(fate("day15/a.txt", text), Ok(is_a_scan), "{text}");
    }
    for row in [ONE_ROW, "3431251179\n"] {
        assert_eq!([fate("a.txt", row), fate("day15/a.txt", row)], [Ok(false), Ok(true)]);
    }
}

#[test]
fn in_a_folder_an_error_needs_both_the_look_and_the_place_of_an_input() {
    for path in ["input.txt", "a/day15/input", "a/2021/15.txt"] {
        assert!(fate(path, DAMAGED).unwrap_err().contains("cannot be zero"), "{path}");
        assert!(fate(path, "Please log in").unwrap_err().contains("failed download"), "{path}");
        for other in ["", "notes to self", "#..#\n.##.\n", &"199\n200\n1208\n".repeat(9)] {
            assert_eq!(fate(path, other), Ok(false), "{path}: {other}");
        }
    }
    for path in ["a/input.txt", "day9.txt", "day24/input", "2020/15.txt", "day15.py"] {
        assert_eq!(fate(path, DAMAGED), Ok(false), "{path}");
    }
    assert!(fate("day24/input", &example(24).replace('v', "x")).is_err());
    assert!(fate("day22/input", "depth: 510").is_err());
}

#[test]
fn given_by_name_it_is_refused_with_the_reason_and_as_solves_it() {
    for (path, text, day, reason) in [
        ("2021/11.txt", DIGITS, 15, "its path names day 11 of 2021"),
        ("day15.txt", NUMBERS, 22, "its path names day 15"),
        ("day15.txt", "225\n711", 15, "only answers"),
        ("a.txt", ONE_ROW, 15, "one long row"),
    ] {
        let folder = folder_of(&[(path, text)]);
        for command in ["", "show ", "bench --seconds 0 ", "explain --part 1 --answer 1 "] {
            let ran = run_in(&folder, &format!("{command}{path}"));
            let says = |words: &str| ran.err.contains(words);
            assert!(
                ran.status == 1 && says(reason) && says(&format!("`--as {day}`")),
                "{}",
                ran.err
            );
            assert_eq!(run_in(&folder, &format!("{command}{path} --as {day}")).status, 0);
        }
    }
    let ran = run_in(folder_of(&[("day9.txt", DAMAGED)]), "day9.txt");
    assert!(ran.err.contains("its path names day 9"), "{}", ran.err);
}

#[test]
fn a_scan_of_an_unusual_shape_is_solved_with_its_size_and_no_note() {
    let ran = run_with_input(crate::checkout(), "-", "123\n456\n789\n123\n");
    assert!(ran.out.contains("3x4") && ran.err.is_empty(), "{}{}", ran.out, ran.err);
}

#[test]
fn a_command_that_takes_one_input_refuses_a_folder_in_plain_words() {
    for command in ["show inputs", "explain inputs --part 1 --answer 1", "values inputs map"] {
        let ran = run(command);
        let expected = "error: inputs: this is a folder, and one file is needed here\n";
        assert_eq!((ran.status, ran.err.as_str()), (1, expected));
    }
}

#[test]
fn a_suggested_command_keeps_the_day_that_was_given() {
    let folder = folder_of(&[("day11.txt", DIGITS)]);
    let ran = run_in(&folder, "explain day11.txt --as 15 --part 1 --answer 999");
    let command = ran.out.lines().find_map(|line| line.trim().strip_prefix("runner values "));
    assert_eq!(run_in(&folder, &format!("values {}", command.unwrap())).status, 0);
}
