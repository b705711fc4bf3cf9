//! Seeded property tests of the kind that the fuzzers run.

use std::cell::Cell;

use common::{Algorithm, Day, Part, Settings, Text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{example, oracle};

const DAYS: [&dyn Day; 3] =
    [&day15_chiton::Chiton, &day22_mode_maze::ModeMaze, &day24_blizzard::BlizzardBasin];

fn answers(day: &dyn Day, bytes: &[u8]) -> Option<[Option<u64>; 2]> {
    let puzzle = day.parse(&Text::decode(bytes).ok()?).ok()?;
    let mut solver = puzzle.solver(Algorithm::Fast, Settings::default())?;
    Some(Part::BOTH.map(|part| solver.solve(part).outcome().number()))
}

/// Mostly bytes that mean something to a parser.
fn byte() -> impl Strategy<Value = u8> {
    prop_oneof![4 => select(&b"0123456789#.<>^vES,:=-` \t\r\n"[..]), 1 => any::<u8>()]
}

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 2000, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn any_bytes_are_solved_or_refused() {
    let compared = Cell::new(0);
    proptest!(config(), |(bytes in prop::collection::vec(byte(), 0..40))| {
        DAYS.iter().for_each(|&day| compared.update(|it| it + oracle::check(day, &bytes)));
    });
    assert!(compared.get() >= 50, "only {compared:?} parts were compared");
}

#[test]
fn a_damaged_example_is_solved_or_refused() {
    let compared = [const { Cell::new(0) }; 3];
    let edit = (any::<Index>(), 0..3_usize, prop::option::of(byte()));
    proptest!(config(), |(day in 0..3_usize, edits in prop::collection::vec(edit, 1..4))| {
        let mut bytes = example(DAYS[day].day()).into_bytes();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() - 2);
            bytes.splice(at..at + removed, inserted);
        }
        compared[day].update(|it| it + oracle::check(DAYS[day], &bytes));
    });
    assert!(compared.iter().all(|it| it.get() >= 80), "only {compared:?} parts were compared");
}

#[test]
fn part_1_is_compared_even_if_part_2_is_too_large() {
    assert_eq!(oracle::check(DAYS[1], b"510 300,300"), 1);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn letters_in_a_first_row_never_make_it_a_title(
        day in select(&[0_usize, 2][..]),
        letters in prop::collection::vec((0..8_usize, b'f'..=b'r'), 1..8),
    ) {
        let mut bytes = example(DAYS[day].day()).into_bytes();
        letters.into_iter().for_each(|(at, letter)| bytes[at] = letter);
        prop_assert_eq!(answers(DAYS[day], &bytes), None);
    }

    #[test]
    fn wrappings_combine(
        day in 0..3_usize,
        title in select(&["", "# Input\n", "--- Day 9 ---\n\n", "My puzzle:\n"][..]),
        fence in select(&["", "```\n", "~~~\n"][..]),
        indent in select(&["", "  ", "\t"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n\n", "\u{A0}\t\r\n"][..]),
        mark in select(&["", "\u{FEFF}"][..]),
        encoding in 0..3,
    ) {
        let (day, clean) = (DAYS[day], example(DAYS[day].day()));
        let wrapped = format!("{title}{fence}{clean}{fence}").replace('\n', &format!("{line_end}{indent}"));
        let text = format!("{mark}{indent}{wrapped}");
        let bytes: Vec<u8> = match encoding {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(answers(day, &bytes), answers(day, clean.as_bytes()));
        let text = Text::decode(&bytes).unwrap();
        prop_assert_eq!(DAYS.iter().find(|day| day.recognise(&text)).map(|day| day.day()), Some(day.day()));
    }
}
