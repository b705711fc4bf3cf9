//! An outside program that uses the three days.

use common::mistake::Claim;
use common::scene::{Ink, Moment, Motion};
use common::*;

const SCAN: &str = include_str!("../../../inputs/day15-example.txt");
const CAVE: &str = include_str!("../../../inputs/day22-example.txt");
const VALLEY: &str = include_str!("../../../inputs/day24-example.txt");

const DAYS: [(&dyn Day, &str, [u64; 2]); 3] = [
    (&day15_chiton::Chiton, SCAN, [40, 315]),
    (&day22_mode_maze::ModeMaze, CAVE, [114, 45]),
    (&day24_blizzard::BlizzardBasin, VALLEY, [18, 54]),
];

fn puzzle(day: &dyn Day, input: &str) -> Box<dyn Puzzle> {
    day.parse(&Text::decode(input.as_bytes()).unwrap()).unwrap()
}

#[test]
fn each_day_has_four_functions() {
    fn is_plain_data<T: Clone + std::fmt::Debug + Eq + Send + Sync + std::panic::UnwindSafe>(_: T) {
    }
    macro_rules! check {
        ($day:ident, $parsed:ident, $input:expr, $answers:expr) => {
            let parsed: $day::$parsed = $day::parse($input).unwrap();
            assert_eq!([$day::part1(&parsed), $day::part2(&parsed)], $answers.map(Outcome::Solved));
            let route: Route = $day::route(&parsed, Part::Two, Budget::default()).unwrap().unwrap();
            assert_eq!((route.cost(), route.steps()[0].cost()), ($answers[1], 0));
            assert_eq!(parsed.route(Part::Two, Budget::default()), Ok(Some(route)));
            assert_eq!($day::parse(b" ").unwrap_err().cause(), &Cause::Empty);
            is_plain_data(parsed);
        };
    }
    check!(day15_chiton, Scan, SCAN, [40, 315]);
    check!(day22_mode_maze, Cave, CAVE, [114, 45]);
    check!(day24_blizzard, Valley, VALLEY, [18, 54]);
    let _: [day22_mode_maze::Cave; 2] = [day22_mode_maze::parse(CAVE).unwrap(); 2];
}

#[test]
fn every_algorithm_runs_at_every_level() {
    for (day, input, answers) in DAYS {
        assert!(day.recognise(&Text::decode(input.as_bytes()).unwrap()));
        assert!(day.algorithms().contains(&day.search()) && day.year() > 2017 && day.day() > 14);
        let puzzle = puzzle(day, input);
        for (&algorithm, level) in day.algorithms().iter().zip(VectorLevel::available().repeat(6)) {
            let settings = Settings::default().with_level(level).with_budget(Budget::new(99_999));
            let mut solver = puzzle.solver(algorithm, settings).unwrap();
            let numbers = Part::BOTH.map(|part| solver.solve(part).outcome().number());
            assert_eq!(numbers, answers.map(Some), "{} {algorithm} {level}", day.name());
        }
    }
}

#[test]
fn scenes_have_frames_and_a_route() {
    for (day, input, _) in DAYS {
        let puzzle = puzzle(day, input);
        let scene = puzzle.scene(Part::Two, Budget::default()).unwrap();
        assert!(scene.frames() > 1 && !scene.legend().is_empty());
        assert!(scene.overlay(Moment::Still).trail.iter().all(|at| at.0.is_within(scene.corner())));
        let last = Moment::Frame(scene.frames() - 1);
        assert!(!scene.overlay(last).trail.is_empty());
        let is_searched = matches!(scene.cell(last, Point::ORIGIN).ink, Ink::Searched(_));
        assert_eq!(is_searched, scene.motion() == Motion::Search);
    }
}

#[test]
fn mistakes_are_found_by_name() {
    let scan = puzzle(DAYS[0].0, SCAN);
    let mistake = scan.mistakes(Part::One).into_iter().find(|m| m.name() == "start-counted");
    let trial = |answer| {
        scan.try_mistake(mistake.unwrap(), Claim { part: Part::One, answer }, Budget::default())
    };
    assert_eq!(trial(41).unwrap().unwrap().breach.unwrap().step.point(), Point::ORIGIN);
    assert_eq!(trial(42), Ok(None));
}

#[test]
fn errors_have_a_cause_and_a_place() {
    let error: ParseError = day15_chiton::parse("12\n1x").unwrap_err();
    let place: &Place = error.place().unwrap();
    assert_eq!((place.line(), place.column(), place.excerpt()), (2, 2, ("1", "x")));
    assert!(matches!(error.cause(), Cause::Unexpected { found: 'x', .. }));
    assert!(
        matches!(Text::decode(&vec![b'1'; MAX_FILE_BYTES + 1]), Err(error) if error.place().is_none())
    );
}
