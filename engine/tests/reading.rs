//! Files as people keep them: what is read, what is said about it, and what is refused.

use std::time::Duration;

use engine::{Days, Provenance};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The days that these tests are about, whatever others the workspace has.
const DAYS: Days =
    Days(&[&day15_chiton::Chiton, &day22_mode_maze::ModeMaze, &day24_blizzard::BlizzardBasin]);
const SCAN: &str = "542815\n757231\n137741\n814514\n629183\n471952\n";
const CAVE: &str = "depth: 510\ntarget: 7,12\n";
const VALLEY: &str = "#.###\n#>v.#\n#.^<#\n###.#\n";

/// The input as clean text, and the notes; or the refusal.
fn read(text: &str) -> Result<(String, String), String> {
    let read = DAYS.read(text.as_bytes(), Provenance::default(), &|| Duration::ZERO);
    let read = read.map_err(|refusal| refusal.to_string())?;
    Ok((read.input.puzzle.text().unwrap(), read.notes.join("; ")))
}

#[test]
fn two_inputs_are_refused_where_the_second_begins() {
    let wider = "1234567\n".repeat(3);
    for (first, second) in [
        (CAVE, SCAN),
        (SCAN, CAVE),
        (CAVE, VALLEY),
        (VALLEY, CAVE),
        (SCAN, VALLEY),
        (VALLEY, SCAN),
        (VALLEY, VALLEY),
        (CAVE, CAVE),
        (SCAN, &wider),
    ] {
        for gap in ["", "\n"] {
            let line = first.lines().count() + gap.len() + 1;
            let refusal = read(&format!("{first}{gap}{second}")).unwrap_err();
            assert!(
                refusal.starts_with(&format!("line {line}, column 1: this file holds two inputs")),
                "{first}{second}{refusal}"
            );
        }
    }
}

#[test]
fn inputs_with_answers_between_and_answers_alone_are_named() {
    for (input, between) in itertools::iproduct!(
        [SCAN, CAVE, VALLEY],
        ["--\n40\n==\n", "40\n", "\nPart 1: 40\n\n", "-\n"]
    ) {
        let refusal = read(&[input; 3].join(between)).unwrap_err();
        assert!(
            refusal.contains("inputs, and the second begins here"),
            "{input}{between}{refusal}"
        );
    }
    for answers in ["225\n711", "7", "4\n5", "583\n2871", "Part 1: 583\nPart 2: 2871", "1030"] {
        assert!(read(answers).unwrap_err().contains("only answers"), "{answers}");
    }
}

#[test]
fn what_is_in_doubt_gets_a_note() {
    let note = |text: &str| read(text).unwrap().1;
    assert!(note(&format!("{SCAN}\n{SCAN}")).contains("2 blocks of digits"));
    assert_eq!(
        read(&format!("{CAVE}225\n711")),
        Ok((CAVE.to_owned(), "passed over lines 3, 4, which are not part of the input".to_owned()))
    );
    for plain in [SCAN, CAVE, VALLEY, &SCAN.replace('\n', "\n\n"), &format!("```text\n{SCAN}```")] {
        assert_eq!(note(plain), "");
    }
}

#[test]
fn a_fault_is_blamed_on_its_own_day_at_its_own_place() {
    for (text, expected) in [
        ("depth: 5l0\ntarget: 7,12\n225\n711", "line 1, column 9: expected `depth`"),
        ("depth: 510\n114\n45", "line 2, column 1: expected `depth: D`"),
        (
            &format!("{SCAN}Part 1: 30"),
            "line 7, column 7: this row's length is 10, but the other rows have length 6. It may be",
        ),
        ("1, 2, 3\n4, 0, 6\n7, 8, 9\n1, 1, 1", "line 2, column 4: a risk level cannot be zero"),
        ("1 2 3\n4 5 6\n7 88 9\n1 1 1", "line 3, column 4: either every cell must stand apart"),
        ("[[1,2,3],[4,5],[7,8,9]]", "line 1, column 14: this row's length is 2"),
        ("[[1,2,3],\n[4,5,6],", "line 2, column 9: the partner of a bracket"),
        ("#.###\n#&gt;x&lt;#\n###.#", "line 2, column 6: expected `.` or a blizzard"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.starts_with(expected), "{text}\n{refusal}");
    }
    // Numbers of several digits are neither cells nor rows.
    assert!(read("12 34\n56 78\n12 34\n56 78").is_err());
}

#[test]
fn three_numbers_stay_a_cave() {
    assert_eq!(read("3,1,2").unwrap().0, "depth: 3\ntarget: 1,2\n");
    assert_eq!(read("1,2,3\n4,5,6").unwrap().0, "123\n456\n");
}

/// A grid as a program or a page writes it.
fn copied(grid: &str, style: usize) -> String {
    let cells = |gap: &str, quote: &str| -> Vec<String> {
        let row = |row: &str| {
            row.chars().map(|c| format!("{quote}{c}{quote}")).collect::<Vec<_>>().join(gap)
        };
        grid.lines().map(row).collect()
    };
    match style {
        0 => cells(",", "").join("\n"),
        1 => cells(" ", "").join("\n"),
        2 => cells("\t", "\"").join(";\n"),
        3 => format!("[[{}]]", cells(", ", "'").join("], [")),
        4 => format!("[\n[\n{}\n]\n]", cells(",\n", "\"").join("\n],\n[\n")),
        5 => format!("grid = np.array([[{}]])", cells(" ", "").join("]\n [")),
        6 => format!("const rows = [\n  '{}',\n];", cells("", "").join("',\n  '")),
        7 => format!("[\"{}\"]", cells("", "").join("\", \"")),
        8 => format!("\"{}\"", cells("", "").join("\\n")),
        9 => format!("- {}", cells("", "").join("\n- ")),
        10 => format!("data = \"\"\"\\\n{grid}\"\"\""),
        11 => grid.replace('<', "&lt;").replace('>', "&gt;"),
        _ => grid.to_owned(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Whatever is accepted is the same input, and all is accepted but answers beside a scan.
    #[test]
    fn no_decoration_changes_an_input(
        day in 0..3_usize,
        size in (2..14_u32, 2..14_u32),
        seed: u64,
        style in 0..16_usize,
        above in select(&["", "", "# My input\n", "Day 9 (\"hard\"):\n", "225\n711\n---\n", "Part 1: 7\nPart 2: 9\n"][..]),
        below in select(&["", "", "Thanks for all the puzzles!", "\n225 711", "----\n7\n9", "Part 1: 7\nPart 2: 9"][..]),
        fence in select(&["", "```\n"][..]),
        line_end in select(&["\n", "\r\n", " \n\n\t"][..]),
    ) {
        let clean = DAYS.0[day].generate(Some(common::Size::new(size.0, size.1)), seed).unwrap();
        let body = match (day, style) {
            (1, 0) => format!("- {}", clean.trim().replace('\n', "\n- ")),
            (1, _) => clean.clone(),
            _ => copied(&clean, style),
        };
        let text = format!("{above}{fence}{body}\n{fence}{below}").replace('\n', line_end);
        let has_answers = (above.to_owned() + below).contains('7');
        // Two answers as wide as a narrow scan are two more rows of it, and no reader can tell.
        prop_assume!(day != 0 || size.0 != 3 || !above.contains("225"));
        prop_assume!(day != 0 || size.1 > 2 || size.0 > 5);
        match read(&text) {
            Ok((input, _)) => prop_assert_eq!(input, clean, "{}", text),
            Err(refusal) => prop_assert!(day == 0 && (has_answers || size.0 < 6), "{}\n{}", text, refusal),
        }
    }
}
