use day24_blizzard::*;

use crate::trial;

const NO_WAY_BACK: &str = "#.######\n#<.<v.>#\n#>.><<v#\n#.<..>>#\n#>v>.<>#\n######.#\n";

fn generated(width: u32, height: u32, seed: u64) -> String {
    BlizzardBasin.generate(Some(Size::new(width, height)), seed).unwrap()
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
fn a_tricky_valley_misleads_a_program_that_takes_the_first_cell_as_clear() {
    let tricky = parse(BlizzardBasin.generate_tricky(2)).unwrap();
    let misleads =
        |answer| trial(&tricky, "first-cell-always-free", Part::One, answer).unwrap().is_some();
    assert!((200..302).rev().any(misleads));
}
