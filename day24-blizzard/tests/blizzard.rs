//! The public interface, which needs no other crate.

use day24_blizzard::mistake::{Claim, Trial};
use day24_blizzard::*;

const EXAMPLE: &str = "#.######\n#>>.<^<#\n#.<..<<#\n#>v.><>#\n#<^v^^>#\n######.#\n";
const NO_WAY_BACK: &str = "#.######\n#<.<v.>#\n#>.><<v#\n#.<..>>#\n#>v>.<>#\n######.#\n";

fn generated(width: u32, height: u32, seed: u64) -> String {
    BlizzardBasin.generate(Some(Size::new(width, height)), seed).unwrap()
}

fn trial(valley: &Valley, name: &str, part: Part, answer: u64) -> Trial {
    let mistake = valley.mistakes(part).into_iter().find(|mistake| mistake.name() == name);
    valley.try_mistake(mistake.expect(name), Claim { part, answer }, Budget::default())
}

#[test]
fn the_example_by_every_algorithm_in_either_order() {
    let valley = parse(EXAMPLE).unwrap();
    for &algorithm in BlizzardBasin.algorithms() {
        for order in [[(Part::One, 18), (Part::Two, 54)], [(Part::Two, 54), (Part::One, 18)]] {
            let mut solver = valley.solver(algorithm, Settings::default()).unwrap();
            for (part, answer) in order {
                assert_eq!(solver.solve(part).outcome(), Outcome::Solved(answer), "{algorithm}");
            }
        }
    }
}

#[test]
fn a_way_there_and_none_back() {
    let valley = parse(NO_WAY_BACK).unwrap();
    assert_eq!([part1(&valley), part2(&valley)], [Outcome::Solved(17), Outcome::NoRoute]);
    assert_eq!(route(&valley, Part::Two, Budget::default()), Ok(None));
}

/// Moves each blizzard minute by minute, which the solvers never do.
#[test]
fn routes_replay_under_the_rules() {
    for input in
        [EXAMPLE, "#.#\n#.#\n#.#", "##.##\n#.^.#\n#...#\n#.>.#\n#.###", &generated(30, 11, 1)]
    {
        let valley = parse(input).unwrap();
        let cells = input
            .lines()
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| (c, Point::new(x, y))));
        let ground: Vec<Point> =
            cells.clone().filter(|&(c, _)| c != '#').map(|(_, cell)| cell).collect();
        let (entrance, exit) = (ground[0], ground[ground.len() - 1]);
        let (width, height) = (input.find('\n').unwrap() as i32 - 2, exit.y - 1);
        let mut blizzards: Vec<_> =
            cells.filter_map(|(c, cell)| Some((cell, Point::MOVES[">v<^".find(c)?]))).collect();

        let route = route(&valley, Part::Two, Budget::default()).unwrap().unwrap();
        let (mut goals, mut at) = (vec![exit, entrance, exit], entrance);
        for (step, minute) in route.steps().iter().zip(0..) {
            assert!(step.cost() == minute && at.distance(step.point()) <= minute.min(1));
            at = step.point();
            assert!(ground.contains(&at) && blizzards.iter().all(|&(cell, _)| cell != at));
            goals.pop_if(|goal| *goal == at);
            for (cell, heading) in &mut blizzards {
                let next = *cell + *heading;
                *cell = Point::new(
                    (next.x - 1).rem_euclid(width) + 1,
                    (next.y - 1).rem_euclid(height) + 1,
                );
            }
        }
        assert_eq!((goals.len(), Outcome::Solved(route.cost())), (0, part2(&valley)));
    }
}

#[test]
fn a_valley_is_read_and_written_back() {
    let input = "##.##\n#.^.#\n#..>#\n#.###\n";
    let valley = parse(input.replacen('.', "E", 1)).unwrap();
    assert_eq!((valley.size(), valley.to_string()), (Size::new(3, 2), input.to_owned()));
    assert_eq!([valley.entrance(), valley.exit()], [Point::new(2, 0), Point::new(1, 3)]);
    let at = |minute| valley.blizzards(minute).map(|b| (b.cell, b.heading)).collect::<Vec<_>>();
    assert_eq!(at(1), [(Point::new(1, 2), Point::RIGHT), (Point::new(2, 2), Point::UP)]);
    assert_eq!(at(6 << 40 | 1), at(1));
}

