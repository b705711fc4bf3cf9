//! The public interface, which needs no other crate.

use day22_mode_maze::*;

testing::day_tests!(&ModeMaze, Cave);

#[test]
fn a_wet_mouth_has_a_sum_but_no_route() {
    let cave = parse("511 10,10").unwrap();
    assert_eq!([part1(&cave), part2(&cave)], [Outcome::Solved(122), Outcome::NoRoute]);
    assert_eq!(route(&cave, Part::Two, Budget::default()), Ok(None));
}

#[test]
fn the_searches_have_a_budget_and_fast_still_answers() {
    let (cave, settings) =
        (parse("510 10,10").unwrap(), Settings::default().with_budget(Budget::new(50)));
    for &algorithm in ModeMaze.algorithms() {
        let outcome = cave.solver(algorithm, settings).unwrap().solve(Part::Two).outcome();
        assert_eq!(outcome.is_exact(), algorithm == Algorithm::Fast, "{algorithm}");
    }
}

#[test]
fn typed_forms_give_the_same_cave() {
    let expected = parse("depth: 510\ntarget: 7,12").unwrap();
    for typed in [
        "TARGET=(7, 12); Depth = 510",
        "depth 510 target 7 12",
        "target: [7,12], depth: 510",
        "{\"depth\": 510, \"target\": [7, 12]}",
        "depth:\n510\ntarget:\n7,12",
        "510 7,12",
        "(7,12), 510",
        "[7, 12]\n510",
        "((7,12), 510)",
        "510 (7 12)",
        "(510, 7, 12)",
        "(510), (7,12)",
        "* **depth**: 510\n* **target**: 7,12",
        "depth: 510\ntarget: 7\n12",
        "depth:\n510\ntarget:\n7,12\n99\n45",
        "answer: 45\ndepth: 510\ntarget: 7,12\nPart 1: 99",
        "510, 7, 12",
        "510\n(7,12)",
        "`510 7,12`",
        "Day 22: Mode Maze\n510 7,12",
        "# Depth and target\ndepth: 510\ntarget: 7,12",
        "My depth and target\ndepth: 510\ntarget: 7,12",
    ] {
        assert_eq!(parse(typed).as_ref(), Ok(&expected), "{typed}");
        assert!(ModeMaze.recognise(&Text::decode(typed.as_bytes()).unwrap()), "{typed}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for typed in [
        "510 7 12",
        "7,12 510",
        "7,12, 510",
        "510 7,12\n99\n45",
        "depth: 510\ntarget: 7\n99\n45",
        "11,394 7,701",
        "depth: 11,394\ntarget: 7,701",
        "depth: 5l0\ntarget: 7,12",
        "depth: 510\ntarget: 7,12,3",
        "depth: 510\ntarget: 7.5,12",
        "depth: 510\ndepth: 510\ntarget: 7,12",
        "dpeth: 600\n510 7,12",
    ] {
        assert!(parse(typed).unwrap_err().place().is_some(), "{typed}");
    }
}

#[test]
fn the_limits_are_a_64_bit_depth_and_a_distance_of_20_000() {
    assert!(parse("18446744073709551615 1,19999").is_ok());
    for typed in ["18446744073709551616 1,1", "3 2,19999", "3 18446744073709551615,1"] {
        assert!(matches!(parse(typed).unwrap_err().cause(), Cause::TooLarge(_)), "{typed}");
    }
}

#[test]
fn routes_replay_under_the_rules() {
    for (depth, x, y) in [(510, 10, 10), (512, 40, 3), (510, 0, 0), (10230, 8, 730)] {
        let cave = parse(format!("{depth} {x},{y}")).unwrap();
        let route = route(&cave, Part::Two, Budget::default()).unwrap().unwrap();
        let mut levels = vec![[0; 100]; 800];
        for (row, column) in (0..800).flat_map(|row| (0..100).map(move |column| (row, column))) {
            let index = match (column, row) {
                place if place == (x, y) => 0,
                (_, 0) => column * 16807,
                (0, _) => row * 48271,
                _ => levels[row - 1][column] * levels[row][column - 1],
            };
            levels[row][column] = (index + depth) % 20183;
        }

        for pair in route.steps().windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let step = (
                from.point().distance(to.point()),
                from.tool() == to.tool(),
                to.cost() - from.cost(),
            );
            assert!([(1, true, 1), (0, false, 7)].contains(&step), "{to:?}");
            let kind = levels[to.point().y as usize][to.point().x as usize] % 3;
            assert_ne!(to.tool(), Some(["neither", "torch", "gear"][kind]));
        }
        let ends = [route.steps()[0], route.steps()[route.steps().len() - 1]];
        assert_eq!(ends.map(|end| end.point()), [Point::ORIGIN, Point::new(x as i32, y as i32)]);
        assert_eq!(ends.map(|end| end.tool()), [Some("torch"); 2]);
        assert_eq!(Outcome::Solved(route.cost()), part2(&cave));
    }
}

#[test]
fn a_route_keeps_to_the_budget() {
    let cave = parse("510 10,10").unwrap();
    assert!(route(&cave, Part::Two, Budget::new(5)).is_err());
    assert!(route(&cave, Part::Two, Budget::new(50)).is_ok());
}

#[test]
fn a_cave_is_read_and_written_back() {
    let cave = parse("510 3,10").unwrap();
    assert_eq!(
        (cave.depth(), cave.target(), cave.size()),
        (510, Point::new(3, 10), Size::new(3, 10))
    );
    assert_eq!(cave.to_string(), "depth: 510\ntarget: 3,10\n");
    assert_eq!(cave.erosion_levels(Point::new(1, 1)).unwrap().cells(), [510, 17317, 8415, 1805]);
    assert_eq!(
        [cave.kind(Point::RIGHT), cave.kind(cave.target())],
        [Kind::Wet, Kind::Rocky].map(Some)
    );
    assert_eq!([cave.kind(Point::UP), cave.kind(Point::new(i32::MAX, 9))], [None; 2]);
}

#[test]
fn a_seed_always_gives_the_same_cave() {
    assert_eq!(ModeMaze.generate(None, 7).unwrap(), "depth: 11517\ntarget: 10,764\n");
    assert_eq!(ModeMaze.generate_tricky(2), "depth: 11694\ntarget: 8,774\n");
}
