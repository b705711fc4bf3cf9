//! The public interface, which needs no other crate.

use day15_chiton::*;

testing::day_tests!(&Chiton, Scan);

const UP_AND_LEFT: &str = "1111111\n9999991\n9999991\n9111111\n9199999\n9199999\n9111111\n";

fn solve(scan: &Scan, algorithm: Algorithm, budget: Budget) -> [Outcome; 2] {
    let mut solver = scan.solver(algorithm, Settings::default().with_budget(budget)).unwrap();
    Part::BOTH.map(|part| solver.solve(part).outcome())
}

fn generated(width: u32, height: u32, seed: u64) -> String {
    Chiton.generate(Some(Size::new(width, height)), seed).unwrap()
}

#[test]
fn the_example() {
    let scan = parse(Chiton.example().unwrap().text).unwrap();
    assert_eq!([part1(&scan), part2(&scan)], [40, 315].map(Outcome::Solved));
}

#[test]
fn every_algorithm_but_dp_goes_up_and_left() {
    let scan = parse(UP_AND_LEFT).unwrap();
    for &algorithm in Chiton.algorithms() {
        let expected = match algorithm {
            Algorithm::Dp => [28, 288].map(Outcome::UpperBound),
            _ => [22, 288].map(Outcome::Solved),
        };
        assert_eq!(solve(&scan, algorithm, Budget::default()), expected, "{algorithm}");
    }
}

#[test]
fn every_search_has_a_budget_and_fast_still_answers() {
    let scan = parse(Chiton.example().unwrap().text).unwrap();
    for &algorithm in Chiton.algorithms() {
        let [_, outcome] = solve(&scan, algorithm, Budget::new(100));
        assert_eq!(
            matches!(outcome, Outcome::OverBudget(_)),
            algorithm != Algorithm::Fast,
            "{algorithm}"
        );
    }
    // Enough for the map, but not for expanding its cells over and over.
    assert!(matches!(solve(&scan, Algorithm::Bfs, Budget::new(160))[1], Outcome::OverBudget(_)));
    assert!(route(&scan, Part::Two, Budget::new(100)).is_err());
}

#[test]
fn routes_replay_under_the_rules() {
    for input in [Chiton.example().unwrap().text, UP_AND_LEFT, "7", &generated(23, 9, 3)] {
        let (scan, rows) =
            (parse(input).unwrap(), input.lines().map(str::as_bytes).collect::<Vec<_>>());
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        for (part, tiles, answer) in [(Part::One, 1, part1(&scan)), (Part::Two, 5, part2(&scan))] {
            let route = route(&scan, part, Budget::default()).unwrap().unwrap();
            let exit = Point::new(width * tiles - 1, height * tiles - 1);
            let (mut at, mut total) = (Point::ORIGIN, 0);
            assert_eq!((route.steps()[0].point(), route.steps()[0].cost()), (at, total));
            for step in &route.steps()[1..] {
                assert!(at.distance(step.point()) == 1 && step.point().is_within(exit));
                at = step.point();
                let digit =
                    i32::from(rows[(at.y % height) as usize][(at.x % width) as usize] - b'0');
                total += ((digit - 1 + at.x / width + at.y / height) % 9 + 1) as u64;
                assert_eq!(step.cost(), total);
            }
            assert_eq!((at, Outcome::Solved(total)), (exit, answer));
        }
    }
}

#[test]
fn a_route_fits_where_drawing_the_search_does_not() {
    let (scan, budget) = (parse(Chiton.example().unwrap().text).unwrap(), Budget::new(200));
    assert_eq!(route(&scan, Part::Two, budget).unwrap().unwrap().cost(), 315);
    assert!(scan.scene(Part::Two, budget).is_err());
}

#[test]
fn a_scan_is_read_and_written_back() {
    let scan = parse(format!("# Title\r\n{UP_AND_LEFT}1111111")).unwrap();
    assert_eq!(
        (scan.size(), scan.to_string()),
        (Size::new(7, 8), format!("{UP_AND_LEFT}1111111\n"))
    );
    let risks = |cell| Part::BOTH.map(|part| scan.risk(part, cell));
    assert_eq!(risks(Point::new(0, 1)), [Some(9), Some(9)]);
    assert_eq!(risks(Point::new(7, 9)), [None, Some(2)]);
    assert_eq!([risks(Point::new(35, 0)), risks(Point::LEFT)], [[None; 2]; 2]);
}

#[test]
fn a_seed_always_gives_the_same_scan() {
    assert_eq!(generated(6, 2, 7), "968992\n672773\n");
    let tricky = parse(Chiton.generate_tricky(2)).unwrap();
    assert_eq!([part1(&tricky), part2(&tricky)], [720, 2999].map(Outcome::Solved));
    let bounds = solve(&tricky, Algorithm::Dp, Budget::default());
    assert!(bounds[0].number() > Some(720) && bounds[1].number() > Some(2999));
}

#[test]
fn errors_are_typed_and_have_a_place() {
    let error = parse("123\n1é3\n").unwrap_err();
    assert_eq!(error.cause(), &Cause::Unexpected { expected: "a digit from 1 to 9", found: 'é' });
    assert_eq!(error.place().map(|place| (place.line(), place.column())), Some((2, 2)));
}

#[test]
fn the_limit_is_four_million_cells() {
    assert!(parse("1\n".repeat(4_000_000)).is_ok());
    for input in ["1\n".repeat(4_000_001), "1".repeat(4_000_001)] {
        assert!(matches!(parse(input).unwrap_err().cause(), Cause::TooLarge(_)));
    }
    assert!(Chiton.generate(Some(Size::new(2001, 2000)), 1).is_err());
}

#[test]
fn a_stray_answer_is_measured_against_the_characters_of_a_damaged_row() {
    let error = day15_chiton::parse("116375\n138137\n213é51\n369493\n40\n").unwrap_err();
    assert!(error.to_string().contains("the other rows have length 6."), "{error}");
}
