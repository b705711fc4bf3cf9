//! Algorithms as they are drawn.

use std::time::Duration;

use common::scene::{Ink, Moment, Scene};
use common::{Algorithm, Part, Point, Settings};
use engine::draw::Drawing;
use engine::{Days, Input};

fn read(text: &str) -> Input {
    Days::ALL.read(text.as_bytes(), None, &|| Duration::ZERO).unwrap().input
}

/// `o` for the frontier, and `#` for what is behind it.
fn picture(scene: &dyn Scene, frame: usize) -> String {
    let glyph = |cell| match scene.cell(Moment::Frame(frame), cell).ink {
        Ink::Frontier => 'o',
        Ink::Searched(_) => '#',
        _ => '.',
    };
    let row = |y| (0..=scene.corner().x).map(|x| glyph(Point::new(x, y))).collect::<String>();
    (0..=scene.corner().y).map(row).collect::<Vec<_>>().join(" ")
}

fn pictures(text: &str, algorithm: Algorithm, frames: [usize; 3]) -> [String; 3] {
    let input = read(text);
    let films = Drawing::new(&input, Part::One, Settings::default())
        .unwrap()
        .films(&[algorithm], 1000)
        .unwrap();
    frames.map(|frame| picture(&*films[0], frame))
}

#[test]
fn the_frontier_is_the_open_set() {
    for algorithm in [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Buckets] {
        assert_eq!(
            pictures("191\n191\n111", algorithm, [0, 1, 3]),
            ["o.. ... ...", "#o. o.. ...", "#o. #o. #o."]
        );
    }
}

#[test]
fn fast_shows_its_diagonal_or_its_set() {
    assert_eq!(
        pictures("1111\n1111", Algorithm::Fast, [0, 1, 2]),
        ["#... ....", "#o.. o...", "##o. #o.."]
    );
    let valley = "#.###\n#..<#\n###.#";
    assert_eq!(
        pictures(valley, Algorithm::Fast, [1, 2, 3]),
        [".o... .o... .....", ".o... ..o.. .....", ".o... .oo.. ....."]
    );
}

#[test]
fn two_searches_run_state_for_state_on_a_map_that_holds_both() {
    let input = read("510 10,10");
    let drawing = Drawing::new(&input, Part::Two, Settings::default()).unwrap();
    let films = drawing.films(&[Algorithm::Dijkstra, Algorithm::AStar], 90).unwrap();
    let work = |film: usize, frame| {
        films[film].overlay(Moment::Frame(frame)).caption.split_once(": ").unwrap().1.to_owned()
    };
    assert_eq!(work(0, 10), work(1, 10));
    assert!(!work(0, 80).contains("done") && work(1, 80).contains("done"));

    assert_eq!(films[0].corner(), films[1].corner());
    assert!(films[0].corner().x > drawing.scene().corner().x);
    let last = picture(&*films[0], films[0].frames() - 1);
    assert!(last.split(' ').all(|row| !row.ends_with('#')), "{last}");
}
