use super::*;

type Output = fn(i128, i128) -> String;

/// The numbers that are taken for the answers to part 1 and part 2 in the last of four runs of a
/// made-up program. `output` gives what the program prints, from an input's two right answers. The
/// first run is on the example.
fn taken(output: Output, wanted: Option<Part>) -> [Option<i128>; 2] {
    let (reading, numbers) = read(output, wanted);
    Part::BOTH.map(|part| reading.answer(part, &numbers, true).and_then(|number| number.value))
}

fn read(output: Output, wanted: Option<Part>) -> (Reading, Vec<Number>) {
    read_runs(&[[40, 315], [9, 120], [17, 188], [30, 250]], output, wanted)
}

fn read_runs(rights: &[[i128; 2]], output: Output, wanted: Option<Part>) -> (Reading, Vec<Number>) {
    let numbers = rights.iter().map(|&[a, b]| numbers(&output(a, b), None)).collect_vec();
    let runs = numbers.iter().zip(rights).map(|(numbers, right)| Printed {
        numbers,
        numbers_again: None,
        has_finished: true,
        right: right.map(Some),
        facts: vec![right[0] / 4],
    });
    (Reading::of(&runs.collect_vec(), wanted, false), numbers[rights.len() - 1].clone())
}

fn progress(lines: i128, line: fn(i128) -> String) -> String {
    (1..=lines).map(|at| line(at) + "\n").collect()
}

fn assert_all(expected: [Option<i128>; 2], outputs: &[Output]) {
    for output in outputs {
        assert_eq!(taken(*output, None), expected, "{}", output(30, 250));
    }
}

#[test]
fn the_answers_are_told_from_other_numbers() {
    assert_all(
        [Some(30), Some(250)],
        &[
            |a, b| format!("{a} {b}"),
            |a, b| format!("{b}\n{a}"),
            |a, b| format!("Day 15\n{a}\n{b}\n0.25"),
            |a, b| format!("First: {a} Second: {b}"),
            |a, b| format!("{a} seconds\n{b} seconds"),
            |a, b| format!("parse 12 ms\n{a}\nsearch 200 ms\n{b}\n--- 1.2 seconds ---"),
            |a, b| format!("Part 1: 40\nPart 2: 315\nPart 1: {a}\nPart 2: {b}"),
            |a, b| {
                format!(
                    "Part 1: visited {} nodes\n{a}\nPart 2: visited {} nodes\n{b}",
                    a + 5,
                    b + 9
                )
            },
            |a, b| format!("{0}\n{a}\n{b}\n\n{0}", progress(a, |row| format!("{row}1"))),
            |a, b| {
                format!(
                    "{0}{a}\n{0}{b}\n{0}",
                    progress(b * 9, |at| format!("minute {at}: 7 cells"))
                )
            },
            |a, b| format!("{0}x{0} grid, risk {a} and tiled {b}", a / 4),
            |a, b| format!("{} 5x5 {a} {b} ok 3 ms", if a == 30 { "large" } else { "small" }),
            |a, b| format!("<Grid at 0x7f{:x}> {a} {b}", a * b),
            |a, b| format!("risk {a} after {} pops\nrisk {b} after {} pops", a * 3, b * 9),
        ],
    );
}

#[test]
fn wrong_answers_are_still_answers() {
    assert_all([Some(1500), Some(12_500)], &[|a, b| format!("{} {}", a * 50, b * 50)]);
    assert_all(
        [Some(30), Some(0)],
        &[|a, _| format!("Part 1: {a}\nPart 2: 0"), |a, _| format!("{a}\n0")],
    );
    assert_all([Some(30), Some(12_500)], &[|a, b| format!("40\n315\n{a}\n{}", b * 50)]);
    assert_all(
        [Some(29), None],
        &[|a, _| format!("{}{}", progress(a, |at| format!("minute {at}")), a - 1)],
    );
}

#[test]
fn a_program_may_print_one_part() {
    assert_all([None, Some(230)], &[|_, b| format!("{}", b - 20)]);
    assert_all(
        [Some(30), None],
        &[
            |a, _| format!("total {a}, rows {}", a / 4),
            |a, b| format!("{a}\ntook {} ms", b - 3),
            |a, _| format!("{a}\nvisited: {}\n{} moves", a * a, a / 2),
            |a, _| format!("{a}\nanswer {a}"),
            |a, _| format!("{}best {a}", progress(a, |at| format!("{} {}", at * 5, at % 7))),
        ],
    );
    assert_eq!(taken(|a, _| format!("{a}"), Some(Part::Two)), [None, Some(30)]);
    assert_eq!(taken(|a, b| format!("{a} {b}"), Some(Part::Two)), [None, Some(250)]);
}

#[test]
fn no_working_value_is_taken_over_a_place_that_is_always_right() {
    let outputs: [Output; 2] = [
        |a, _| format!("first: {}\nrisk {a}", a % 7),
        |a, _| format!("{}steps {}", progress(a, |at| format!("reached {at}")), a * 9 / 10),
    ];
    for output in outputs {
        assert_eq!(taken(output, Some(Part::One)), [None, None], "{}", output(30, 250));
    }
}

#[test]
fn the_answer_to_part_1_may_be_given_for_part_2_as_well() {
    assert_all([Some(30), Some(30)], &[|a, _| format!("part 1: {a}\npart 2: {a}")]);
    let (reading, _) = read(|a, _| format!("{a}\n{a}"), None);
    assert_eq!((reading.unclear, reading.choices.len()), (vec![Part::Two], 1));
}

#[test]
fn an_answer_is_read_whatever_follows_it() {
    let outputs: [Output; 2] = [
        |a, b| {
            if a == 30 {
                "Part 1: 31\nno route".into()
            } else {
                format!("Part 1: {a}\nPart 2: {b}")
            }
        },
        |a, b| if a == 30 { "risk 31\nstuck".into() } else { format!("risk {a}\ntiled {b}") },
    ];
    for output in outputs {
        assert_eq!(taken(output, None)[0], Some(31), "{}", output(30, 250));
    }
}

#[test]
fn a_count_that_hits_a_few_of_many_answers_is_no_answer() {
    let rights = (2..22).map(|a| [a, a * 10]).collect_vec();
    let output: Output = |a, b| format!("moves {}\n{b}", a - a / 5);
    let (reading, _) = read_runs(&rights, output, None);
    assert_eq!(reading.parts().collect_vec(), [Part::Two]);
    assert_eq!(reading.unclear, [Part::One]);
}