#[test]
fn each_mistake_is_traced() {
    // The wrong answers come from a separate implementation. The right ones are 17 and 199.
    let (small, large) = (parse(NO_WAY_BACK).unwrap(), parse(generated(24, 12, 10)).unwrap());
    for (valley, part, name, answer, rule) in [
        (&small, Part::One, "no-waiting", 29, None),
        (&small, Part::One, "no-trading-places", 29, None),
        (&large, Part::Two, "waits-only-when-stuck", 255, None),
        (&large, Part::Two, "last-step-uncounted", 198, Some("without counting")),
        (&large, Part::Two, "blizzards-checked-before-moving", 200, Some("blizzard")),
        (&large, Part::Two, "blizzards-reset-each-leg", 192, Some("blizzard")),
        (&large, Part::Two, "first-cell-always-free", 175, Some("blizzard")),
        (&large, Part::Two, "walks-outside", 132, Some("beyond a gap")),
    ] {
        let breach = trial(valley, name, part, answer).unwrap().expect(name).breach;
        assert_eq!(breach.is_some(), rule.is_some(), "{name}");
        assert!(breach.is_none_or(|breach| breach.rule.contains(rule.unwrap())), "{name}");
        for other in [answer - 1, answer + 1, 0, u64::MAX] {
            assert_eq!(trial(valley, name, part, other), Ok(None), "{name}");
        }
    }
}

#[test]
fn each_form_of_the_other_mistakes_is_traced() {
    // From a separate implementation too. The right legs end at 111, 213 and 333.
    let valley = parse(generated(25, 12, 10)).unwrap();
    for (name, answers) in [
        ("walks-in-walls", &[164, 117][..]),
        ("blizzards-wrap-wrongly", &[111, 132, 217, 213]),
        ("blizzards-merge", &[113]),
        ("blizzards-a-minute-ahead", &[332]),
        ("wrong-period", &[308]),
        ("third-leg-forgotten", &[213]),
        ("arrivals-summed", &[657]),
    ] {
        for &answer in answers {
            assert!(trial(&valley, name, Part::Two, answer).unwrap().is_some(), "{name} {answer}");
        }
        assert_eq!(trial(&valley, name, Part::Two, 999), Ok(None), "{name}");
    }
}

#[test]
fn a_seed_always_gives_the_same_valley() {
    assert_eq!(generated(5, 2, 7), "#.#####\n#><<>>#\n#.^.^.#\n#####.#\n");
    let tricky = parse(BlizzardBasin.generate_tricky(2)).unwrap();
    assert_eq!([part1(&tricky), part2(&tricky)], [302, 830].map(Outcome::Solved));
    let misleads =
        |answer| trial(&tricky, "first-cell-always-free", Part::One, answer).unwrap().is_some();
    assert!((200..302).rev().any(misleads));
}

#[test]
fn a_small_generated_valley_has_a_route() {
    for (width, height) in [(1, 1), (1, 40), (60, 1), (20, 8)] {
        assert!(part2(&parse(generated(width, height, 3)).unwrap()).number().is_some());
    }
}

#[test]
fn faults_in_the_walls_are_named_where_they_are() {
    for (input, expected) in [
        (".####\n#...#\n###.#", "line 1, column 1: a gap cannot be in a corner"),
        ("#>.<#\n#...#\n###.#", "line 1, column 1: the top wall is missing"),
        ("#.###\n#...\n###.#", "line 2, column 5: the wall `#` that ends the row is missing"),
        ("#.###\n#.E.#\n###.#", "line 2, column 3: expected `.` or a blizzard"),
        ("#.###\n#...#\n####.#", "line 3, column 6: this row's length is 6"),
        ("#.###\n###.#", "line 2, column 1: a row between the two walls is missing"),
        ("#.###\n#...#\n###.#\n<>", "line 4, column 1: nothing may follow"),
    ] {
        let message = parse(input).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn the_limit_is_a_million_cells() {
    let shaft = |rows: usize| "#.#\n".repeat(rows + 2);
    assert_eq!(part2(&parse(shaft(1_000_000)).unwrap()), Outcome::Solved(3_000_003));
    assert!(matches!(parse(shaft(1_000_001)).unwrap_err().cause(), Cause::TooLarge(_)));
}
