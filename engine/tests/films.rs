//! Algorithms as they are drawn.

use std::time::Duration;

use common::scene::{Ink, Moment, Scene};
use common::{Algorithm, Part, Point, Settings};
use engine::draw::Drawing;
use engine::{Days, Input, Provenance};

/// The days that these tests are about, whatever others the workspace has.
const DAYS: Days =
    Days(&[&day15_chiton::Chiton, &day22_mode_maze::ModeMaze, &day24_blizzard::BlizzardBasin]);

fn read(text: &str) -> Input {
    let read = |taken_as| {
        DAYS.read(text.as_bytes(), Provenance { taken_as, named: None }, &|| Duration::ZERO)
    };
    // The tiniest scans look like answers.
    read(None).or_else(|refusal| read(refusal.day)).unwrap().input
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

fn ending(input: &Input, algorithm: Algorithm, weight: &str) -> String {
    let drawing = Drawing::new(input, Part::Two, Settings::default()).unwrap();
    let films = drawing.weighted(weight.parse().unwrap()).films(&[algorithm], 90).unwrap();
    films[0].overlay(Moment::Still).caption
}

fn small_inputs() -> impl Iterator<Item = Input> {
    let text = |day: &&dyn common::Day| day.generate(Some(common::Size::new(9, 9)), 4).unwrap();
    DAYS.0.iter().map(text).map(|text| read(&text))
}

#[test]
fn what_is_drawn_is_the_search_that_solves_and_it_takes_the_head_of_its_queue() {
    for (input, algorithm) in small_inputs().flat_map(|it| {
        let it = std::rc::Rc::new(it);
        [(it.clone(), Algorithm::Dijkstra), (it, Algorithm::AStar)]
    }) {
        let trace = input.puzzle.trace(algorithm, Part::Two, Settings::default()).unwrap().unwrap();
        let solution =
            input.puzzle.solver(algorithm, Settings::default()).unwrap().solve(Part::Two);
        assert_eq!(
            (Some(trace.steps()), trace.route().map(|it| it.cost())),
            (solution.states(), solution.outcome().number())
        );
        let ledger = trace.ledger().unwrap();
        for step in 0..trace.steps().min(12) {
            let next = ledger.head(step, 1)[0].step;
            assert!(
                ledger
                    .states_in(step + 1, next.point())
                    .iter()
                    .any(|it| it.step == next && it.is_expanded)
            );
        }
    }
}

#[test]
fn a_weight_above_one_saves_states_and_may_miss_the_best() {
    let states = |caption: &str| {
        caption
            .split_once(": ")
            .unwrap()
            .1
            .split(' ')
            .next()
            .unwrap()
            .replace(',', "")
            .parse::<u64>()
            .unwrap()
    };
    for input in small_inputs() {
        let [none, half, one, greedy] =
            ["0", "0.5", "1", "greedy"].map(|it| ending(&input, Algorithm::AStar, it));
        assert!([&none, &half, &one].iter().all(|it| it.ends_with("done")), "{none} {half} {one}");
        assert!(
            states(&none) >= states(&one) && states(&one) > states(&greedy),
            "{none} {one} {greedy}"
        );
    }
    assert!(
        ending(&small_inputs().next().unwrap(), Algorithm::AStar, "greedy")
            .contains("not the best")
    );
}

#[test]
fn dp_ends_on_its_own_route() {
    let input = read("11999\n19199\n19111\n11199\n11999");
    let drawing = Drawing::new(&input, Part::One, Settings::default()).unwrap();
    let overlay = drawing.films(&[Algorithm::Dp], 90).unwrap()[0].overlay(Moment::Still);
    assert!(
        overlay.caption.ends_with("32, not the best 26") && overlay.trail.len() == 9,
        "{overlay:?}"
    );
}

#[test]
fn a_days_own_scene_has_frames_that_end_on_the_route() {
    for input in small_inputs() {
        let scene = input.puzzle.scene(Part::Two, common::Budget::default()).unwrap();
        let last = Moment::Frame(scene.frames() - 1);
        assert!(scene.frames() > 1 && !scene.overlay(last).trail.is_empty());
        let is_searched =
            matches!(scene.cell(last, Point::ORIGIN).ink, Ink::Searched(_) | Ink::Frontier);
        assert_eq!(is_searched, scene.motion() == common::scene::Motion::Search);
    }
}
