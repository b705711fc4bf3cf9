use day22_mode_maze::*;

use crate::trial;

#[test]
fn each_mistake_is_traced() {
    // The wrong answers come from a separate implementation.
    for (input, part, name, answer, rule) in [
        ("10953 9,120", Part::One, "axes-swapped", 1183, None),
        ("10953 9,120", Part::One, "rectangle-excludes-edge", 1061, None),
        ("10953 9,120", Part::One, "target-index-not-zero", 1191, None),
        ("10953 9,120", Part::One, "levels-summed", 12184906, None),
        ("3540 9,120", Part::Two, "axes-swapped", 190, Some("region")),
        ("3540 9,120", Part::Two, "target-index-not-zero", 173, Some("region")),
        ("10953 9,120", Part::Two, "cave-cut-off", 188, None),
        ("10953 9,120", Part::Two, "no-torch-at-target", 178, Some("without the torch")),
        ("10953 9,120", Part::Two, "change-includes-move", 183, Some("7 minutes, not 8")),
        ("4002 7,82", Part::Two, "tool-barred-here", 135, Some("bars it")),
        ("330 5,14", Part::Two, "target-erosion-zero", 23, Some("region")),
        ("321 5,14", Part::Two, "target-forced-rocky", 23, None),
        ("300 5,14", Part::Two, "starts-without-torch", 26, Some("starts without")),
        ("342 5,14", Part::Two, "first-arrival-taken", 37, None),
        ("315 5,14", Part::Two, "change-costs-eight", 35, Some("8 minutes, not 7")),
    ] {
        let cave = parse(input).unwrap();
        let breach = trial(&cave, name, part, answer).unwrap().expect(name).breach;
        assert_eq!(breach.is_some(), rule.is_some(), "{name}");
        assert!(breach.is_none_or(|breach| breach.rule.contains(rule.unwrap())), "{name}");
        let right = if part == Part::One { part1(&cave) } else { part2(&cave) };
        // A free choice of tool, which is one form of this mistake, makes no difference here.
        let right = right.number().filter(|_| name != "starts-without-torch");
        for other in right.into_iter().chain([0, u64::MAX]) {
            assert_eq!(trial(&cave, name, part, other), Ok(None), "{name}");
        }
    }
}

#[test]
fn a_cut_off_cave_names_its_margins() {
    let evidence = trial(&parse("10953 9,120").unwrap(), "cave-cut-off", Part::Two, 188);
    assert!(evidence.unwrap().unwrap().margins.unwrap().contains(&5));
}

#[test]
fn a_tricky_cave_strays_past_a_margin_of_30() {
    let cave = parse(ModeMaze.generate_tricky(2)).unwrap();
    let right = part2(&cave).number().unwrap();
    let mut evidence = (right + 1..right + 20)
        .filter_map(|answer| trial(&cave, "cave-cut-off", Part::Two, answer).unwrap());
    assert!(evidence.any(|evidence| evidence.margins.unwrap().contains(&30)));
}
