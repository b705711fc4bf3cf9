//! From a file's bytes to the lines that hold a puzzle.

use common::text::{Aside, End};
use common::{Cause, MAX_FILE_BYTES, Text};

const ROWS: [&str; 2] = ["542815915614", "757231596747"];

fn rows(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let text = Text::decode(bytes.as_ref()).unwrap();
    let grid =
        text.grid(|c| c.is_ascii_digit(), |_, aside, end| (aside, end) == (Aside::Prose, End::Top));
    grid.lines().map(|row| row.text().to_owned()).collect()
}

fn cause(bytes: impl AsRef<[u8]>) -> Cause {
    Text::decode(bytes.as_ref()).unwrap_err().cause().clone()
}

#[test]
fn white_space_of_any_kind_is_dropped() {
    for gap in ["\n", "\r\n", "\r", "\r\r\n", "\n\n \n", " \t\n\t ", "\u{A0}\u{200B}\n\u{3000}"] {
        assert_eq!(rows(ROWS.join(gap)), ROWS, "{gap:?}");
        assert_eq!(rows(format!("{gap}{}{gap}", ROWS.join(gap))), ROWS, "{gap:?}");
    }
}

#[test]
fn utf16_is_read_in_both_orders_with_or_without_a_mark() {
    for mark in ["", "\u{FEFF}"] {
        let text = format!("{mark}{}\r\n", ROWS.join("\r\n"));
        assert_eq!(rows(&text), ROWS);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(rows(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), ROWS);
        }
    }
}

#[test]
fn titles_and_fences_are_dropped() {
    for (above, below) in [
        ("--- Day 15 input ---", ""),
        ("# 15", ""),
        ("## Advent of Code 2021, day 15 ##", ""),
        ("Chiton\n======", ""),
        ("day15.txt", ""),
        ("Saved on 2021-12-15", ""),
        ("第十五天", ""),
        ("```", "```"),
        ("My input:\n~~~text", "~~~\n"),
    ] {
        assert_eq!(rows(format!("{above}\n{}\n{below}", ROWS.join("\n"))), ROWS, "{above}");
    }
    assert_eq!(rows("AoC 2021 day 15\n12\n34"), ["12", "34"]);
    assert_eq!(rows("# Chiton\nInput:\n```output\n123456\n```"), ["123456"]);
    assert_eq!(rows("Day 15: 12\n34"), ["Day 15: 12", "34"]);
    assert_eq!(rows(b"Entr\xE9e du jour\n12\n34"), ["12", "34"]);
}

#[test]
fn a_damaged_first_row_is_not_a_title() {
    for damaged in [
        "5428l5915614",
        "5428ll915614",
        "54abc9 15614",
        "5ab281cd5915ef614",
        "xxxxxxxxxxxx",
        "542815915614 oops",
        "Day 15: 542815915614",
        "# 542815915614",
        "```542815915614",
        "x",
    ] {
        assert_eq!(rows(format!("{damaged}\n{}", ROWS.join("\n")))[0], damaged);
    }
}

#[test]
fn what_is_no_input_is_named() {
    assert_eq!(cause(" \r\n\u{FEFF}"), Cause::Empty);
    assert_eq!(cause("Sorry.  Please log in first."), Cause::NotLoggedIn);
    assert_eq!(cause("\n<!DOCTYPE html>\n<p>"), Cause::WebPage);
    assert_eq!(cause("404 Not Found"), Cause::WebPage);
    assert_eq!(cause(b"\0GITCRYPT\0"), Cause::Encrypted);
    assert_eq!(cause("version https://git-lfs.example/spec/v1"), Cause::LfsPointer);
    assert_eq!(cause([0; 100]), Cause::NotText);
    assert_eq!(cause(b"\xFF\xFE\x00\x001\x00\x00\x00"), Cause::NotText);
    assert!(matches!(cause(vec![b'1'; MAX_FILE_BYTES + 1]), Cause::TooLarge(_)));
}

#[test]
fn the_row_that_is_outvoted_is_blamed() {
    let blamed = |input: &str, odd: usize| {
        let text = Text::decode(input.as_bytes()).unwrap();
        let body = text.body(|_, _, _| false);
        body.ragged(&body.rows().nth(odd).unwrap().unwrap()).place().unwrap().line()
    };
    assert_eq!(blamed("12\n123\n123", 1), 1);
    assert_eq!(blamed("123\n12\n123", 1), 2);
    assert_eq!(blamed("123\n123\n12\n12", 2), 3);
}

#[test]
fn a_rows_length_is_counted_in_characters() {
    let text = Text::decode("123\n1éé45\n123".as_bytes()).unwrap();
    let body = text.body(|_, _, _| false);
    let error = body.ragged(&body.rows().nth(1).unwrap().unwrap());
    assert_eq!(*error.cause(), Cause::RowLength { expected: 3, found: 5 });
    assert_eq!(error.place().unwrap().column(), 4);
}
