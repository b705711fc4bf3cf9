//! The public interface, which needs no other crate.

use day24_blizzard::*;

testing::day_tests!(&BlizzardBasin, Valley);

const NO_WAY_BACK: &str = "#.######\n#<.<v.>#\n#>.><<v#\n#.<..>>#\n#>v>.<>#\n######.#\n";

fn generated(width: u32, height: u32, seed: u64) -> String {
    BlizzardBasin.generate(Some(Size::new(width, height)), seed).unwrap()
}

#[test]
fn the_example_by_every_algorithm_in_either_order() {
    let valley = parse(BlizzardBasin.example().unwrap().text).unwrap();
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
    for input in [
        BlizzardBasin.example().unwrap().text,
        "#.#\n#.#\n#.#",
        "##.##\n#.^.#\n#...#\n#.>.#\n#.###",
        &generated(30, 11, 1),
    ] {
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
fn a_seed_always_gives_the_same_valley() {
    assert_eq!(generated(5, 2, 7), "#.#####\n#><<>>#\n#.^.^.#\n#####.#\n");
    let tricky = parse(BlizzardBasin.generate_tricky(2)).unwrap();
    assert_eq!([part1(&tricky), part2(&tricky)], [302, 830].map(Outcome::Solved));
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
